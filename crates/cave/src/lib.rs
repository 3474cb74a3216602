//! Cave: a hold-to-thrust flight through a tunnel that is a function of the date.

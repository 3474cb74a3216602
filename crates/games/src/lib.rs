//! The list of Dayseed's games, for code that picks one by name.

//! The requests and responses that Dayseed's server and client share.

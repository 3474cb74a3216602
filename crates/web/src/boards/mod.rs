//! The client's side of the boards.

pub mod account;
pub mod queue;

use dayseed_api::{ErrorCode, Remedy};

use crate::t;

/// Why a request failed, in the player's language.
pub fn explain(code: ErrorCode) -> String {
    t!(match (code, code.remedy()) {
        (ErrorCode::BadName, _) => "error-name",
        (ErrorCode::BadCode, _) => "error-code",
        (ErrorCode::Banned, _) => "error-banned",
        (ErrorCode::NotFound, _) => "error-gone",
        (ErrorCode::ReplayPrivate, _) => "error-private",
        (ErrorCode::RateLimited | ErrorCode::DailyLimit, _) => "error-slow-down",
        (_, Remedy::Retry) => "error-offline",
        (_, Remedy::Update) => "error-update",
        (_, Remedy::FixClock) => "error-clock",
        (_, Remedy::SignIn) => "error-signed-out",
        (_, Remedy::GiveUp) => "error-refused",
    })
}

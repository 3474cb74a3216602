//! The player on this device. There is no sign-up: a name and a token are all of it.

use dayseed_api::{Credentials, DeviceCode, ErrorCode, Me, Naming, Redemption};
use dayseed_core::{Game, LevelId, Ruleset};

use crate::{
    browser::http::Request,
    saves::{Slot, store},
};

const KEY: &str = "player";

pub fn current() -> Option<Credentials> {
    store::get(KEY)
}

/// Sends a request as the player. A token that the server no longer knows is forgotten.
pub async fn as_player(request: Request) -> Result<Vec<u8>, ErrorCode> {
    let player = current().ok_or(ErrorCode::Unauthorized)?;
    let answer = request.token(&player.token).send().await;
    if answer == Err(ErrorCode::Unauthorized) && current() == Some(player) {
        store::remove(KEY);
    }
    answer
}

/// As [`as_player`], reading the answer as JSON.
pub async fn ask<T: serde::de::DeserializeOwned>(request: Request) -> Result<T, ErrorCode> {
    crate::saves::from_json(&as_player(request).await?).ok_or(ErrorCode::Unavailable)
}

async fn adopt(request: Request) -> Result<(), ErrorCode> {
    store::put(KEY, &request.answer::<Credentials>().await?);
    Ok(())
}

/// Takes a name, as a new player if this device has none.
pub async fn set_name(name: String) -> Result<(), ErrorCode> {
    let naming = Naming { name };
    let Some(player) = current() else {
        return adopt(Request::post("players").json(&naming)).await;
    };
    let renamed: dayseed_api::Name = ask(Request::new("PATCH", "me").json(&naming)).await?;
    store::put(KEY, &Credentials { name: renamed.name, ..player });
    Ok(())
}

/// Brings the player back from the cookie, after a browser has dropped its storage. It fails if there is none.
pub async fn restore() -> Result<(), ErrorCode> {
    adopt(Request::post("session")).await
}

pub async fn device_code() -> Result<DeviceCode, ErrorCode> {
    ask(Request::post("me/codes")).await
}

pub async fn redeem(code: String) -> Result<(), ErrorCode> {
    adopt(Request::post("devices").json(&Redemption { code })).await
}

/// Adds the days played on the player's other devices to this one's calendar and streak.
pub async fn merge_history<G: Game>() -> Result<(), ErrorCode> {
    for result in ask::<Me>(Request::get("me")).await?.results {
        let slot =
            Slot::new(&result.game, &LevelId::Day(result.date), Ruleset::for_day(result.date));
        let mut known = slot.record();
        // Which of two scores is better is known only for this page's game.
        let is_better = (result.game == G::NAME || known.best.is_none())
            && known.offer(result.score, G::RANKING);
        if is_better || !known.on_the_day {
            slot.update(|record| (record.best, record.on_the_day) = (known.best, true));
        }
    }
    Ok(())
}

/// Deletes the player from the server, and then their results from this device. Settings and drawn
/// levels stay.
pub async fn delete() -> Result<(), ErrorCode> {
    as_player(Request::new("DELETE", "me")).await?;
    let is_result = |key: &&String| {
        [KEY, "record:", "replay:", "queue"]
            .iter()
            .any(|kind| key.trim_start_matches("damaged:").starts_with(kind))
    };
    store::keys("").iter().filter(is_result).for_each(|key| store::remove(key));
    Ok(())
}

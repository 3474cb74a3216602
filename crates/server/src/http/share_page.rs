//! `/r/ID`: the page that a shared link opens, and that chat apps preview.

use axum::{
    Extension,
    extract::State,
    http::{HeaderMap, header},
    response::{Html, IntoResponse, Response},
};
use dayseed_api::ErrorCode;
use dayseed_api::level_query;
use dayseed_core::{LevelId, Replay};
use maud::{DOCTYPE, Markup, html};

use super::{Shared, extract::Named};
use crate::{app::App, failure::Answer, words::Words};

pub const STYLE_PATH: &str = "/share.css";

pub async fn style() -> impl IntoResponse {
    let headers = [
        (header::CONTENT_TYPE, "text/css; charset=utf-8"),
        (header::CACHE_CONTROL, "public, max-age=3600"),
    ];
    (headers, include_str!("share.css"))
}

pub async fn page(State(app): Shared, headers: HeaderMap, named: Answer<Named>) -> Response {
    let words = Words::for_request(&headers);
    let page = async { run_page(&app, words, named?).await };
    let vary = [(header::VARY, "accept-language")];
    match page.await {
        Ok(page) => (vary, Html(page.into_string())).into_response(),
        Err(failure) => {
            let id = if failure.code() == ErrorCode::NotFound { "gone" } else { "outage" };
            let body = html! {
                p { (words.say(&format!("{id}-help"), &[])) }
                nav { a.first href={ (app.prefix()) "/" } { (words.say("play-today", &[])) } }
            };
            let page = frame(&app, words, &words.say(id, &[]), html! {}, body).into_string();
            (failure.status(), Extension(failure.code()), vary, Html(page)).into_response()
        }
    }
}

async fn run_page(app: &App, words: &Words, Named { id, run }: Named) -> Answer<Markup> {
    let replay = Replay::decode(&run.replay)?;
    let game = app.games.named(&replay.game)?;
    // A link that someone has opened has been shared, however it got to them.
    if !run.kept
        && let Err(error) = app.store.keep(&id).await
    {
        tracing::error!(%error, "cannot mark a run as shared");
    }
    let names = run.names.iter().map(ToString::to_string);
    let names = names.reduce(|a, b| words.say("pair", &[("first", &a), ("second", &b)]));
    let (names, score) = (names.unwrap_or_default(), (game.score_text)(run.score));
    let title = words.say("title", &[("game", game.name), ("names", &names), ("score", &score)]);
    let invitation = words.say("invitation", &[("level", &level_name(words, &replay.level))]);
    let (base, card) = (&app.base_url, format!("/api/v1/runs/{id}/card.png"));
    let play = format!("{}/{}", app.prefix(), game.name);
    let preview = html! {
        meta name="description" content=(invitation);
        meta property="og:type" content="website";
        meta property="og:site_name" content="Dayseed";
        meta property="og:title" content=(title);
        meta property="og:description" content=(invitation);
        meta property="og:url" content={ (base) "/r/" (id) };
        meta property="og:image" content={ (base) (card) };
        meta property="og:image:width" content="1200";
        meta property="og:image:height" content="630";
        meta property="og:image:alt" content=(title);
        meta name="twitter:card" content="summary_large_image";
    };
    let body = html! {
        p { (invitation) }
        img src={ (app.prefix()) (card) } width="1200" height="630" alt="";
        nav {
            a.first href={ (play) (level_query(Some(&replay.level), replay.ruleset, &[("ghost", &id)])) } { (words.say("race", &[])) }
            a href=(play) { (words.say("play-today", &[])) }
        }
        small { (words.say("promise", &[])) }
    };
    Ok(frame(app, words, &title, preview, body))
}

fn frame(app: &App, words: &Words, title: &str, head: Markup, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(words.language()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="theme-color" content="#0b1020";
                meta name="robots" content="noindex";
                title { (title) " · Dayseed" }
                link rel="icon" href="data:,";
                link rel="stylesheet" href={ (app.prefix()) (STYLE_PATH) };
                (head)
            }
            body {
                main {
                    a.home href={ (app.prefix()) "/" } { "Dayseed" }
                    h1 { (title) }
                    (body)
                }
            }
        }
    }
}

fn level_name(words: &Words, level: &LevelId) -> String {
    match level {
        LevelId::Day(day) => words.say("level-day", &[("date", &day.to_string())]),
        LevelId::Seed(seed, _) => words.say("level-seed", &[("seed", seed.as_str())]),
        LevelId::Stage(stage) => words.say("level-stage", &[("stage", &stage.to_string())]),
        LevelId::Custom(_) => words.say("level-custom", &[]),
    }
}

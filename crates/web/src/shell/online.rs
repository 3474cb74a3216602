//! The shell's dealings with the server. The game never waits for any of them.

use dayseed_api::{Board, DeviceCode, ErrorCode, Remedy, RunFacts, Standing, Unranked};
use dayseed_core::{Game, LevelId, Players};

use super::{Rival, Shell};
use crate::{
    boards::{self, account, queue},
    browser::{clock, dom, http::Request, site},
    scene::Scene,
    t,
    ui::{BoardView, Panel, RoomCommand, notice},
};

#[derive(Default)]
pub struct Online {
    /// The player's place on this level's board, and the size of that board.
    pub standing: Option<(Standing, u32)>,
    /// The board in the open panel, once it has come.
    pub board: Option<Result<Board, ErrorCode>>,
    pub device_code: Option<DeviceCode>,
    /// The player for whom a missing best was last sent. Once is enough, as it may be one that cannot rank.
    caught_up: Option<String>,
    sending: bool,
    /// More was queued while sending.
    send_again: bool,
    /// Passes over the queue that have failed in a row.
    pub failures: u32,
}

async fn fetch_board<G: Game>(view: BoardView, limit: u32) -> Result<Board, ErrorCode> {
    let around = if view.around_me { "&around=me" } else { "" };
    let players = match view.players {
        None => "",
        Some(Players::One) => "&players=one",
        Some(Players::Two) => "&players=two",
    };
    let request =
        Request::get(&format!("boards/{}/{}?limit={limit}{around}{players}", G::NAME, view.day));
    if account::current().is_some() { account::ask(request).await } else { request.answer().await }
}

impl<S: Scene> Shell<S> {
    /// What a page does once it is playable.
    pub(super) fn go_online(&mut self) {
        if !site::has_server() || !dom::window().navigator().on_line() {
            return;
        }
        self.fetch_linked_run();
        self.sign_in();
    }

    pub(super) fn sign_in(&mut self) {
        if !site::has_server() {
            return;
        }
        let sign_in = async {
            // A browser that has dropped its storage may still have the cookie.
            if account::current().is_none() {
                account::restore().await?;
            }
            account::merge_history::<S::Game>().await
        };
        self.mailbox.after(sign_in, |shell, signed_in| {
            if account::current().is_none() {
                queue::forget_closed(clock::today());
            } else if signed_in.is_ok() {
                shell.record = shell.slot().record();
                shell.fetch_standing();
            }
            shell.send_queue();
            shell.enter_room();
        });
    }

    fn fetch_linked_run(&mut self) {
        if let Some(id) = self.link.ghost.clone() {
            let fetch = async move {
                let facts: RunFacts = Request::get(&format!("runs/{id}")).answer().await?;
                Ok((facts, Request::get(&format!("runs/{id}/ghost")).send().await?))
            };
            self.mailbox.after(fetch, |shell, fetched| match fetched {
                Ok((facts, ghost))
                    if facts.game == S::Game::NAME && facts.level == shell.link.level =>
                {
                    let names: Vec<String> = facts.names.iter().map(ToString::to_string).collect();
                    shell.rival =
                        Some(Rival { ghost, score: facts.score, name: Some(names.join(" & ")) });
                    shell.refresh_status();
                }
                Ok(_) => notice::show(&t!("error-other-level")),
                Err(code) => notice::show(&boards::explain(code)),
            });
        }
        if let Some(id) = &self.link.watch {
            self.mailbox.after(
                Request::get(&format!("runs/{id}/replay")).send(),
                |shell, bytes| {
                    if let Err(cause) =
                        bytes.map_err(boards::explain).and_then(|bytes| shell.watch_bytes(&bytes))
                    {
                        notice::show(&cause);
                    }
                },
            );
        }
    }

    pub(super) fn send_queue(&mut self) {
        self.online.send_again = self.online.sending;
        if self.online.sending || account::current().is_none() {
            return;
        }
        self.online.sending = true;
        self.mailbox.after(queue::flush(), |shell, progress| {
            shell.online.sending = false;
            let failures = std::mem::take(&mut shell.online.failures);
            match progress.failure.map(|code| (code, code.remedy())) {
                None => {}
                Some((_, Remedy::Retry)) => {
                    shell.online.failures = failures + 1;
                    let wait = clock::sleep(queue::wait_ms(failures, clock::entropy()) as i32);
                    // Only the latest failure's timer counts, so that retries do not multiply.
                    shell.mailbox.after(wait, move |shell, ()| {
                        if shell.online.failures == failures + 1 {
                            shell.send_queue();
                        }
                    });
                }
                Some((_, Remedy::Update)) => notice::ask_to_reload(),
                Some((code, remedy)) => {
                    notice::show(&boards::explain(code));
                    if remedy == Remedy::FixClock {
                        shell.check_the_day();
                    }
                }
            }
            match progress.unranked {
                Some(Unranked::Late) => notice::show(&t!("unranked-late")),
                Some(Unranked::Witness | Unranked::Copied) => notice::show(&t!("unranked-copy")),
                _ => {}
            }
            if shell.online.send_again {
                shell.send_queue();
            }
            if progress.sent > 0 {
                shell.fetch_standing();
                shell.fetch_open_board();
            }
            shell.refresh_status();
        });
    }

    fn fetch_standing(&mut self) {
        let LevelId::Day(day) = self.link.level else { return };
        let fetch = fetch_board::<S::Game>(BoardView { day, around_me: false, players: None }, 1);
        self.mailbox.after(fetch, move |shell, board| {
            if let Some(board) = board.ok().filter(|_| shell.link.level == LevelId::Day(day)) {
                shell.online.standing = board.me.map(|me| (me, board.total));
                shell.send_missing_best();
                shell.refresh_status();
            }
        });
    }

    /// This device's best of the day is not on the board if it was played as another player, or
    /// was refused for the clock.
    fn send_missing_best(&mut self) {
        let (Some(player), Some(replay)) = (account::current(), self.slot().best_replay()) else {
            return;
        };
        let Ok(best) = dayseed_core::verify(&*self.level, &replay.inputs) else { return };
        let is_missing = self
            .online
            .standing
            .as_ref()
            .is_none_or(|(me, _)| S::Game::RANKING.beats(best.score, me.score));
        if is_missing
            && self.is_today()
            && self.online.caught_up.replace(player.id.clone()) != Some(player.id)
        {
            queue::add(&self.slot(), &replay);
            self.send_queue();
        }
    }

    pub(super) fn fetch_open_board(&mut self) {
        let Some(Panel::Board(view)) = self.panel else { return };
        self.mailbox.after(
            fetch_board::<S::Game>(view, if view.around_me { 11 } else { 100 }),
            move |shell, board| {
                if shell.panel == Some(Panel::Board(view)) {
                    shell.online.board = Some(board);
                    shell.fill_board();
                }
            },
        );
    }

    /// Joins, renames or becomes another device's player, and carries on with what needed one.
    pub(super) fn change_player(
        &mut self,
        change: impl Future<Output = Result<(), ErrorCode>> + 'static,
    ) {
        let change = async { change.await.map(|()| account::merge_history::<S::Game>())?.await };
        self.mailbox.after(change, |shell, changed| {
            if let Err(code) = changed {
                return shell.say(boards::explain(code));
            }
            shell.enter_room();
            shell.record = shell.slot().record();
            shell.send_queue();
            shell.fetch_standing();
            match shell.panel {
                Some(Panel::Player) => shell.panel_message = t!("player-saved"),
                Some(Panel::Invite) => shell.run_room_command(RoomCommand::Invite),
                Some(panel) => shell.open_panel(panel),
                None => {}
            }
            shell.render();
            shell.render_panel();
        });
    }

    pub(super) fn make_device_code(&mut self) {
        self.mailbox.after(account::device_code(), |shell, code| match code {
            Ok(code) => {
                shell.online.device_code = Some(code);
                shell.render_panel();
            }
            Err(code) => shell.say(boards::explain(code)),
        });
    }

    pub(super) fn delete_player(&mut self) {
        self.mailbox.after(account::delete(), |shell, deleted| match deleted {
            Ok(()) => {
                (shell.online, shell.rival) = (Online::default(), None);
                shell.run_room_command(RoomCommand::Leave);
                shell.close_panel();
                // A paused run must not write itself back.
                shell.attempt.banked = u32::MAX;
                shell.enter_level();
                notice::show(&t!("player-deleted"));
            }
            Err(code) => shell.say(boards::explain(code)),
        });
    }
}

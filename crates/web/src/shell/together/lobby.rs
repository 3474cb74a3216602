//! What a room looks like: the lobby, and the line about the partner.

use dayseed_core::Game;
use dayseed_room::Seat;
use maud::{Markup, html};

use super::{Phase, Shell, Together};
use crate::{
    boards::account,
    browser::{clock, dom, files, site},
    link::Link,
    scene::Scene,
    shell::panels::name_form,
    t,
    ui::{self, Command, Icon, Panel, RoomCommand, button, main_button, notice, tool},
};

/// A shorter wait for the partner is only a hiccup and is not shown, in milliseconds.
const HICCUP_MS: f64 = 400.0;
/// The round trips, in milliseconds, up to which the indicator shows three bars and two.
const BARS: [(u32, Icon); 2] =
    [(120, Icon("M6 19v-4M12 19v-9M18 19V5")), (260, Icon("M6 19v-4M12 19v-9M18 19v-.1"))];
const ONE_BAR: Icon = Icon("M6 19v-4M12 19v-.1M18 19v-.1");

fn room(command: RoomCommand) -> Command {
    Command::Room(command)
}

impl<S: Scene> Shell<S> {
    fn invitation(&self) -> String {
        site::page_url(
            S::Game::NAME,
            &Link { ghost: None, watch: None, ..self.link.clone() }.query(),
        )
    }

    pub(super) fn copy_invitation(&mut self) {
        self.mailbox.after(files::copy(self.invitation()), |_, copied| {
            notice::show(&t!(if copied { "share-copied" } else { "share-not-copied" }));
        });
    }

    pub(super) fn send_invitation(&mut self) {
        self.mailbox.after(
            files::share(format!("{}\n{}", t!("room-invitation"), self.invitation()), None),
            |_, ()| {},
        );
    }

    /// The button that opens a room, where there can be one.
    pub(in crate::shell) fn invite_button(&self) -> Markup {
        html! { @if S::HAS_PARTNER && site::has_server() { (button(room(RoomCommand::Invite), &t!("room-invite"))) } }
    }

    pub(in crate::shell) fn lobby(&self, together: &Together<S::Game>) -> Markup {
        let (session, level) = (&together.session, &self.link.level);
        html! {
            section.card.lobby {
                header #summary {
                    h1 { (t!("room")) }
                    p.level { strong { (ui::level_name(level)) } bdi { (ui::level_label(level)) } }
                }
                @if account::current().is_none() {
                    (name_form(&t!("room-needs-name")))
                } @else if !session.is_connected() {
                    p role="status" { (t!("room-connecting")) }
                } @else {
                    ul.seats role="list" {
                        @for (seat, person) in Seat::BOTH.into_iter().zip(session.people()) {
                            li.guest[seat == Seat::Guest] {
                                @match person {
                                    None => small { (t!("room-empty-seat")) },
                                    Some(person) => span {
                                        bdi { (person.name) }
                                        @if seat == session.seat() { small { " " (t!("board-you")) } }
                                        @else if !person.present { small { " " (t!("room-away")) } }
                                    },
                                }
                            }
                        }
                    }
                    @if together.unfinished_round().is_some() { (main_button(Command::Play, Icon::PLAY, &t!("resume"))) }
                    @else if together.has_partner() { (main_button(Command::Play, Icon::PLAY, &t!("play"))) }
                    @else {
                        input #invitation readonly value=(self.invitation()) aria-label=(t!("room-link"));
                        .row {
                            @if files::can_share() { (main_button(room(RoomCommand::Send), Icon::SHARE, &t!("share-send"))) }
                            @if files::can_copy() { (main_button(room(RoomCommand::Copy), Icon::LINK, &t!("room-copy"))) }
                        }
                    }
                }
                nav.tools aria-label=(t!("more")) {
                    @if together.has_partner() {
                        @if !self.is_today() { (tool(room(RoomCommand::Today), Icon::CALENDAR, &t!("today"))) }
                        (self.next_tool())
                    }
                    (tool(Command::Open(Panel::Settings), Icon::SETTINGS, &t!("settings")))
                    (tool(room(RoomCommand::Leave), Icon::CLOSE, &t!("room-leave")))
                }
            }
        }
    }

    pub(in crate::shell) fn next_tool(&self) -> Markup {
        tool(room(RoomCommand::Next), Icon::FORWARD, &t!("room-next"))
    }

    /// Keeps the line about the partner up to date, on every screen but the lobby.
    pub(in crate::shell) fn show_partner(&mut self) {
        let line = self
            .room()
            .filter(|_| self.phase != Phase::Title)
            .map(|room| self.partner_line(room))
            .unwrap_or_default();
        if self
            .together
            .as_mut()
            .is_none_or(|room| std::mem::replace(&mut room.shown, line.0.clone()) != line.0)
        {
            dom::fill("#partner", &line);
        }
    }

    fn partner_line(&self, together: &Together<S::Game>) -> Markup {
        let name = together.partner().map_or("", |partner| &partner.name);
        let is_waiting =
            together.waiting_since.is_some_and(|since| clock::milliseconds() - since > HICCUP_MS);
        let trouble = match together.session.is_connected() {
            false => Some("room-reconnecting"),
            true if !together.has_partner() => Some("room-partner-left"),
            true => (is_waiting && self.phase == Phase::Playing).then_some("room-waiting"),
        };
        let round_trip = together.session.round_trip_ms();
        let bars = BARS.iter().find(|bars| round_trip <= bars.0).map_or(ONE_BAR, |bars| bars.1);
        html! {
            @if let Some(trouble) = trouble {
                p.trouble role="status" { bdi { (name) } " · " (t!(trouble)) }
                @if !matches!(self.phase, Phase::Over { .. }) { (button(room(RoomCommand::Leave), &t!("room-alone"))) }
            } @else {
                p { (bars) bdi { (name) } " " small { (t!("room-round-trip", milliseconds = round_trip.div_ceil(20) * 20)) } }
            }
        }
    }
}

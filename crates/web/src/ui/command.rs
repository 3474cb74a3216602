use std::cell::RefCell;

use dayseed_core::{Day, Difficulty, Players};
use maud::Render;
use web_sys::Event;

use crate::{browser::dom, saves::Switch};

/// What a button, form or field does. Write it as the element's `data-do`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Command {
    Play,
    Pause,
    Resume,
    Title,
    Reload,
    Dismiss,
    Open(Panel),
    Close,
    Flip(Switch),
    Language(&'static str),
    Rebind(usize),
    ResetKeys,
    OpenSeed(Difficulty),
    DrawSeed,
    WatchRun,
    OpenReplay,
    SaveReplay,
    PlayOrPause,
    NextSpeed,
    Seek,
    Share,
    Copy,
    SaveCard,
    SetName,
    MakeCode,
    RedeemCode,
    DeletePlayer,
    Room(RoomCommand),
    /// One of the game's own, by a number that its scene understands.
    Scene(u32),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum RoomCommand {
    Invite,
    Copy,
    Send,
    Today,
    Next,
    Leave,
}

/// A dialog over the screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Panel {
    Settings,
    Keys,
    /// The month that holds this day.
    Calendar(Day),
    Seed(Difficulty),
    Board(BoardView),
    Player,
    ConfirmDelete,
    /// Asks for a name, and then opens a room.
    Invite,
    Share,
    /// The game's own.
    Scene,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BoardView {
    pub day: Day,
    pub around_me: bool,
    pub players: Option<Players>,
}

thread_local! {
    /// Every command written so far. A command keeps its number, so focus can follow it across renders.
    static WRITTEN: RefCell<Vec<Command>> = const { RefCell::new(Vec::new()) };
}

impl Render for Command {
    fn render_to(&self, html: &mut String) {
        let number = WRITTEN.with_borrow_mut(|written| {
            written.iter().position(|known| known == self).unwrap_or_else(|| {
                written.push(*self);
                written.len() - 1
            })
        });
        html.push_str(&number.to_string());
    }
}

impl Command {
    /// The command of the element of kind `tag` that an event happened on or in.
    pub fn of(event: &Event, tag: &str) -> Option<Self> {
        let number = dom::around(event, tag)?.get_attribute("data-do")?.parse::<usize>().ok()?;
        WRITTEN.with_borrow(|written| written.get(number).copied())
    }
}

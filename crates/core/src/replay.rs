//! The replay file. `docs/formats.md` gives its layout.

use serde::{Deserialize, Serialize};

use crate::{Digest, Game, Input, Inputs, LevelId, MAX_TICKS, Ruleset, UnknownRuleset};

const MAGIC: &[u8; 4] = b"DSRP";
const FORMAT_VERSION: u8 = 1;

/// A run as it is saved and sent: which level, and the inputs. It holds no score, because a score
/// is only ever computed, by [`verify`](crate::verify).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    /// The [`Game::NAME`].
    pub game: String,
    /// The rules it was played under.
    pub ruleset: Ruleset,
    /// The level it was played on.
    pub level: LevelId,
    /// How many people played.
    pub players: Players,
    /// A tool, "show me" or slow mode helped, so it is never ranked.
    pub assisted: bool,
    /// What was pressed.
    pub inputs: Inputs,
}

/// How many people played a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Players {
    One,
    Two,
}

/// Why some bytes are not a [`Replay`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ReplayError {
    #[error("the replay is larger than the limit of 64 KiB")]
    TooLarge,
    #[error("the replay is longer than the limit of 30 minutes")]
    TooLong,
    #[error("this is not a Dayseed replay")]
    NotAReplay,
    #[error("the replay has format version {0}, and this Dayseed reads version {FORMAT_VERSION}")]
    Version(u8),
    #[error("the replay is cut off")]
    CutOff,
    #[error("the replay is damaged: {0}")]
    Damaged(&'static str),
    #[error(transparent)]
    Ruleset(#[from] UnknownRuleset),
}

/// What lies between the version and the checksum, in postcard's encoding.
#[derive(Serialize, Deserialize)]
struct Body {
    game: String,
    ruleset: u32,
    level: LevelId,
    players: Players,
    assisted: bool,
    ticks: u32,
    buttons: u8,
    /// Number every (tick, button) pair in order. Each entry is how many pairs are skipped before
    /// the next one at which a button goes down or up.
    toggles: Vec<u32>,
}

impl Replay {
    /// The largest replay file, in bytes.
    pub const MAX_BYTES: usize = 64 * 1024;

    /// An unassisted run by one player.
    pub fn new<G: Game>(level: LevelId, ruleset: Ruleset, inputs: Inputs) -> Self {
        Self {
            game: G::NAME.into(),
            ruleset,
            level,
            players: Players::One,
            assisted: false,
            inputs,
        }
    }

    /// The same run, marked as made with help.
    #[must_use]
    pub fn assisted(self) -> Self {
        Self { assisted: true, ..self }
    }

    /// The file's bytes. Equal replays give equal bytes.
    pub fn encode(&self) -> Vec<u8> {
        let used = self.inputs.changes().iter().fold(1, |used, change| used | change.1.0);
        let buttons = used.ilog2() as u8 + 1;
        let body = Body {
            game: self.game.clone(),
            ruleset: self.ruleset.number(),
            level: self.level.clone(),
            players: self.players,
            assisted: self.assisted,
            ticks: self.inputs.ticks(),
            buttons,
            toggles: to_toggles(&self.inputs, buttons),
        };
        let header = [MAGIC.as_slice(), &[FORMAT_VERSION]].concat();
        let mut bytes = postcard::to_extend(&body, header).expect("a vector always has room");
        bytes.extend(Digest::of(&bytes).finish_short().to_le_bytes());
        bytes
    }

    /// Reads a file. This checks its form; [`verify`](crate::verify) checks the run.
    pub fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let rest = match bytes.strip_prefix(MAGIC) {
            Some([FORMAT_VERSION, rest @ ..]) => rest,
            Some([version, ..]) => return Err(ReplayError::Version(*version)),
            _ if MAGIC.starts_with(bytes) => return Err(ReplayError::CutOff),
            _ => return Err(ReplayError::NotAReplay),
        };
        let (body, checksum): (Body, _) =
            postcard::take_from_bytes(rest).map_err(|error| match error {
                postcard::Error::DeserializeUnexpectedEnd => ReplayError::CutOff,
                _ => ReplayError::Damaged("a field holds an impossible value"),
            })?;
        let expected = Digest::of(&bytes[..bytes.len() - checksum.len()]).finish_short();
        match checksum.len() {
            ..4 => return Err(ReplayError::CutOff),
            4 if checksum == expected.to_le_bytes() => {}
            4 => return Err(ReplayError::Damaged("its checksum does not match")),
            _ => return Err(ReplayError::Damaged("there are bytes after its end")),
        }
        Ok(Self {
            ruleset: body.ruleset.try_into()?,
            inputs: from_toggles(&body)?,
            game: body.game,
            level: body.level,
            players: body.players,
            assisted: body.assisted,
        })
    }
}

fn to_toggles(inputs: &Inputs, buttons: u8) -> Vec<u32> {
    let mut toggles = Vec::with_capacity(inputs.changes().len());
    let (mut before, mut next_pair) = (Input::NONE, 0);
    for &(tick, input) in inputs.changes() {
        for button in (0..buttons).filter(|&button| input.held(button) != before.held(button)) {
            let pair = tick * u32::from(buttons) + u32::from(button);
            toggles.push(pair - next_pair);
            next_pair = pair + 1;
        }
        before = input;
    }
    toggles
}

fn from_toggles(body: &Body) -> Result<Inputs, ReplayError> {
    let buttons = u32::from(body.buttons);
    if body.ticks > MAX_TICKS {
        return Err(ReplayError::TooLong);
    }
    if !(1..=u16::BITS).contains(&buttons) {
        return Err(ReplayError::Damaged("it has an impossible number of buttons"));
    }
    let mut inputs = Inputs::default();
    let (mut held, mut next_pair) = (Input::NONE, 0u32);
    for &skipped in &body.toggles {
        let pair = next_pair.saturating_add(skipped);
        let tick = pair / buttons;
        if tick >= body.ticks {
            return Err(ReplayError::Damaged("it has inputs after the end"));
        }
        inputs.hold(held, tick - inputs.ticks());
        held.0 ^= 1 << (pair % buttons);
        next_pair = pair + 1;
    }
    inputs.hold(held, body.ticks - inputs.ticks());
    Ok(inputs)
}

//! Every colour in the product. Scenery takes the day's colours; things that matter never change theirs.

use dayseed_core::{Day, Digest, LevelId, random::mix};

use crate::Color;

/// The ground behind pages and panels.
pub const NIGHT: Color = Color::hex(0x0b1020);
/// Text, and the brightest highlights.
pub const LIGHT: Color = Color::hex(0xfff4dc);
/// The seed, gold and the main button.
pub const SUN: Color = Color::hex(0xffc857);
/// The shaded side of anything in [`SUN`].
pub const AMBER: Color = Color::hex(0xe8862e);
/// The second player, and shields.
pub const SKY: Color = Color::hex(0x7fdcff);
/// The shaded side of anything in [`SKY`].
pub const DEEP_SKY: Color = Color::hex(0x3b8fe0);
/// Leaves, rope, and whatever has gone right.
pub const LEAF: Color = Color::hex(0x8fe88a);
/// Whatever bends the rules: slowed time, magnets, crystals.
pub const VIOLET: Color = Color::hex(0xc9a7ff);
/// Whatever can hurt, and nothing else.
pub const DANGER: Color = Color::hex(0xff5d6c);

/// Each theme's name, hue in degrees, how far the hue turns towards the foreground, and saturation.
const THEMES: [(&str, f32, f32, f32); 12] = [
    ("lagoon", 200.0, 55.0, 1.0),
    ("ember", 45.0, -60.0, 1.0),
    ("moss", 150.0, 55.0, 0.9),
    ("amethyst", 310.0, -35.0, 1.2),
    ("glacier", 235.0, 30.0, 0.9),
    ("honey", 75.0, -45.0, 0.85),
    ("indigo", 272.0, 12.0, 1.35),
    ("jade", 175.0, 50.0, 0.95),
    ("plum", 340.0, -50.0, 1.0),
    ("slate", 250.0, 20.0, 0.45),
    ("fern", 125.0, 60.0, 0.8),
    ("cobalt", 255.0, 35.0, 1.4),
];
/// How many nouns the translations offer for a level's name. It shares no factor with the number of
/// themes, so a name comes back only after 156 days.
pub const PLACES: u32 = 13;

/// A level's own colours, from the far distance to the foreground.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Palette {
    /// The first half of the level's name, as a key into the translations.
    pub theme: &'static str,
    /// The second half of the level's name: one of [`PLACES`].
    pub place: u32,
    /// Open air, far away.
    pub haze: Color,
    /// Distant rock.
    pub far: Color,
    /// Nearer rock, still behind the play.
    pub near: Color,
    /// The outer layer of solid rock.
    pub crust: Color,
    /// Solid rock.
    pub rock: Color,
    /// The lit edge of solid rock.
    pub rim: Color,
}

impl Palette {
    /// The palette of a level. Days in a row never share one.
    pub fn of(level: &LevelId) -> Self {
        Self::numbered(match (level.day(), level) {
            (Some(day), _) => day.since(Day::MIN) as u32,
            (None, LevelId::Stage(number)) => u32::from(*number),
            (None, LevelId::Custom(text)) => mix(Digest::of(text.as_bytes()).finish_short()),
            (None, level) => mix(Digest::of(level.to_string().as_bytes()).finish_short()),
        })
    }

    /// One of the endless cycle of palettes.
    pub fn numbered(number: u32) -> Self {
        let (theme, hue, turn, saturation) = THEMES[(number % THEMES.len() as u32) as usize];
        let tone = |lightness, chroma: f32, depth: f32| {
            Color::oklch(lightness, chroma * saturation, hue + turn * depth)
        };
        Self {
            theme,
            place: number % PLACES,
            haze: tone(0.47, 0.080, 0.0),
            far: tone(0.42, 0.078, 0.2),
            near: tone(0.365, 0.074, 0.42),
            crust: tone(0.235, 0.058, 0.8),
            rock: tone(0.165, 0.040, 1.0),
            rim: tone(0.84, 0.095, -0.15),
        }
    }
}

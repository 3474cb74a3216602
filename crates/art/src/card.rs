use dayseed_core::{Game, LevelId, Replay};
use kurbo::{Point, Rect, Vec2};

use crate::{
    Align, Palette, Picture,
    palette::{LIGHT, SUN},
    seedling::Seedling,
};

const MARGIN: f64 = 64.0;

/// What a card says that its replay does not.
#[derive(Debug, Clone, Copy, Default)]
pub struct CardFacts<'a> {
    /// Where to play, such as `example.org/cave`.
    pub address: &'a str,
    /// Who played.
    pub names: &'a str,
    /// The player's best run on the same level, to mark beside this one.
    pub best: Option<&'a dayseed_core::Inputs>,
}

/// A game whose runs have a share card. The frame is common; the game draws the run.
pub trait Card: Game {
    /// A score as players read it, in [letters](crate::lettering).
    fn score_text(score: u32) -> String {
        score.to_string()
    }

    /// Draws the run into `area`, and returns a few letters to put beside the score.
    fn draw_run(
        &self,
        picture: &mut Picture,
        area: Rect,
        replay: &Replay,
        facts: &CardFacts,
    ) -> String;

    /// The 1200×630 card of a run on this level that [`verify`](dayseed_core::verify) gave `score`.
    fn card(&self, replay: &Replay, score: u32, facts: &CardFacts) -> Picture {
        let palette = Palette::of(&replay.level);
        let mut picture = Picture::new((1200.0, 630.0));
        let right = picture.size.width - MARGIN;
        picture.clear(palette.rock);
        picture.glow((240.0, 120.0), 620.0, palette.haze.faded(0.55));

        let mascot = Seedling { gaze: Vec2::new(0.5, 0.0), ..Seedling::default() };
        mascot.draw(&mut picture, Point::new(MARGIN + 26.0, 78.0), 26.0);
        picture.letters(Self::NAME, (MARGIN + 78.0, 96.0), 38.0, Align::Start, LIGHT);
        if let LevelId::Seed(..) = replay.level {
            let label = shortened(&replay.level.to_string(), 34);
            picture.text(
                &label,
                (right, 92.0),
                fitting(&label, 30.0, 700.0),
                Align::End,
                palette.rim,
            );
        } else {
            picture.letters(
                &replay.level.to_string(),
                (right, 92.0),
                28.0,
                Align::End,
                palette.rim,
            );
        }

        let detail =
            self.draw_run(&mut picture, Rect::new(0.0, 290.0, 1200.0, 540.0), replay, facts);
        picture.letters(&Self::score_text(score), (MARGIN + 8.0, 250.0), 100.0, Align::Start, SUN);
        picture.letters(&detail, (right, 250.0), 24.0, Align::End, LIGHT);

        let (names, address) = (shortened(facts.names, 52), shortened(facts.address, 44));
        picture.text(&names, (MARGIN, 594.0), fitting(&names, 28.0, 540.0), Align::Start, LIGHT);
        picture.text(
            &address,
            (right, 594.0),
            fitting(&address, 26.0, 500.0),
            Align::End,
            palette.rim,
        );
        picture
    }
}

fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// A font size of at most `size` at which `text` fits `width`, by a generous guess at its glyphs.
fn fitting(text: &str, size: f64, width: f64) -> f64 {
    let ems: f64 = text.chars().map(|c| if c.is_ascii() { 0.72 } else { 1.05 }).sum();
    size.min(width / ems.max(1.0))
}

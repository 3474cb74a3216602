use std::sync::Arc;

use dayseed_core::*;
use proptest::prelude::*;

/// Folds every input into a number, and is won after this many ticks.
struct Blender(u32);

const BLENDER: Blender = Blender(1000);

impl Game for Blender {
    const NAME: &'static str = "blender";
    const BUTTONS: u8 = 2;
    const RANKING: Ranking = Ranking::HighestFirst;
    type State = (u32, u32);

    fn load(_: &LevelId, _: Ruleset) -> Result<Self, LevelError> {
        Ok(BLENDER)
    }
    fn start(&self) -> (u32, u32) {
        (0, 1)
    }
    fn step(&self, (ticks, blend): &mut (u32, u32), input: Input) {
        (*ticks, *blend) = (*ticks + 1, blend.wrapping_mul(31).wrapping_add(input.0.into()));
    }
    fn status(&self, state: &(u32, u32)) -> Status {
        if state.0 < self.0 { Status::Playing } else { Status::Won }
    }
    fn score(&self, state: &(u32, u32)) -> Option<u32> {
        (state.0 == self.0).then_some(state.1)
    }
    fn witness(&self) -> Result<Inputs, Unproven> {
        Ok(held(0, self.0 as usize))
    }
    fn digest_level(&self, _: &mut Digest) {}
    fn digest_state(&self, state: &(u32, u32), digest: &mut Digest) {
        digest.u32(state.1);
    }
}

fn held(input: u16, ticks: usize) -> Inputs {
    std::iter::repeat_n(Input(input), ticks).collect()
}

#[test]
fn inputs_that_are_not_a_whole_run_are_refused() {
    let error = |inputs| verify(&BLENDER, &inputs).unwrap_err();
    assert_eq!(error(held(0, 0)), VerifyError::Empty);
    assert_eq!(error(held(0, 999)), VerifyError::Unfinished(999));
    assert_eq!(error(held(0, 1001)), VerifyError::InputsAfterEnd { ended: 1000, ticks: 1001 });
    assert_eq!(error(held(4, 1000)), VerifyError::UnknownButton { game: "blender", tick: 0 });
}

#[test]
fn a_run_stops_at_thirty_minutes_and_a_longer_one_is_refused() {
    let mut run = Run::new(Arc::new(Blender(MAX_TICKS + 1)));
    let witness = run.level().witness().unwrap();
    witness.iter().for_each(|input| run.advance(input));
    assert!(run.is_over() && run.inputs().ticks() == MAX_TICKS);
    assert_eq!(verify(&**run.level(), &witness).unwrap_err(), VerifyError::TooLong);
    assert!(verify(&Blender(MAX_TICKS), run.inputs()).is_ok());
}

#[test]
fn an_equal_score_beats_nothing() {
    assert_eq!([4, 5, 6].map(|score| Ranking::HighestFirst.beats(score, 5)), [false, false, true]);
    assert_eq!([4, 5, 6].map(|score| Ranking::LowestFirst.beats(score, 5)), [true, false, false]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_run_its_replay_and_any_seeking_agree(
        pressed in prop::collection::vec(any::<u16>(), 1100),
        seeks in prop::collection::vec(0..1200usize, 8),
    ) {
        let mut run = Run::new(Arc::new(BLENDER));
        let mut states = vec![*run.state()];
        for input in pressed {
            run.advance(Input(input));
            states.push(*run.state());
        }
        prop_assert_eq!(verify(&BLENDER, run.inputs()).unwrap().state, *run.state());

        let mut playback = Playback::new(Arc::new(BLENDER), run.inputs().clone());
        for tick in [1000, 0, 500].into_iter().chain(seeks) {
            playback.seek(tick as u32);
            prop_assert_eq!(*playback.state(), states[tick.min(1000)]);
        }
    }
}

use dayseed_core::{
    Digest, Input, Inputs, LevelId, MAX_TICKS, Players, Replay, ReplayError, Ruleset,
};
use proptest::prelude::*;

fn replay(holds: impl IntoIterator<Item = (u16, u32)>) -> Replay {
    let mut inputs = Inputs::default();
    holds.into_iter().for_each(|(input, ticks)| inputs.hold(Input(input), ticks));
    let level = LevelId::Day("2027-01-02".parse().unwrap());
    Replay {
        game: "cave".into(),
        ruleset: Ruleset::FIRST,
        level,
        players: Players::One,
        assisted: false,
        inputs,
    }
}

/// The example in `docs/formats.md`, without its checksum.
const EXAMPLE: &[u8] = b"DSRP\x01\x04cave\x01\x00\x96\x98\xd5\x09\x00\x00\x28\x01\x02\x00\x0b";

fn sealed(body: &[u8]) -> Vec<u8> {
    [body, &Digest::of(body).finish_short().to_le_bytes()].concat()
}

fn decode_with(at: usize, byte: u8) -> Result<Replay, ReplayError> {
    let mut body = EXAMPLE.to_vec();
    body[at] = byte;
    Replay::decode(&sealed(&body))
}

#[test]
fn the_bytes_are_as_documented() {
    assert_eq!(replay([(1, 12), (0, 28)]).encode(), sealed(EXAMPLE));
    assert_eq!(Digest::of(b"a").finish(), 0xaf63_dc4c_8601_ec8c);
}

#[test]
fn another_version_or_ruleset_is_refused_with_both_named() {
    let message = |at, byte| decode_with(at, byte).unwrap_err().to_string();
    assert_eq!(message(4, 7), "the replay has format version 7, and this Dayseed reads version 1");
    assert_eq!(
        message(10, 99),
        "ruleset 99 is unknown to this version of Dayseed, whose latest is ruleset 1"
    );
}

#[test]
fn a_press_after_the_last_tick_is_refused() {
    assert_eq!(
        decode_with(EXAMPLE.len() - 1, 39),
        Err(ReplayError::Damaged("it has inputs after the end"))
    );
}

#[test]
fn every_cut_and_every_flipped_bit_is_noticed() {
    let bytes = sealed(EXAMPLE);
    for at in 0..bytes.len() {
        assert_eq!(Replay::decode(&bytes[..at]), Err(ReplayError::CutOff));
        for bit in 0..8 {
            let mut changed = bytes.clone();
            changed[at] ^= 1 << bit;
            assert!(Replay::decode(&changed).is_err(), "byte {at}, bit {bit}");
        }
    }
}

#[test]
fn the_limits_hold_and_leave_room_for_a_long_honest_run() {
    assert_eq!(Replay::decode(&[0; Replay::MAX_BYTES + 1]), Err(ReplayError::TooLarge));
    assert_eq!(Replay::decode(&replay([(1, MAX_TICKS + 1)]).encode()), Err(ReplayError::TooLong));
    let fifteen_taps_a_second = replay((0..MAX_TICKS / 4).map(|index| (index as u16 % 2, 4)));
    assert_eq!(Replay::decode(&fifteen_taps_a_second.encode()), Ok(fifteen_taps_a_second));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_inputs_come_back_whole(holds in prop::collection::vec((any::<u16>(), 0..300u32), 0..60)) {
        let replay = replay(holds);
        prop_assert_eq!(Replay::decode(&replay.encode()), Ok(replay));
    }
}

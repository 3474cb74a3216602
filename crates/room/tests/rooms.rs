//! Two sessions and a room, joined by wires that delay, jitter and break.

use std::{collections::VecDeque, sync::Arc};

use dayseed_core::{random::Stream, *};
use dayseed_room::*;
use dayseed_tether::{Buttons, Event, Side, State, Tether};

fn course(number: u32) -> LevelId {
    LevelId::Seed(number.to_string().parse().unwrap(), Difficulty::ALL[4])
}

fn hash(level: &Tether, state: &State) -> u64 {
    let mut digest = Digest::default();
    level.digest_state(state, &mut digest);
    digest.finish()
}

/// The part of `input` that one seat presses. The host also has the retry key.
fn share(input: Input, seat: Seat) -> Input {
    let guest = Buttons::of(input, Side::B).on(Side::B);
    if seat == Seat::Guest { guest } else { Input(input.0 ^ guest.0) }
}

/// Messages in order, each with the tick at which it arrives.
type Wire = VecDeque<(u32, Vec<u8>)>;

struct Network {
    room: Room,
    sessions: [Session<Tether>; 2],
    up: [Wire; 2],
    down: [Wire; 2],
    connected: [bool; 2],
    now: u32,
    /// The most ticks that one wire delays a message.
    delay: u32,
    jitter: Stream,
}

impl Network {
    fn playing(level: &LevelId, delay: u32) -> Self {
        let (sessions, up, down, connected) = Default::default();
        let room = Room::new("Host", "Ada");
        let mut network =
            Self { room, sessions, up, down, connected, now: 0, delay, jitter: Stream::new(delay) };
        Seat::BOTH.into_iter().for_each(|seat| network.connect(seat));
        // Both ask at once.
        for seat in Seat::BOTH {
            network
                .send(seat, &network.sessions[seat.index()].propose(level.clone(), Ruleset::FIRST));
        }
        network
    }

    fn connect(&mut self, seat: Seat) {
        self.connected[seat.index()] = true;
        let (given, messages) = self.room.join(&format!("{seat:?}"), "Ada").unwrap();
        assert_eq!(given, seat);
        self.pass_on(messages);
    }

    /// Whatever is on the seat's wires is lost.
    fn cut(&mut self, seat: Seat) {
        let index = seat.index();
        (self.connected[index], self.up[index], self.down[index]) = Default::default();
        self.sessions[index].disconnect();
        let messages = self.room.leave(seat);
        self.pass_on(messages);
    }

    fn arrival(&mut self) -> u32 {
        self.now + self.delay - self.jitter.below(self.delay / 2 + 1)
    }

    fn send(&mut self, seat: Seat, message: &Up) {
        let arrival = self.arrival();
        self.up[seat.index()].push_back((arrival, message.encode()));
    }

    fn pass_on(&mut self, messages: Vec<(Seat, Down)>) {
        for (seat, message) in messages {
            let arrival = self.arrival();
            if self.connected[seat.index()] {
                self.down[seat.index()].push_back((arrival, message.encode()));
            }
        }
    }

    /// One tick, in which each player presses their part of `script`.
    fn tick(&mut self, script: &Inputs) {
        self.now += 1;
        let now = self.now;
        for seat in Seat::BOTH {
            let index = seat.index();
            while let Some((_, bytes)) = self.up[index].pop_front_if(|message| message.0 <= now) {
                let messages = self.room.receive(seat, Up::decode(&bytes).unwrap()).unwrap();
                self.pass_on(messages);
            }
            let session = &mut self.sessions[index];
            while let Some((_, bytes)) = self.down[index].pop_front_if(|message| message.0 <= now) {
                assert!(!matches!(
                    session.receive(Down::decode(&bytes).unwrap()),
                    Some(News::Refused(_))
                ));
            }
            if let Some(tick) = session.play().map(|play| play.own().ticks()) {
                session.advance(share(script.at(tick), seat));
            }
            if let Some(message) = session.outgoing() {
                self.send(seat, &message);
            }
        }
    }

    fn assert_both_finish(&mut self, script: &Inputs) {
        (0..script.ticks() + 200).for_each(|_| self.tick(script));
        for session in &self.sessions {
            let run = session.play().unwrap().confirmed();
            assert!(run.is_over());
            assert_eq!(run.inputs(), script);
        }
    }
}

fn witness(level: &LevelId) -> Inputs {
    Tether::load(level, Ruleset::FIRST).unwrap().witness().unwrap()
}

#[test]
fn both_sides_record_the_same_run_at_any_delay() {
    for delay in [0, 6, 12] {
        let mut network = Network::playing(&course(delay), delay);
        network.assert_both_finish(&witness(&course(delay)));
        // Four wires make a round trip, and jitter takes up to half off each.
        let measured = network.sessions[0].round_trip_ms() * TICKS_PER_SECOND / 1000;
        assert!(
            (2 * delay..=4 * delay + 6).contains(&measured),
            "{measured} ticks at delay {delay}"
        );
    }
}

#[test]
fn a_drop_and_a_reload_lose_nothing() {
    let script = witness(&course(1));
    let mut network = Network::playing(&course(1), 6);
    for reloads in [false, true] {
        (0..200).for_each(|_| network.tick(&script));
        network.cut(Seat::Guest);
        (0..5 * TICKS_PER_SECOND).for_each(|_| network.tick(&script));
        assert!(network.sessions.iter().all(|session| !session.play().unwrap().can_advance()));
        if reloads {
            network.sessions[1] = Session::default();
        }
        network.connect(Seat::Guest);
    }
    network.assert_both_finish(&script);
}

#[test]
fn a_new_round_begins_afresh_while_inputs_of_the_last_are_on_their_way() {
    let (first, second) = (witness(&course(1)), witness(&course(2)));
    let mut network = Network::playing(&course(1), 6);
    (0..300).for_each(|_| network.tick(&first));
    network.send(Seat::Guest, &network.sessions[1].propose(course(2), Ruleset::FIRST));
    network.assert_both_finish(&second);
}

#[test]
fn a_player_left_alone_goes_on_from_what_they_see() {
    let script = witness(&course(2));
    let mut network = Network::playing(&course(2), 6);
    (0..400).for_each(|_| network.tick(&script));
    let [session, _] = network.sessions;
    let seen = *session.play().unwrap().state();
    let run = session.into_run().unwrap();
    assert_eq!(hash(run.level(), run.state()), hash(run.level(), &seen));
}

#[test]
fn a_room_refuses_a_third_player_and_inputs_out_of_turn() {
    let mut room = Network::playing(&course(3), 0).room;
    assert_eq!(room.join("Third", "Eve").unwrap_err(), Refusal::Full);
    let round = Round { number: 1, level: course(3), ruleset: Ruleset::FIRST };
    room.receive(Seat::Host, Up::Start(round)).unwrap();
    let mut send = |round, from, holds| {
        room.receive(Seat::Host, Up::Inputs { round, batch: Batch { from, holds }, lead: 0 })
    };
    for (round, from, holds) in [
        (2, 0, vec![(1, 1)]),
        (1, 5, vec![(1, 1)]),
        (1, 0, vec![(1, u32::MAX), (0, 2)]),
        (1, 0, [(1, 1), (0, 1)].repeat(20_000)),
    ] {
        assert_eq!(send(round, from, holds), Err(Refusal::Misuse));
    }
    assert_eq!(send(1, 0, vec![(1, 4)]).unwrap().len(), 1);
}

#[test]
fn a_guest_who_leaves_before_the_first_round_frees_the_seat() {
    let mut room = Room::new("Host", "Ada");
    room.join("Chat", "Bo").unwrap();
    room.leave(Seat::Guest);
    assert_eq!(room.join("Browser", "Bo").unwrap().0, Seat::Guest);
    room.receive(
        Seat::Guest,
        Up::Start(Round { number: 1, level: course(1), ruleset: Ruleset::FIRST }),
    )
    .unwrap();
    room.leave(Seat::Guest);
    assert_eq!(room.join("Chat", "Bo").unwrap_err(), Refusal::Full);
}

/// A course's proof, with bursts of random buttons from some point on.
fn rough_play(level: &Tether, stream: &mut Stream) -> Inputs {
    let mut inputs = level.witness().unwrap();
    inputs.truncate(inputs.ticks() / 2 + stream.below(inputs.ticks() / 2));
    for _ in 0..120 {
        let rarely_retry = if stream.chance(0.03) { Tether::BUTTONS } else { Tether::BUTTONS - 1 };
        inputs.hold(Input(stream.bits() as u16).first(rarely_retry), 1 + stream.below(30));
    }
    inputs
}

/// On every tick the partner's input comes late, and differs from the guess whenever it has changed.
#[test]
fn rolling_back_on_every_tick_matches_playing_straight() {
    const LATE: u32 = 8;
    let mut used = Vec::new();
    for number in 0..40 {
        let level = Arc::new(Tether::load(&course(number), Ruleset::FIRST).unwrap());
        let script = rough_play(&level, &mut Stream::new(number));
        let partner: Inputs = script.iter().map(|input| share(input, Seat::Guest)).collect();
        let mut rollback = Rollback::new(level.clone(), Inputs::default(), Inputs::default());
        let mut straight = Run::new(level.clone());
        for tick in 0..script.ticks() {
            rollback.advance(share(script.at(tick), Seat::Host));
            let Some(known) = tick.checked_sub(LATE) else { continue };
            assert!(
                rollback.receive(&Batch { from: known, holds: vec![(partner.at(known).0, 1)] })
            );
            straight.advance(script.at(known));
            used.extend(straight.state().events().iter().copied());

            let mut guess = Run::starting_in(*straight.state(), level.clone());
            (known + 1..=tick).for_each(|later| {
                guess.advance(Input(share(script.at(later), Seat::Host).0 | partner.at(known).0))
            });
            assert_eq!(hash(&level, rollback.confirmed().state()), hash(&level, straight.state()));
            assert_eq!(hash(&level, rollback.state()), hash(&level, guess.state()));
        }
    }
    let seen = |test: fn(&Event) -> bool| used.iter().any(test);
    assert!(seen(|e| matches!(e, Event::Open(_))) && seen(|e| matches!(e, Event::Close(_))));
    assert!(seen(|e| matches!(e, Event::Shatter(_))) && seen(|e| matches!(e, Event::Pierce(..))));
    assert!(seen(|e| matches!(e, Event::Cut(_))) && seen(|e| matches!(e, Event::Rejoin)));
    assert!(seen(|e| matches!(e, Event::Wrap(_))) && seen(|e| matches!(e, Event::Death(_))));
}

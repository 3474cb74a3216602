//! Whatever two players send, neither the room nor the sessions that hear from it fail.

#![no_main]

use dayseed_core::{Input, LevelId, Ruleset};
use dayseed_room::{Down, Message, Room, Seat, Session, Up};
use dayseed_tether::Tether;

libfuzzer_sys::fuzz_target!(|frames: Vec<(bool, &[u8])>| {
    let (mut room, mut sessions) = (Room::new("Host", ""), <[Session<Tether>; 2]>::default());
    let mut deliver = |messages: Vec<(Seat, Down)>| {
        for (seat, message) in messages {
            let session = &mut sessions[seat.index()];
            session.receive(Down::decode(&message.encode()).unwrap());
            session.advance(Input(2));
            _ = (session.outgoing(), session.round_trip_ms());
        }
    };
    ["Host", "Guest"].into_iter().for_each(|player| deliver(room.join(player, "").unwrap().1));
    deliver(
        room.receive(
            Seat::Host,
            Session::<Tether>::default().propose(LevelId::Stage(1), Ruleset::FIRST),
        )
        .unwrap(),
    );
    for (is_guest, bytes) in frames {
        let seat = Seat::BOTH[usize::from(is_guest)];
        _ = Down::decode(bytes);
        match Up::decode(bytes).map(|message| room.receive(seat, message)) {
            Some(Ok(messages)) => deliver(messages),
            _ => deliver(room.join(&format!("{seat:?}"), "").unwrap().1),
        }
    }
});

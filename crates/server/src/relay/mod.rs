//! The rooms that this server relays for. They live in its memory and nowhere else.

mod connection;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

pub use connection::attend;
use dayseed_api::ErrorCode;
use dayseed_room::{Down, Refusal, Room, Seat, Up};
use tokio::sync::mpsc;

use crate::{
    failure::{Answer, Failure},
    secrets,
    store::Player,
};

const MAX_ROOMS: usize = 1000;
/// A player's next room closes their oldest.
const ROOMS_PER_HOST: usize = 3;
/// How long a room waits with nobody in it, and how long it lasts in all.
const EMPTY_SECONDS: i64 = 30 * 60;
const LIFE_SECONDS: i64 = 12 * 60 * 60;
/// A connection that falls this many messages behind is dropped. It catches up by joining again.
const OUTLET_CAPACITY: usize = 256;

#[derive(Default)]
pub struct Relay(Mutex<HashMap<String, Arc<Venue>>>);

/// A room, with the connections to its players.
pub struct Venue {
    host: String,
    state: Mutex<State>,
}

struct State {
    room: Room,
    /// The way to each seat's connection, with that connection's number.
    outlets: [Option<(u64, mpsc::Sender<Down>)>; 2],
    connections: u64,
    closes_at: i64,
    last_used_at: i64,
}

/// One connection's hold on a seat, until another takes it.
#[derive(Clone, Copy)]
struct Ticket {
    seat: Seat,
    connection: u64,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("nothing panics while holding it")
}

impl Relay {
    /// Opens a room and returns its id.
    pub fn open(&self, host: &Player, now: i64) -> Answer<String> {
        let mut rooms = lock(&self.0);
        rooms.retain(|_, venue| venue.is_open(now));
        let own: Vec<_> = rooms.values().filter(|venue| venue.host == host.id).collect();
        if own.len() >= ROOMS_PER_HOST {
            own.into_iter()
                .min_by_key(|venue| lock(&venue.state).closes_at)
                .inspect(|oldest| lock(&oldest.state).closes_at = now);
        } else if rooms.len() >= MAX_ROOMS {
            return Err(Failure::new(ErrorCode::Busy, format!("all {MAX_ROOMS} rooms are in use")));
        }
        let room = Room::new(&host.id, &host.name);
        let state = State {
            room,
            outlets: [None, None],
            connections: 0,
            closes_at: now + LIFE_SECONDS,
            last_used_at: now,
        };
        let id = secrets::new_id();
        rooms.insert(
            id.clone(),
            Arc::new(Venue { host: host.id.clone(), state: Mutex::new(state) }),
        );
        Ok(id)
    }

    pub fn find(&self, id: &str, now: i64) -> Option<Arc<Venue>> {
        lock(&self.0).get(&secrets::read_id(id)?).filter(|venue| venue.is_open(now)).cloned()
    }

    pub fn forget_closed(&self, now: i64) {
        lock(&self.0).retain(|_, venue| venue.is_open(now));
    }
}

impl Venue {
    fn is_open(&self, now: i64) -> bool {
        let state = lock(&self.state);
        now < state.closes_at
            && (state.outlets.iter().any(Option::is_some)
                || now < state.last_used_at + EMPTY_SECONDS)
    }

    fn join(&self, player: &Player) -> Result<(Ticket, mpsc::Receiver<Down>), Refusal> {
        let mut state = lock(&self.state);
        let (seat, messages) = state.room.join(&player.id, &player.name)?;
        let (outlet, inbox) = mpsc::channel(OUTLET_CAPACITY);
        state.deliver(vec![(seat, Down::Refused(Refusal::Replaced))]);
        state.connections += 1;
        state.outlets[seat.index()] = Some((state.connections, outlet));
        state.deliver(messages);
        Ok((Ticket { seat, connection: state.connections }, inbox))
    }

    fn receive(&self, ticket: Ticket, message: Up) -> Result<(), Refusal> {
        let mut state = lock(&self.state);
        if state.honours(ticket) {
            let messages = state.room.receive(ticket.seat, message)?;
            state.deliver(messages);
        }
        Ok(())
    }

    fn leave(&self, ticket: Ticket, now: i64) {
        let mut state = lock(&self.state);
        state.last_used_at = now;
        if state.honours(ticket) {
            state.vacate(ticket.seat);
        }
    }
}

impl State {
    fn honours(&self, ticket: Ticket) -> bool {
        self.outlets[ticket.seat.index()]
            .as_ref()
            .is_some_and(|outlet| outlet.0 == ticket.connection)
    }

    fn deliver(&mut self, messages: Vec<(Seat, Down)>) {
        for (seat, message) in messages {
            if self.outlets[seat.index()]
                .as_ref()
                .is_some_and(|outlet| outlet.1.try_send(message).is_err())
            {
                self.vacate(seat);
            }
        }
    }

    fn vacate(&mut self, seat: Seat) {
        self.outlets[seat.index()] = None;
        let messages = self.room.leave(seat);
        self.deliver(messages);
    }
}

use dayseed_core::Inputs;

use crate::{Batch, Down, Person, Refusal, Round, Seat, Up};

/// What the relay knows of one room. Each method returns the messages to send, with their seats.
#[derive(Debug, Default)]
pub struct Room {
    /// Each seat's player, by id. From the first round on, it stays theirs.
    seats: [Option<(String, Person)>; 2],
    round: Option<Round>,
    inputs: [Inputs; 2],
}

impl Room {
    /// A room in which the host's seat is kept for the player with this id.
    pub fn new(host: &str, name: &str) -> Self {
        let person = Person { name: name.into(), present: false };
        Self { seats: [Some((host.into(), person)), None], ..Self::default() }
    }

    /// Seats a player, or seats them again.
    pub fn join(&mut self, player: &str, name: &str) -> Result<(Seat, Vec<(Seat, Down)>), Refusal> {
        let is_open = |seat: &Seat| {
            self.seats[seat.index()].as_ref().is_none_or(|(owner, _)| owner == player)
        };
        let seat = Seat::BOTH.into_iter().find(is_open).ok_or(Refusal::Full)?;
        self.seats[seat.index()] =
            Some((player.into(), Person { name: name.into(), present: true }));
        let round = self
            .round
            .clone()
            .map(|round| (round, self.inputs.each_ref().map(|inputs| Batch::of(inputs, 0))));
        let mut messages = self.people();
        messages.push((seat, Down::Welcome { seat, round }));
        Ok((seat, messages))
    }

    /// Notes that a seat's connection has ended.
    pub fn leave(&mut self, seat: Seat) -> Vec<(Seat, Down)> {
        match &mut self.seats[seat.index()] {
            // A guest who only looked in, perhaps from a chat's own browser, does not use up the link.
            place if seat == Seat::Guest && self.round.is_none() => *place = None,
            Some((_, person)) => person.present = false,
            None => {}
        }
        self.people()
    }

    /// Handles a message from a seat. After a refusal the room is as it was.
    pub fn receive(&mut self, from: Seat, message: Up) -> Result<Vec<(Seat, Down)>, Refusal> {
        let current = self.round.as_ref().map_or(0, |round| round.number);
        Ok(match message {
            Up::Start(round) if round.number == current + 1 => {
                (self.round, self.inputs) = (Some(round.clone()), Default::default());
                to_both(Down::Start(round))
            }
            // These crossed a new round on their way.
            Up::Start(Round { number: round, .. }) if round <= current => Vec::new(),
            Up::Inputs { round, .. } if round < current => Vec::new(),
            Up::Inputs { round, batch, lead }
                if round == current && batch.append_to(&mut self.inputs[from.index()]) =>
            {
                vec![(from.other(), Down::Inputs { round, batch, lead })]
            }
            Up::Look(place) => vec![(from.other(), Down::Look(place))],
            Up::Hello { .. } | Up::Start(_) | Up::Inputs { .. } => return Err(Refusal::Misuse),
        })
    }

    fn people(&self) -> Vec<(Seat, Down)> {
        to_both(Down::People(self.seats.clone().map(|seat| seat.map(|(_, person)| person))))
    }
}

fn to_both(message: Down) -> Vec<(Seat, Down)> {
    vec![(Seat::Host, message.clone()), (Seat::Guest, message)]
}

//! Keeping a connection to the relay, through drops.

use dayseed_api::ErrorCode;
use dayseed_room::{Down, Message, News, Refusal, Up, Version};
use web_sys::Event;

use super::{Shell, Together};
use crate::{
    boards::account,
    browser::{
        clock,
        http::Request,
        socket::{self, Socket},
    },
    scene::Scene,
};

/// The relay speaks every second, so a longer silence than this is a dead connection, in milliseconds.
const SILENCE_MS: f64 = 3500.0;
/// The wait before trying again, to which up to as much again is added at random.
const RETRY_MS: u32 = 400;

#[derive(Default)]
pub struct Connection {
    socket: Option<Socket>,
    is_dialling: bool,
    last_heard_at: f64,
}

impl Connection {
    pub fn send(&self, message: &Up) {
        self.socket.iter().for_each(|socket| socket.send(&message.encode()));
    }
}

impl<S: Scene> Shell<S> {
    pub(super) fn connect(&mut self) {
        let (Some(id), Some(room)) =
            (&self.link.room, self.together.as_mut().filter(|_| S::HAS_PARTNER))
        else {
            return;
        };
        let connection = &mut room.connection;
        if connection.socket.is_some() || connection.is_dialling || account::current().is_none() {
            return;
        }
        connection.is_dialling = true;
        // A browser does not say why a WebSocket failed, so an ordinary request asks first.
        let path = format!("rooms/{id}");
        self.mailbox.after(
            Request::get(&path).give_up_after(SILENCE_MS as u32).send(),
            move |shell, exists| {
                let Some(Together { connection, .. }) =
                    shell.together.as_mut().filter(|room| room.connection.is_dialling)
                else {
                    return;
                };
                (connection.is_dialling, connection.last_heard_at) = (false, clock::milliseconds());
                match exists.map(|_| Socket::open(&path)) {
                    Ok(Some(socket)) => {
                        for name in ["open", "message", "close"] {
                            shell.mailbox.listen(socket.target(), name, Self::socket_event);
                        }
                        connection.socket = Some(socket);
                    }
                    Err(ErrorCode::NotFound) => shell.hear(News::Refused(Refusal::Expired)),
                    _ => shell.reconnect(),
                }
            },
        );
    }

    fn socket_event(&mut self, event: &Event) {
        let is_current = |room: &&mut Together<_>| {
            room.connection.socket.as_ref().is_some_and(|socket| socket.is_source_of(event))
        };
        let Some(room) = self.together.as_mut().filter(is_current) else { return };
        room.connection.last_heard_at = clock::milliseconds();
        match event.type_().as_str() {
            "open" => {
                let token = account::current().map(|player| player.token).unwrap_or_default();
                room.connection.send(&Up::Hello { version: Version::current(), token });
            }
            "message" => {
                let message = socket::bytes(event).and_then(|bytes| Down::decode(&bytes));
                let was_connected = room.session.is_connected();
                let news = room.session.receive(message.unwrap_or(Down::Refused(Refusal::Version)));
                // After a drop, the partner may be waiting for the last ticks of a run that has ended here.
                room.session
                    .outgoing()
                    .into_iter()
                    .for_each(|message| room.connection.send(&message));
                let welcomed =
                    (!was_connected && room.session.is_connected()).then_some(News::People);
                news.or(welcomed).into_iter().for_each(|news| self.hear(news));
                self.settle_round();
            }
            _ => self.reconnect(),
        }
    }

    /// Call every frame.
    pub(in crate::shell) fn watch_connection(&mut self, now: f64) {
        let is_silent = |room: &Together<_>| {
            room.connection.socket.is_some() && now - room.connection.last_heard_at > SILENCE_MS
        };
        if self.room().is_some_and(is_silent) {
            self.reconnect();
        }
        if self.room().is_some() {
            self.show_partner();
        }
    }

    fn reconnect(&mut self) {
        let Some(room) = &mut self.together else { return };
        room.connection.socket = None;
        room.session.disconnect();
        self.hear(News::People);
        self.mailbox
            .after(clock::sleep((RETRY_MS + clock::entropy() % RETRY_MS) as i32), |shell, ()| {
                shell.connect()
            });
    }
}

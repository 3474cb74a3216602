//! The requests and responses that Dayseed's server and client share.
//!
//! Paths are under `/api/v1`. A request marked *token* carries `Authorization: Bearer TOKEN`, JSON
//! bodies need `Content-Type: application/json`, and every failure is a [`Problem`].
//!
//! | request | body | answer |
//! |---|---|---|
//! | `GET /today` | | [`Today`] |
//! | `POST /players` | [`Naming`] | [`Credentials`] |
//! | `POST /session`, with the cookie | | [`Credentials`] |
//! | `GET /me`, *token* | | [`Me`] |
//! | `PATCH /me`, *token* | [`Naming`] | [`Name`] |
//! | `DELETE /me`, *token* | | nothing |
//! | `POST /me/codes`, *token* | | [`DeviceCode`] |
//! | `POST /devices` | [`Redemption`] | [`Credentials`] |
//! | `POST /runs`, *token* | a replay file | [`Receipt`] |
//! | `GET /runs/ID` | | [`RunFacts`] |
//! | `DELETE /runs/ID`, *token* | | nothing |
//! | `POST /runs/ID/share`, *token* | | [`Share`] |
//! | `GET /runs/ID/ghost`, `/card.png`, `/replay` | | bytes |
//! | `GET /boards/GAME/DATE?`[`BoardQuery`], *token* optional | | [`Board`] |
//! | `POST /rooms`, *token* | | [`RoomTicket`] |
//! | `GET /rooms/ID` | | a WebSocket, or nothing |

#![deny(missing_docs)]

mod boards;
mod links;
mod players;
mod problem;
mod rooms;
mod runs;

pub use boards::{Around, Board, BoardQuery, Entry, Standing, Today, board_closes_at};
pub use links::level_query;
pub use players::{Credentials, DayResult, DeviceCode, Me, Name, Naming, Redemption};
pub use problem::{ErrorCode, Problem, Remedy};
pub use rooms::RoomTicket;
pub use runs::{Receipt, RunFacts, Share, Unranked};

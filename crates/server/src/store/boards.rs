//! Reading boards.

use dayseed_api::{Board, BoardQuery, DayResult, Entry, Standing};
use dayseed_core::{Day, Players};
use futures_util::TryStreamExt;
use serde::Serialize;
use sqlx::{AnyConnection, AssertSqlSafe, Row, any::AnyRow};

use super::{
    Result, Store,
    players::{NAME_COLUMNS, NAME_JOINS, names_from},
    tallies,
};

/// One game's board for one day.
#[derive(Clone, Copy)]
pub struct BoardId {
    pub game: &'static str,
    pub day: Day,
}

impl BoardId {
    /// The `board` column's value. It sorts by day.
    pub fn key(self) -> String {
        format!("{}/{}", self.day, self.game)
    }

    pub fn closes_at(self) -> i64 {
        dayseed_api::board_closes_at(self.day)
    }

    pub fn is_open(self, now: i64) -> bool {
        (self.day.starts_at()..self.closes_at()).contains(&now)
    }
}

fn split_key(key: &str) -> sqlx::Result<(Day, String)> {
    let (day, game) = key.split_once('/').unwrap_or_default();
    Ok((day.parse().map_err(sqlx::Error::decode)?, game.into()))
}

/// A row of any board.
#[derive(Debug, Serialize)]
#[allow(missing_docs)]
pub struct ExportedEntry {
    pub date: Day,
    pub game: String,
    #[serde(flatten)]
    pub entry: Entry,
}

/// A place in a board's order: a sort key, then a `seq`.
type Cursor = (i64, i64);

/// The rows of one board that pass a filter.
struct Rows<'a> {
    board: &'a str,
    filter: Option<Players>,
}

impl Rows<'_> {
    /// A condition on `runs` that an index serves. It takes the board as `$1`.
    fn condition(&self) -> String {
        let players = self.filter.map(|only| format!("AND players = {}", tallies::count_of(only)));
        format!("runs.board = $1 AND listed = 1 {}", players.unwrap_or_default())
    }

    /// The `seq` and sort key of up to `$4` rows on one side of the cursor `($2, $3)`, nearest
    /// first. Ties are read apart, so that the index finds the cursor among a million of them.
    fn beside_cursor(&self, ties: &str, others: &str, direction: &str) -> String {
        let rows = format!("SELECT seq, sort_key FROM runs WHERE {}", self.condition());
        let order = format!("ORDER BY sort_key {direction}, seq {direction} LIMIT $4");
        format!(
            "SELECT * FROM ({rows} AND sort_key = $2 AND seq {ties} $3 {order}) ties UNION ALL
             SELECT * FROM ({rows} AND sort_key {others} $2 {order}) others {order}"
        )
    }

    /// Where the row is that has `offset` others before it.
    async fn at_offset(&self, db: &mut AnyConnection, offset: u32) -> Result<Option<Cursor>> {
        if offset == 0 {
            return Ok(Some((i64::MIN, 0)));
        }
        let Some((key, ties)) = tallies::seek(db, self.board, self.filter, offset.into()).await?
        else {
            return Ok(None);
        };
        let sql = format!(
            "SELECT sort_key, seq FROM runs WHERE {} AND sort_key = $2 ORDER BY seq LIMIT 1 OFFSET $3",
            self.condition()
        );
        let row = sqlx::query_as(AssertSqlSafe(sql)).bind(self.board).bind(key).bind(ties);
        Ok(row.fetch_optional(db).await?)
    }

    /// Where the row is that comes `count` before `from`, or else the first.
    async fn back(&self, db: &mut AnyConnection, from: Cursor, count: u32) -> Result<Cursor> {
        let sql = format!(
            "SELECT sort_key, seq FROM ({}) earlier ORDER BY sort_key, seq LIMIT 1",
            self.beside_cursor("<", "<", "DESC")
        );
        let row = sqlx::query_as(AssertSqlSafe(sql)).bind(self.board).bind(from.0).bind(from.1);
        Ok(row.bind(i64::from(count)).fetch_optional(db).await?.unwrap_or(from))
    }

    /// Entries, without their ranks, each after its sort key.
    async fn page(
        &self,
        db: &mut AnyConnection,
        from: Cursor,
        limit: u32,
    ) -> Result<Vec<(i64, Entry)>> {
        let sql = format!(
            "SELECT {NAME_COLUMNS}, runs.id, players, score, page.sort_key
             FROM ({}) page LEFT JOIN runs ON runs.seq = page.seq {NAME_JOINS}
             ORDER BY page.sort_key, page.seq",
            self.beside_cursor(">=", ">", "ASC")
        );
        let rows = sqlx::query(AssertSqlSafe(sql)).bind(self.board).bind(from.0).bind(from.1);
        let entry = |row: AnyRow| Ok((row.try_get(7)?, entry_from(&row, 0)?));
        Ok(rows.bind(i64::from(limit)).try_map(entry).fetch_all(db).await?)
    }

    /// The sort key, `seq`, score and id of a player's best, if it is one of these rows.
    async fn best_of(
        &self,
        db: &mut AnyConnection,
        player: &str,
    ) -> Result<Option<(i64, i64, i64, String)>> {
        let sql = format!(
            "SELECT sort_key, seq, score, id FROM runs
             WHERE seq = (SELECT run FROM bests WHERE player = $2 AND board = $1) AND {}",
            self.condition()
        );
        let row = sqlx::query_as(AssertSqlSafe(sql)).bind(self.board).bind(player);
        Ok(row.fetch_optional(db).await?)
    }
}

/// Reads the names, and then `id`, `players` and `score`.
fn entry_from(row: &AnyRow, rank: u32) -> sqlx::Result<Entry> {
    let mut names = names_from(row)?.into_iter();
    let first = names.next().ok_or(sqlx::Error::RowNotFound)?;
    Ok(Entry {
        rank,
        name: first.name,
        tag: first.tag,
        partner: names.next(),
        run: row.try_get(4)?,
        players: if row.try_get::<i64, _>(5)? == 2 { Players::Two } else { Players::One },
        score: row.try_get::<i64, _>(6)? as u32,
    })
}

impl Store {
    pub async fn board(
        &self,
        board: BoardId,
        query: &BoardQuery,
        caller: Option<&str>,
        now: i64,
    ) -> Result<Board> {
        let rows = Rows { board: &board.key(), filter: query.players };
        let limit = query.limit.unwrap_or(BoardQuery::DEFAULT_LIMIT);
        let mut tx = self.snapshot().await?;
        let mine = match caller {
            Some(player) => rows.best_of(&mut tx, player).await?,
            None => None,
        };
        let start = match (&mine, query.around) {
            (&Some((key, seq, ..)), Some(_)) => {
                Some(rows.back(&mut tx, (key, seq), limit / 2).await?)
            }
            _ => rows.at_offset(&mut tx, query.offset.unwrap_or(0)).await?,
        };
        let mut page = match start {
            Some(start) => rows.page(&mut tx, start, limit).await?,
            None => Vec::new(),
        };

        // A page can begin in the middle of a tie. From its second score on, ranks follow by position.
        let mut ties = page.chunk_by_mut(|a, b| a.0 == b.0).collect::<Vec<_>>();
        let key_of = |index: usize| ties.get(index).map_or(0, |tie| tie[0].0);
        let keys = [key_of(0), key_of(1), mine.as_ref().map_or(0, |mine| mine.0)];
        let places =
            tallies::places(&mut tx, &keys.map(|key| (rows.board, key)), rows.filter).await?;
        tx.commit().await?;
        let mut rank = places[0].rank;
        for (index, tie) in ties.iter_mut().enumerate() {
            tie.iter_mut().for_each(|(_, entry)| entry.rank = rank);
            rank = if index == 0 { places[1].rank } else { rank + tie.len() as u32 };
        }

        let tallies::Place { rank, total } = places[2];
        let me = mine.map(|(_, _, score, run)| Standing {
            rank,
            percentile: (u64::from(total + 1 - rank) * 100 / u64::from(total.max(1))) as u8,
            score: score as u32,
            run,
        });
        let entries = page.into_iter().map(|(_, entry)| entry).collect();
        Ok(Board { total, open: board.is_open(now), entries, me })
    }

    /// A player's entry on each board, latest day first.
    pub async fn results(&self, player: &str) -> Result<Vec<DayResult>> {
        let mut tx = self.snapshot().await?;
        let bests: Vec<(String, i64, i64, String)> = sqlx::query_as(
            "SELECT bests.board, sort_key, score, id FROM bests JOIN runs ON seq = run
             WHERE bests.player = $1 AND listed <> 0 ORDER BY bests.board DESC",
        )
        .bind(player)
        .fetch_all(&mut *tx)
        .await?;
        let keys: Vec<_> = bests.iter().map(|(board, key, ..)| (board.as_str(), *key)).collect();
        let places = tallies::places(&mut tx, &keys, None).await?;
        tx.commit().await?;
        let results = bests.into_iter().zip(places).map(|((board, _, score, run), place)| {
            let ((date, game), tallies::Place { rank, total }) = (split_key(&board)?, place);
            Ok(DayResult { game, date, score: score as u32, rank, total, run })
        });
        results.collect()
    }

    /// The replay of every row of a board, best first.
    pub async fn replays(&self, board: BoardId) -> Result<Vec<Vec<u8>>> {
        let replays = sqlx::query_scalar(
            "SELECT replay FROM runs WHERE board = $1 AND listed = 1 ORDER BY sort_key, seq",
        );
        Ok(replays.bind(board.key()).fetch_all(&self.readers).await?)
    }

    /// Shows `each` the rows of every board of a game and a day, where `None` is any.
    pub async fn export(
        &self,
        game: Option<&str>,
        day: Option<Day>,
        mut each: impl FnMut(ExportedEntry) -> std::io::Result<()>,
    ) -> Result<()> {
        let pattern =
            format!("{}/{}", day.map_or("%".into(), |day| day.to_string()), game.unwrap_or("%"));
        let sql = format!(
            "SELECT {NAME_COLUMNS}, runs.id, players, score, board,
                RANK() OVER (PARTITION BY board ORDER BY sort_key)
             FROM runs {NAME_JOINS} WHERE listed = 1 AND board LIKE $1 ORDER BY board, sort_key, seq"
        );
        let mut rows = sqlx::query(AssertSqlSafe(sql)).bind(pattern).fetch(&self.readers);
        while let Some(row) = rows.try_next().await? {
            let (date, game) = split_key(row.try_get(7)?)?;
            let entry = entry_from(&row, row.try_get::<i64, _>(8)? as u32)?;
            each(ExportedEntry { date, game, entry })?;
        }
        Ok(())
    }
}

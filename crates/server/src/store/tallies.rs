//! Ranks without counting rows.
//!
//! Each board keeps counts of its entries at three scales of score. The number of entries better
//! than a score is then the coarse buckets before its own, plus at most 63 buckets at each finer
//! scale, however many entries there are.

use std::collections::BTreeMap;

use dayseed_core::Players;
use sqlx::AnyConnection;

use super::{Result, given};

/// How many low bits of a sort key each scale ignores, coarsest first.
const SHIFTS: [i64; 3] = [12, 6, 0];

/// The `players` column's value.
pub fn count_of(players: Players) -> i64 {
    match players {
        Players::One => 1,
        Players::Two => 2,
    }
}

/// Matches the `players` column bitwise.
fn mask_of(filter: Option<Players>) -> i64 {
    filter.map_or(3, count_of)
}

/// A run's board, sort key and number of players, and whether it is now listed (1) or not (0).
pub type Change = (String, i64, i64, i64);

pub async fn apply(connection: &mut AnyConnection, changes: &[Change]) -> Result<()> {
    let mut sums = BTreeMap::new();
    for (board, key, players, listed) in changes {
        for shift in SHIFTS {
            *sums.entry((board, shift, key >> shift, *players)).or_insert(0) += 2 * listed - 1;
        }
    }
    let sums: Vec<_> = sums.into_iter().filter(|&(_, sum)| sum != 0).collect();
    given::execute(
        connection,
        &sums,
        "board, shift, bucket, players, runs",
        |&((board, shift, bucket, players), sum), row| {
            row.add(board).add(shift).add(bucket).add(players).add(sum)
        },
        "INSERT INTO tallies SELECT board, shift, bucket, players, runs FROM given WHERE true
         ON CONFLICT (board, shift, bucket, players)
         DO UPDATE SET runs = tallies.runs + excluded.runs",
    )
    .await
}

#[derive(Clone, Copy)]
pub struct Place {
    pub rank: u32,
    pub total: u32,
}

/// Where each sort key stands on its board.
pub async fn places(
    connection: &mut AnyConnection,
    keys: &[(&str, i64)],
    filter: Option<Players>,
) -> Result<Vec<Place>> {
    let [coarse, middle, fine] = SHIFTS;
    let sum = |shift: i64, buckets: &str| {
        format!(
            "(SELECT CAST(COALESCE(SUM(runs), 0) AS BIGINT) FROM tallies t
              WHERE t.board = given.board AND shift = {shift} AND players & mask <> 0 {buckets})"
        )
    };
    let before_in = |shift: i64, parent: i64| {
        let first = format!("(sort_key >> {parent}) * {}", 1 << (parent - shift));
        sum(shift, &format!("AND bucket >= {first} AND bucket < (sort_key >> {shift})"))
    };
    let sql = format!(
        "SELECT {} + {} + {}, {} FROM given ORDER BY n",
        sum(coarse, &format!("AND bucket < (sort_key >> {coarse})")),
        before_in(middle, coarse),
        before_in(fine, middle),
        sum(coarse, ""),
    );
    let counts: Vec<(i64, i64)> = given::query(
        connection,
        keys,
        "board, sort_key, mask",
        |&(board, key), row| row.add(board).add(key).add(mask_of(filter)),
        &sql,
    )
    .await?;
    let place = |(better, total)| Place { rank: better as u32 + 1, total: total as u32 };
    Ok(counts.into_iter().map(place).collect())
}

/// The sort key of the entry that has `offset` others before it, and how many of those share it.
pub async fn seek(
    connection: &mut AnyConnection,
    board: &str,
    filter: Option<Players>,
    mut offset: i64,
) -> Result<Option<(i64, i64)>> {
    let (mut first_key, mut last_key) = (i64::MIN, i64::MAX);
    for shift in SHIFTS {
        let buckets: Vec<(i64, i64)> = sqlx::query_as(
            "SELECT bucket, runs FROM tallies
             WHERE board = $1 AND shift = $2 AND bucket BETWEEN $3 AND $4 AND players & $5 <> 0
             ORDER BY bucket",
        )
        .bind(board)
        .bind(shift)
        .bind(first_key >> shift)
        .bind(last_key >> shift)
        .bind(mask_of(filter))
        .fetch_all(&mut *connection)
        .await?;
        let mut found = None;
        for rows in buckets.chunk_by(|a, b| a.0 == b.0) {
            let runs: i64 = rows.iter().map(|row| row.1).sum();
            if offset < runs {
                found = Some(rows[0].0);
                break;
            }
            offset -= runs;
        }
        let Some(bucket) = found else { return Ok(None) };
        (first_key, last_key) = (bucket << shift, ((bucket + 1) << shift) - 1);
    }
    Ok(Some((first_key, offset)))
}

//! Keeps `bests`, `runs.listed` and `tallies` in step. Nothing else writes the last two.

use sqlx::AnyConnection;

use super::{Result, given, tallies};

/// Whether a row of `runs` is the best of its player or its partner. Ends inside its `WHERE`.
pub const IS_A_BEST: &str = "SELECT 1 FROM bests
    WHERE bests.player IN (runs.player, runs.partner) AND bests.board = runs.board
      AND bests.run = runs.seq";

/// Puts each of `runs` on its board or takes it off, as `bests` and bans now say.
pub async fn update(connection: &mut AnyConnection, runs: &[i64]) -> Result<()> {
    let sql = format!(
        "UPDATE runs SET listed = 1 - listed
         WHERE seq IN (SELECT seq FROM given) AND (listed = 1) <>
            EXISTS ({IS_A_BEST} AND (SELECT banned FROM players WHERE id = bests.player) = 0)
         RETURNING board, sort_key, players, listed"
    );
    let changes = given::query(connection, runs, "seq", |&seq, row| row.add(seq), &sql).await?;
    tallies::apply(connection, &changes).await
}

/// A player, a board, and the run that is now their best on it.
pub type Best<'a> = (&'a str, &'a str, i64);

/// The caller then [`update`]s the new runs and the ones that they replace.
pub async fn set_bests(connection: &mut AnyConnection, bests: &[Best<'_>]) -> Result<()> {
    given::execute(
        connection,
        bests,
        "player, board, run",
        |&(player, board, run), row| row.add(player).add(board).add(run),
        "INSERT INTO bests SELECT player, board, run FROM given WHERE true
         ON CONFLICT (player, board) DO UPDATE SET run = excluded.run",
    )
    .await
}

/// Makes any `change` to a run, even deleting it, and then finds its players' bests again.
pub async fn revise(
    connection: &mut AnyConnection,
    seq: i64,
    change: sqlx::query::Query<'_, sqlx::Any, sqlx::any::AnyArguments>,
) -> Result<()> {
    let (board, player, partner): (Option<String>, String, Option<String>) =
        sqlx::query_as("SELECT board, player, partner FROM runs WHERE seq = $1")
            .bind(seq)
            .fetch_one(&mut *connection)
            .await?;
    let mut touched: Vec<i64> = sqlx::query_scalar(
        "DELETE FROM bests WHERE player IN ($1, $2) AND board = $3 RETURNING run",
    )
    .bind(&player)
    .bind(&partner)
    .bind(&board)
    .fetch_all(&mut *connection)
    .await?;
    update(connection, &[seq]).await?;
    change.execute(&mut *connection).await?;
    for member in [Some(player), partner].into_iter().flatten() {
        let best: Option<i64> = sqlx::query_scalar(
            "INSERT INTO bests SELECT $1, board, seq FROM runs
             WHERE (player = $1 OR partner = $1) AND board = $2 AND unranked IS NULL
             ORDER BY sort_key, seq LIMIT 1 RETURNING run",
        )
        .bind(member)
        .bind(&board)
        .fetch_optional(&mut *connection)
        .await?;
        touched.extend(best);
    }
    update(connection, &touched).await
}

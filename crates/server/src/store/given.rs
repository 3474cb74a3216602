//! One statement over many rows of values, because a round trip costs more than a row.

use std::fmt::Write;

use sqlx::{
    Any, AnyConnection, Arguments, AssertSqlSafe, Encode, FromRow, Type,
    any::{AnyArguments, AnyRow},
};

use super::{Result, is_sqlite};

/// The most rows in one statement.
pub const MAX_ROWS: usize = 64;

/// The values of a statement.
#[derive(Default)]
pub struct Values(AnyArguments);

impl Values {
    pub fn add<'v>(&mut self, value: impl Encode<'v, Any> + Type<Any>) -> &mut Self {
        self.0.add(value).expect("integers, text and bytes always encode");
        self
    }
}

/// Runs `sql` with `rows` as the table `given`, which has `columns` and also `n`, the rows' order.
/// `fill` adds one row's values. More than [`MAX_ROWS`] take several statements.
pub async fn query<Row, Answer>(
    connection: &mut AnyConnection,
    rows: &[Row],
    columns: &str,
    fill: impl for<'v> Fn(&Row, &'v mut Values) -> &'v mut Values,
    sql: &str,
) -> Result<Vec<Answer>>
where
    Answer: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
{
    let sqlite = is_sqlite(connection);
    let width = columns.split(',').count();
    let mut answers = Vec::new();
    for chunk in rows.chunks(MAX_ROWS) {
        // Padding to a power of two leaves few enough shapes for all to stay prepared.
        let height = chunk.len().next_power_of_two();
        let mut values = Values::default();
        let mut text = format!("WITH padded (n, {columns}) AS (VALUES ");
        for n in 0..height {
            fill(&chunk[n.min(chunk.len() - 1)], &mut values);
            write!(text, "{}({n}", if n == 0 { "" } else { "," }).ok();
            for column in 0..width {
                text.push(',');
                parameter(&mut text, sqlite, n * width + column);
            }
            text.push(')');
        }
        text.push_str("), given AS (SELECT * FROM padded WHERE n < ");
        parameter(&mut text, sqlite, height * width);
        values.add(chunk.len() as i64);
        write!(text, ") {sql}").ok();
        let statement = sqlx::query_as_with(AssertSqlSafe(text), values.0);
        answers.extend(statement.fetch_all(&mut *connection).await?);
    }
    Ok(answers)
}

/// As [`query`], for a statement that returns nothing.
pub async fn execute<Row>(
    connection: &mut AnyConnection,
    rows: &[Row],
    columns: &str,
    fill: impl for<'v> Fn(&Row, &'v mut Values) -> &'v mut Values,
    sql: &str,
) -> Result<()> {
    query::<_, ()>(connection, rows, columns, fill, sql).await.map(drop)
}

fn parameter(text: &mut String, sqlite: bool, index: usize) {
    // SQLite takes `$1` too, but finds each by a linear search.
    if sqlite {
        text.push('?');
    } else {
        write!(text, "${}", index + 1).ok();
    }
}

//! Level files.

use std::{fmt, str::FromStr};

use crate::{
    Column, Hint, HintId, Kind, Map, Plan, ROWS, Sign, Tile,
    words::{Line, Words},
};

/// Why some text is not a level, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct TextError {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1.
    pub column: usize,
    /// What is wrong.
    pub message: String,
}

/// What a level file holds. It parses from that text and prints as it.
///
/// ```
/// use dayseed_tether::Level;
///
/// let text = format!("{}AB....D.\n########\nplan:\nmarch B to 6.5\n", "........\n".repeat(13));
/// let level: Level = text.parse()?;
/// assert_eq!((level.map.width(), level.plan.steps().len()), (8, 1));
/// assert_eq!(level.to_string().parse::<Level>()?, level);
/// # Ok::<(), dayseed_tether::TextError>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Level {
    /// The title that its author gave it.
    pub name: Option<String>,
    /// The idea that it is about, if it is a chamber.
    pub kind: Option<Kind>,
    /// Its hints, from left to right.
    pub signs: Vec<Sign>,
    /// Its tiles.
    pub map: Map,
    /// How to clear it; empty if that is not known.
    pub plan: Plan,
}

impl From<Map> for Level {
    fn from(map: Map) -> Self {
        Self { name: None, kind: None, signs: Vec::new(), map, plan: Plan::default() }
    }
}

impl Level {
    /// A level file with another plan. All that comes before `plan:` stays as its author wrote it.
    pub fn replace_plan(text: &str, plan: &Plan) -> String {
        let is_plan = |line: &Line| {
            line.split_label().is_some_and(|(key, _)| key.eq_ignore_ascii_case("plan"))
        };
        let end = Line::all(text)
            .find(is_plan)
            .map_or(text.len(), |line| line.text.as_ptr().addr() - text.as_ptr().addr());
        let newline = if text[..end].ends_with(['\n', '\r']) { "" } else { "\n" };
        format!("{}{newline}plan:\n{plan}", &text[..end])
    }
}

impl FromStr for Level {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let (mut name, mut kind, mut signs) = (None, None, Vec::new());
        let mut rows = Vec::new();
        let mut lines = Line::all(text);
        for line in lines.by_ref() {
            let Some((key, mut value)) = line.split_label() else {
                rows.push(line);
                continue;
            };
            match key.to_ascii_lowercase().as_str() {
                "name" => name = Some(one_line(value.rest())),
                "kind" => kind = Some(value.one_of("kind", Kind::ALL)?),
                "hint" => signs.push(read_sign(&mut value)?),
                "plan" => {
                    value.end()?;
                    break;
                }
                _ => return Err(line.error(0, "expected `name:`, `kind:`, `hint:` or `plan:`")),
            }
            value.end()?;
        }
        let map = read_map(&rows)?;
        let plan = Plan::read(lines, map.width())?;
        signs.sort_by_key(|sign| sign.column);
        Ok(Self { name, kind, signs, map, plan })
    }
}

fn read_sign(words: &mut Words) -> Result<Sign, TextError> {
    let id = words.one_of("hint", HintId::ALL)?;
    let tiles = id.takes_tiles().then(|| words.number("a number of tiles", 1..=99)).transpose()?;
    let last = Map::MAX_WIDTH as u16;
    let column = if words.accept("at") { words.number("a column", 0..=last)? } else { 0 };
    Ok(Sign { column, hint: Hint { id, tiles } })
}

/// Which of `lines` are the rows. Blank lines around them are dropped, except that a level drawn
/// with spaces may need some: an editor that trims lines leaves its empty rows blank.
fn find_rows<'a>(lines: &'a [Line<'a>]) -> Result<&'a [Line<'a>], TextError> {
    let drawn = |line: &Line| !line.text.is_empty();
    let (Some(first), Some(last)) = (lines.iter().position(drawn), lines.iter().rposition(drawn))
    else {
        let message = format!("there is no level here: it needs {ROWS} rows of tiles");
        return Err(TextError { line: 1, column: 1, message });
    };
    let rows = &lines[first..=last];
    let spaced = rows.iter().any(|row| row.text.contains([' ', '\u{a0}']));
    let top = first.saturating_sub(ROWS.saturating_sub(rows.len()));
    match lines.get(top..top + ROWS) {
        Some(padded) if rows.len() == ROWS || rows.len() < ROWS && spaced => Ok(padded),
        _ => {
            let blank = rows.iter().find(|row| !drawn(row)).filter(|_| !spaced);
            let at = blank.or(rows.get(ROWS)).unwrap_or(&lines[last]);
            Err(at.error(0, format!("the level has {} rows, and must have {ROWS}", rows.len())))
        }
    }
}

fn read_map(lines: &[Line]) -> Result<Map, TextError> {
    let rows = find_rows(lines)?;
    let mut columns: Vec<Column> = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        // One column past the limit is enough for the map to refuse it.
        for (x, (at, glyph)) in row.text.char_indices().enumerate().take(Map::MAX_WIDTH + 1) {
            if x == columns.len() {
                columns.push([Tile::Air; ROWS]);
            }
            columns[x][y] = Tile::from_glyph(glyph).ok_or_else(|| {
                let known: String = Tile::ALL.iter().map(|tile| tile.glyph()).collect();
                row.error(at, format!("unknown glyph {glyph:?}: the glyphs are {known}"))
            })?;
        }
    }
    Map::new(columns).map_err(|error| TextError {
        line: rows[error.cell.y as usize].number,
        column: error.cell.x as usize + 1,
        message: error.message,
    })
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.name {
            writeln!(f, "name: {}", one_line(name))?;
        }
        if let Some(kind) = self.kind {
            writeln!(f, "kind: {kind}")?;
        }
        for Sign { column, hint } in &self.signs {
            match column {
                0 => writeln!(f, "hint: {hint}")?,
                _ => writeln!(f, "hint: {hint} at {column}")?,
            }
        }
        writeln!(f, "{}", self.map.rows().join("\n"))?;
        if !self.plan.steps().is_empty() {
            write!(f, "plan:\n{}", self.plan)?;
        }
        Ok(())
    }
}

/// A name as it is both read and written, so that a level saves as it loaded.
fn one_line(name: &str) -> String {
    name.replace(char::is_control, " ").trim().into()
}

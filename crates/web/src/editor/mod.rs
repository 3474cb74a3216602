//! The level editor: paint tiles, have the solver prove them, play them and pass them on.

mod board;
mod devices;
mod draft;
mod page;
mod sharing;
mod viewing;

use dayseed_art::{Palette, tether::time_text};
use dayseed_core::Ruleset;
use dayseed_tether::{Cell, Level, NotFound, Solver, Tether, TextError, Tile};

use self::{
    board::{Board, Marks},
    devices::Stroke,
    draft::{Draft, History},
    viewing::Viewing,
};
use crate::{
    browser::{canvas::Canvas, clock, dom, mailbox::Mailbox, site},
    link,
    saves::{Settings, Switch, store},
    t,
    ui::notice,
};

const DRAFT_KEY: &str = "tether:draft";
/// The draft that a link, a file or a new level last replaced. "Undo" finds it even after a reload.
const REPLACED_KEY: &str = "tether:replaced-draft";
/// The solver gets this long in each frame, in milliseconds, in at most this many slices of this
/// many ticks of physics. The rest of the frame is the page's.
const SOLVING_MS: f64 = 9.0;
const SLICES: u32 = 40;
const SLICE_TICKS: u64 = 4_000;

/// What the editor is busy with. Any change to the draft ends it.
enum Task {
    Idle,
    Solving(Box<Solver>),
    /// The plan works, but some step of it forgives no slip.
    SolvedNarrowly,
    GaveUp(NotFound),
}

struct Editor {
    mailbox: Mailbox<Self>,
    canvas: Canvas,
    palette: Palette,
    calm: bool,
    board: Board,
    needs_painting: bool,

    draft: Draft,
    history: History,
    /// The draft as a game, or why it is not one.
    level: Result<Tether, TextError>,
    task: Task,
    viewing: Option<Viewing>,

    brush: Tile,
    paints_boxes: bool,
    cursor: Cell,
    shows_cursor: bool,
    stroke: Option<Stroke>,
}

/// Runs the editor in this page.
pub fn open() {
    let (calm, palette) = (Settings::load().is_on(Switch::Calm), Palette::numbered(0));
    dom::paint_with(&palette);
    page::frame(&palette);
    let saved = |key| store::get::<String>(key).and_then(|text| Draft::read(&text).ok());
    let draft = saved(DRAFT_KEY).unwrap_or_default();
    let history = History { earlier: saved(REPLACED_KEY).into_iter().collect(), later: Vec::new() };
    let mailbox = Mailbox::open(|mailbox| Editor {
        mailbox,
        canvas: Canvas::new(dom::find("#board").expect("the page has a canvas"), true),
        palette,
        calm,
        board: Board::default(),
        needs_painting: true,
        level: build(&draft),
        draft,
        history,
        task: Task::Idle,
        viewing: None,
        brush: Tile::Rock,
        paints_boxes: false,
        cursor: Cell { x: 6, y: 8 },
        shows_cursor: false,
        stroke: None,
    });
    mailbox.send(|editor| {
        editor.listen();
        editor.render();
        editor.open_link();
        editor.mailbox.every_frame(Editor::frame);
    });
}

fn build(draft: &Draft) -> Result<Tether, TextError> {
    draft.text().parse().map(|level: Level| Tether::new(level, Ruleset::LATEST))
}

fn explain(error: &TextError) -> String {
    t!("editor-error", line = error.line, column = error.column, message = error.message.clone())
}

impl Editor {
    /// Opens the level in the page's address, and takes it out, so that a reload keeps later changes.
    fn open_link(&mut self) {
        if let Some(text) = link::parameter(&site::query(), "level") {
            self.open_text(&text);
            site::replace_address(&site::page_url("tether/edit", ""));
        }
    }

    fn open_text(&mut self, text: &str) {
        match Draft::read(text) {
            Ok(draft) if draft == self.draft => {}
            Ok(draft) => {
                let replaced = (self.draft != Draft::default()).then(|| self.draft.text());
                self.change(|old| *old = draft);
                self.board.scroll =
                    self.level.as_ref().err().map_or(0.0, |error| error.column as f64 - 5.0);
                if let Some(replaced) = replaced {
                    store::put(REPLACED_KEY, &replaced);
                    notice::show(&t!("editor-replaced"));
                }
            }
            Err(error) => notice::show(&t!("editor-not-opened", cause = explain(&error))),
        }
    }

    /// Makes a change that can be undone.
    fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        self.commit(before);
    }

    fn commit(&mut self, before: Draft) {
        if before != self.draft {
            self.history.record(before);
            self.save();
        }
    }

    fn save(&mut self) {
        store::put(DRAFT_KEY, &self.draft.text());
        notice::dismiss();
        notice::report_storage(&mut None);
        self.rebuild();
        self.render();
    }

    fn rebuild(&mut self) {
        (self.level, self.task, self.viewing) = (build(&self.draft), Task::Idle, None);
        self.cursor = self.draft.nearest(self.cursor);
        self.needs_painting = true;
    }

    fn solve(&mut self) {
        self.viewing = None;
        self.task = match (&self.task, &self.level) {
            (Task::Solving(_), _) | (_, Err(_)) => Task::Idle,
            (_, Ok(tether)) => {
                Task::Solving(Box::new(Solver::new(tether.map().clone(), tether.rules())))
            }
        };
        self.render();
    }

    fn keep_solving(&mut self) {
        let Task::Solving(solver) = &mut self.task else { return };
        let until = clock::milliseconds() + SOLVING_MS;
        let answer = (0..SLICES)
            .take_while(|&slice| slice == 0 || clock::milliseconds() < until)
            .find_map(|_| solver.advance(SLICE_TICKS));
        match answer {
            None => {}
            Some(Ok(solution)) => {
                self.task = Task::Idle;
                self.change(|draft| draft.plan = solution.plan);
                self.task = if solution.is_forgiving { Task::Idle } else { Task::SolvedNarrowly };
            }
            Some(Err(not_found)) => self.task = Task::GaveUp(not_found),
        }
        if let Some(cores) = self.furthest() {
            self.board.reveal(cores[0].x.max(cores[1].x) + 3.0);
        }
        self.needs_painting = true;
        if !matches!(self.task, Task::Solving(_)) {
            self.render();
        }
    }

    fn furthest(&self) -> Option<[dayseed_tether::Vec2; 2]> {
        match &self.task {
            Task::Solving(solver) => solver.furthest(),
            Task::GaveUp(not_found) => Some(not_found.cores),
            Task::Idle | Task::SolvedNarrowly => None,
        }
    }

    /// The plan that there is to watch: the level's own, or the solver's best try.
    fn plan(&self) -> Option<&dayseed_tether::Plan> {
        let plan = match &self.task {
            Task::Solving(_) => return None,
            Task::GaveUp(not_found) => &not_found.plan,
            Task::Idle | Task::SolvedNarrowly => &self.draft.plan,
        };
        (!plan.steps().is_empty()).then_some(plan)
    }

    fn watch(&mut self) {
        self.viewing = match (&self.viewing, &self.level, self.plan()) {
            (None, Ok(tether), Some(plan)) => Some(Viewing::new(
                tether.clone(),
                plan.clone(),
                self.palette,
                clock::milliseconds(),
            )),
            _ => None,
        };
        self.render();
    }

    /// How the draft stands, in a sentence.
    fn verdict(&self) -> String {
        match (&self.level, &self.task) {
            // A name or hints above the tiles make the file's lines differ from the board's rows.
            (Err(error), _) => match self.draft.cell_of(error).y as usize + 1 {
                row if row == error.line => explain(error),
                row => t!(
                    "editor-error-below-heading",
                    line = error.line,
                    row = row,
                    column = error.column,
                    message = error.message.clone()
                ),
            },
            (_, Task::Solving(_)) => t!("editor-solving"),
            (_, Task::GaveUp(NotFound { cores: [a, b], .. })) => {
                t!("editor-not-found", column = a.x.max(b.x) as u32 + 1)
            }
            (Ok(tether), task) => match (tether.clear_ticks().zip(tether.par_ticks()), task) {
                (Some((time, par)), Task::SolvedNarrowly) => {
                    t!("editor-solved-narrowly", time = time_text(time), par = time_text(par))
                }
                (Some((time, par)), _) => {
                    t!("editor-solved", time = time_text(time), par = time_text(par))
                }
                (None, _) if self.plan().is_some() => t!("editor-plan-fails"),
                (None, _) => t!("editor-unsolved"),
            },
        }
    }

    fn frame(&mut self, now: f64) {
        self.keep_solving();
        let size = self.canvas.fit();
        self.needs_painting |= std::mem::replace(&mut self.board.size, size) != size;
        if let Some(viewing) = &mut self.viewing {
            let (number, step) = viewing.step();
            dom::set_text("#place", &t!("editor-step", number = number, step = step));
            match viewing.frame(now, size, self.calm) {
                Some(picture) => return self.canvas.paint(&picture),
                None => self.watch(),
            }
        }
        if std::mem::take(&mut self.needs_painting) {
            let most = self.board.most_scroll(self.draft.columns.len());
            self.board.scroll = self.board.scroll.clamp(0.0, most);
            page::show_scroll(self.board.scroll, most);
            let marks = Marks {
                cursor: self.shows_cursor.then_some(self.cursor),
                fault: self.level.as_ref().err().map(|error| self.draft.cell_of(error)),
                cores: self.furthest(),
            };
            self.canvas.paint(&self.board.draw(
                &self.draft.columns,
                self.level.as_ref().ok(),
                &self.palette,
                &marks,
            ));
        }
    }
}

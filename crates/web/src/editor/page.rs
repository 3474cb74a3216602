//! The editor's buttons and fields, and what each does.

use dayseed_art::{Palette, Picture, tether::swatch};
use dayseed_core::Game;
use dayseed_tether::{Map, Tether, Tile};
use maud::{Markup, html};
use web_sys::HtmlInputElement;

use super::{
    Editor, Task,
    draft::{Draft, MIN_WIDTH},
};
use crate::{
    browser::{canvas, dom, site},
    t,
    ui::{self, Command, Icon, notice},
};

/// The editor's commands. Those from [`BRUSH`] up choose a tile, by its place in [`Tile::ALL`].
const UNDO: u32 = 0;
const REDO: u32 = 1;
const BOXES: u32 = 2;
const SOLVE: u32 = 3;
const WATCH: u32 = 4;
const FILE: u32 = 5;
pub const NEW: u32 = 6;
pub const SAVE: u32 = 7;
const BRUSH: u32 = 100;

/// The names in the tiles' messages, in the order of [`Tile::ALL`].
const TILE_NAMES: [&str; 17] = [
    "air",
    "rock",
    "spikes",
    "ceiling-spikes",
    "start-a",
    "start-b",
    "checkpoint",
    "dock",
    "plate",
    "gate",
    "pad",
    "key",
    "door",
    "crystal",
    "blade",
    "draught",
    "membrane",
];
const _: () = assert!(TILE_NAMES.len() == Tile::ALL.len());

fn tile_name(tile: Tile) -> String {
    t!(format!("tile-{}", TILE_NAMES[tile as usize]))
}

/// Writes all that never changes.
pub fn frame(palette: &Palette) {
    let page = html! {
        main.editor {
            h1.unseen { (t!("editor")) }
            nav #tools aria-label=(t!("more")) {}
            .brushes role="group" aria-label=(t!("editor-tiles")) {
                @for &tile in Tile::ALL {
                    button type="button" data-do=(Command::Scene(BRUSH + tile as u32)) aria-label=(tile_name(tile))
                        title={ (tile_name(tile)) " (" (tile.glyph()) ")" } { canvas id={ "tile-" (tile as u32) } {} }
                }
            }
            .paper {
                canvas #board tabindex="0" role="application" aria-label=(t!("editor-board")) aria-describedby="keys-help" {}
                input #scroll type="range" min="0" step="any" aria-label=(t!("editor-scroll"));
                label.width { (t!("editor-width")) input #width type="number" inputmode="numeric" min=(MIN_WIDTH) max=(Map::MAX_WIDTH); }
            }
            footer {
                p #verdict role="status" {}
                p.small #place aria-live="polite" {}
                p.small.for-keys #keys-help { (t!("editor-keys")) }
            }
            #notice role="status" {}
        }
        dialog #panel aria-labelledby="panel-heading" {}
    };
    dom::fill("body", &page);
    dom::document().set_title(&t!("page-title", game = t!("editor")));
    for &tile in Tile::ALL {
        canvas::paint_still(&format!("#tile-{}", tile as u32), |size| {
            let mut picture = Picture::new(size);
            swatch(&mut picture, tile, palette);
            picture
        });
    }
}

pub fn show_scroll(scroll: f64, most: f64) {
    if let Some(slider) = dom::find::<HtmlInputElement>("#scroll") {
        slider.set_max(&(most.ceil() as u32).to_string());
        slider.set_value_as_number(scroll);
        slider.set_disabled(most == 0.0);
    }
}

fn tool(command: u32, icon: Icon, label: &str, enabled: bool, pressed: Option<bool>) -> Markup {
    html! {
        button.tool type="button" data-do=(Command::Scene(command)) disabled[!enabled] aria-pressed=[pressed] { (icon) span { (t!(label)) } }
    }
}

impl Editor {
    pub(super) fn render(&mut self) {
        let is_solving = matches!(self.task, Task::Solving(_));
        let tools = html! {
            a.button.tool href=(site::page_url(Tether::NAME, "")) { (Icon::BACK) span { (t!(Tether::NAME)) } }
            (tool(UNDO, Icon("M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"), "editor-undo", !self.history.earlier.is_empty(), None))
            (tool(REDO, Icon("M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3"), "editor-redo", !self.history.later.is_empty(), None))
            (tool(BOXES, Icon("M4 6h16v12H4z"), "editor-boxes", true, Some(self.paints_boxes)))
            (tool(FILE, Icon::SHARE, "editor-file", true, None))
            .going {
                (tool(SOLVE, if is_solving { Icon::CLOSE } else { Icon::CHECK }, if is_solving { "cancel" } else { "editor-solve" }, self.level.is_ok(), None))
                (tool(WATCH, Icon::WATCH, "editor-watch", self.plan().is_some(), Some(self.viewing.is_some())))
                button.accent type="button" data-do=(Command::Play) disabled[self.level.is_err()] { (Icon::PLAY) (t!("play")) }
            }
        };
        ui::render("#tools", &tools);
        self.show_width();
        for (tile, button) in Tile::ALL.iter().zip(dom::find_all(".brushes button")) {
            button
                .set_attribute("aria-pressed", if *tile == self.brush { "true" } else { "false" })
                .ok();
        }
        dom::set_text("#verdict", &self.verdict());
        dom::flag("faulty", self.level.is_err());
        self.describe_brush();
        self.needs_painting = true;
    }

    fn show_width(&self) {
        dom::find::<HtmlInputElement>("#width")
            .inspect(|field| field.set_value(&self.draft.columns.len().to_string()));
    }

    fn describe_brush(&self) {
        let help = t!(format!("tile-{}-help", TILE_NAMES[self.brush as usize]));
        dom::set_text("#place", &format!("{}: {help}", tile_name(self.brush)));
    }

    /// Says what the cursor is on, which a screen reader cannot see.
    pub(super) fn describe_cursor(&self) {
        let (cell, tile) = (self.cursor, tile_name(self.draft.tile(self.cursor)));
        dom::set_text(
            "#place",
            &t!("editor-place", row = cell.y + 1, column = cell.x + 1, tile = tile),
        );
    }

    pub(super) fn set_width(&mut self, typed: &str) {
        match typed.trim().parse().ok().filter(|width| (MIN_WIDTH..=Map::MAX_WIDTH).contains(width))
        {
            Some(width) => self.change(|draft| draft.resize(width)),
            None => {
                notice::show(&t!("editor-width-limit", least = MIN_WIDTH, most = Map::MAX_WIDTH));
                self.show_width();
            }
        }
    }

    pub(super) fn retrace(&mut self, redoes: bool) {
        match redoes {
            true => self.history.redo(&mut self.draft),
            false => self.history.undo(&mut self.draft),
        }
        self.save();
    }

    pub(super) fn run(&mut self, command: Command) {
        match command {
            Command::Play => site::go_to(&self.link()),
            Command::Dismiss => notice::dismiss(),
            Command::Close => self.close_panel(),
            Command::Copy => self.copy_link(),
            Command::Scene(UNDO) => self.retrace(false),
            Command::Scene(REDO) => self.retrace(true),
            Command::Scene(SOLVE) => self.solve(),
            Command::Scene(WATCH) => self.watch(),
            Command::Scene(FILE) => self.open_panel(),
            Command::Scene(SAVE) => self.save_file(),
            Command::Scene(NEW) => {
                self.close_panel();
                self.open_text(&Draft::default().text());
            }
            Command::Scene(BOXES) => {
                self.paints_boxes ^= true;
                self.render();
            }
            Command::Scene(brush) => {
                (self.brush, self.viewing) = (Tile::ALL[(brush - BRUSH) as usize], None);
                self.render();
            }
            _ => {}
        }
    }
}

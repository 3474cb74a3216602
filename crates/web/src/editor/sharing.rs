//! The level on its way in and out: as a link and as a text file.

use dayseed_core::{Game, LevelId, Ruleset};
use dayseed_tether::Tether;
use maud::html;
use web_sys::HtmlInputElement;

use super::{
    Editor,
    page::{NEW, SAVE},
};
use crate::{
    browser::{dom, files, site},
    link::Link,
    t,
    ui::{Command, Icon, button, icon_button, notice},
};

/// The largest file that is read, in KiB: the widest level with the longest plan needs half of it.
const LARGEST_FILE_KIB: usize = 512;
const LONGEST_NAME: usize = 60;

impl Editor {
    /// The address at which the draft is played.
    pub(super) fn link(&self) -> String {
        site::page_url(
            Tether::NAME,
            &Link::to(LevelId::Custom(self.draft.text()), Ruleset::LATEST).query(),
        )
    }

    pub(super) fn open_panel(&self) {
        let sheet = html! {
            section.sheet {
                header { h2 #panel-heading { (t!("editor-file")) } (icon_button(Command::Close, Icon::CLOSE, &t!("close"))) }
                .body {
                    label for="level-name" { (t!("editor-name")) }
                    input #level-name value=(self.draft.name) maxlength=(LONGEST_NAME) autocomplete="off";
                    @if self.level.is_ok() {
                        textarea #level-link readonly rows="2" aria-label=(t!("editor-link")) { (self.link()) }
                        @if self.level.as_ref().is_ok_and(|level| level.par_ticks().is_none()) { p.small { (t!("editor-link-unsolved")) } }
                    } @else { p.small { (t!("editor-link-faulty")) } }
                    .row {
                        @if self.level.is_ok() && files::can_copy() { (button(Command::Copy, &t!("editor-copy"))) }
                        (button(Command::Scene(SAVE), &t!("editor-save")))
                        label.button { (t!("editor-load")) input.unseen #level-file type="file"; }
                        (button(Command::Scene(NEW), &t!("editor-new")))
                    }
                }
                p #panel-message role="status" {}
            }
        };
        dom::fill("#panel", &sheet);
        dom::dialog().show_modal().ok();
    }

    pub(super) fn close_panel(&self) {
        dom::dialog().close();
    }

    /// A name is no change to the level, so it takes no place in the history.
    pub(super) fn rename(&mut self, name: &str) {
        self.draft.name = name.replace(char::is_control, " ");
        self.save();
        dom::set_text("#level-link", &self.link());
    }

    pub(super) fn copy_link(&self) {
        self.mailbox.after(files::copy(self.link()), |_, copied| {
            dom::set_text(
                "#panel-message",
                &t!(if copied { "share-copied" } else { "share-not-copied" }),
            );
        });
    }

    pub(super) fn save_file(&self) {
        let name = self.draft.name.trim().replace(|c: char| !c.is_alphanumeric(), "-");
        let name = format!("{}.txt", if name.is_empty() { "level" } else { &name });
        files::file(&name, "text/plain", &self.draft.text().into())
            .as_ref()
            .and_then(files::download);
    }

    pub(super) fn open_file(&self, field: &HtmlInputElement) {
        let Some(file) = field.files().and_then(|files| files.item(0)) else { return };
        self.close_panel();
        self.mailbox.after(files::read_up_to(file, LARGEST_FILE_KIB * 1024), |editor, bytes| {
            let bytes = bytes.unwrap_or_default();
            let cause = match std::str::from_utf8(&bytes) {
                _ if bytes.len() > LARGEST_FILE_KIB * 1024 => {
                    t!("editor-too-large", limit = LARGEST_FILE_KIB)
                }
                Ok(text) => return editor.open_text(text),
                Err(_) => t!("editor-not-text"),
            };
            notice::show(&t!("editor-not-opened", cause = cause));
        });
    }
}

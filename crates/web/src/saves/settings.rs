use serde::{Deserialize, Serialize};

use super::store;
use crate::{browser::dom, text};

const KEY: &str = "settings";

/// The player's choices. None of them changes a ranked run.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<String>,
    pub effects: bool,
    pub music: bool,
    pub ghost: bool,
    /// Reduced motion. `None` follows the system.
    pub calm: Option<bool>,
    pub toggle: bool,
    pub slow: bool,
    /// Draw the game sideways when the screen is upright.
    pub turned: bool,
    /// The actions that were rebound, with their keys.
    pub keys: Vec<(String, Vec<String>)>,
}

impl Default for Settings {
    fn default() -> Self {
        let (language, calm, keys) = (None, None, Vec::new());
        Self {
            language,
            effects: true,
            music: true,
            ghost: true,
            calm,
            toggle: false,
            slow: false,
            turned: false,
            keys,
        }
    }
}

/// A setting that is on or off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Switch {
    Effects,
    Music,
    Ghost,
    Calm,
    Toggle,
    Slow,
    Turned,
}

impl Switch {
    /// Each switch with its label.
    pub const ALL: [(Self, &str); 7] = [
        (Self::Effects, "setting-effects"),
        (Self::Music, "setting-music"),
        (Self::Ghost, "setting-ghost"),
        (Self::Calm, "setting-calm"),
        (Self::Toggle, "setting-toggle"),
        (Self::Slow, "setting-slow"),
        (Self::Turned, "setting-turned"),
    ];
}

impl Settings {
    /// Reads the settings and applies them to the page.
    pub fn load() -> Self {
        let settings: Self = store::get(KEY).unwrap_or_default();
        settings.apply();
        settings
    }

    /// Makes a change, on top of any that another tab has made, and saves and applies it.
    pub fn change(&mut self, change: impl FnOnce(&mut Self)) {
        *self = store::get(KEY).unwrap_or_default();
        change(self);
        store::put(KEY, self);
        self.apply();
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Effects => self.effects,
            Switch::Music => self.music,
            Switch::Ghost => self.ghost,
            Switch::Calm => {
                self.calm.unwrap_or_else(|| dom::matches_media("(prefers-reduced-motion: reduce)"))
            }
            Switch::Toggle => self.toggle,
            Switch::Slow => self.slow,
            Switch::Turned => self.turned,
        }
    }

    pub fn set(&mut self, switch: Switch, on: bool) {
        match switch {
            Switch::Effects => self.effects = on,
            Switch::Music => self.music = on,
            Switch::Ghost => self.ghost = on,
            Switch::Calm => self.calm = Some(on),
            Switch::Toggle => self.toggle = on,
            Switch::Slow => self.slow = on,
            Switch::Turned => self.turned = on,
        }
    }

    fn apply(&self) {
        let browser = dom::window().navigator().languages();
        let language = text::negotiate(
            self.language.clone().into_iter().chain(browser.iter().filter_map(|l| l.as_string())),
        );
        text::set_language(language);
        dom::element("html").set_lang(language);
        dom::flag("calm", self.is_on(Switch::Calm));
        dom::flag("turned", self.turned);
    }
}

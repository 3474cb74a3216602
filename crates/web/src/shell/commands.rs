//! What each button and form does.

use dayseed_core::{Game, LevelId, Ruleset, Seed, random::Stream};
use web_sys::HtmlInputElement;

use super::{Phase, Shell};
use crate::{
    boards::account,
    browser::{clock, dom, site},
    link::{self, Link},
    scene::{Request, Scene},
    ui::{Command, notice},
};

/// What is typed in the field with this id.
fn typed(id: &str) -> String {
    dom::find::<HtmlInputElement>(id).map(|field| field.value()).unwrap_or_default()
}

impl<S: Scene> Shell<S> {
    pub(super) fn run(&mut self, command: Command) {
        match command {
            Command::Play => self.get_ready(),
            Command::Pause => self.pause(),
            Command::Resume => self.resume(),
            Command::Title if self.phase == Phase::Title => {}
            Command::Title => self.show_title(),
            Command::Reload => drop(dom::window().location().reload()),
            Command::Dismiss => notice::dismiss(),
            Command::Open(panel) => self.open_panel(panel),
            Command::Close => self.close_panel(),

            Command::Flip(switch) => {
                let on = !self.settings.is_on(switch);
                self.change_settings(|settings| settings.set(switch, on));
            }
            Command::Language(tag) => {
                self.change_settings(|settings| settings.language = Some(tag.into()))
            }
            Command::Rebind(action) => {
                self.devices.rebinding = Some(action);
                self.render_panel();
            }
            Command::ResetKeys => self.change_settings(|settings| {
                settings
                    .keys
                    .retain(|(name, _)| S::ACTIONS.iter().all(|action| action.name != name));
            }),

            Command::DrawSeed => {
                let seed = Seed::draw(&mut Stream::new(clock::entropy()));
                dom::find::<HtmlInputElement>("#seed")
                    .inspect(|field| field.set_value(seed.as_str()));
            }
            Command::OpenSeed(difficulty) => {
                let link = link::seed(&typed("#seed")).and_then(|seed| {
                    Link::to(LevelId::Seed(seed, difficulty), Ruleset::LATEST)
                        .unless_future(clock::today())
                });
                // Building it here proves it, so that a seed that cannot be played is not offered.
                match link.and_then(|link| super::build::<S>(&link).map(|_| link)) {
                    Ok(link) => site::go_to(&site::page_url(S::Game::NAME, &link.query())),
                    Err(cause) => self.say(cause),
                }
            }

            Command::WatchRun => self.watch_last_run(),
            Command::OpenReplay => self.open_replay_file(),
            Command::SaveReplay => self.save_replay(),
            Command::PlayOrPause => self.play_or_pause(),
            Command::NextSpeed => self.next_speed(),
            Command::Seek => self.seek(typed("#position").parse().unwrap_or_default()),

            Command::Share => self.share(),
            Command::Copy => self.copy(),
            Command::SaveCard => self.save_card(),

            Command::SetName => self.change_player(account::set_name(typed("#name"))),
            Command::RedeemCode => self.change_player(account::redeem(typed("#code"))),
            Command::MakeCode => self.make_device_code(),
            Command::DeletePlayer => self.delete_player(),

            Command::Room(command) => self.run_room_command(command),
            Command::Scene(number) => self.run_scene_command(number),
        }
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut crate::saves::Settings)) {
        self.settings.change(change);
        self.controls.reset(&self.settings);
        self.sound.wake(&self.settings);
        self.adapt_to_screen();
        self.refresh_countdown();
        self.show_touch_controls();
        self.render();
        self.render_panel();
    }

    fn run_scene_command(&mut self, number: u32) {
        let (scene, context) = self.scene_mut();
        match scene.command(number, &context) {
            Request::Refresh => {
                self.render();
                self.render_panel();
            }
            Request::Resume => self.resume(),
            Request::Practise(start) => {
                self.close_panel();
                self.bank();
                self.practice = Some(start);
                self.get_ready();
            }
        }
    }
}

//! One tab with the shell around it, and how keys, clicks and pastes reach it.

mod draw;
#[cfg(test)]
mod tests;
mod typing;

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::command::{Command, global_keys, help_keys, menu_keys, prompt_keys};
use super::effects::{Effect, Effects};
use super::frame::Frame;
use super::help::Help;
use super::job::Delivery;
use super::keymap::{Section, actions_for, is_alt};
use super::menu::{FoundBy, Menu};
use super::motion::{Motion, cycled};
use super::prompt::{MOST_CHARACTERS, Prompt};
use super::tab::{Dialog, Tab};
use super::tab_name::TabName;
use crate::text::grouped;
use crate::tui::widgets::{Targets, Theme};

/// What all pages have in common.
pub(in crate::tui) struct Shared {
    pub(super) open: TabName,
    pub(super) window: Rect,
    pub(super) theme: Theme,
    pub(super) effects: Effects,
}

/// A [`Page`] of any tab.
pub(in crate::tui) trait AnyPage {
    fn key(&mut self, key: KeyEvent, shared: &mut Shared);
    /// Returns whether anything happened.
    fn mouse(&mut self, mouse: MouseEvent, shared: &mut Shared) -> bool;
    fn paste(&mut self, text: &str, shared: &mut Shared);
    fn plan(&mut self, shared: &mut Shared);
    fn leave(&mut self);
    fn receive(&mut self, delivery: &mut Delivery);
    fn progress(&self) -> Option<f64>;
    fn pace(&self) -> Option<Duration>;
    fn tick(&mut self);
    fn draw(&mut self, shared: &Shared, buffer: &mut Buffer);
}

/// What lies over the tab, and takes the keys.
enum Overlay<T: Tab> {
    Prompt(Prompt<T::Field>),
    Menu(Menu<Command<T::Action>>),
    Help(Help),
}

impl<T: Tab> From<Dialog<T>> for Overlay<T> {
    fn from(dialog: Dialog<T>) -> Self {
        match dialog {
            Dialog::Prompt(prompt) => Self::Prompt(prompt),
            Dialog::Menu(menu) => Self::Menu(menu.map(Command::Tab)),
        }
    }
}

pub(in crate::tui) struct Page<T: Tab> {
    tab: T,
    overlay: Option<Overlay<T>>,
    /// What a click means where, as last drawn.
    targets: Targets<Command<T::Action>>,
}

impl<T: Tab + 'static> Page<T> {
    pub(in crate::tui) fn boxed(tab: T) -> Box<dyn AnyPage> {
        let dialog = tab.opening_action().and_then(|action| tab.dialog(action));
        Box::new(Self {
            tab,
            overlay: dialog.map(Overlay::from),
            targets: Targets::default(),
        })
    }
}

/// A tab's keys, and then those that work everywhere.
fn with_global_keys<A>(own: Vec<Section<A>>) -> Vec<Section<Command<A>>> {
    let own = own.into_iter().map(|section| section.map(Command::Tab));
    own.chain([global_keys()]).collect()
}

impl<T: Tab> Page<T> {
    fn prompt(&self) -> Option<&Prompt<T::Field>> {
        match &self.overlay {
            Some(Overlay::Prompt(prompt)) => Some(prompt),
            _ => None,
        }
    }

    fn frame(&self, window: Rect) -> Frame {
        Frame::of(window, self.prompt().is_some_and(Prompt::has_hint))
    }

    fn keys(&self) -> Vec<Section<Command<T::Action>>> {
        match &self.overlay {
            Some(Overlay::Prompt(_)) => vec![prompt_keys()],
            Some(Overlay::Menu(menu)) => vec![menu_keys(menu.is_searchable())],
            Some(Overlay::Help(_)) => vec![help_keys()],
            None => with_global_keys(self.tab.keys()),
        }
    }

    fn can(&self, command: Command<T::Action>) -> bool {
        match command {
            Command::Tab(action) => self.tab.can(action),
            Command::Complete => self.prompt().is_some_and(|it| !it.ending().is_empty()),
            _ => true,
        }
    }

    fn bound_to(&self, key: KeyEvent) -> Option<Command<T::Action>> {
        actions_for(&self.keys(), key).find(|&command| self.can(command))
    }

    fn run(&mut self, command: Command<T::Action>, shared: &mut Shared) {
        let effects = &mut shared.effects;
        match command {
            Command::Tab(action) => self.act(action, effects),
            Command::OpenTab(tab) => {
                self.overlay = None;
                shared.open = tab;
            }
            Command::NextTab => shared.open = cycled(&TabName::ALL, shared.open, 1),
            Command::PreviousTab => shared.open = cycled(&TabName::ALL, shared.open, -1),
            Command::CopyValue => self.copy_value(effects),
            Command::Export => self.export(effects),
            Command::ListCommands => self.overlay = Some(Overlay::Menu(self.command_list())),
            Command::OpenHelp => self.overlay = Some(Overlay::Help(Help::of(&self.tab))),
            Command::Quit => effects.push(Effect::Quit),
            Command::Accept => self.accept(shared),
            Command::Complete => self.edit(Prompt::take_ending),
            Command::Choose(row) => {
                self.scroll(Motion::To(row), shared.window);
                self.accept(shared);
            }
            Command::Dismiss => self.dismiss(),
            Command::Scroll(motion) => self.scroll(motion, shared.window),
        }
    }

    fn act(&mut self, action: T::Action, effects: &mut Effects) {
        self.tab.act(action, effects);
        self.overlay = self.tab.dialog(action).map(Overlay::from);
    }

    /// Every command that would do something now, from the same tables as the keys.
    fn command_list(&self) -> Menu<Command<T::Action>> {
        let mut menu = Menu::new("Commands").searchable();
        let mut listed = vec![Command::ListCommands];

        for section in with_global_keys(self.tab.all_keys()) {
            for binding in section.bindings.iter().filter(|binding| !binding.is_motion) {
                if self.can(binding.action) && !listed.contains(&binding.action) {
                    menu.add(binding.key_name(), binding.help, binding.action, false);
                    menu.find_last_by(match binding.action {
                        Command::Quit => FoundBy::Only("quit"),
                        _ => FoundBy::LettersOr(binding.keywords.clone()),
                    });
                    listed.push(binding.action);
                }
            }
        }
        menu
    }

    fn copy_value(&self, effects: &mut Effects) {
        match self.tab.exact_value() {
            Some(value) => effects.copy(value),
            None => effects.refuse("There is no value to copy here yet."),
        }
    }

    fn export(&self, effects: &mut Effects) {
        match self.tab.export() {
            Some(export) => effects.start_export(export),
            None => effects.refuse("There is nothing to export here yet."),
        }
    }

    fn scroll(&mut self, motion: Motion, window: Rect) {
        let area = self.frame(window).under_tabs;
        match &mut self.overlay {
            Some(Overlay::Help(help)) => help.scroll(motion, area),
            Some(Overlay::Menu(menu)) => menu.move_cursor(motion),
            _ => {}
        }
    }

    fn accept(&mut self, shared: &mut Shared) {
        match &mut self.overlay {
            Some(Overlay::Prompt(prompt)) => {
                match self
                    .tab
                    .submit(prompt.field, prompt.text(), &mut shared.effects)
                {
                    Ok(()) => self.overlay = None,
                    Err(mistake) => prompt.refuse(mistake),
                }
            }
            Some(Overlay::Menu(menu)) => {
                if let Some(command) = menu.chosen() {
                    self.overlay = None;
                    self.run(command, shared);
                }
            }
            _ => {}
        }
    }

    fn dismiss(&mut self) {
        if let Some(Overlay::Prompt(prompt)) = self.overlay.take() {
            self.tab.cancel_typing(prompt.field, &prompt.original);
        }
    }

    fn pointed_at(&self, mouse: MouseEvent) -> Option<Command<T::Action>> {
        let arrow = match mouse.kind {
            MouseEventKind::ScrollUp => KeyCode::Up,
            MouseEventKind::ScrollDown => KeyCode::Down,
            MouseEventKind::ScrollLeft => KeyCode::Left,
            MouseEventKind::ScrollRight => KeyCode::Right,
            MouseEventKind::Down(MouseButton::Left) => {
                let clicked = self.targets.at(Position::new(mouse.column, mouse.row));
                return clicked.filter(|&command| self.can(command));
            }
            _ => return None,
        };
        self.bound_to(arrow.into())
    }
}

impl<T: Tab> AnyPage for Page<T> {
    fn key(&mut self, mut key: KeyEvent, shared: &mut Shared) {
        if let Some(prompt) = self.prompt().filter(|prompt| prompt.is_for_number()) {
            if key.code == KeyCode::Char(' ') {
                key.code = KeyCode::Enter;
            } else if prompt.is_ended_by(key) {
                self.overlay = None;
            }
        }

        if key.code == KeyCode::Esc && self.overlay.is_none() && shared.effects.cancel_export() {
            return;
        }
        if let Some(command) = self.bound_to(key) {
            return self.run(command, shared);
        }
        let typing = match key.code {
            KeyCode::Char('0'..='9') => self.digit_action(),
            KeyCode::Char('A'..='Z') if self.overlay.is_none() => self.tab.capital_action(),
            _ => None,
        };
        if let Some(action) = typing.filter(|_| !is_alt(key)) {
            self.open_empty_prompt(action, &mut shared.effects);
        }

        match &mut self.overlay {
            Some(Overlay::Menu(menu)) => menu.search(|prompt| prompt.key(key)),
            _ => self.edit(|prompt| prompt.key(key)),
        }
    }

    fn mouse(&mut self, mouse: MouseEvent, shared: &mut Shared) -> bool {
        let Some(command) = self.pointed_at(mouse) else {
            return false;
        };

        shared.effects.notice = None;
        self.run(command, shared);
        true
    }

    /// Pasted text only ever goes into a prompt, so that it cannot run as keys.
    fn paste(&mut self, text: &str, shared: &mut Shared) {
        let text = text.trim().replace("\r\n", "\n").replace('\r', "\n");

        let mut fits = text.chars().count() <= MOST_CHARACTERS;
        if fits {
            fits = self.insert(&text, &mut shared.effects);
        }
        if !fits {
            shared.effects.refuse(format!(
                "That is too much to paste: a line holds {} characters.",
                grouped(MOST_CHARACTERS)
            ));
        }
    }

    fn plan(&mut self, shared: &mut Shared) {
        let body = self.frame(shared.window).body;
        self.tab.plan(body, shared.theme, &mut shared.effects);
    }

    fn leave(&mut self) {
        self.tab.leave();
    }

    fn receive(&mut self, delivery: &mut Delivery) {
        self.tab.receive(delivery);
    }

    fn progress(&self) -> Option<f64> {
        self.tab.progress()
    }

    fn pace(&self) -> Option<Duration> {
        self.tab.pace()
    }

    fn tick(&mut self) {
        self.tab.tick();
    }

    fn draw(&mut self, shared: &Shared, buffer: &mut Buffer) {
        self.targets = draw::page(self, shared, buffer);
    }
}

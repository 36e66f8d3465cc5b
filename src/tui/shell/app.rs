//! The whole app: three pages, of which one is open.

use std::time::Duration;

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::effects::{Effect, Effects, Notice};
use super::job::Delivery;
use super::keymap::is_control;
use super::page::{AnyPage, Shared};
use super::tab_name::TabName;
use crate::tui::widgets::Theme;

pub(in crate::tui) struct App {
    /// In the order of [`TabName::ALL`].
    pages: [Box<dyn AnyPage>; 3],
    shared: Shared,
}

impl App {
    /// The app starts work once it is told the size of its window.
    pub(in crate::tui) fn new(pages: [Box<dyn AnyPage>; 3], open: TabName, theme: Theme) -> Self {
        let shared = Shared {
            open,
            window: Rect::ZERO,
            theme,
            effects: Effects::default(),
        };
        Self { pages, shared }
    }

    fn page(&self) -> &dyn AnyPage {
        &*self.pages[self.shared.open as usize]
    }

    fn with_page<T>(&mut self, update: impl FnOnce(&mut dyn AnyPage, &mut Shared) -> T) -> T {
        update(
            &mut *self.pages[self.shared.open as usize],
            &mut self.shared,
        )
    }

    fn plan(&mut self) {
        self.with_page(|page, shared| page.plan(shared));
    }

    /// Returns whether the screen may have changed.
    pub(in crate::tui) fn input(&mut self, input: Input) -> bool {
        let was_open = self.shared.open;
        match input {
            Input::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Input::Paste(text) => self.with_page(|page, shared| page.paste(&text, shared)),
            Input::Resize(width, height) => self.shared.window = Rect::new(0, 0, width, height),
            Input::Mouse(mouse) if self.with_page(|page, shared| page.mouse(mouse, shared)) => {}
            _ => return false,
        }

        if self.shared.open != was_open {
            self.pages[was_open as usize].leave();
        }
        self.plan();
        true
    }

    fn key(&mut self, key: KeyEvent) {
        self.shared.effects.notice = None;
        match key.code {
            KeyCode::Char('c') if is_control(key) => self.shared.effects.push(Effect::Quit),
            KeyCode::Char('z') if is_control(key) => self.shared.effects.push(Effect::Suspend),
            _ => self.with_page(|page, shared| page.key(key, shared)),
        }
    }

    pub(in crate::tui) fn receive(&mut self, mut delivery: Delivery) {
        for page in &mut self.pages {
            page.receive(&mut delivery);
        }
        self.plan();
    }

    pub(in crate::tui) fn tick(&mut self) {
        self.with_page(|page, _| page.tick());
        self.plan();
    }

    pub(in crate::tui) fn notify(&mut self, notice: Notice) {
        self.shared.effects.notice = Some(notice);
    }

    pub(in crate::tui) fn end_export(&mut self, outcome: Notice) {
        self.shared.effects.saving = None;
        self.notify(outcome);
    }

    pub(in crate::tui) fn take_effects(&mut self) -> Vec<Effect> {
        self.shared.effects.take_queue()
    }

    pub(in crate::tui) fn is_working(&self) -> bool {
        self.page().progress().is_some() || self.shared.effects.saving.is_some()
    }

    /// The time between ticks, while something moves by itself.
    pub(in crate::tui) fn pace(&self) -> Option<Duration> {
        self.page().pace()
    }

    pub(in crate::tui) fn draw(&mut self, buffer: &mut Buffer) {
        self.with_page(|page, shared| page.draw(shared, buffer));
    }
}

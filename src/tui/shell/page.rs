//! One tab with the shell around it, and how keys, clicks and pastes reach it.

use crossterm::event::{KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::command::{Command, global_keys, help_keys, prompt_keys};
use super::effects::{Effect, Effects, Notice};
use super::frame::Frame;
use super::help::Help;
use super::job::Delivery;
use super::keymap::{Section, actions_for};
use super::motion::cycled;
use super::prompt::{MOST_CHARACTERS, Prompt};
use super::tab::Tab;
use super::tab_name::TabName;
use super::{footer, header};
use crate::tui::widgets::{Canvas, Targets, Theme};

/// What all pages have in common.
pub(in crate::tui) struct Shared {
    pub(super) open: TabName,
    pub(super) window: Rect,
    pub(super) effects: Effects,
}

/// A [`Page`] of any tab.
pub(in crate::tui) trait AnyPage {
    fn key(&mut self, key: KeyEvent, shared: &mut Shared);
    /// Returns whether anything happened.
    fn mouse(&mut self, mouse: MouseEvent, shared: &mut Shared) -> bool;
    fn paste(&mut self, text: &str, shared: &mut Shared);
    fn plan(&mut self, shared: &mut Shared);
    fn receive(&mut self, delivery: &mut Delivery);
    fn progress(&self) -> Option<f64>;
    fn is_animating(&self) -> bool;
    fn tick(&mut self);
    fn draw(&mut self, shared: &Shared, theme: Theme, buffer: &mut Buffer);
}

/// What lies over the tab, and takes the keys.
enum Overlay<T: Tab> {
    Prompt(Prompt<T::Field>),
    Help(Help),
}

pub(in crate::tui) struct Page<T: Tab> {
    tab: T,
    overlay: Option<Overlay<T>>,
    /// What a click means where, as last drawn.
    targets: Targets<Command<T::Action>>,
}

impl<T: Tab + 'static> Page<T> {
    pub(in crate::tui) fn boxed(tab: T) -> Box<dyn AnyPage> {
        Box::new(Self {
            tab,
            overlay: None,
            targets: Targets::default(),
        })
    }
}

impl<T: Tab> Page<T> {
    fn keys(&self) -> Vec<Section<Command<T::Action>>> {
        match self.overlay {
            Some(Overlay::Prompt(_)) => vec![prompt_keys()],
            Some(Overlay::Help(_)) => vec![help_keys()],
            None => {
                let own = self.tab.keys().into_iter();
                let own = own.map(|section| section.map(Command::Tab));
                own.chain([global_keys()]).collect()
            }
        }
    }

    fn can(&self, command: Command<T::Action>) -> bool {
        match (command, &self.overlay) {
            (Command::Accept | Command::Dismiss, _) => true,
            (_, Some(Overlay::Prompt(_))) => false,
            (Command::Tab(action), _) => self.tab.can(action),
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
            Command::OpenHelp => self.overlay = Some(Overlay::Help(Help::of(&self.tab))),
            Command::Quit => effects.push(Effect::Quit),
            Command::Accept => self.accept(effects),
            Command::Dismiss => self.dismiss(),
            Command::Scroll(motion) => {
                if let Some(Overlay::Help(help)) = &mut self.overlay {
                    help.scroll(motion, Frame::of(shared.window).body);
                }
            }
        }
    }

    fn act(&mut self, action: T::Action, effects: &mut Effects) {
        self.tab.act(action, effects);
        self.overlay = self.tab.prompt(action).map(Overlay::Prompt);
    }

    fn copy_value(&self, effects: &mut Effects) {
        match self.tab.exact_value() {
            Some(value) => effects.copy(value),
            None => effects.refuse("There is no value to copy here yet."),
        }
    }

    fn export(&self, effects: &mut Effects) {
        match self.tab.export() {
            Some(export) => {
                effects.tell("Saving...");
                effects.push(Effect::Export(export));
            }
            None => effects.refuse("There is nothing to export here yet."),
        }
    }

    fn accept(&mut self, effects: &mut Effects) {
        if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
            match self.tab.submit(prompt.field, prompt.text(), effects) {
                Ok(()) => self.overlay = None,
                Err(complaint) => prompt.complaint = Some(complaint),
            }
        }
    }

    fn dismiss(&mut self) {
        if let Some(Overlay::Prompt(prompt)) = self.overlay.take() {
            self.tab.cancel_typing(prompt.field, &prompt.original);
        }
    }

    /// Opens the prompt of `action` with nothing in it, if nothing else is open.
    fn open_empty_prompt(&mut self, action: T::Action, effects: &mut Effects) {
        if self.overlay.is_some() || !self.tab.can(action) {
            return;
        }

        self.act(action, effects);
        if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
            prompt.clear();
        }
    }

    /// Changes the text of the open prompt, if there is one, and has the tab judge it.
    fn edit(&mut self, change: impl FnOnce(&mut Prompt<T::Field>)) {
        if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
            change(prompt);
            let verdict = self.tab.typing(prompt.field, prompt.text());
            prompt.judge_so_far(verdict);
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

    /// What to say beside an open prompt.
    fn advice(&self, prompt: &Prompt<T::Field>) -> Notice {
        let complaint = prompt.complaint.as_ref().map(|it| it.message.as_str());
        complaint
            .or(self.tab.late_complaint())
            .map_or_else(|| Notice::news(&prompt.hint), Notice::error)
    }

    fn draw_on(&self, canvas: &mut Canvas<Command<T::Action>>, frame: &Frame, shared: &Shared) {
        header::draw(canvas, frame.header, shared.open, self.tab.progress());
        match &self.overlay {
            Some(Overlay::Help(help)) => help.draw(canvas, frame.body),
            _ => canvas.nested(Command::Tab, |canvas| self.tab.draw(canvas, frame.body)),
        }
        footer::draw(canvas, frame.footer, &self.keys(), |command| {
            self.can(command)
        });

        let notice = shared.effects.notice.as_ref();
        if let Some(Overlay::Prompt(prompt)) = &self.overlay {
            prompt.draw(canvas, frame.prompt);
            footer::draw_notice(canvas, frame.body, notice.unwrap_or(&self.advice(prompt)));
        } else if let Some(notice) = notice {
            footer::draw_notice(canvas, frame.body.union(frame.prompt), notice);
        }
    }
}

impl<T: Tab> AnyPage for Page<T> {
    fn key(&mut self, key: KeyEvent, shared: &mut Shared) {
        if let Some(command) = self.bound_to(key) {
            return self.run(command, shared);
        }

        if let KeyCode::Char('0'..='9') = key.code
            && let Some(action) = self.tab.digit_action()
        {
            self.open_empty_prompt(action, &mut shared.effects);
        }
        self.edit(|prompt| prompt.key(key));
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
        let text = text
            .trim()
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace('\t', " ");

        let mut fits = text.chars().count() <= MOST_CHARACTERS;
        if fits {
            self.open_empty_prompt(self.tab.paste_action(), &mut shared.effects);
            self.edit(|prompt| fits = prompt.insert(&text));
        }
        if !fits {
            shared.effects.refuse(format!(
                "That is too much to paste: a line holds {MOST_CHARACTERS} characters."
            ));
        }
    }

    fn plan(&mut self, shared: &mut Shared) {
        self.tab
            .plan(Frame::of(shared.window).body, &mut shared.effects);
    }

    fn receive(&mut self, delivery: &mut Delivery) {
        self.tab.receive(delivery);
    }

    fn progress(&self) -> Option<f64> {
        self.tab.progress()
    }

    fn is_animating(&self) -> bool {
        self.tab.is_animating()
    }

    fn tick(&mut self) {
        self.tab.tick();
    }

    fn draw(&mut self, shared: &Shared, theme: Theme, buffer: &mut Buffer) {
        let frame = Frame::of(buffer.area);
        let mut canvas = Canvas::new(buffer, theme);

        if frame.is_too_small() {
            frame.draw_too_small(&mut canvas);
        } else {
            self.draw_on(&mut canvas, &frame, shared);
        }
        self.targets = canvas.finish();
    }
}

//! The state of the whole app, and how an event changes it.

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect, Size};

use super::action::{Action, cycled};
use super::bridge::BridgeTab;
use super::effects::{Effect, Effects};
use super::jobs::Delivery;
use super::keymap::{self, Section};
use super::penney::PenneyTab;
use super::prompt::MOST_CHARACTERS;
use super::say_n::SayNTab;
use super::screen::Screen;
use super::{Launch, Tab, frame, help};

pub(super) const TABS: [Tab; 3] = [Tab::Penney, Tab::SayN, Tab::Bridge];

pub(super) struct App {
    pub(super) tab: Tab,
    screens: [Box<dyn Screen>; 3],
    /// How far the help is scrolled, while it is open.
    pub(super) help: Option<usize>,
    pub(super) effects: Effects,
    pub(super) area: Rect,
    /// What a click means where, as last drawn. Later entries lie on top.
    pub(super) targets: Vec<(Rect, Action)>,
}

impl App {
    pub(super) fn new(launch: Launch, size: Size) -> Self {
        let mut app = Self {
            tab: launch.tab,
            screens: [
                Box::new(PenneyTab::new(launch.penney, launch.k, launch.seed)),
                Box::new(SayNTab::new(launch.say_n, launch.seed)),
                Box::new(BridgeTab::new(&launch.facts, launch.who, launch.seed)),
            ],
            help: None,
            effects: Effects::default(),
            area: Rect::new(0, 0, size.width, size.height),
            targets: Vec::new(),
        };
        app.plan();
        app
    }

    pub(super) fn screen(&self) -> &dyn Screen {
        &*self.screens[self.tab as usize]
    }

    fn parts(&mut self) -> (&mut dyn Screen, &mut Effects) {
        (&mut *self.screens[self.tab as usize], &mut self.effects)
    }

    fn plan(&mut self) {
        let body = frame::body(self.area);
        let (screen, effects) = self.parts();
        screen.plan(body, effects);
    }

    pub(super) fn keys(&self) -> Vec<&'static Section> {
        match (&self.effects.prompt, self.help) {
            (Some(_), _) => vec![&keymap::PROMPT],
            (None, Some(_)) => vec![&keymap::HELP],
            (None, None) => self
                .screen()
                .keys()
                .into_iter()
                .chain([&keymap::GLOBAL])
                .collect(),
        }
    }

    pub(super) fn can(&self, action: Action) -> bool {
        self.effects.prompt.is_some() || self.help.is_some() || self.screen().can(action)
    }

    pub(super) fn receive(&mut self, mut delivery: Delivery) {
        self.screens
            .iter_mut()
            .for_each(|screen| screen.receive(&mut delivery));
        self.plan();
    }

    pub(super) fn tick(&mut self) {
        self.parts().0.tick();
        self.plan();
    }

    /// Returns whether the screen may have changed.
    pub(super) fn input(&mut self, input: Input) -> bool {
        match input {
            Input::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Input::Paste(text) => self.paste(&text),
            Input::Resize(width, height) => self.area = Rect::new(0, 0, width, height),
            Input::Mouse(mouse) => {
                let Some(action) = self.pointed_at(mouse).filter(|&action| self.can(action)) else {
                    return false;
                };
                self.effects.notice = None;
                self.act(action);
            }
            _ => return false,
        }
        self.plan();
        true
    }

    fn pointed_at(&self, mouse: MouseEvent) -> Option<Action> {
        match mouse.kind {
            MouseEventKind::ScrollUp => Some(Action::Up),
            MouseEventKind::ScrollDown => Some(Action::Down),
            MouseEventKind::ScrollLeft => Some(Action::Left),
            MouseEventKind::ScrollRight => Some(Action::Right),
            MouseEventKind::Down(MouseButton::Left) => {
                let point = Position::new(mouse.column, mouse.row);
                self.targets
                    .iter()
                    .rfind(|(area, _)| area.contains(point))
                    .map(|&(_, action)| action)
            }
            _ => None,
        }
    }

    fn key(&mut self, key: KeyEvent) {
        self.effects.notice = None;
        if let Some(action) = keymap::interrupt(key) {
            return self.effects.queue.push(if action == Action::Quit {
                Effect::Quit
            } else {
                Effect::Suspend
            });
        }
        if let Some(action) = keymap::action(&self.keys(), key, |action| self.can(action)) {
            return self.act(action);
        }
        // A digit that opens no tab can only be meant as a move.
        if self.tab == Tab::SayN && matches!(key.code, KeyCode::Char('0'..='9')) {
            self.open_prompt();
        }
        if let Some(prompt) = &mut self.effects.prompt {
            prompt.key(key);
            self.typed();
        }
    }

    /// Opens the tab's main prompt, empty, if nothing else is open.
    fn open_prompt(&mut self) {
        if self.effects.prompt.is_none() && self.help.is_none() && self.can(Action::Type) {
            self.act(Action::Type);
            self.effects
                .prompt
                .iter_mut()
                .for_each(|prompt| prompt.clear());
        }
    }

    /// Pasted text only ever goes into a prompt, so that it cannot run as keys.
    fn paste(&mut self, text: &str) {
        let text = text
            .trim()
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace('\t', " ");
        if text.chars().count() <= MOST_CHARACTERS {
            self.open_prompt();
            let Some(prompt) = &mut self.effects.prompt else {
                return;
            };
            if prompt.insert(&text) {
                return self.typed();
            }
        }
        self.effects.refuse(format!(
            "That is too much to paste: a line holds {MOST_CHARACTERS} characters."
        ));
    }

    fn typed(&mut self) {
        let (screen, effects) = self.parts();
        if let Some(prompt) = &mut effects.prompt {
            prompt.error = screen.typing(prompt.text()).err();
        }
    }

    fn act_in_prompt(&mut self, action: Action) {
        let (screen, effects) = self.parts();
        let Some(mut prompt) = effects
            .prompt
            .take_if(|_| matches!(action, Action::Confirm | Action::Back))
        else {
            return;
        };
        if action == Action::Back {
            screen.cancel_typing();
        } else if let Err(error) = screen.submit(prompt.text(), effects) {
            prompt.error = Some(error);
            effects.prompt = Some(prompt);
        }
    }

    fn act(&mut self, action: Action) {
        if self.effects.prompt.is_some() {
            return self.act_in_prompt(action);
        }
        match (action, self.help) {
            (Action::Quit, _) => self.effects.queue.push(Effect::Quit),
            (Action::Help, open) => self.help = open.xor(Some(0)),
            (Action::Open(tab), _) => (self.tab, self.help) = (tab, None),
            (_, Some(top)) => {
                let (positions, page) = help::extent(self.screen(), frame::body(self.area));
                self.help = action.in_list(top, positions, page).or(self.help);
            }
            (Action::NextTab, _) => self.tab = cycled(&TABS, self.tab, 1),
            (Action::PreviousTab, _) => self.tab = cycled(&TABS, self.tab, -1),
            (Action::Copy, _) => match self.screen().exact_value() {
                Some(value) => self.effects.copy(value),
                None => self.effects.refuse("There is no value to copy here yet."),
            },
            (Action::Export, _) => match self.screen().export() {
                Some(export) => {
                    self.effects.tell("Saving...");
                    self.effects.queue.push(Effect::Export(export));
                }
                None => self.effects.refuse("There is nothing to export here yet."),
            },
            _ => {
                let (screen, effects) = self.parts();
                screen.act(action, effects);
            }
        }
    }
}

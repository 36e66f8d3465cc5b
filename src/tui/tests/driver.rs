//! The app without a terminal or threads: jobs run to their end after each event.

use std::cell::RefCell;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::tui::Launch;
use crate::tui::shell::{App, Effect, Lane, Notice};
use crate::tui::widgets::{Background, Depth, Theme};

pub(super) const COLOUR: Theme = Theme {
    depth: Depth::TrueColour,
    background: Background::Dark,
    ascii: false,
    is_figure: false,
};

pub(super) struct Driver {
    app: App,
    pub(super) window: Rect,
    pub(super) copied: Option<String>,
    pub(super) exported: Option<String>,
    /// Of the last export, with its extension.
    pub(super) file_name: String,
    pub(super) has_quit: bool,
    /// How often a command was to be run. None is, since random keys could spell any.
    pub(super) commands_run: usize,
    /// Jobs wait while this is set, as they would behind slow work.
    pub(super) is_stalled: bool,
}

impl Driver {
    pub(super) fn new() -> Self {
        Self::launch(Launch {
            seed: 7,
            ..Launch::default()
        })
    }

    pub(super) fn launch(launch: Launch) -> Self {
        Self::themed(launch, COLOUR)
    }

    pub(super) fn themed(launch: Launch, theme: Theme) -> Self {
        let mut driver = Self {
            app: launch.app(theme),
            window: Rect::ZERO,

            copied: None,
            exported: None,
            file_name: String::new(),
            has_quit: false,
            commands_run: 0,
            is_stalled: false,
        };
        driver.resize(80, 24);
        driver
    }

    fn settle(&mut self) {
        while !self.is_stalled {
            let effects = self.app.take_effects();
            if effects.is_empty() {
                return;
            }
            for effect in effects {
                self.carry_out(effect);
            }
        }
    }

    /// Runs the jobs that are waiting, even while stalled.
    pub(super) fn catch_up(&mut self) -> &mut Self {
        let was_stalled = std::mem::take(&mut self.is_stalled);
        self.settle();
        self.is_stalled = was_stalled;
        self
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Spawn(job) if job.lane == Lane::Programs => self.commands_run += 1,
            Effect::Spawn(job) => {
                let app = RefCell::new(&mut self.app);
                job.run(&|delivery| app.borrow_mut().receive(delivery));
            }
            Effect::Export(export) => {
                self.file_name = format!("{}.{}", export.name, export.extension);
                let mut csv = Vec::new();
                (export.write)(&mut csv).unwrap();
                self.exported = String::from_utf8(csv).ok();
                self.app.end_export(Notice::news("Saved"));
            }
            Effect::Copy(text) => self.copied = Some(text),
            Effect::Quit => self.has_quit = true,
            Effect::Redraw | Effect::Suspend => {}
        }
    }

    pub(super) fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.window = Rect::new(0, 0, width, height);
        self.input(Event::Resize(width, height))
    }

    pub(super) fn input(&mut self, event: Event) -> &mut Self {
        self.app.input(event);
        self.settle();
        self
    }

    /// Types `keys`, with arrows, `⏎`, `⎋` for Escape, `⌫`, `⇞` `⇟` for pages, `⇱` `⇲` for Home and End, `⇥` for
    /// Tab and `⇤` for Shift-Tab.
    /// A name between `«` and `»` is chosen from the open list, and one between `‹` and `›` is a
    /// screen to open.
    pub(super) fn press(&mut self, keys: &str) -> &mut Self {
        use KeyCode::*;
        let codes = [
            Up, Down, Left, Right, Enter, Esc, Backspace, PageUp, PageDown, Home, End, Tab, BackTab,
        ];

        let mut keys = keys.chars();
        while let Some(key) = keys.next() {
            if key == '«' {
                self.choose(&String::from_iter(keys.by_ref().take_while(|&c| c != '»')));
                continue;
            }
            if key == '‹' {
                self.open(&String::from_iter(keys.by_ref().take_while(|&c| c != '›')));
                continue;
            }
            let named = "↑↓←→⏎⎋⌫⇞⇟⇱⇲⇥⇤".chars().position(|named| named == key);
            let code = named.map_or(Char(key), |at| codes[at]);
            self.input(Event::Key(KeyEvent::new(code, KeyModifiers::NONE)));
        }
        self
    }

    /// Steps through the tab's screens to the one of this `name`.
    #[track_caller]
    fn open(&mut self, name: &str) {
        const MOST_SCREENS: usize = 10;

        let is_open = |app: &mut Self| app.screen().contains(&format!("[{name}]"));
        let was_stalled = std::mem::replace(&mut self.is_stalled, true);
        for _ in 0..MOST_SCREENS {
            if !is_open(self) {
                self.press("v");
            }
        }
        self.is_stalled = was_stalled;
        self.shows(&format!("[{name}]")).settle();
    }

    /// Clicks the row of the open list whose name starts with `name`.
    #[track_caller]
    pub(super) fn choose(&mut self, name: &str) -> &mut Self {
        let screen = self.screen();
        let rows = ["│ ●", "│  ", "| *", "|  "].map(|margin| format!("{margin} {name}"));
        let row = rows.iter().find(|row| screen.contains(*row));
        let row = row.unwrap_or_else(|| panic!("no {name} to choose:\n{screen}"));

        let (column, row) = self.place_of(row);
        self.mouse(MouseEventKind::Down(MouseButton::Left), column + 4, row)
    }

    pub(super) fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.input(Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }))
    }

    /// Clicks the first place that shows `text`.
    pub(super) fn click(&mut self, text: &str) -> &mut Self {
        let (column, row) = self.place_of(text);
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, row)
    }

    fn place_of(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let column_in = |line: &str| Some(line[..line.find(text)?].chars().count() as u16);
        let mut places = screen
            .lines()
            .zip(0..)
            .filter_map(|(line, row)| Some((column_in(line)?, row)));
        places
            .next()
            .unwrap_or_else(|| panic!("no {text} to click:\n{screen}"))
    }

    pub(super) fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.window);
        self.app.draw(&mut buffer);
        buffer
    }

    pub(super) fn tick(&mut self) -> &mut Self {
        self.app.tick();
        self
    }

    /// Lets whatever moves by itself come to rest.
    pub(super) fn wait(&mut self) -> &mut Self {
        while self.app.pace().is_some() {
            self.tick();
        }
        self
    }

    /// What the first choice of the export key writes.
    pub(super) fn export(&mut self) -> String {
        self.press("e⏎").exported.take().unwrap()
    }

    /// The picture that is exported for a dark or a light `background`.
    #[track_caller]
    pub(super) fn figure(&mut self, background: &str) -> String {
        let saved = self.press("e").choose(background).exported.take();
        saved.unwrap_or_else(|| panic!("no figure:\n{}", self.screen()))
    }

    /// What `y` copies.
    pub(super) fn value(&mut self) -> String {
        self.press("y").copied.take().unwrap()
    }

    pub(super) fn screen(&mut self) -> String {
        let buffer = self.buffer();

        let lines = buffer.content.chunks(usize::from(buffer.area.width).max(1));
        lines
            .map(|line| {
                line.iter()
                    .map(|cell| cell.symbol())
                    .collect::<String>()
                    .trim_end()
                    .to_owned()
                    + "\n"
            })
            .collect()
    }

    #[track_caller]
    pub(super) fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text}:\n{screen}");
        self
    }

    #[track_caller]
    pub(super) fn hides(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text} shows:\n{screen}");
        self
    }
}

//! What a key or a click can ask for, and the keys that are the same on every tab.

use std::any::Any;
use std::rc::Rc;

use crossterm::event::KeyCode::{self, Char};

use super::history::{Direction, History};
use super::keymap::{Key, Section, keys};
use super::motion::Motion;
use crate::tui::widgets::Background;

/// An action of any screen. It means something only to the screen that gave it.
pub type AnyAction = Rc<dyn Any>;

/// A screen, by its tab's place in the app and its own in the tab.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ScreenPlace {
    pub tab: usize,
    pub screen: usize,
}

#[derive(Clone)]
pub enum Command {
    /// One of the open screen's own actions.
    Act(AnyAction),
    /// Opens a screen, for one of its actions.
    ActAt(ScreenPlace, AnyAction),
    OpenTab(usize),
    OpenScreen(usize),
    GoTo(ScreenPlace),
    /// Returns to the screen that led to this one.
    GoBack,
    ChangeTab(Motion),
    ChangeScreen(Motion),
    Undo(Direction),
    CopyValue,
    ListExports,
    ExportData,
    ExportFigure(Background),
    SetBackground(Background),
    ListCommands,
    OpenHelp,
    Quit,
    /// Enter, in what lies over the screen.
    Accept,
    /// Takes the ending that a prompt offers.
    Complete,
    /// A click on this row of a list.
    Choose(usize),
    /// Closes what lies over the screen.
    Dismiss,
    BackToOpener,
    /// Moves within what lies over the screen.
    Scroll(Motion),
}

pub fn global_keys(history: &History, has_way_back: bool) -> Section<Command> {
    let can_go = |direction| history.next_screen(direction).is_some();

    Section::new("Everywhere")
        .bind(
            [KeyCode::Tab],
            Command::ChangeTab(Motion::Forward),
            "Next tab",
        )
        .bind(
            [KeyCode::BackTab],
            Command::ChangeTab(Motion::Back),
            "Previous tab",
        )
        .bind('v', Command::ChangeScreen(Motion::Forward), "Next view")
        .bind('V', Command::ChangeScreen(Motion::Back), "Previous view")
        .bind(
            keys::ESCAPE,
            Command::GoBack,
            "Go back to the view that led here",
        )
        .when(has_way_back)
        .footer("back")
        .unlisted()
        .bind(
            'u',
            Command::Undo(Direction::Back),
            "Undo the last change on this tab",
        )
        .when(can_go(Direction::Back))
        .footer("undo")
        .bind('U', Command::Undo(Direction::Forward), "Redo it")
        .when(can_go(Direction::Forward))
        .bind(
            'y',
            Command::CopyValue,
            "Copy the exact value to the clipboard",
        )
        .bind(
            'e',
            Command::ListExports,
            "Export this view to a new file: its data, or a figure",
        )
        .found_by(["save", "csv", "svg", "picture", "slide", "handout"])
        .bind(
            [],
            Command::SetBackground(Background::Light),
            "Shade for a light background",
        )
        .bind(
            [],
            Command::SetBackground(Background::Dark),
            "Shade for a dark background",
        )
        .bind(
            ':',
            Command::ListCommands,
            "Search the views and commands of every tab",
        )
        .unlisted()
        .bind(
            [Char('?'), KeyCode::F(1)],
            Command::OpenHelp,
            "Help: this view's keys, and the game explained",
        )
        .bind(
            'q',
            Command::Quit,
            "Quit (Ctrl-C even while typing; Ctrl-Z suspends)",
        )
        .footer("quit")
}

pub fn help_keys() -> Section<Command> {
    Section::new("Help")
        .up_down(Command::Scroll, "Scroll")
        .footer("scroll")
        .pages(Command::Scroll)
        .footer("page")
        .bind(
            [KeyCode::Esc, Char('?'), Char('q')],
            Command::Dismiss,
            "Close the help",
        )
        .footer("close")
}

/// In a list, letters narrow it and are not taken as keys.
pub fn menu_keys(on_digit: Option<Command>, has_opener: bool) -> Section<Command> {
    let section = Section::new("In a list");
    let section = match on_digit {
        Some(command) => section.bind(Key::Digits, command, "Type another value"),
        None => section,
    };

    section
        .steps([KeyCode::Up], [KeyCode::Down], Command::Scroll, "Move")
        .footer("move")
        .pages(Command::Scroll)
        .bind(keys::ENTER, Command::Accept, "Choose")
        .footer("choose")
        .bind(
            keys::ESCAPE,
            Command::BackToOpener,
            "Go back to the list before",
        )
        .when(has_opener)
        .footer("back")
        .bind(keys::ESCAPE, Command::Dismiss, "Close")
        .footer("close")
}

pub fn prompt_keys(has_ending: bool) -> Section<Command> {
    Section::new("While typing")
        .bind(
            [KeyCode::Tab, KeyCode::Right],
            Command::Complete,
            "Take the ending shown after the cursor",
        )
        .when(has_ending)
        .footer("complete")
        .bind(
            keys::ENTER,
            Command::Accept,
            "Accept the text; Ctrl-U clears it, and Ctrl-W a word",
        )
        .footer("accept")
        .bind(keys::ESCAPE, Command::Dismiss, "Go back to what you had")
        .footer("cancel")
}

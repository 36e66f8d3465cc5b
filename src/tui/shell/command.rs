//! What a key or a click can ask for, and the keys that are the same on every tab.

use crossterm::event::KeyCode::{self, Char};

use super::keymap::{Section, keys};
use super::motion::Motion;
use super::tab_name::TabName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command<A> {
    /// One of the current tab's own actions.
    Tab(A),
    OpenTab(TabName),
    NextTab,
    PreviousTab,
    CopyValue,
    Export,
    OpenHelp,
    Quit,
    /// Enter, in what lies over the tab.
    Accept,
    /// Closes what lies over the tab.
    Dismiss,
    /// Moves within what lies over the tab.
    Scroll(Motion),
}

pub(super) fn global_keys<A>() -> Section<Command<A>> {
    Section::new("Everywhere")
        .bind('1', Command::OpenTab(TabName::Penney), "open a tab")
        .bind('2', Command::OpenTab(TabName::SayN), "open a tab")
        .bind('3', Command::OpenTab(TabName::Bridge), "open a tab")
        .bind([KeyCode::Tab], Command::NextTab, "next tab")
        .bind([KeyCode::BackTab], Command::PreviousTab, "previous tab")
        .bind(
            'y',
            Command::CopyValue,
            "copy the exact value to the clipboard",
        )
        .footer("copy")
        .bind(
            'e',
            Command::Export,
            "write this view to a new CSV file in the current folder",
        )
        .footer("export")
        .bind([Char('?'), KeyCode::F(1)], Command::OpenHelp, "this help")
        .bind(
            'q',
            Command::Quit,
            "quit; Ctrl-C quits even while typing, and Ctrl-Z suspends",
        )
        .footer("quit")
}

pub(super) fn help_keys<A>() -> Section<Command<A>> {
    Section::new("Help")
        .up_down(Command::Scroll, "scroll")
        .footer("scroll")
        .pages(Command::Scroll)
        .footer("page")
        .bind(
            [KeyCode::Esc, Char('?'), Char('q')],
            Command::Dismiss,
            "close the help",
        )
        .footer("close")
}

pub(super) fn prompt_keys<A>() -> Section<Command<A>> {
    Section::new("While typing")
        .bind(
            keys::ENTER,
            Command::Accept,
            "accept the text; Ctrl-U clears it, and Ctrl-W a word",
        )
        .footer("accept")
        .bind(keys::ESCAPE, Command::Dismiss, "go back to what you had")
        .footer("cancel")
}

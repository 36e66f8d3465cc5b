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
    ListCommands,
    OpenHelp,
    Quit,
    /// Enter, in what lies over the tab.
    Accept,
    /// Takes the ending that a prompt offers.
    Complete,
    /// A click on this row of a list.
    Choose(usize),
    /// Closes what lies over the tab.
    Dismiss,
    /// Moves within what lies over the tab.
    Scroll(Motion),
}

pub(super) fn global_keys<A>() -> Section<Command<A>> {
    Section::new("Everywhere")
        .bind([KeyCode::Tab], Command::NextTab, "Next tab")
        .bind([KeyCode::BackTab], Command::PreviousTab, "Previous tab")
        .bind([], Command::OpenTab(TabName::Penney), "Go to Penney's game")
        .bind([], Command::OpenTab(TabName::SayN), "Go to Don't Say N")
        .bind([], Command::OpenTab(TabName::Bridge), "Go to Bridge")
        .bind(
            'y',
            Command::CopyValue,
            "Copy the exact value to the clipboard",
        )
        .bind('e', Command::Export, "Export this view to a new file here")
        .bind(':', Command::ListCommands, "Search the commands")
        .bind(
            [Char('?'), KeyCode::F(1)],
            Command::OpenHelp,
            "Help: the game explained, and every key",
        )
        .bind(
            'q',
            Command::Quit,
            "Quit (Ctrl-C even while typing; Ctrl-Z suspends)",
        )
        .footer("quit")
}

pub(super) fn help_keys<A>() -> Section<Command<A>> {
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

/// In a list that can be searched, letters are typed and not taken as keys.
pub(super) fn menu_keys<A>(is_searchable: bool) -> Section<Command<A>> {
    let section = Section::new("In a list");
    let section = if is_searchable {
        section.steps([KeyCode::Up], [KeyCode::Down], Command::Scroll, "Move")
    } else {
        section
            .bind('q', Command::Dismiss, "Close")
            .up_down(Command::Scroll, "Move")
    };

    section
        .footer("move")
        .pages(Command::Scroll)
        .bind(keys::ENTER, Command::Accept, "Choose")
        .footer("choose")
        .bind(keys::ESCAPE, Command::Dismiss, "Close")
        .footer("close")
}

pub(super) fn prompt_keys<A>() -> Section<Command<A>> {
    Section::new("While typing")
        .bind(
            [KeyCode::Tab, KeyCode::Right],
            Command::Complete,
            "Take the ending shown after the cursor",
        )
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

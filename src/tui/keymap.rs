//! The one table behind the keys, the footer and the help.

use crossterm::event::KeyCode::{self, Char};
use crossterm::event::{KeyEvent, KeyModifiers};

use super::Tab;
use super::action::Action::{self, *};

pub(super) struct Binding {
    pub(super) keys: &'static [(KeyCode, Action)],
    /// How the keys are written.
    pub(super) name: &'static str,
    /// For the footer. Empty if only the help lists it.
    pub(super) label: &'static str,
    pub(super) help: &'static str,
}

pub(super) struct Section {
    pub(super) title: &'static str,
    pub(super) bindings: &'static [Binding],
}

const fn bind(
    keys: &'static [(KeyCode, Action)],
    name: &'static str,
    label: &'static str,
    help: &'static str,
) -> Binding {
    Binding {
        keys,
        name,
        label,
        help,
    }
}

/// A binding of one character.
macro_rules! key {
    ($key:literal, $action:expr, $label:expr, $help:expr) => {
        bind(&[(Char($key), $action)], concat!($key), $label, $help)
    };
}

const UP_DOWN: &[(KeyCode, Action)] = &[
    (KeyCode::Up, Up),
    (KeyCode::Down, Down),
    (Char('k'), Up),
    (Char('j'), Down),
];
const LEFT_RIGHT: &[(KeyCode, Action)] = &[
    (KeyCode::Left, Left),
    (KeyCode::Right, Right),
    (Char('h'), Left),
    (Char('l'), Right),
];
const PAGES: &[(KeyCode, Action)] = &[
    (KeyCode::PageUp, PageUp),
    (KeyCode::PageDown, PageDown),
    (KeyCode::Home, Home),
    (KeyCode::End, End),
];
const MORE_FEWER: &[(KeyCode, Action)] = &[
    (Char('+'), More),
    (Char('='), More),
    (Char('-'), Fewer),
    (Char('_'), Fewer),
];
const VIEWS: &[(KeyCode, Action)] = &[(Char('v'), NextView), (Char('V'), PreviousView)];
const ENTER: &[(KeyCode, Action)] = &[(KeyCode::Enter, Confirm)];
const ESCAPE: &[(KeyCode, Action)] = &[(KeyCode::Esc, Back)];
const PAGING: Binding = bind(
    PAGES,
    "PgUp PgDn Home End",
    "",
    "move by a page, or to an end",
);

pub(super) const GLOBAL: Section = Section {
    title: "Everywhere",
    bindings: &[
        bind(
            &[
                (Char('1'), Open(Tab::Penney)),
                (Char('2'), Open(Tab::SayN)),
                (Char('3'), Open(Tab::Bridge)),
            ],
            "1 2 3",
            "",
            "open a tab",
        ),
        bind(
            &[(KeyCode::Tab, NextTab), (KeyCode::BackTab, PreviousTab)],
            "Tab Shift-Tab",
            "",
            "next or previous tab",
        ),
        key!('y', Copy, "copy", "copy the exact value to the clipboard"),
        key!(
            'e',
            Export,
            "export",
            "write this view to a new CSV file in the current folder"
        ),
        bind(
            &[(Char('?'), Help), (KeyCode::F(1), Help)],
            "?",
            "",
            "this help",
        ),
        key!(
            'q',
            Quit,
            "quit",
            "quit; Ctrl-C quits even while typing, and Ctrl-Z suspends"
        ),
    ],
};

pub(super) const HELP: Section = Section {
    title: "Help",
    bindings: &[
        bind(UP_DOWN, "↑↓", "scroll", ""),
        bind(PAGES, "PgUp PgDn", "page", ""),
        bind(
            &[(KeyCode::Esc, Help), (Char('?'), Help), (Char('q'), Help)],
            "Esc",
            "close",
            "",
        ),
    ],
};

pub(super) const PROMPT: Section = Section {
    title: "While typing",
    bindings: &[
        bind(ENTER, "Enter", "accept", "accept the text"),
        bind(ESCAPE, "Esc", "cancel", "go back to what you had"),
        bind(
            &[],
            "Ctrl-U",
            "clear",
            "clear the line; Ctrl-W deletes a word",
        ),
    ],
};

pub(super) const PENNEY: Section = Section {
    title: "Penney",
    bindings: &[
        bind(MORE_FEWER, "+/-", "k", "longer or shorter patterns"),
        bind(VIEWS, "v", "view", "next view; V for the previous one"),
        key!(
            'b',
            BestReply,
            "best reply",
            "select Zara's best reply to this pattern"
        ),
        key!('o', NextOptimal, "optimal", "select the next optimal pair"),
        key!(
            '/',
            Type,
            "find",
            "type Yvonne's pattern and let Zara answer, or type both: RRB vs BRR"
        ),
        key!('r', Rules, "rules", "next rule set"),
        key!('d', Deck, "deck", "change the deck"),
        key!('w', Why, "why", "see why the selected pair ends as it does"),
        key!('p', Play, "play", "deal the selected pair"),
        bind(ESCAPE, "Esc", "", "back to the matrix"),
    ],
};

pub(super) const MATRIX: Section = Section {
    title: "Matrix",
    bindings: &[
        bind(
            UP_DOWN,
            "↑↓",
            "Yvonne",
            "change Yvonne's pattern (also k and j)",
        ),
        bind(
            LEFT_RIGHT,
            "←→",
            "Zara",
            "change Zara's pattern (also h and l)",
        ),
        PAGING,
        key!(
            'z',
            Zoom,
            "zoom",
            "switch between numbers and a dense heat map"
        ),
    ],
};

pub(super) const REPLIES: Section = Section {
    title: "Best replies",
    bindings: &[
        bind(UP_DOWN, "↑↓", "move", "change the row"),
        PAGING,
        key!('s', Sort, "sort", "sort by pattern or by chance"),
        key!(
            'f',
            Filter,
            "filter",
            "all rows, optimal rows, or rows where the textbook reply fails"
        ),
        bind(ENTER, "Enter", "", "show this pair in the matrix"),
    ],
};

pub(super) const ALL_K: Section = Section {
    title: "All k",
    bindings: &[
        bind(UP_DOWN, "↑↓", "move", "change the row"),
        PAGING,
        bind(ENTER, "Enter", "open", "open this k"),
    ],
};

pub(super) const WHY: Section = Section {
    title: "Why",
    bindings: &[
        bind(UP_DOWN, "↑↓", "Zara", "walk through Zara's leading replies"),
        bind(
            LEFT_RIGHT,
            "←→",
            "Yvonne",
            "change Yvonne's pattern; Zara answers",
        ),
    ],
};

pub(super) const PLAY: Section = Section {
    title: "Play",
    bindings: &[
        bind(
            &[(Char(' '), Step), (KeyCode::Enter, Step)],
            "Space",
            "deal",
            "deal the next card, or start the next game",
        ),
        bind(LEFT_RIGHT, "←→", "step", "take a card back, or deal one"),
        bind(PAGES, "Home End", "", "to the first or the last card"),
        key!('a', Animate, "auto", "start or stop dealing by itself"),
        key!('n', New, "new", "shuffle again, with the next seed"),
        key!(
            'f',
            FastForward,
            "fast-forward",
            "start or stop tallying many games"
        ),
    ],
};

pub(super) const SAY_N: Section = Section {
    title: "Don't Say N",
    bindings: &[
        bind(LEFT_RIGHT, "←→", "choose", "choose a number (also h and l)"),
        bind(
            PAGES,
            "PgUp PgDn Home End",
            "",
            "choose in larger steps, or the least or the most",
        ),
        bind(
            &[(KeyCode::Enter, Confirm), (Char(' '), Confirm)],
            "Enter",
            "say",
            "say the chosen number",
        ),
        key!('/', Type, "type", "type a number to say"),
        bind(
            &[(Char('n'), New), (KeyCode::Enter, New)],
            "n",
            "new game",
            "play again",
        ),
        key!('u', Undo, "undo", "take back your last move"),
        key!('i', Hint, "hint", "show a winning move, if there is one"),
        key!('g', SetGame, "N and K", "set N and K"),
        key!('s', Starter, "starter", "swap who starts"),
        key!(
            'o',
            Opponent,
            "opponent",
            "perfect bot, fallible bot, or a second person"
        ),
        key!('v', Ending, "variant", "reaching N loses, or wins"),
        key!(
            'w',
            Secret,
            "rule",
            "show or hide the winning numbers and their rule"
        ),
        key!(
            'p',
            Protocol,
            "protocol",
            "show the game as a judge and a solution would write it"
        ),
        key!('r', Resign, "resign", "give up this game"),
        bind(UP_DOWN, "↑↓", "", "scroll the history"),
    ],
};

pub(super) const BRIDGE: Section = Section {
    title: "Bridge",
    bindings: &[
        bind(
            LEFT_RIGHT,
            "←→",
            "bar",
            "move the cursor along the chart (also h and l)",
        ),
        PAGING,
        bind(UP_DOWN, "↑↓", "fact", "choose a fact (also k and j)"),
        bind(
            &[(KeyCode::Enter, Type), (Char('/'), Type)],
            "Enter",
            "edit",
            "edit the chosen fact",
        ),
        bind(
            VIEWS,
            "v",
            "chart",
            "points, suit length, patterns or splits; V goes back",
        ),
        key!('o', Whose, "whose", "chart the next seat or side"),
        key!('s', Suit, "suit", "the next suit"),
        bind(MORE_FEWER, "+/-", "missing", "more or fewer missing cards"),
        key!('a', Puzzle, "answers", "show or hide the puzzle's answers"),
        key!(
            'c',
            Cumulative,
            "cumulative",
            "chart \"at least\", or \"exactly\""
        ),
        key!(
            'g',
            Logarithmic,
            "log",
            "a logarithmic scale, to see the tail"
        ),
        key!('p', Presets, "presets", "pick a common call for a seat"),
        key!('r', New, "deal", "deal South a random hand"),
        bind(
            &[(Char('x'), ClearField), (KeyCode::Delete, ClearField)],
            "x",
            "clear",
            "clear the chosen fact",
        ),
        key!('X', ClearAll, "", "clear all facts"),
        key!(
            'Y',
            CopyCommand,
            "",
            "copy the command that reproduces this chart"
        ),
    ],
};

pub(super) const PRESETS: Section = Section {
    title: "Presets",
    bindings: &[
        bind(UP_DOWN, "↑↓", "call", "choose a call"),
        bind(LEFT_RIGHT, "←→", "seat", "choose who made it"),
        bind(ENTER, "Enter", "use", "make it that seat's fact"),
        bind(
            &[(KeyCode::Esc, Back), (Char('p'), Back)],
            "Esc",
            "close",
            "close the list",
        ),
    ],
};

pub(super) const PUZZLE: Section = Section {
    title: "Puzzle",
    bindings: &[
        bind(UP_DOWN, "↑↓", "move", ""),
        PAGING,
        bind(
            &[(KeyCode::Esc, Back), (Char('a'), Back)],
            "Esc",
            "back to the chart",
            "",
        ),
    ],
};

/// Whether Ctrl is held. AltGr arrives as Ctrl and Alt together on Windows, and types a plain character.
pub(super) fn is_control(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}

/// The keys that work in every mode.
pub(super) fn interrupt(key: KeyEvent) -> Option<Action> {
    match key.code {
        Char('c') if is_control(key) => Some(Quit),
        Char('z') if is_control(key) => Some(Suspend),
        _ => None,
    }
}

/// The first action bound to `key` that works now.
pub(super) fn action(
    sections: &[&Section],
    key: KeyEvent,
    works: impl Fn(Action) -> bool,
) -> Option<Action> {
    if matches!(key.code, Char(_)) && is_control(key) {
        return None;
    }
    let bound = sections
        .iter()
        .flat_map(|section| section.bindings)
        .flat_map(|binding| binding.keys);
    bound
        .filter(|(code, _)| *code == key.code)
        .map(|&(_, action)| action)
        .find(|&action| works(action))
}

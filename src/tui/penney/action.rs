//! What a key or a click can ask of the Penney tab.

use crate::penney::Pair;
use crate::tui::shell::Motion;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Matrix,
    Replies,
    AllK,
    Why,
    Play,
}

impl View {
    pub(super) const ALL: [Self; 5] = [
        Self::Matrix,
        Self::Replies,
        Self::AllK,
        Self::Why,
        Self::Play,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Action {
    OpenView(View),
    NextView,
    PreviousView,
    Lengthen,
    Shorten,
    NextRules,
    TypeDeck,
    TypePatterns,

    SelectPair(Pair),
    SelectBestReply,
    SelectNextOptimal,
    /// Zara's pattern stays.
    MoveYvonne(Motion),
    MoveZara(Motion),
    /// Zara answers with her best reply.
    MoveYvonneAndReply(Motion),
    MoveInReplies(Motion),
    MoveInRanking(Motion),
    MoveInLengths(Motion),
    OpenChosenLength,

    ToggleDenseMatrix,
    ToggleSortByChance,
    NextFilter,
    Play(PlayAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum PlayAction {
    /// Deals a card, or starts the next game.
    Deal,
    MoveThroughCards(Motion),
    ToggleAutoDeal,
    Shuffle,
    ToggleTally,
}

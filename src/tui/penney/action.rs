//! What a key or a click can ask of the Penney tab.

use super::listing::Filter;
use super::race::RaceAction;
use crate::penney::{Coin, Colour, Deck, Pair, Rules};
use crate::tui::shell::Motion;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Matrix,
    Optimal,
    Replies,
    Why,
    Play,
    Race,
}

impl View {
    pub(crate) const ALL: [Self; 6] = [
        Self::Matrix,
        Self::Optimal,
        Self::Replies,
        Self::Why,
        Self::Play,
        Self::Race,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Matrix => "Matrix",
            Self::Optimal => "Optimal",
            Self::Replies => "Replies",
            Self::Why => "Why",
            Self::Play => "Play",
            Self::Race => "Race",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Action {
    OpenView(View),
    NextView,
    PreviousView,
    /// Opens Why on the row of the list, whatever pair was selected before.
    ExplainReply,
    /// Shows every number from the other player's side.
    TurnSides,

    Lengthen,
    Shorten,
    ListLengths,
    TypeLength,
    SetLength(usize),
    ListRules,
    SetRules(Rules),
    ListDecks,
    TypeDeck,
    SetDeck(Deck),
    /// Lists whichever the rules use.
    ListDecksOrCoins,
    TypeCoin,
    SetCoin(Coin),
    FewerHeads,
    MoreHeads,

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
    MoveInOptimalPairs(Motion),

    ZoomOut,
    ZoomIn,
    ToggleSortByChance,
    ListFilters,
    SetFilter(Filter),
    Play(PlayAction),
    Race(RaceAction),
    Challenge(ChallengeAction),
}

impl Action {
    /// Whether it changes only how things are shown.
    pub(super) fn only_looks(self) -> bool {
        matches!(
            self,
            Self::OpenView(_)
                | Self::NextView
                | Self::PreviousView
                | Self::TurnSides
                | Self::ToggleSortByChance
        )
    }

    /// The one view in which this makes sense, and which it opens when it is asked for elsewhere.
    pub(super) fn home(self) -> Option<View> {
        match self {
            Self::ZoomOut | Self::ZoomIn => Some(View::Matrix),
            Self::ToggleSortByChance | Self::ListFilters | Self::SetFilter(_) => {
                Some(View::Replies)
            }
            Self::Race(_) => Some(View::Race),
            Self::Play(_) | Self::Challenge(_) => Some(View::Play),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum PlayAction {
    /// Deals a card, or starts the next game.
    Deal,
    /// A card from a real deck.
    EnterCard(Colour),
    MoveThroughCards(Motion),
    ToggleAutoDeal,
    Shuffle,
    ToggleTally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum ChallengeAction {
    /// Opens the challenge, or starts another pick.
    Pick,
    AddCard(Colour),
    TakeBack,
    DealRounds(usize),
    ToggleOdds,
    Leave,
}

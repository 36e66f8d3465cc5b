//! What a key or a click can ask of the Bridge tab.

use super::form::Field;
use super::plot::Measure;
use crate::bridge::{Suit, Who};
use crate::report::bridge::DealFormat;
use crate::tui::shell::Motion;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Points,
    Length,
    Shapes,
    Splits,
    Cards,
    Deals,
}

impl View {
    pub(crate) const ALL: [Self; 6] = [
        Self::Points,
        Self::Length,
        Self::Shapes,
        Self::Splits,
        Self::Cards,
        Self::Deals,
    ];

    pub(super) fn is_chart(self) -> bool {
        !matches!(self, Self::Cards | Self::Deals)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Points => "Points",
            Self::Length => "Length",
            Self::Shapes => "Shapes",
            Self::Splits => "Splits",
            Self::Cards => "Cards",
            Self::Deals => "Deals",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Action {
    OpenView(View),
    NextView,
    PreviousView,
    ListWhose,
    ChartWho(Who),
    ListSuits,
    ChartSuit(Suit),
    ListMissing,
    SetMissing(usize),
    MoreMissing,
    FewerMissing,
    ListScales,
    ChartMeasure(Measure),
    ListSplitBases,
    MoveCursor(Motion),
    TypeCursor,
    ToggleCumulative,
    ToggleLogarithmic,
    CopyCommand,

    MoveInHonours(Motion),

    MoveInDeals(Motion),
    TypeBoardNumber,
    NewSeed,
    TypeSeed,
    ListSetSizes,
    SetSetSize(usize),
    TypeSetSize,
    ListFormats,
    SetFormat(DealFormat),

    MoveInFields(Motion),
    EditChosenField,
    EditField(Field),
    /// Puts this text in a field.
    Fill(Field, &'static str),
    ClearChosenField,
    ClearAllFields,
    DealRandomHand,
    ListPresets,
    ListBoards,
    /// By its index in the file.
    UseBoard(usize),

    OpenPuzzle,
    MoveInPuzzle(Motion),
    ClosePuzzle,
}

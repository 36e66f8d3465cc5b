//! Why a hand or a deal cannot be read.

use crate::bridge::{Seat, Suit};
use crate::text::{counted, quoted};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum HandFlaw {
    #[error("the hand has no cards: write one like AQT52.K4.973.T62")]
    NoCards,

    #[error("the text has no deal: PBN gives one in a Deal tag, and LIN in an md field")]
    NoDeal,

    #[error("{} has two hands: give one deal", .0.name())]
    SeatTwice(Seat),

    #[error(
        "the seats of these hands are unclear: put their English names, such as West, on a line above"
    )]
    UnnamedColumns,

    #[error("{} is in no hand of the diagram: give each hand four lines, one a suit", quoted(.0))]
    OutsideDiagram(String),

    #[error(
        "`V` is a jack in French and a queen in Dutch, and the hand may be either: write J or Q"
    )]
    JackOrQueen,

    #[error("`D` may be a queen or diamonds here: write Q or ♦")]
    QueenOrDiamonds,

    #[error("`X` may be a ten or a small card here: write 10 or x")]
    TenOrSpot,

    #[error("`H` may be a king or hearts here: write K or ♥")]
    KingOrHearts,

    #[error(
        "the text has {0} deals: give one, or choose a board of a file with --file and --board"
    )]
    SeveralDeals(usize),

    #[error("a deal has four hands, not {0}")]
    HandCount(usize),

    #[error("a deal has four hands, not {0}: write - for an unknown one")]
    PbnHandCount(usize),

    #[error("a deal starts with the seat of its first hand, as in N:")]
    NoFirstSeat,

    #[error(
        "{} has no suit before it: mark every suit, as in SAQ5 HK4, or none, as in AQ5.K4..",
        quoted(.0)
    )]
    NoSuitBefore(String),

    #[error(
        "{} is not a rank, and the other suits are not marked by letter",
        quoted(&.0.to_string())
    )]
    LetterAmongSymbols(char),

    #[error("{} is not one holding in {suit}: mark every suit or none, with - for a void", quoted(.ranks))]
    NotOneHolding { suit: Suit, ranks: String },

    #[error("{0} are given twice")]
    SuitTwice(Suit),

    #[error(
        "{} has {}: a hand has four, as in AQT52.K4.973.T62, or KJ84..AQ9763.J52 with a void",
        quoted(.hand),
        suits(*.count)
    )]
    SuitCount { hand: String, count: usize },

    #[error("{} is not a rank: use A, K, Q, J, T or 10, 9 to 2, or x", quoted(&.0.to_string()))]
    NotARank(char),
}

fn suits(count: usize) -> String {
    match count {
        5 => "five suits".into(),
        _ => counted(count as u64, "suit"),
    }
}

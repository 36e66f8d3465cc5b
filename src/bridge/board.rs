//! A deal as a board: one that is dealt here, or one that a file has.

use std::fmt::{self, Write};

use super::{Card, Deal, Rank, Seat, Suit};

/// What a PBN or LIN file says of one board, in slices of its text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Record<'a> {
    pub label: Option<&'a str>,
    /// `None` if it has no cards.
    pub deal: Option<&'a str>,
}

/// The sides that are vulnerable on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vulnerable {
    Neither,
    NorthSouth,
    EastWest,
    Both,
}

impl Vulnerable {
    const IN_TURN: [Self; 4] = [Self::Neither, Self::NorthSouth, Self::EastWest, Self::Both];

    /// As PBN has it: `None`, `NS`, `EW` or `All`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Neither => "None",
            Self::NorthSouth => "NS",
            Self::EastWest => "EW",
            Self::Both => "All",
        }
    }

    /// The word that goes before "vulnerable".
    pub fn name(self) -> &'static str {
        match self {
            Self::Neither => "neither",
            Self::NorthSouth => "North-South",
            Self::EastWest => "East-West",
            Self::Both => "both",
        }
    }

    pub fn includes(self, seat: Seat) -> bool {
        match seat {
            Seat::North | Seat::South => matches!(self, Self::NorthSouth | Self::Both),
            Seat::East | Seat::West => matches!(self, Self::EastWest | Self::Both),
        }
    }
}

/// A deal with its board number, which settles the dealer and the vulnerability as on the 16 boards
/// of duplicate bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberedDeal {
    /// From 1.
    pub number: u32,
    pub deal: Deal,
    /// A dealer in place of the one whose turn it is.
    pub fixed_dealer: Option<Seat>,
}

impl NumberedDeal {
    pub fn dealer(&self) -> Seat {
        self.fixed_dealer
            .unwrap_or(Seat::ALL[self.boards_before() % 4])
    }

    /// Each round of four boards starts one step further on than the last.
    pub fn vulnerable(&self) -> Vulnerable {
        let before = self.boards_before();
        Vulnerable::IN_TURN[(before + before / 4) % 4]
    }

    fn boards_before(&self) -> usize {
        self.number as usize - 1
    }

    /// Adds the hand of `seat`, as `AQ852.K4.973.T62`, with no string of its own.
    pub fn write_hand(&self, seat: Seat, out: &mut impl Write) -> fmt::Result {
        for suit in Suit::ALL {
            if suit != Suit::Spades {
                out.write_char('.')?;
            }
            self.write_holding(seat, suit, out)?;
        }
        Ok(())
    }

    pub fn write_holding(&self, seat: Seat, suit: Suit, out: &mut impl Write) -> fmt::Result {
        let hand = self.deal.hand(seat);
        let ranks = Rank::ALL.into_iter().rev();
        ranks
            .filter(|&rank| hand.contains(Card::new(suit, rank)))
            .try_for_each(|rank| out.write_char(rank.letter()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bridge::cards::BySeat;
    use crate::bridge::testing::with_hands;
    use crate::bridge::{Scale, lin, pbn, write_diagram};

    const HANDS: &str = "N:KJ94..AQ8652.J53 T7.QJT9.KT.AK987 AQ852.K4.973.T62 63.A876532.J4.Q4";

    fn board(number: u32) -> NumberedDeal {
        let facts = with_hands(&[HANDS]).unwrap();
        let deal = Deal::new(BySeat::from_fn(|seat| facts.hand(seat)));
        NumberedDeal {
            number,
            deal,
            fixed_dealer: None,
        }
    }

    fn written(write: impl FnOnce(&mut String) -> fmt::Result) -> String {
        let mut text = String::new();
        write(&mut text).unwrap();
        text
    }

    #[test]
    fn boards_follow_the_cycle_of_the_laws() {
        let cycle = "N None, E NS, S EW, W All, N NS, E EW, S All, W None, \
                     N EW, E All, S None, W NS, N All, E None, S NS, W EW";

        for (number, expected) in (1..=48).zip(cycle.split(", ").cycle()) {
            let board = board(number);
            let found = format!("{} {}", board.dealer(), board.vulnerable().code());
            assert_eq!(found, expected, "board {number}");
        }
    }

    #[test]
    fn pbn_starts_at_the_dealer_and_lin_at_south() {
        assert!(written(|out| pbn::write(&board(2), out)).contains(
            "[Dealer \"E\"]\r\n[Vulnerable \"NS\"]\r\n\
             [Deal \"E:T7.QJT9.KT.AK987 AQ852.K4.973.T62 63.A876532.J4.Q4 KJ94..AQ8652.J53\"]\r\n"
        ));
        assert!(!written(|out| pbn::write(&board(2), out)).contains('?'));
        assert_eq!(
            written(|out| lin::write(&board(2), out)),
            "qx|o2|pn|South,West,North,East|st||\
             md|4SAQ852HK4D973CT62,S63HA876532DJ4CQ4,SKJ94HDAQ8652CJ53,ST7HQJT9DKTCAK987\
             |rh||ah|Board 2|sv|n|pg||\n"
        );
    }

    #[test]
    fn every_form_reads_back() {
        for board in (1..=16).map(board) {
            for text in [
                written(|out| pbn::write(&board, out)),
                written(|out| lin::write(&board, out)),
                written(|out| write_diagram(&board, Scale::default(), out)),
            ] {
                assert_eq!(with_hands(&[&text]), with_hands(&[HANDS]), "{text}");
            }
        }
    }
}

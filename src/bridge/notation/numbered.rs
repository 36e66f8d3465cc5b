//! A deal as a numbered board, and how it is written in PBN, in LIN and as a diagram.

use std::fmt::{self, Write};

use crate::bridge::{Card, Deal, Hand, Rank, Scale, Seat, Suit};

/// The sides that are vulnerable on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Vulnerable {
    Neither,
    NorthSouth,
    EastWest,
    Both,
}

impl Vulnerable {
    const IN_TURN: [Self; 4] = [Self::Neither, Self::NorthSouth, Self::EastWest, Self::Both];

    /// As PBN has it: `None`, `NS`, `EW` or `All`.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Neither => "None",
            Self::NorthSouth => "NS",
            Self::EastWest => "EW",
            Self::Both => "All",
        }
    }

    /// The word that goes before "vulnerable".
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Neither => "neither",
            Self::NorthSouth => "North-South",
            Self::EastWest => "East-West",
            Self::Both => "both",
        }
    }

    pub(crate) fn includes(self, seat: Seat) -> bool {
        match seat {
            Seat::North | Seat::South => matches!(self, Self::NorthSouth | Self::Both),
            Seat::East | Seat::West => matches!(self, Self::EastWest | Self::Both),
        }
    }

    fn lin_letter(self) -> char {
        match self {
            Self::Neither => 'o',
            Self::NorthSouth => 'n',
            Self::EastWest => 'e',
            Self::Both => 'b',
        }
    }
}

/// A deal with its board number, which settles the dealer and the vulnerability as on the 16 boards
/// of duplicate bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NumberedDeal {
    /// From 1.
    pub(crate) number: u32,
    pub(crate) deal: Deal,
    /// A dealer in place of the one whose turn it is.
    pub(crate) fixed_dealer: Option<Seat>,
}

impl NumberedDeal {
    /// The lines that a file in PBN's export format starts with.
    pub(crate) const PBN_HEADER: &str = "% PBN 2.1\n% EXPORT\n";

    pub(crate) fn dealer(&self) -> Seat {
        self.fixed_dealer
            .unwrap_or(Seat::ALL[self.boards_before() % 4])
    }

    /// Each round of four boards starts one step further on than the last.
    pub(crate) fn vulnerable(&self) -> Vulnerable {
        let before = self.boards_before();
        Vulnerable::IN_TURN[(before + before / 4) % 4]
    }

    fn boards_before(&self) -> usize {
        self.number as usize - 1
    }

    /// Adds the hand of `seat`, as `AQ852.K4.973.T62`, with no string of its own.
    pub(crate) fn write_hand(&self, seat: Seat, out: &mut impl Write) -> fmt::Result {
        for suit in Suit::ALL {
            if suit != Suit::Spades {
                out.write_char('.')?;
            }
            write_holding(self.deal.hand(seat), suit, out)?;
        }
        Ok(())
    }

    /// Adds the 15 tags that PBN's export format demands, in its order, and the empty line that ends
    /// a game. The hands start at the dealer, as it also demands.
    pub(crate) fn write_pbn(&self, out: &mut impl Write) -> fmt::Result {
        let dealer = self.dealer();

        out.write_str("[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n")?;
        writeln!(out, "[Board \"{}\"]", self.number)?;
        out.write_str("[West \"?\"]\n[North \"?\"]\n[East \"?\"]\n[South \"?\"]\n")?;
        writeln!(out, "[Dealer \"{dealer}\"]")?;
        writeln!(out, "[Vulnerable \"{}\"]", self.vulnerable().code())?;

        write!(out, "[Deal \"{dealer}")?;
        for seat in clockwise_from(dealer) {
            out.write_char(if seat == dealer { ':' } else { ' ' })?;
            self.write_hand(seat, out)?;
        }
        out.write_str("\"]\n")?;

        out.write_str("[Scoring \"?\"]\n[Declarer \"?\"]\n[Contract \"?\"]\n[Result \"?\"]\n\n")
    }

    /// Adds one line of LIN, which lists the hands, and counts the dealer, clockwise from South.
    pub(crate) fn write_lin(&self, out: &mut impl Write) -> fmt::Result {
        let number = self.number;
        let dealer = match self.dealer() {
            Seat::South => 1,
            Seat::West => 2,
            Seat::North => 3,
            Seat::East => 4,
        };

        write!(out, "qx|o{number}|md|{dealer}")?;
        for seat in clockwise_from(Seat::South) {
            if seat != Seat::South {
                out.write_char(',')?;
            }
            for (suit, initial) in Suit::ALL.into_iter().zip(['S', 'H', 'D', 'C']) {
                out.write_char(initial)?;
                write_holding(self.deal.hand(seat), suit, out)?;
            }
        }

        let vulnerable = self.vulnerable().lin_letter();
        writeln!(out, "|rh||ah|Board {number}|sv|{vulnerable}|pg||")
    }

    /// Adds the hands round a compass, each with its points on `scale`.
    pub(crate) fn write_diagram(&self, scale: Scale, out: &mut String) -> fmt::Result {
        const MIDDLE: usize = 14;
        const RIGHT: usize = 28;

        let (dealer, vulnerable) = (self.dealer().name(), self.vulnerable().name());
        writeln!(
            out,
            "Board {}, dealer {dealer}, {vulnerable} vulnerable",
            self.number
        )?;

        self.write_band(&[(Seat::North, MIDDLE)], scale, out)?;
        self.write_band(&[(Seat::West, 0), (Seat::East, RIGHT)], scale, out)?;
        self.write_band(&[(Seat::South, MIDDLE)], scale, out)
    }

    /// Hands side by side, each seat's from its own column.
    fn write_band(&self, seats: &[(Seat, usize)], scale: Scale, out: &mut String) -> fmt::Result {
        for &(seat, column) in seats {
            pad_to(column, out);
            let points = self.deal.hand(seat).points(scale);
            write!(out, "{} ({points} hcp)", seat.name())?;
        }
        out.push('\n');

        for suit in Suit::ALL {
            for &(seat, column) in seats {
                pad_to(column, out);
                out.extend([suit.symbol(), ' ']);

                let hand = self.deal.hand(seat);
                match hand.lengths()[suit] {
                    0 => out.push('-'),
                    _ => write_holding(hand, suit, out)?,
                }
            }
            out.push('\n');
        }
        Ok(())
    }
}

fn clockwise_from(first: Seat) -> impl Iterator<Item = Seat> {
    std::iter::successors(Some(first), |seat| Some(seat.next())).take(Seat::ALL.len())
}

fn write_holding(hand: Hand, suit: Suit, out: &mut impl Write) -> fmt::Result {
    let ranks = Rank::ALL.into_iter().rev();
    ranks
        .filter(|&rank| hand.contains(Card::new(suit, rank)))
        .try_for_each(|rank| out.write_char(rank.letter()))
}

/// Fills the last line of `text` with spaces up to `column`.
fn pad_to(column: usize, text: &mut String) {
    let used = text.chars().rev().take_while(|&c| c != '\n').count();
    text.extend(std::iter::repeat_n(' ', column.saturating_sub(used)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bridge::cards::BySeat;
    use crate::bridge::testing::with_hands;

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
        assert!(written(|out| board(2).write_pbn(out)).contains(
            "[Dealer \"E\"]\n[Vulnerable \"NS\"]\n\
             [Deal \"E:T7.QJT9.KT.AK987 AQ852.K4.973.T62 63.A876532.J4.Q4 KJ94..AQ8652.J53\"]\n"
        ));
        assert_eq!(
            written(|out| board(2).write_lin(out)),
            "qx|o2|md|4SAQ852HK4D973CT62,S63HA876532DJ4CQ4,SKJ94HDAQ8652CJ53,ST7HQJT9DKTCAK987\
             |rh||ah|Board 2|sv|n|pg||\n"
        );
    }

    #[test]
    fn every_form_reads_back() {
        for board in (1..=16).map(board) {
            for text in [
                written(|out| board.write_pbn(out)),
                written(|out| board.write_lin(out)),
                written(|out| board.write_diagram(Scale::default(), out)),
            ] {
                assert_eq!(with_hands(&[&text]), with_hands(&[HANDS]), "{text}");
            }
        }
    }
}

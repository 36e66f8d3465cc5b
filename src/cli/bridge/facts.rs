//! The options that say what is known of a deal.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{deal_file, system_file};
use crate::bridge::{self, Boards, Claim, Facts, Scale, Seat, Who};
use crate::cli::args::count;
use crate::cli::failure::Failure;
use crate::cli::underlined::Underlined;
use crate::text::{Mistake, listed, quoted};

#[derive(Args)]
pub struct FactArgs {
    /// Known cards, South's by default: AQ852.K4.973.T62, or a PBN or LIN deal
    #[arg(long, value_name = "[SEAT:]CARDS", allow_hyphen_values = true)]
    hand: Vec<OsString>,
    /// Known cards from a PBN, LIN or text file; - is standard input
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// A board of the file, by the label that the file gives it: 12 or 1-2
    #[arg(long, value_name = "LABEL", requires = "file")]
    board: Option<String>,
    /// The file's Nth deal, whatever its label
    #[arg(long, value_name = "N", requires = "file", conflicts_with = "board", value_parser = count)]
    nth: Option<usize>,
    /// Keep only these seats' cards, as they were seen at the table: S,N
    #[arg(long, value_name = "SEATS", value_delimiter = ',', value_parser = who)]
    see: Vec<Who>,
    /// Something known, such as "N: 15-17 balanced"
    #[arg(long, value_name = "CLAIM", value_parser = claim)]
    given: Vec<Claim>,
    /// The point scale [default: A=4,K=3,Q=2,J=1]
    #[arg(long, value_name = "SCALE")]
    points: Option<Scale>,
    /// The system for `opens` and `passes`: a file, or weak-notrump [default: five-card-majors]
    #[arg(long, value_name = "FILE")]
    pub system: Option<PathBuf>,
}

impl FactArgs {
    pub fn boards(&self) -> Result<Boards, Failure> {
        let Some(path) = &self.file else {
            return Ok(Boards::default());
        };
        let boards = deal_file::read(path)?;
        // Any text passes for one board, so it is read before it is said to be one.
        if boards.count() == 1 {
            facts_of(&boards.deal(0))?;
        }
        Ok(boards)
    }

    pub fn seen(&self) -> Vec<Seat> {
        if self.see.is_empty() {
            return Seat::ALL.into();
        }
        self.see.iter().flat_map(|who| who.seats()).collect()
    }

    /// The index of the board that the options name, or else of the only one.
    pub fn chosen(&self, boards: &Boards) -> Result<Option<usize>, Failure> {
        match (&self.board, self.nth) {
            (Some(label), _) => deal_file::by_label(boards, label).map(Some),
            (_, Some(nth)) => deal_file::by_place(boards, nth).map(Some),
            _ => Ok((boards.count() == 1).then_some(0)),
        }
    }

    /// Call this once only: it may use up standard input.
    pub fn facts(&self) -> Result<Facts, Failure> {
        let boards = self.boards()?;
        let chosen = self.chosen(&boards)?;
        if chosen.is_none() && boards.count() > 0 {
            return Err(Failure::BadInput(deal_file::how_to_choose(&boards)));
        }
        self.facts_with(chosen.map(|index| boards.deal(index)))
    }

    pub fn facts_with(&self, deal: Option<String>) -> Result<Facts, Failure> {
        let mut facts = deal.as_deref().map_or(Ok(Facts::default()), facts_of)?;
        for hand in &self.hand {
            let hand = &hand.to_string_lossy();
            facts
                .read_hand(Seat::South, hand)
                .map_err(|mistake| hand_failure(hand, mistake))?;
        }

        let had_cards = !facts.is_empty();
        facts.keep_only(&self.seen());
        if had_cards && facts.is_empty() {
            return Err(Failure::BadInput(
                "--see keeps no card: none is given for those seats".into(),
            ));
        }
        check_no_suit_is_alone(&facts)?;

        for claim in &self.given {
            facts.add_claim(claim.clone());
        }
        facts.set_scale(self.points.unwrap_or_default());
        if let Some(path) = &self.system {
            facts.set_system(system_file::read(path)?);
        }
        Ok(facts)
    }
}

fn facts_of(deal: &str) -> Result<Facts, Failure> {
    let mut facts = Facts::default();
    facts
        .read_hand(Seat::South, deal)
        .map_err(|mistake| underlined("board", deal, mistake))?;
    Ok(facts)
}

fn check_no_suit_is_alone(facts: &Facts) -> Result<(), Failure> {
    let lone = |seat| Some((seat, facts.lone_suit(seat)?));
    let Some((first, suit)) = Seat::ALL.into_iter().find_map(lone) else {
        return Ok(());
    };

    let seats: Vec<_> = [first, first.partner()]
        .into_iter()
        .filter_map(lone)
        .collect();
    let given = |verb: &str| {
        let options = seats.iter().map(|&(seat, suit)| {
            let ranks = facts.hand(seat).holding(suit);
            format!("--given \"{seat}: {verb} {}{ranks}\"", suit.symbol())
        });
        Vec::from_iter(options).join(" ")
    };

    Err(Failure::BadInput(format!(
        "{} are given only {suit}, which may be their whole holdings, cards played, or cards \
         merely known. In place of the --hand of {}, type\n  \
         for whole holdings:  {}\n  \
         for cards known:     {}\n\
         For how the suit lies, and for cards played, use `bridge holdings` with --played",
        Who::side_of(first).name(),
        listed(seats.iter().map(|(seat, _)| seat.name()), "and"),
        given("exactly"),
        given("has"),
    )))
}

pub fn underlined(kind: &'static str, typed: &str, mistake: Mistake) -> Failure {
    Failure::BadInput(Underlined::new(kind, typed, mistake).to_string())
}

fn hand_failure(hand: &str, mistake: Mistake) -> Failure {
    let lower = hand.to_lowercase();
    let has_extension = [".pbn", ".lin", ".txt"]
        .iter()
        .any(|end| lower.ends_with(end));

    if has_extension || Path::new(hand).is_file() {
        Failure::BadInput(format!(
            "--hand takes cards: read {} with --file",
            quoted(hand)
        ))
    } else {
        underlined("hand", hand, mistake)
    }
}

pub fn claim(text: &str) -> Result<Claim, Underlined> {
    Claim::read(text).map_err(|mistake| Underlined::new("claim", text, mistake))
}

pub fn who(name: &str) -> Result<Who, bridge::Error> {
    bridge::vocabulary::who_is(name).map_or_else(|| name.parse(), Ok)
}

pub fn seat(name: &str) -> Result<Seat, bridge::Error> {
    let seat = bridge::vocabulary::who_is(name).and_then(Who::seat);
    seat.map_or_else(|| name.parse(), Ok)
}

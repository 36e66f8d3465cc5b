//! The options that say what is known of a deal.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::bridge::{self, Board, Claim, Facts, Scale, Seat, Who};
use crate::cli::deal_file;
use crate::cli::failure::Failure;
use crate::cli::underlined::Underlined;
use crate::text::quoted;

#[derive(Args)]
pub(super) struct FactArgs {
    /// Known cards, South's by default: AQ852.K4.973.T62, or a PBN or LIN deal
    #[arg(long, value_name = "[SEAT:]CARDS", allow_hyphen_values = true)]
    hand: Vec<OsString>,
    /// Known cards from a PBN, LIN or text file; - is standard input
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// Which of the file's boards
    #[arg(long, value_name = "N", requires = "file")]
    pub(super) board: Option<u32>,
    /// Keep only these seats' cards, as they were seen at the table: S,N
    #[arg(long, value_name = "SEATS", value_delimiter = ',', value_parser = who)]
    see: Vec<Who>,
    /// Something known, such as "N: 15-17 balanced"
    #[arg(long, value_name = "CLAIM", value_parser = claim)]
    given: Vec<Claim>,
    /// The point scale [default: A=4,K=3,Q=2,J=1]
    #[arg(long, value_name = "SCALE")]
    points: Option<Scale>,
}

impl FactArgs {
    pub(super) fn boards(&self) -> Result<Vec<Board>, Failure> {
        self.file.as_deref().map_or(Ok(Vec::new()), deal_file::read)
    }

    pub(super) fn seen(&self) -> Vec<Seat> {
        if self.see.is_empty() {
            return Seat::ALL.into();
        }
        self.see.iter().flat_map(|who| who.seats()).collect()
    }

    /// Call this once only: it may use up standard input.
    pub(super) fn facts(&self) -> Result<Facts, Failure> {
        self.facts_with_one_of(&self.boards()?)
    }

    pub(super) fn facts_with_one_of(&self, boards: &[Board]) -> Result<Facts, Failure> {
        let mut facts = Facts::default();
        if !boards.is_empty() {
            facts.add_hand(&deal_file::choose(boards, self.board)?.record)?;
        }
        for hand in &self.hand {
            let hand = &deal_file::decoded(hand.as_encoded_bytes().into());
            facts
                .add_hand(hand)
                .map_err(|error| hand_failure(hand, error))?;
        }

        let had_cards = !facts.is_empty();
        facts.keep_only(&self.seen());
        if had_cards && facts.is_empty() {
            return Err(Failure::BadInput(
                "--see keeps no card: none is given for those seats".into(),
            ));
        }

        for claim in &self.given {
            facts.add_claim(claim.clone());
        }
        facts.set_scale(self.points.unwrap_or_default());
        Ok(facts)
    }
}

fn hand_failure(hand: &str, error: bridge::Error) -> Failure {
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
        error.into()
    }
}

pub(super) fn claim(text: &str) -> Result<Claim, Underlined> {
    Claim::read(text).map_err(|mistake| Underlined::new("claim", text, mistake))
}

pub(super) fn who(name: &str) -> Result<Who, bridge::Error> {
    bridge::vocabulary::who_is(name).map_or_else(|| name.parse(), Ok)
}

pub(super) fn seat(name: &str) -> Result<Seat, bridge::Error> {
    let seat = bridge::vocabulary::who_is(name).and_then(Who::seat);
    seat.map_or_else(|| name.parse(), Ok)
}

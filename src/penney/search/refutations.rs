//! Guesses at the reply that will rule a pattern out.

use crate::penney::pattern::{Pair, Pattern};

/// How many of Yvonne's last cards make patterns alike.
const LAST_CARDS: usize = 2;

/// Replies that ruled patterns out, kept to be tried first on like patterns.
///
/// On a deck, how well a reply does depends mostly on what it puts before Yvonne's first cards, on
/// her red count and on her last few cards. A guess is still checked, so a bad one only costs time.
pub struct Refutations {
    /// By red count and last cards: a reply, and how far it overlapped the pattern that it beat.
    latest: Vec<Option<(Pattern, usize)>>,
}

impl Refutations {
    pub fn new() -> Self {
        Self {
            latest: vec![None; (Pattern::LONGEST + 1) << LAST_CARDS],
        }
    }

    pub fn guess(&self, yvonne: Pattern) -> Option<Pattern> {
        let (reply, overlap) = self.latest[place(yvonne)]?;
        Some(reply.ending_with_start_of(yvonne, overlap))
    }

    pub fn keep(&mut self, Pair { yvonne, zara }: Pair) {
        self.latest[place(yvonne)] = Some((zara, zara.longest_overlap(yvonne)));
    }
}

fn place(yvonne: Pattern) -> usize {
    yvonne.reds() << LAST_CARDS | yvonne.ending_number(LAST_CARDS)
}

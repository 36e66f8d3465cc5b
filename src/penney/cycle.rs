//! The paradox: patterns in a ring, each beaten by the next.

use std::collections::HashSet;
use std::iter;

use super::{Cell, Error, LONGEST_IN_CYCLE, Pair, Pattern, Solver};
use crate::Probability;

impl Solver {
    /// A ring in which each `zara` beats its `yvonne` and is the next `yvonne`; empty if there is
    /// none.
    ///
    /// The walk begins at `start`, which need not end up in the ring, and follows the strongest
    /// replies first. So the ring is one of best replies wherever those lead to one. Elsewhere a
    /// link's `zara` wins, but may not be the best reply.
    ///
    /// # Errors
    /// When `start` is not of this solver's length or has more than 6 cards, and as
    /// [`Self::solve`].
    pub fn cycle(&self, start: Pattern) -> Result<Vec<Cell>, Error> {
        self.check_length(start)?;
        if self.k() > LONGEST_IN_CYCLE {
            let work = "finding a cycle";
            return Err(Error::past_limit(
                self.game(),
                self.k(),
                work,
                LONGEST_IN_CYCLE,
            ));
        }

        let playable = self.playable()?;

        // At worst every pair is counted. A ring usually closes sooner.
        self.progress().begin((playable.len() as u64).pow(2));
        let mut search = RingSearch {
            solver: self,
            playable: playable.iter().collect(),
            seen: HashSet::new(),
            path: Vec::new(),
        };

        for pattern in iter::once(start).chain(playable.iter()) {
            if search.closes_ring(pattern)? {
                break;
            }
        }
        Ok(search.path)
    }
}

struct RingSearch<'a> {
    solver: &'a Solver,
    playable: Vec<Pattern>,
    seen: HashSet<Pattern>,
    path: Vec<Cell>,
}

impl RingSearch<'_> {
    /// Searches depth first. On success `path` is the ring.
    fn closes_ring(&mut self, yvonne: Pattern) -> Result<bool, Error> {
        if let Some(ring_start) = self.path.iter().position(|link| link.yvonne == yvonne) {
            self.path.drain(..ring_start);
            return Ok(true);
        }
        if !self.seen.insert(yvonne) {
            return Ok(false);
        }

        for link in self.winning_replies(yvonne)? {
            let next = link.zara;
            self.path.push(link);
            if self.closes_ring(next)? {
                return Ok(true);
            }
            self.path.pop();
        }
        Ok(false)
    }

    /// The replies that beat `yvonne`, strongest first.
    fn winning_replies(&self, yvonne: Pattern) -> Result<Vec<Cell>, Error> {
        let pairs: Vec<_> = self
            .playable
            .iter()
            .map(|&zara| Pair { yvonne, zara })
            .collect();
        let chances = self.solver.chances(&pairs)?;

        let mut winners = Vec::new();
        for (&zara, chance) in self.playable.iter().zip(chances) {
            if let Some(chance) = chance
                && chance < Probability::HALF
            {
                winners.push(Cell {
                    yvonne,
                    zara,
                    chance,
                });
            }
        }

        winners.sort_by(|a, b| a.chance.cmp(&b.chance));
        Ok(winners)
    }
}

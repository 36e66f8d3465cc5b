//! The paradox: patterns in a ring, each beaten by the next.

use std::collections::HashSet;

use super::{Error, Pattern, Reply, Solver};
use crate::Probability;

/// The longest patterns for which a ring is looked for.
pub(crate) const LONGEST_IN_CYCLE: usize = 6;

impl Solver {
    /// A ring in which each `zara` beats its `yvonne` and is the next `yvonne`; empty if there is none.
    ///
    /// The walk starts at `start` and follows the strongest replies first, so the ring is one of best replies
    /// wherever those lead to one.
    pub(crate) fn cycle(&self, start: Pattern) -> Result<Vec<Reply>, Error> {
        if start.k() > LONGEST_IN_CYCLE {
            return Err(Error::past_limit(
                self.game(),
                start.k(),
                "finding a cycle",
                LONGEST_IN_CYCLE,
            ));
        }
        let playable = self.playable()?;
        let mut walk = Walk {
            solver: self,
            all: playable.iter().collect(),
            seen: HashSet::new(),
            path: Vec::new(),
        };
        for pattern in std::iter::once(start).chain(playable.iter()) {
            if walk.closes_ring(pattern)? {
                break;
            }
        }
        Ok(walk.path)
    }
}

struct Walk<'a> {
    solver: &'a Solver,
    all: Vec<Pattern>,
    seen: HashSet<Pattern>,
    path: Vec<Reply>,
}

impl Walk<'_> {
    /// Searches depth first. On success `path` is the ring.
    fn closes_ring(&mut self, yvonne: Pattern) -> Result<bool, Error> {
        if let Some(at) = self.path.iter().position(|step| step.yvonne == yvonne) {
            self.path.drain(..at);
            return Ok(true);
        }
        if !self.seen.insert(yvonne) {
            return Ok(false);
        }
        let pairs: Vec<_> = self.all.iter().map(|&zara| (yvonne, zara)).collect();
        let replies = self.all.iter().zip(self.solver.chances(&pairs)?);
        let mut beaters: Vec<_> = replies
            .filter_map(|(&zara, chance)| {
                Some(Reply {
                    yvonne,
                    zara,
                    chance: chance?,
                })
            })
            .filter(|reply| reply.chance < Probability::HALF)
            .collect();
        beaters.sort_by(|a, b| a.chance.cmp(&b.chance));
        for reply in beaters {
            let next = reply.zara;
            self.path.push(reply);
            if self.closes_ring(next)? {
                return Ok(true);
            }
            self.path.pop();
        }
        Ok(false)
    }
}

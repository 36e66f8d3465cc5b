//! Which rows the list of best replies shows, and in what order.

use std::sync::Arc;

use super::PenneyTab;
use crate::penney::{Pattern, PatternSet, Patterns, Reply, Rules};

/// The longest patterns whose whole table the app holds, which sorting by chance needs.
pub(super) const LONGEST_HELD: usize = 18;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Filter {
    #[default]
    All,
    Optimal,
    TextbookFails,
}

#[derive(Default)]
pub(super) struct ListState {
    pub(super) by_chance: bool,
    pub(super) filter: Filter,
    pub(super) top: usize,
}

/// Rows picked from the whole table.
pub(super) struct Order {
    patterns: Vec<Pattern>,
    /// By a pattern's bits: its row, or the nearest one if it has none.
    rows: Vec<u32>,
}

impl Order {
    pub(super) fn of(table: &[Reply], k: usize, by_chance: bool, filter: Filter) -> Self {
        let mut kept: Vec<_> = table
            .iter()
            .filter(|reply| filter == Filter::All || !reply.is_textbook())
            .collect();
        if by_chance {
            kept.sort_by(|a, b| b.chance.cmp(&a.chance));
        }
        let mut rows = vec![0; 1 << k];
        (0..)
            .zip(&kept)
            .for_each(|(row, reply)| rows[reply.yvonne.bits() as usize] = row);
        Self {
            patterns: kept.iter().map(|reply| reply.yvonne).collect(),
            rows,
        }
    }
}

pub(super) enum Listing {
    Alphabetical(Patterns),
    Ordered(Arc<Order>),
    Pending,
    TooLong,
}

impl Listing {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Alphabetical(patterns) => patterns.len(),
            Self::Ordered(order) => order.patterns.len(),
            Self::Pending | Self::TooLong => 0,
        }
    }

    pub(super) fn get(&self, row: usize) -> Option<Pattern> {
        match self {
            Self::Alphabetical(patterns) => patterns.get(row),
            Self::Ordered(order) => order.patterns.get(row).copied(),
            Self::Pending | Self::TooLong => None,
        }
    }

    /// The row of `pattern`, or some row near if it has none.
    pub(super) fn position(&self, pattern: Pattern) -> usize {
        match self {
            Self::Alphabetical(patterns) => patterns.position(pattern),
            Self::Ordered(order) => order
                .rows
                .get(pattern.bits() as usize)
                .map_or(0, |&row| row as usize),
            Self::Pending | Self::TooLong => 0,
        }
    }
}

impl PenneyTab {
    /// The listing, where it follows from the rules or the solution without the whole table.
    pub(super) fn listing_without_table(&self) -> Option<Listing> {
        let (game, is_level) = (self.game, self.game.is_all_draws(self.k));
        let described = |test: &dyn Fn(Pattern) -> bool| {
            Listing::Alphabetical(Patterns::Described(PatternSet::matching(
                self.k,
                game.alphabet(),
                test,
            )))
        };
        match self.list.filter {
            Filter::Optimal => Some(self.solution().map_or(Listing::Pending, |solution| {
                Listing::Alphabetical(solution.optimal_patterns().clone())
            })),
            Filter::All if is_level || !self.list.by_chance => {
                Some(Listing::Alphabetical(Patterns::Described(self.playable)))
            }
            Filter::TextbookFails if game.rules() == Rules::Coin => Some(described(&|_| false)),
            // Where every pair is level, a textbook reply fails only by being illegal.
            Filter::TextbookFails if is_level => Some(described(&|yvonne| {
                game.is_playable(yvonne) && !self.has_textbook_reply(yvonne)
            })),
            _ => (self.k > LONGEST_HELD).then_some(Listing::TooLong),
        }
    }

    pub(super) fn listing(&self) -> Listing {
        self.listing_without_table().unwrap_or_else(|| {
            let order = self.work.order.latest().filter(|_| {
                self.work
                    .order
                    .is_for(&(self.list.by_chance, self.list.filter))
            });
            order.cloned().map_or(Listing::Pending, Listing::Ordered)
        })
    }
}

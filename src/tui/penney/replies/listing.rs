//! Which rows the list of best replies shows, and in what order.

use std::sync::Arc;

use crate::penney::{Game, Pattern, PatternSet, Patterns, Reply, Solution};
use crate::tui::penney::tab::Filter;
use crate::tui::penney::work::LONGEST_HELD;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Order {
    pub by_chance: bool,
    pub filter: Filter,
}

/// Rows picked from the whole table.
pub struct Picked {
    playable: PatternSet,
    patterns: Vec<Pattern>,
    /// By a pattern's place in the whole table: its row, or 0 if it has none.
    rows: Vec<u32>,
}

impl Picked {
    /// `table` has a reply to each of the `playable` patterns.
    pub fn from_table(table: &[Reply], playable: PatternSet, order: Order) -> Self {
        let mut places: Vec<_> = (0..table.len())
            .filter(|&place| order.filter == Filter::All || !table[place].is_textbook())
            .collect();
        if order.by_chance {
            places.sort_by(|&a, &b| table[b].chance.cmp(&table[a].chance));
        }

        let mut rows = vec![0; table.len()];
        for (row, &place) in (0..).zip(&places) {
            rows[place] = row;
        }

        Self {
            playable,
            patterns: places.iter().map(|&place| table[place].yvonne).collect(),
            rows,
        }
    }
}

pub enum Listing {
    Alphabetical(Patterns),
    Picked(Arc<Picked>),
    Pending,
    TooLong,
}

impl Listing {
    /// The listing, where it follows from the rules or the solution without the whole table.
    pub fn without_table(
        game: Game,
        k: usize,
        order: Order,
        solution: Option<&Solution>,
    ) -> Option<Self> {
        let is_level = game.is_all_draws(k);
        let matching = |test: &dyn Fn(Pattern) -> bool| {
            let set = PatternSet::matching(k, game.alphabet(), test);
            Some(Self::Alphabetical(Patterns::Described(set)))
        };

        match order.filter {
            Filter::Optimal => Some(solution.map_or(Self::Pending, |solution| {
                Self::Alphabetical(solution.optimal_patterns().clone())
            })),
            Filter::All if is_level || !order.by_chance => {
                matching(&|yvonne| game.is_playable(yvonne))
            }
            Filter::TextbookFails if game.textbook_always_best() => matching(&|_| false),
            // Where every pair is level, a textbook reply fails only by being illegal.
            Filter::TextbookFails if is_level => {
                matching(&|yvonne| game.is_playable(yvonne) && !game.has_textbook_reply(yvonne))
            }
            _ => (k > LONGEST_HELD).then_some(Self::TooLong),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Alphabetical(patterns) => patterns.len(),
            Self::Picked(picked) => picked.patterns.len(),
            Self::Pending | Self::TooLong => 0,
        }
    }

    pub fn get(&self, row: usize) -> Option<Pattern> {
        match self {
            Self::Alphabetical(patterns) => patterns.get(row),
            Self::Picked(picked) => picked.patterns.get(row).copied(),
            Self::Pending | Self::TooLong => None,
        }
    }

    /// The row of `pattern`, or some row near if it has none.
    pub fn position(&self, pattern: Pattern) -> usize {
        match self {
            Self::Alphabetical(patterns) => patterns.position(pattern),
            Self::Picked(picked) => {
                let row = picked.rows.get(picked.playable.position(pattern));
                row.map_or(0, |&row| row as usize)
            }
            Self::Pending | Self::TooLong => 0,
        }
    }

    /// `pattern` if it is listed, and else one that is.
    pub fn nearest(&self, pattern: Pattern) -> Option<Pattern> {
        self.get(self.position(pattern).min(self.len().saturating_sub(1)))
    }
}

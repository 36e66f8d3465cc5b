//! Which rows the list of best replies shows, and in what order.

use std::sync::Arc;

use crate::penney::{Game, Pattern, PatternSet, Patterns, Reply, Solution};
use crate::tui::penney::work::longest_held;
use crate::tui::shell::Menu;

/// Which patterns the list holds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    Optimal,
    TextbookFails,
}

impl Filter {
    pub fn menu<A>(self, choose: fn(Self) -> A) -> Menu<A> {
        let mut menu = Menu::new("Which patterns to list");
        for (filter, name, about) in [
            (Self::All, "All", "Every pattern that Yvonne can play"),
            (Self::Optimal, "Optimal", "Those that keep her the most"),
            (
                Self::TextbookFails,
                "Not textbook",
                "Those whose best reply is marked ◆",
            ),
        ] {
            menu.add(name, about, choose(filter), filter == self);
        }
        menu
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ListOrder {
    pub by_chance: bool,
    pub filter: Filter,
}

impl ListOrder {
    /// The places in the whole `table` of the rows to list.
    pub fn places_in(self, table: &[Reply]) -> Vec<usize> {
        let chances = table.iter().map(|reply| &reply.chance);
        let most = (self.filter == Filter::Optimal)
            .then(|| chances.max())
            .flatten();
        let is_listed = |reply: &Reply| match self.filter {
            Filter::All => true,
            Filter::Optimal => Some(&reply.chance) == most,
            Filter::TextbookFails => !reply.is_textbook(),
        };

        let mut places: Vec<_> = (0..table.len())
            .filter(|&at| is_listed(&table[at]))
            .collect();
        if self.by_chance {
            places.sort_by(|&a, &b| table[b].chance.cmp(&table[a].chance));
        }
        places
    }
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
    pub fn from_table(table: &[Reply], playable: PatternSet, order: ListOrder) -> Self {
        let places = order.places_in(table);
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
        order: ListOrder,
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
            _ => (k > longest_held(game)).then_some(Self::TooLong),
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

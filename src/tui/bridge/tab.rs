//! What the screens share.

use super::facts::{self, BoardFile, Entries, Table};
use crate::bridge::{Facts, Seat, Suit, Who};
use crate::random::{self, Generator};
use crate::text::counted;
use crate::tui::shell::{Dialog, Effects, Menu};

/// How every chart draws its bars.
#[derive(Clone, Copy, Default)]
pub struct ChartStyle {
    pub is_cumulative: bool,
    pub is_logarithmic: bool,
}

pub struct BridgeTab {
    pub table: Table,
    pub who: Who,
    /// The facts under which `who` was chosen. While they stand it is charted, come what may.
    pub who_chosen_under: Option<Facts>,
    pub suit: Suit,
    pub style: ChartStyle,
    pub seed: u64,
    pub generator: Generator,
    /// How often a screen has been opened. Coming back from another tab does not count.
    pub visits: u64,
}

impl BridgeTab {
    pub fn new(facts: &Facts, board_file: BoardFile, who: Option<Who>, seed: u64) -> Self {
        Self {
            table: Table::new(facts, board_file),
            who: who.unwrap_or(Who::NORTH_SOUTH),
            who_chosen_under: who.map(|_| facts.clone()),
            suit: Suit::Spades,
            style: ChartStyle::default(),
            seed,
            generator: random::seeded(seed),
            visits: 0,
        }
    }

    pub fn facts(&self) -> &Facts {
        &self.table.question.facts
    }

    pub fn entries(&self) -> Entries {
        self.table.entries()
    }

    pub fn restore(&mut self, entries: Entries) {
        self.table.restore(entries);
    }

    /// A screen is opened. The first one may start with a dialog.
    pub fn enter(&mut self) -> Option<Dialog<facts::Action>> {
        self.visits += 1;
        if self.visits == 1 {
            return self.table.opening_dialog();
        }
        self.who_chosen_under = None;
        None
    }

    pub fn act(
        &mut self,
        action: facts::Action,
        effects: &mut Effects,
    ) -> Option<Dialog<facts::Action>> {
        self.table
            .act(action, &mut self.generator, effects)
            .map_err(|mistake| effects.refuse(mistake))
            .ok()?
    }

    pub fn suits_menu<A>(&self, choose: fn(Suit) -> A) -> Menu<A> {
        let mut menu = Menu::new("Suit");
        for suit in Suit::ALL {
            let known: u8 = Seat::ALL
                .map(|seat| self.facts().hand(seat).lengths()[suit])
                .iter()
                .sum();
            let about = format!("{} known", counted(known, "card"));
            menu.add(
                format!("{} {suit}", suit.symbol()),
                about,
                choose(suit),
                suit == self.suit,
            );
        }
        menu
    }
}

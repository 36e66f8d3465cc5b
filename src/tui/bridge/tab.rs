//! What the screens share.

use super::facts::{self, BoardFile, Entries, FactsTable};
use super::measure::ChartMeasure;
use crate::bridge::{Facts, Seat, Suit, Who};
use crate::random::{self, Generator};
use crate::text::counted;
use crate::tui::shell::{Dialog, Effects, Menu};

/// How the chart draws its bars.
#[derive(Clone, Copy, Default)]
pub struct ChartStyle {
    pub is_cumulative: bool,
    pub is_logarithmic: bool,
}

pub struct BridgeTab {
    pub table: FactsTable,
    pub who: Who,
    /// The facts under which `who` was chosen. While they stand it is charted, come what may.
    pub who_chosen_under: Option<Facts>,
    pub measure: ChartMeasure,
    pub suit: Suit,
    pub style: ChartStyle,
    pub seed: u64,
    pub generator: Generator,
    has_been_opened: bool,
}

impl BridgeTab {
    pub fn new(facts: &Facts, board_file: BoardFile, who: Option<Who>, seed: u64) -> Self {
        Self {
            table: FactsTable::new(facts, board_file),
            who: who.unwrap_or(Who::NORTH_SOUTH),
            who_chosen_under: who.map(|_| facts.clone()),
            measure: ChartMeasure::Points,
            suit: Suit::Spades,
            style: ChartStyle::default(),
            seed,
            generator: random::seeded(seed),
            has_been_opened: false,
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
        let is_first = !std::mem::replace(&mut self.has_been_opened, true);
        is_first.then(|| self.table.opening_dialog())?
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

//! Choosing the coin, and bending it a step at a time.

use std::cmp::Ordering;

use super::action::{Action, View};
use super::state::PenneyTab;
use crate::penney::{Coin, Error, Game};
use crate::tui::shell::{Effects, Menu};

/// Heads, out of so many tosses.
const LISTED: [(u32, u32, &str); 6] = [
    (1, 2, "A fair coin. < and > bend it"),
    (3, 5, "Three heads to two tails"),
    (2, 3, "Two heads to a tail"),
    (7, 10, "Seven heads to three tails"),
    (9, 10, "Nine heads to a tail"),
    (1, 6, "A die, with a six for heads"),
];

pub(super) fn coin_name(coin: Coin) -> String {
    format!("{coin} heads")
}

pub(super) fn coins_menu(current: Coin) -> Menu<Action> {
    let mut menu = Menu::new("Coin").typing_digits_into(Action::TypeCoin);
    for (heads, out_of, about) in LISTED {
        if let Ok(coin) = Coin::new(heads, out_of) {
            menu.add(
                coin_name(coin),
                about,
                Action::SetCoin(coin),
                coin == current,
            );
        }
    }
    menu.add("A deck", "Deal cards instead", Action::ListDecks, false);
    menu.add_other("Any chance of heads", Action::TypeCoin);
    menu
}

/// The next stop on that `side` of `coin`. The stops are at every 5%, and at 1% and 99%.
pub(super) fn nudged(coin: Coin, side: Ordering) -> Option<Coin> {
    let percents = (0..=100)
        .step_by(5)
        .map(|percent: u32| percent.clamp(1, 99));
    let stops = percents.flat_map(|percent| Coin::new(percent, 100));
    let mut beyond = stops.filter(|stop| stop.heads().cmp(&coin.heads()) == side);

    match side {
        Ordering::Less => beyond.last(),
        _ => beyond.next(),
    }
}

impl PenneyTab {
    pub(super) fn use_coin(&mut self, coin: Coin, effects: &mut Effects) -> Result<(), Error> {
        let game = Game::tossing(coin)?;
        if game == self.game {
            return Ok(());
        }

        let is_same_picture = self.game.coin().is_some() && self.k <= game.search_limit();
        let cells = self.work.take_drawn_cells();
        let map = self.work.map.successor();

        self.change_game(game, effects)?;
        self.coin = coin;
        if is_same_picture {
            self.work.former_cells = cells;
            self.work.map = map;
        }
        Ok(())
    }

    pub(super) fn nudge_coin(
        &mut self,
        side: Ordering,
        effects: &mut Effects,
    ) -> Result<(), Error> {
        if self.view == View::Race {
            self.race.nudge_coin(side, effects);
            return Ok(());
        }

        let Some(coin) = self.game.coin() else {
            effects.tell("Only a coin can be bent: press r and choose coin.");
            return Ok(());
        };

        match nudged(coin, side) {
            Some(next) => self.use_coin(next, effects)?,
            None => effects.tell("To bend the coin further, press d and type a chance."),
        }
        Ok(())
    }
}

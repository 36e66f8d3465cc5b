//! The tab's prompts, and what is done with their text.

use super::action::View;
use super::input::TypedPatterns;
use super::listing::Filter;
use super::state::PenneyTab;
use crate::penney::{Colour, Deck, Error, Game, Pair, Rules};
use crate::tui::shell::{Effects, Prompt};

#[derive(Clone, Copy)]
pub(in crate::tui) enum Field {
    Patterns,
    Deck,
}

impl PenneyTab {
    pub(super) fn deck_prompt(&self) -> Prompt<Field> {
        let hint = format!(
            "Now {}. Type red and black counts (20 32), or 2 decks.",
            self.deck
        );
        Prompt::new(Field::Deck, "Deck", hint)
    }

    pub(super) fn patterns_prompt(&self) -> Prompt<Field> {
        let example = [Colour::Red, Colour::Red, Colour::Black];
        let example = String::from_iter(example.map(|colour| self.game.alphabet().letter(colour)));
        let hint = format!(
            "Such as {example}, of any length; Zara answers. Add \"vs\" and a pattern to choose hers."
        );
        Prompt::new(Field::Patterns, "Yvonne's pattern", hint)
    }

    pub(super) fn go_to(
        &mut self,
        TypedPatterns { yvonne, zara }: TypedPatterns,
    ) -> Result<(), Error> {
        let pair = zara.map(|zara| Pair { yvonne, zara });
        self.game.check_playable(yvonne)?;
        if let Some(pair) = pair {
            self.game.check_pair(pair)?;
        }
        self.game.check_search_limit(yvonne.k())?;

        if yvonne.k() != self.k {
            self.configure(self.game, yvonne.k());
        }
        match pair {
            Some(pair) => self.select(pair),
            None => self.select_row(yvonne),
        }

        // The pattern may be one that the filter hides, or the reply not the one in the list.
        self.list.order.filter = Filter::All;
        if self.view == View::AllK || (self.view == View::Replies && pair.is_some()) {
            self.view = View::Matrix;
        }
        Ok(())
    }

    pub(super) fn use_deck(&mut self, deck: Deck, effects: &mut Effects) -> Result<(), Error> {
        let mut rules = self.game.rules();
        if self.game.deck().is_none() {
            rules = Rules::default();
            effects.tell(format!("A coin has no deck, so the rules are now {rules}."));
        }

        self.change_game(Game::new(rules, deck), effects)?;
        self.deck = deck;
        Ok(())
    }
}

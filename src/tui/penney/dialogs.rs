//! The tab's lists and prompts.

use super::action::Action;
use super::coin::coins_menu;
use super::listing::Filter;
use super::race::RaceField;
use super::state::{Bookmark, PenneyTab};
use crate::penney::{Colour, Deck, Pattern, Rules};
use crate::text::{counted, grouped};
use crate::tui::shell::{Menu, Prompt, legacy::Dialog};

#[derive(Clone, Copy)]
pub(in crate::tui) enum Field {
    Patterns,
    Deck,
    Coin,
    /// With what to go back to.
    Length(Bookmark),
    Race(RaceField),
}

/// `26 + 26 cards`, or `8 decks`.
pub(super) fn deck_name(deck: Deck) -> String {
    let decks = deck.cards() / Deck::STANDARD.cards();
    if decks > 1 && Deck::several(decks) == Ok(deck) {
        format!("{decks} decks")
    } else {
        format!("{} + {} cards", deck.red(), deck.black())
    }
}

impl PenneyTab {
    pub(super) fn dialog_for(&self, action: Action) -> Option<Dialog<Self>> {
        if self.guard_against(action).is_some() {
            return None;
        }

        Some(match action {
            Action::ListLengths => Dialog::Menu(self.lengths_menu()),
            Action::ListRules => Dialog::Menu(self.rules_menu()),
            Action::ListDecks => Dialog::Menu(self.decks_menu()),
            Action::ListDecksOrCoins => Dialog::Menu(match self.game.coin() {
                Some(coin) => coins_menu(coin),
                None => self.decks_menu(),
            }),
            Action::TypeCoin => {
                let hint = "Type the chance of heads, as in 0.7, 70% or 7/10.";
                Dialog::Prompt(Prompt::new(Field::Coin, "Heads", hint))
            }
            Action::ListFilters => Dialog::Menu(self.filters_menu()),
            Action::TypePatterns => Dialog::Prompt(self.patterns_prompt()),
            Action::TypeDeck => {
                let hint = "Type the red and black counts, as in 20 32, or a number of decks.";
                Dialog::Prompt(Prompt::new(Field::Deck, "Deck", hint))
            }
            Action::TypeLength => {
                let longest = Pattern::LONGEST as u64;
                Dialog::Prompt(Prompt::for_number(
                    Field::Length(self.bookmark()),
                    "Length",
                    longest,
                ))
            }
            Action::Race(action) => return self.race.dialog(action),
            _ => return None,
        })
    }

    fn lengths_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Pattern length").typing_digits_into(Action::TypeLength);
        for k in 1..=self.longest {
            let patterns = counted(self.game.playable(k).len() as u64, "pattern");
            menu.add(
                format!("k = {k}"),
                patterns,
                Action::SetLength(k),
                k == self.k,
            );
        }
        menu
    }

    fn rules_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Rules");
        for rules in Rules::ALL {
            menu.add(
                rules,
                rules.summary().trim_end_matches('.'),
                Action::SetRules(rules),
                rules == self.game.rules(),
            );
        }
        menu
    }

    fn decks_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Deck").typing_digits_into(Action::TypeDeck);
        for deck in [1, 2, 4, 8].into_iter().flat_map(Deck::several) {
            let about = format!("{deck}, {} in all", grouped(deck.cards()));
            menu.add(
                deck_name(deck),
                about,
                Action::SetDeck(deck),
                deck == self.deck,
            );
        }
        menu.add_other("Any numbers of red and black cards", Action::TypeDeck);
        menu
    }

    fn filters_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Which patterns to list");
        for (filter, name, about) in [
            (Filter::All, "All", "Every pattern that Yvonne can play"),
            (Filter::Optimal, "Optimal", "Those that keep her the most"),
            (
                Filter::TextbookFails,
                "Not textbook",
                "Those whose best reply is not the textbook one",
            ),
        ] {
            menu.add(
                name,
                about,
                Action::SetFilter(filter),
                filter == self.list.order.filter,
            );
        }
        menu
    }

    fn patterns_prompt(&self) -> Prompt<Field> {
        let spell = |colours: [Colour; 3]| {
            String::from_iter(colours.map(|colour| self.game.alphabet().letter(colour)))
        };
        let yvonne = spell([Colour::Red, Colour::Red, Colour::Black]);
        let zara = spell([Colour::Black, Colour::Red, Colour::Red]);

        let hint = format!(
            "Such as {yvonne}, of any length, and Zara answers; or both, as in {yvonne} vs {zara}."
        );
        Prompt::new(Field::Patterns, "Yvonne's pattern", hint)
    }
}

//! The tab's two prompts: patterns and the deck.

use super::{PenneyTab, View};
use crate::penney::{Deck, Error, Game, Pattern, Rules};
use crate::text::{plain, whole_number};
use crate::tui::effects::Effects;

/// Yvonne's pattern, and Zara's if it follows after `vs` or a slash.
fn read_patterns(text: &str) -> Result<(Pattern, Option<Pattern>), Error> {
    let lower = text.to_ascii_lowercase();
    match ["against", "vs", "v", "/"]
        .iter()
        .find_map(|between| Some((lower.find(between)?, between.len())))
    {
        Some((at, length)) if !text[at + length..].trim().is_empty() => {
            Ok((text[..at].parse()?, Some(text[at + length..].parse()?)))
        }
        Some((at, _)) => Ok((text[..at].parse()?, None)),
        None => Ok((text.parse()?, None)),
    }
}

/// `20 32`, `32 black + 20 red`, `2 decks`, or a lone number of decks.
fn read_deck(text: &str) -> Result<Deck, String> {
    let text = plain(text).to_ascii_lowercase();
    let mut counts: Vec<(usize, &str)> = Vec::new();
    for word in text
        .split([' ', '\n', ',', '+', '/'])
        .filter(|word| !["", "and"].contains(word))
    {
        let (number, unit) = word.split_at(
            word.trim_end_matches(|c: char| c.is_ascii_alphabetic())
                .len(),
        );
        if !number.is_empty() {
            let count = whole_number(number).map_err(|error| error.to_string())?;
            counts.push((usize::try_from(count).unwrap_or(usize::MAX), ""));
        }
        match counts.last_mut() {
            Some((_, named @ "")) => *named = unit,
            _ => counts.push((0, "?")),
        }
    }
    let is = |unit: &str, word: &str| word.starts_with(unit);
    match counts[..] {
        [(decks, unit)] if is(unit, "decks") => Deck::several(decks),
        [(red, first), (black, second)] if is(first, "reds") && is(second, "blacks") => Deck::new(red, black),
        [(black, first), (red, second)] if is(first, "blacks") && is(second, "reds") => Deck::new(red, black),
        _ => {
            return Err(
                "type the red and black counts, such as 20 32, or a number of decks, such as 2 decks".into(),
            );
        }
    }
    .map_err(|error| error.to_string())
}

impl PenneyTab {
    pub(super) fn ask(&mut self, for_deck: bool, effects: &mut Effects) {
        self.is_typing_deck = for_deck;
        if for_deck {
            effects.ask(
                "Deck",
                format!(
                    "Now {}. Type red and black counts (20 32), or 2 decks.",
                    self.deck
                ),
                "",
            );
        } else {
            let example = self.game.spell(Pattern::from_bits(3, 0b110));
            effects.ask(
                "Yvonne's pattern",
                format!(
                    "Such as {example}, of any length; Zara answers. Add \"vs\" and a pattern to choose hers."
                ),
                "",
            );
        }
    }

    /// Points out a letter that can be no part of a pattern, and lets everything else wait for Enter.
    pub(super) fn check_typed(&self, text: &str) -> Result<(), String> {
        let last_word = text
            .rsplit([' ', ',', '-'])
            .next()
            .unwrap_or_default()
            .to_ascii_lowercase();
        let may_grow = ["red", "black", "heads", "tails", "against"]
            .iter()
            .any(|word| word.starts_with(&last_word));
        match read_patterns(text) {
            Err(error @ Error::NotAPattern(_)) if !self.is_typing_deck && !may_grow => {
                Err(error.to_string())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn go_to(&mut self, text: &str) -> Result<(), String> {
        let checked = read_patterns(text).and_then(|(yvonne, zara)| {
            self.game.check_playable(yvonne)?;
            zara.map(|zara| self.game.check_pair(yvonne, zara))
                .transpose()?;
            self.game
                .check_search_limit(yvonne.k())
                .map(|()| (yvonne, zara))
        });
        let (yvonne, zara) = checked.map_err(|error| error.to_string())?;
        if yvonne.k() != self.k {
            self.configure(self.game, yvonne.k());
        }
        // The pattern may be one that the filter hides, or the reply not the one that the list shows.
        self.list.filter = super::Filter::All;
        if self.view == View::AllK || (self.view == View::Replies && zara.is_some()) {
            self.view = View::Matrix;
        }
        match zara {
            Some(zara) => self.select(yvonne, zara),
            None => self.select_row(yvonne),
        }
        Ok(())
    }

    pub(super) fn use_deck(&mut self, text: &str, effects: &mut Effects) -> Result<(), String> {
        let deck = read_deck(text)?;
        let rules = if self.game.rules() == Rules::Coin {
            Rules::default()
        } else {
            self.game.rules()
        };
        if rules != self.game.rules() {
            effects.tell(format!("A coin has no deck, so the rules are now {rules}."));
        }
        self.change_game(Game::new(rules, deck), effects)
            .map_err(|error| error.to_string())?;
        self.deck = deck;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decks_are_read_in_either_order() {
        for typed in [
            "20 32",
            "20,32",
            "20 red + 32 black",
            "32 black and 20 red",
            "32b 20r",
        ] {
            assert_eq!(read_deck(typed), Ok(Deck::new(20, 32).unwrap()), "{typed}");
        }
        assert_eq!(read_deck("2 decks"), Ok(Deck::new(52, 52).unwrap()));
        for typed in [
            "",
            "20 red",
            "20 red 32 red",
            "1 2 3",
            "9 decks",
            "red 20 32",
            "20 32 green",
        ] {
            assert!(read_deck(typed).is_err(), "{typed}");
        }
    }
}

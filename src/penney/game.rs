//! Rules with their coin or deck: which patterns may meet, and what is dealt when they do.

use std::fmt;

use super::source::Supply;
use super::{Alphabet, Coin, Deck, Error, Pair, Pattern, PatternSet, Rules, Scoring, Source};

/// A rule set, and a deck or a coin. The default is [`Rules::Ipsc`] on one standard deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    source: Source,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default(), Deck::STANDARD)
    }
}

impl Game {
    /// These rules on this deck. [`Rules::Coin`] ignores the deck, and tosses a fair coin.
    pub fn new(rules: Rules, deck: Deck) -> Self {
        let source = rules.source(deck);
        Self { rules, source }
    }

    /// [`Rules::Coin`] with this coin.
    ///
    /// ```
    /// use oddsmith::penney::{Game, Solver};
    ///
    /// let solver = Solver::new(Game::tossing("70%".parse()?)?, 3)?;
    /// assert_eq!(solver.pair("THH".parse()?, "HHH".parse()?)?.win.to_string(), "657/1000");
    /// # Ok::<(), oddsmith::penney::Error>(())
    /// ```
    ///
    /// # Errors
    /// When the coin always lands one way, since most games would never end.
    pub fn tossing(coin: Coin) -> Result<Self, Error> {
        if coin.is_certain() {
            return Err(Error::Coin(format!(
                "a coin with {coin} heads always lands one way, so most games would never end: \
                 only `penney race` takes it"
            )));
        }
        Ok(Self {
            rules: Rules::Coin,
            source: Source::Coin(coin),
        })
    }

    /// The coin that is tossed. A game with a deck has none.
    pub fn coin(self) -> Option<Coin> {
        match self.source {
            Source::Coin(coin) => Some(coin),
            Source::Deck { .. } => None,
        }
    }

    /// The coin, unless it is fair.
    pub(crate) fn bent_coin(self) -> Option<Coin> {
        self.coin().filter(|&coin| coin != Coin::FAIR)
    }

    /// The rule set.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The whole deck, before any pattern is taken out. A coin has none.
    pub fn deck(self) -> Option<Deck> {
        match self.source {
            Source::Coin(_) => None,
            Source::Deck { deck, .. } => Some(deck),
        }
    }

    pub(crate) fn source(self) -> Source {
        self.source
    }

    pub(crate) fn scoring(self) -> Scoring {
        self.rules.scoring()
    }

    /// Whether both patterns' cards are taken out of a deck before the deal.
    pub(crate) fn removes_patterns(self) -> bool {
        match self.source {
            Source::Coin(_) => false,
            Source::Deck {
                removes_patterns, ..
            } => removes_patterns,
        }
    }

    pub(crate) fn alphabet(self) -> Alphabet {
        self.source.alphabet()
    }

    pub(crate) fn spell(self, pattern: Pattern) -> String {
        self.alphabet().spell(pattern)
    }

    /// Whether swapping the colours changes nothing.
    pub(crate) fn is_even(self) -> bool {
        self.source.is_even()
    }

    /// Whether too few cards remain for any pattern to come up, so that every legal pair is level.
    pub(crate) fn is_all_draws(self, k: usize) -> bool {
        self.source.cards_in_play(k).is_some_and(|cards| cards < k)
    }

    /// Whether some textbook reply is known to be best against every pattern. Guibas and Odlyzko
    /// (1981) proved it for a fair coin.
    pub(crate) fn textbook_always_best(self) -> bool {
        self.coin() == Some(Coin::FAIR)
    }

    /// Whether Conway's numbers give the odds and each pattern's mean wait, as for any coin.
    pub(crate) fn has_conway_numbers(self) -> bool {
        self.coin().is_some()
    }

    /// Whether a game can end with no winner.
    pub(crate) fn has_draws(self) -> bool {
        self.deck().is_some()
    }

    /// Whether there are the cards for a textbook reply to `yvonne`.
    pub(crate) fn has_textbook_reply(self, yvonne: Pattern) -> bool {
        let mut replies = yvonne.textbook_replies();
        replies.any(|zara| self.is_legal(Pair { yvonne, zara }))
    }

    /// Whether the patterns differ, are of one length, and can both be laid out.
    pub(crate) fn is_legal(self, pair: Pair) -> bool {
        pair.yvonne.k() == pair.zara.k() && self.supply(pair).is_some()
    }

    /// As [`Self::is_legal`], with the reason when the patterns cannot meet.
    pub(crate) fn check_pair(self, pair: Pair) -> Result<(), Error> {
        self.checked_supply(pair).map(|_| ())
    }

    /// What is dealt for a pair of one length, or `None` if the pair is not legal.
    pub(super) fn supply(self, pair: Pair) -> Option<Supply> {
        if pair.yvonne == pair.zara {
            return None;
        }
        self.source.supply(pair.yvonne.k(), pair.map(Pattern::reds))
    }

    /// As [`Self::supply`], for any two patterns, and with the reason when they cannot meet.
    pub(super) fn checked_supply(self, Pair { yvonne, zara }: Pair) -> Result<Supply, Error> {
        if yvonne.k() != zara.k() {
            return Err(Error::UnequalLengths(yvonne.k(), zara.k()));
        }
        if yvonne == zara {
            return Err(Error::Equal(self.spell(yvonne)));
        }
        let deck = match self.source {
            Source::Coin(coin) => return Ok(Supply::Tosses(coin)),
            Source::Deck { deck, .. } => deck,
        };

        let after_yvonne = take(yvonne, deck, WHOLE_DECK)?;
        if self.removes_patterns() {
            take(zara, after_yvonne, AFTER_YVONNE).map(Supply::Cards)
        } else {
            take(zara, deck, WHOLE_DECK).and(Ok(Supply::Cards(deck)))
        }
    }

    /// Whether Yvonne can lay out `pattern`, and Zara can answer it.
    pub(crate) fn is_playable(self, pattern: Pattern) -> bool {
        // A pattern of one colour is alone with its red count, and cannot answer itself.
        let is_alone = pattern.reds() == 0 || pattern.blacks() == 0;

        let mut reply_reds = self.source.reply_reds(pattern);
        reply_reds.any(|reds| reds != pattern.reds() || !is_alone)
    }

    /// As [`Self::is_playable`], with the reason when it is not.
    pub(crate) fn check_playable(self, pattern: Pattern) -> Result<(), Error> {
        if let Some(deck) = self.deck() {
            take(pattern, deck, WHOLE_DECK)?;
        }
        if !self.is_playable(pattern) {
            return Err(Error::NoReply(self.spell(pattern)));
        }
        Ok(())
    }

    /// The patterns of length `k` that have a legal reply. They are also all the legal replies.
    pub(crate) fn playable(self, k: usize) -> PatternSet {
        PatternSet::matching(k, self.alphabet(), |pattern| self.is_playable(pattern))
    }

    /// The legal replies to `yvonne`, and her own pattern if there are the cards for it twice.
    pub(super) fn available_against(self, yvonne: Pattern) -> PatternSet {
        let reds = self.source.reply_reds(yvonne);
        PatternSet::matching(yvonne.k(), self.alphabet(), |zara| {
            reds.contains(&zara.reds())
        })
    }
}

const WHOLE_DECK: &str = "the deck has";
const AFTER_YVONNE: &str = "Yvonne's pattern leaves";

/// What `pattern` leaves of `cards`. A refusal brings in those cards with the words `described_as`.
fn take(pattern: Pattern, cards: Deck, described_as: &str) -> Result<Deck, Error> {
    cards.without(pattern).ok_or_else(|| {
        let needed = format!("{} red + {} black", pattern.reds(), pattern.blacks());
        Error::NotInDeck(format!(
            "{pattern} is not in the deck: it needs {needed}, and {described_as} {cards}"
        ))
    })
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.deck(), self.bent_coin()) {
            (Some(deck), _) => write!(f, "{} rules with {deck}", self.rules),
            (None, Some(coin)) => write!(f, "{} rules with {coin} heads", self.rules),
            (None, None) => write!(f, "{} rules", self.rules),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::tests::{every_pair, game};

    #[test]
    fn the_quick_supply_agrees_with_the_checked_one() {
        for rules in Rules::ALL {
            for (red, black) in [(1, 5), (3, 3), (4, 2), (6, 6)] {
                let game = game(rules, red, black);
                for pair in every_pair(3) {
                    let checked = game.checked_supply(pair).ok();
                    assert_eq!(game.supply(pair), checked, "{pair:?} under {game}");
                }
            }
        }
    }
}

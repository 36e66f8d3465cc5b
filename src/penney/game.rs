//! Rules with their coin or deck: which patterns may meet, and what is dealt when they do.

use std::fmt;
use std::ops::Range;

use super::error::Error;
use super::limits::{LONGEST_WITH_BENT_COIN, SIZES, by_size};
use super::pattern::{Alphabet, Pair, Pattern, PatternSet};
use super::player::ByPlayer;
use super::rules::{Rules, Scoring};
use super::source::{Coin, Deck, Source, SourceKind, Supply};

/// A rule set, and a deck or a coin. The default is [`Rules::Ipsc`] on one standard deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    /// Before any pattern is taken out.
    supply: Supply,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default(), Deck::STANDARD)
    }
}

impl Game {
    /// These rules on this deck. [`Rules::Coin`] ignores the deck, and tosses a fair coin.
    pub fn new(rules: Rules, deck: Deck) -> Self {
        let supply = match rules.source() {
            SourceKind::Coin => Supply::Tosses(Coin::FAIR),
            _ => Supply::Cards(deck),
        };
        Self { rules, supply }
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
            supply: Supply::Tosses(coin),
        })
    }

    /// The coin that is tossed. A game with a deck has none.
    pub fn coin(self) -> Option<Coin> {
        self.supply.coin()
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
        self.supply.deck()
    }

    /// What a race of this game's patterns would be drawn from.
    pub(crate) fn source(self) -> Source {
        match self.supply {
            Supply::Tosses(coin) => Source::coin(coin),
            Supply::Cards(deck) if self.removes_patterns() => Source::deck_less_patterns(deck),
            Supply::Cards(deck) => Source::deck(deck),
        }
    }

    pub(crate) fn scoring(self) -> Scoring {
        self.rules.scoring()
    }

    /// Whether both patterns' cards are taken out of a deck before the deal.
    pub(crate) fn removes_patterns(self) -> bool {
        self.rules.source() == SourceKind::DeckLessPatterns
    }

    pub(crate) fn alphabet(self) -> Alphabet {
        match self.supply {
            Supply::Tosses(_) => Alphabet::Coin,
            Supply::Cards(_) => Alphabet::Cards,
        }
    }

    pub(crate) fn spell(self, pattern: Pattern) -> String {
        self.alphabet().spell(pattern)
    }

    /// As people are told it: `cards taken out, 26 red + 26 black`.
    pub(crate) fn in_words(self) -> String {
        match self.deck() {
            Some(deck) => format!("{}, {deck}", self.rules.title()),
            None => self.in_short(),
        }
    }

    /// The same for a legend: `cards taken out 26+26`.
    pub(crate) fn in_short(self) -> String {
        match (self.deck(), self.bent_coin()) {
            (Some(deck), _) => format!("{} {}+{}", self.rules.title(), deck.red(), deck.black()),
            (None, Some(coin)) => format!("coin with {coin} heads"),
            (None, None) => "fair coin".into(),
        }
    }

    /// What it is called when nobody wins.
    pub(crate) fn draw_name(self) -> &'static str {
        if self.scoring().keeps_score() {
            "tie"
        } else {
            "no match"
        }
    }

    /// Whether swapping the colours changes nothing.
    pub(crate) fn is_even(self) -> bool {
        match self.supply {
            Supply::Tosses(coin) => coin == Coin::FAIR,
            Supply::Cards(deck) => deck.red() == deck.black(),
        }
    }

    /// How many cards there are to deal against patterns of length `k`, or `None` for no end.
    pub(crate) fn cards_in_play(self, k: usize) -> Option<usize> {
        let removed = if self.removes_patterns() { 2 * k } else { 0 };
        Some(self.deck()?.cards().saturating_sub(removed))
    }

    /// What is dealt against patterns with these red counts, or `None` if the deck lacks them.
    #[inline]
    pub(crate) fn supply_against(self, k: usize, reds: ByPlayer<usize>) -> Option<Supply> {
        let Supply::Cards(deck) = self.supply else {
            return Some(self.supply);
        };

        let after_yvonne = deck.less(k, reds.yvonne)?;
        if self.removes_patterns() {
            after_yvonne.less(k, reds.zara).map(Supply::Cards)
        } else {
            deck.less(k, reds.zara).and(Some(self.supply))
        }
    }

    /// The numbers of red cards that a reply to `yvonne` may hold.
    pub(crate) fn reply_reds(self, yvonne: Pattern) -> Range<usize> {
        let k = yvonne.k();
        let Supply::Cards(deck) = self.supply else {
            return 0..k + 1;
        };

        match deck.without(yvonne) {
            None => 0..0,
            Some(rest) if self.removes_patterns() => rest.reds_among(k),
            Some(_) => deck.reds_among(k),
        }
    }

    /// Whether too few cards remain for any pattern to come up, so that every legal pair is level.
    pub(crate) fn is_all_draws(self, k: usize) -> bool {
        self.cards_in_play(k).is_some_and(|cards| cards < k)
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
    pub(crate) fn supply(self, pair: Pair) -> Option<Supply> {
        if pair.yvonne == pair.zara {
            return None;
        }
        self.supply_against(pair.yvonne.k(), pair.map(Pattern::reds))
    }

    /// As [`Self::supply`], for any two patterns, and with the reason when they cannot meet.
    pub(crate) fn checked_supply(self, Pair { yvonne, zara }: Pair) -> Result<Supply, Error> {
        if yvonne.k() != zara.k() {
            return Err(Error::UnequalLengths(yvonne.k(), zara.k()));
        }
        if yvonne == zara {
            return Err(Error::Equal(self.spell(yvonne)));
        }
        let Supply::Cards(deck) = self.supply else {
            return Ok(self.supply);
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

        let mut reply_reds = self.reply_reds(pattern);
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
    pub(crate) fn available_against(self, yvonne: Pattern) -> PatternSet {
        let reds = self.reply_reds(yvonne);
        PatternSet::matching(yvonne.k(), self.alphabet(), |zara| {
            reds.contains(&zara.reds())
        })
    }

    /// Whether counting one pair takes tens of megabytes.
    pub(crate) fn takes_much_memory(self) -> bool {
        let [.., four_decks, _] = SIZES;
        self.scoring() == Scoring::Cards
            && self.deck().is_some_and(|deck| deck.cards() > four_decks)
    }

    /// The longest patterns for one pair. Only scoring by cards on a large deck runs out of memory,
    /// and only a finely bent coin out of digits.
    pub(crate) fn pair_limit(self) -> usize {
        if let Some(coin) = self.bent_coin() {
            return coin.longest_countable();
        }

        match (self.scoring(), self.deck()) {
            (Scoring::Cards, Some(deck)) => by_size(deck.cards(), [26, 26, 26, 8]),
            _ => Pattern::LONGEST,
        }
    }

    /// The longest patterns for solving, and for the best replies to one pattern.
    pub(crate) fn search_limit(self) -> usize {
        match self.deck() {
            Some(deck) => self.rules.search_limit(deck.cards()),
            None => self.table_limit(),
        }
    }

    /// The longest patterns for a whole table of replies or pairs.
    pub(crate) fn table_limit(self) -> usize {
        if self.bent_coin().is_some() {
            return self.pair_limit().min(LONGEST_WITH_BENT_COIN);
        }
        self.rules.table_limit(self.deck().map_or(0, Deck::cards))
    }

    /// The longest patterns that can be searched and that there are cards for; 0 if there are none.
    pub(crate) fn longest_solvable(self) -> usize {
        let lengths = 1..=self.search_limit();
        lengths.take_while(|&k| self.has_legal_pair(k)).count()
    }

    fn has_legal_pair(self, k: usize) -> bool {
        self.playable(k).len() > 0
    }

    pub(crate) fn check_pair_limit(self, k: usize) -> Result<(), Error> {
        Error::check_length(k)?;

        let limit = self.pair_limit();
        if k > limit {
            return Err(self.past_limit(k, "one pair", limit));
        }
        Ok(())
    }

    /// Checks that patterns of length `k` can be searched, and that there are some.
    pub(crate) fn check_search_limit(self, k: usize) -> Result<(), Error> {
        Error::check_length(k)?;

        if k > self.search_limit() || !self.has_legal_pair(k) {
            return Err(self.why_no_search(k));
        }
        Ok(())
    }

    /// As [`Self::check_search_limit`], for a whole table.
    pub(crate) fn check_table_limit(self, k: usize) -> Result<(), Error> {
        self.check_search_limit(k)?;

        if k > self.table_limit() {
            return Err(self.past_limit(k, "a whole table", self.table_limit()));
        }
        Ok(())
    }

    fn why_no_search(self, k: usize) -> Error {
        match self.longest_solvable() {
            0 => Error::OutOfReach(format!(
                "there is no legal pair under {self}: a game needs both colours"
            )),
            longest if longest < self.search_limit() => Error::OutOfReach(format!(
                "there is no legal pair for k = {k} under {self}: k up to {longest} would fit"
            )),
            longest => self.past_limit(k, "a search", longest),
        }
    }

    pub(crate) fn past_limit(self, k: usize, work: &str, limit: usize) -> Error {
        Error::OutOfReach(format!(
            "k = {k} is past the limit for {work} under {self}: k up to {limit} would fit"
        ))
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

    #[test]
    fn the_manual_states_the_limits_of_a_bent_coin() {
        let manual = include_str!("../../docs/penney.md");

        for (decimals, heads) in [(2, "0.99"), (3, "0.999"), (4, "0.9999"), (6, "0.999999")] {
            let game = Game::tossing(heads.parse().unwrap()).unwrap();
            let row = format!(
                "| {decimals} | {} | {} |",
                game.search_limit(),
                game.pair_limit()
            );
            assert!(manual.contains(&row), "{row}");
        }
    }

    #[test]
    fn the_manual_states_the_search_limits() {
        let manual = include_str!("../../docs/penney.md");

        for rules in [Rules::Tricks, Rules::Cards] {
            let limits = SIZES.map(|cards| game(rules, cards / 2, cards / 2).search_limit());
            let cells = limits.map(|limit| limit.to_string());

            let row = format!("| `{rules}` | {} |", cells.join(" | "));
            assert!(manual.contains(&row), "{row}");
        }
    }

    #[test]
    fn the_manual_states_the_table_limits() {
        let manual = include_str!("../../docs/penney.md");

        for rules in Rules::ALL {
            let limits = SIZES.map(|cards| game(rules, cards / 2, cards / 2).table_limit());
            let cells = limits.map(|limit| limit.to_string());

            let row = format!("| `{rules}` | {} |", cells.join(" | "));
            assert!(manual.contains(&row), "{row}");
        }
    }
}

//! Dealing real games: one to watch or to follow, or many to tally.

use num_bigint::BigInt;
use num_traits::Zero;
use rand::Rng;

use super::counting::{chance_from, chances_along, expected_wait};
use super::dealing::{MOST_KEPT, RecentMoments, Shoe};
use super::error::Error;
use super::game::Game;
use super::pattern::{Alphabet, Colour, LatestCards, LengthSet, Pair};
use super::player::{ByPlayer, Player};
use super::rules::Scoring;
use super::source::{Deck, Supply};
use crate::progress::Cancelled;
use crate::random::{self, Generator};
use crate::text::grouped;
use crate::{Probability, Progress};

/// A legal pair in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    pub game: Game,
    pub patterns: Pair,
    supply: Supply,
}

/// The table just after a card, before anything is worked out for a watcher.
#[derive(Clone, Copy)]
struct Moment {
    card: Colour,
    /// The cards since matching last restarted, this one included.
    pile: LatestCards,
    completes: Option<Player>,
    score: ByPlayer<usize>,
}

impl Matchup {
    pub fn new(game: Game, patterns: Pair) -> Result<Self, Error> {
        let supply = game.checked_supply(patterns)?;
        Ok(Self {
            game,
            patterns,
            supply,
        })
    }

    /// The cards to deal. A coin has none.
    pub fn deck(&self) -> Option<Deck> {
        self.supply.deck()
    }

    /// Plays one game, showing `watch` the table after each card. Returns the winner, if any.
    fn play(
        &self,
        generator: &mut Generator,
        progress: &Progress,
        mut watch: impl FnMut(Moment),
    ) -> Result<Option<Player>, Cancelled> {
        let mut shoe = Shoe::new(self.supply);
        let mut table = Matcher::new(self);

        while let Some(card) = shoe.draw(generator) {
            progress.check()?;
            watch(table.lay(card));
            if table.is_won() {
                break;
            }
        }
        Ok(table.leader())
    }

    /// The game that `seed` deals.
    pub fn play_out(&self, seed: u64, progress: &Progress) -> Result<Playout, Error> {
        self.check_tally(1)?;
        self.check_watchable()?;

        let mut generator = random::seeded(seed);
        let mut record = RecentMoments::new();
        let winner = self.play(&mut generator, progress, |moment| {
            record.push(moment);
        })?;

        let keeps_score = self.game.scoring().keeps_score();
        let moments = record.kept.make_contiguous();
        let needs_flip = winner.is_none() && !keeps_score;
        Ok(Playout {
            skipped: record.skipped,
            steps: self.steps(moments, self.live_chances(moments, progress)?),
            is_finished: true,
            keeps_score,
            winner,
            flip: needs_flip.then(|| flip_coin(&mut generator)),
        })
    }

    fn steps(&self, moments: &[Moment], chances: Vec<Probability>) -> Vec<DealtCard> {
        let mut chances = chances.into_iter();

        let steps = moments.iter().map(|moment| DealtCard {
            card: moment.card,
            matched: self
                .started(moment)
                .map(|starts| starts.longest().unwrap_or(0)),
            completes: moment.completes,
            score: moment.score,
            chance: chances.next(),
        });
        steps.collect()
    }

    /// Yvonne's chance at each moment. There are none where a score is kept.
    fn live_chances(
        &self,
        moments: &[Moment],
        progress: &Progress,
    ) -> Result<Vec<Probability>, Cancelled> {
        if self.game.scoring().keeps_score() {
            return Ok(Vec::new());
        }

        match self.supply {
            Supply::Tosses(tossed) => {
                let chance_at = |moment| chance_from(tossed, self.patterns, self.started(moment));
                Ok(moments.iter().map(chance_at).collect())
            }
            Supply::Cards(deck) => {
                let cards = moments.iter().map(|moment| moment.card);
                chances_along(self.patterns, deck, cards, progress)
            }
        }
    }

    /// The starts of each pattern that the cards end with.
    fn started(&self, moment: &Moment) -> ByPlayer<LengthSet> {
        self.patterns.map(|pattern| moment.pile.started(pattern))
    }

    /// Refuses a tally of coin games that could take more than a few minutes.
    pub fn check_tally(&self, games: u64) -> Result<(), Error> {
        let Supply::Tosses(coin) = self.supply else {
            return Ok(());
        };

        let waits = self.patterns.map(|pattern| expected_wait(coin, pattern));
        let shorter = waits.yvonne.min(waits.zara);
        let most_games = (shorter.recip() * BigInt::from(MOST_TOSSES)).to_integer();
        if most_games.is_zero() {
            return Err(Error::OutOfReach(format!(
                "these patterns are too rare to play with {coin} heads: each takes over {} tosses on average",
                grouped(MOST_TOSSES)
            )));
        }
        if BigInt::from(games) > most_games {
            return Err(Error::OutOfReach(format!(
                "these patterns take too many tosses for so many games: up to {} would fit",
                grouped(most_games)
            )));
        }
        Ok(())
    }

    /// Refuses a single game that would keep its watcher waiting. A fair coin always passes.
    fn check_watchable(&self) -> Result<(), Error> {
        const MOST_WATCHED_TOSSES: u64 = 200_000_000;

        let Supply::Tosses(coin) = self.supply else {
            return Ok(());
        };
        let waits = self.patterns.map(|pattern| expected_wait(coin, pattern));
        if waits.yvonne.min(waits.zara) > BigInt::from(MOST_WATCHED_TOSSES).into() {
            return Err(Error::OutOfReach(format!(
                "these patterns are too rare to watch with {coin} heads: each takes over {} tosses on average",
                grouped(MOST_WATCHED_TOSSES)
            )));
        }
        Ok(())
    }

    /// Plays games into `tally` until it holds `games`.
    pub fn play_until(
        &self,
        games: u64,
        tally: &mut WinTally,
        generator: &mut Generator,
        progress: &Progress,
    ) -> Result<(), Error> {
        while tally.games() < games {
            progress.check()?;
            tally.add(self.play(generator, progress, |_| {})?);
            progress.advance(1);
        }
        Ok(())
    }
}

/// A game under way, wherever its cards come from.
///
/// It matches with two masks of a word, where a race looks each symbol up in the automaton. That
/// tosses a fair coin in about half the time, which a tally needs.
struct Matcher {
    patterns: Pair,
    scoring: Scoring,
    /// The cards since matching last restarted.
    pile: LatestCards,
    score: ByPlayer<usize>,
}

impl Matcher {
    fn new(matchup: &Matchup) -> Self {
        Self {
            patterns: matchup.patterns,
            scoring: matchup.game.scoring(),
            pile: LatestCards::EMPTY,
            score: ByPlayer::default(),
        }
    }

    #[inline]
    fn lay(&mut self, card: Colour) -> Moment {
        let pile = self.pile.then(card);
        let mut players = Player::ALL.into_iter();
        let completes = players.find(|&player| pile.completes(self.patterns[player]));

        self.pile = pile;
        if let Some(player) = completes {
            self.score[player] += self.scoring.points(pile.cards());
            self.pile = LatestCards::EMPTY;
        }

        Moment {
            card,
            pile,
            completes,
            score: self.score,
        }
    }

    /// Whether a match has ended the game, whatever cards are left.
    #[inline]
    fn is_won(&self) -> bool {
        !self.scoring.keeps_score() && self.score != ByPlayer::default()
    }

    fn leader(&self) -> Option<Player> {
        self.score.leader()
    }
}

/// The table just after a card.
#[derive(Clone, Debug, PartialEq)]
pub struct DealtCard {
    pub card: Colour,
    /// How many cards of each pattern are matched.
    pub matched: ByPlayer<usize>,
    /// Whose pattern this card completes.
    pub completes: Option<Player>,
    pub score: ByPlayer<usize>,
    /// Yvonne's exact chance from here, under the rules that end at the first match.
    pub chance: Option<Probability>,
}

/// One game, as far as it has been dealt.
#[derive(Clone, Debug)]
pub struct Playout {
    /// Tosses before the first step that are not kept.
    pub skipped: usize,
    pub steps: Vec<DealtCard>,
    pub is_finished: bool,
    pub keeps_score: bool,
    /// `None` for a draw, and until the game is finished.
    pub winner: Option<Player>,
    /// Who wins the coin flip, where the rules settle a draw that way. The flip after a
    /// real deck is the players' own.
    pub flip: Option<Player>,
}

impl Playout {
    /// The first `count` cards that are kept.
    pub fn cards(&self, count: usize) -> Vec<Colour> {
        self.steps
            .iter()
            .take(count)
            .map(|step| step.card)
            .collect()
    }

    /// How the game ended, as a sentence.
    pub fn result(&self) -> String {
        match (self.winner, self.flip) {
            (Some(winner), _) => format!("{} wins.", winner.name()),
            (None, Some(lucky)) => {
                format!("No match, so a coin is flipped: {} wins.", lucky.name())
            }
            (None, None) if self.keeps_score => "The scores are level: a draw.".into(),
            (None, None) => "No match, so a coin decides.".into(),
        }
    }
}

fn flip_coin(generator: &mut Generator) -> Player {
    if generator.random() {
        Player::Yvonne
    } else {
        Player::Zara
    }
}

/// Why a card cannot come next. Cards are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImpossibleCard {
    #[error(
        "card {number} cannot be {name}: the deck holds no more {name} cards{why}",
        name = colour_name(*.colour),
        why = if *.patterns_are_out { ", as the patterns' cards are out of it" } else { "" }
    )]
    NoneLeft {
        number: usize,
        colour: Colour,
        patterns_are_out: bool,
    },
    #[error("{} {number} is one too many: the game is over by then", .alphabet.noun())]
    AfterTheEnd { number: usize, alphabet: Alphabet },
    #[error("a game can be followed for up to {} tosses", grouped(MOST_KEPT))]
    TooLong,
}

impl From<ImpossibleCard> for Error {
    fn from(misdeal: ImpossibleCard) -> Self {
        match misdeal {
            ImpossibleCard::NoneLeft { .. } => Self::NotInDeck(misdeal.to_string()),
            ImpossibleCard::AfterTheEnd { .. } | ImpossibleCard::TooLong => {
                Self::OutOfReach(misdeal.to_string())
            }
        }
    }
}

fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "red",
        Colour::Black => "black",
    }
}

/// A game whose first cards are given.
pub struct FollowedGame {
    matchup: Matchup,
    table: Matcher,
    left: Supply,
    moments: Vec<Moment>,
}

impl FollowedGame {
    pub fn of(matchup: Matchup, cards: &[Colour]) -> Result<Self, ImpossibleCard> {
        let mut deal = Self {
            matchup,
            table: Matcher::new(&matchup),
            left: matchup.supply,
            moments: Vec::new(),
        };
        cards.iter().try_for_each(|&card| deal.add(card))?;
        Ok(deal)
    }

    /// A card that is refused changes nothing.
    pub fn add(&mut self, card: Colour) -> Result<(), ImpossibleCard> {
        let game = self.matchup.game;
        let number = self.moments.len() + 1;
        if self.is_over() {
            let alphabet = game.alphabet();
            return Err(ImpossibleCard::AfterTheEnd { number, alphabet });
        }
        if number > MOST_KEPT {
            return Err(ImpossibleCard::TooLong);
        }

        if let Supply::Cards(deck) = &mut self.left {
            *deck = deck.less(1, card.reds()).ok_or(ImpossibleCard::NoneLeft {
                number,
                colour: card,
                patterns_are_out: game.removes_patterns(),
            })?;
        }
        self.moments.push(self.table.lay(card));
        Ok(())
    }

    /// Adds up to `count` cards, drawn at random from what is left.
    pub fn add_at_random(&mut self, count: usize, seed: u64) {
        for _ in 0..count {
            // Each place has its own stream, so a card that is taken back comes again.
            let place = (self.moments.len() as u64) << u32::BITS;
            let card = Shoe::new(self.left).draw(&mut random::seeded(seed ^ place));
            if card.is_none_or(|card| self.add(card).is_err()) {
                break;
            }
        }
    }

    pub fn cards(&self) -> Vec<Colour> {
        self.moments.iter().map(|moment| moment.card).collect()
    }

    /// What the deck still holds. A coin has none.
    pub fn left(&self) -> Option<Deck> {
        self.left.deck()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.table.is_won() || self.left().is_some_and(|deck| deck.cards() == 0)
    }

    /// `None` for a draw, and until the game is over.
    pub(crate) fn winner(&self) -> Option<Player> {
        self.table.leader().filter(|_| self.is_over())
    }

    /// The game so far, with the chance after each card.
    pub fn playout(&self, progress: &Progress) -> Result<Playout, Error> {
        let chances = self.matchup.live_chances(&self.moments, progress)?;
        Ok(Playout {
            skipped: 0,
            steps: self.matchup.steps(&self.moments, chances),
            is_finished: self.is_over(),
            winner: self.winner(),
            flip: None,
            keeps_score: self.matchup.game.scoring().keeps_score(),
        })
    }
}

/// A few minutes of tossing.
const MOST_TOSSES: u64 = 20_000_000_000;

/// Results of many games, from Yvonne's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinTally {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
}

impl WinTally {
    pub fn games(self) -> u64 {
        self.wins + self.losses + self.draws
    }

    /// The wins and half the draws, as a share of the games.
    pub fn share(self) -> Option<Probability> {
        Probability::new(2 * self.wins + self.draws, 2 * self.games())
    }

    pub fn add(&mut self, winner: Option<Player>) {
        match winner {
            Some(Player::Yvonne) => self.wins += 1,
            Some(Player::Zara) => self.losses += 1,
            None => self.draws += 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::Rules;
    use crate::penney::automaton::{Automaton, START};
    use crate::penney::tests::{every_pair, every_pattern, game};

    #[test]
    fn the_table_matches_as_the_automaton_does() {
        let game = game(Rules::Tricks, 26, 26);

        for matchup in every_pair(3).filter_map(|pair| Matchup::new(game, pair).ok()) {
            let Automaton { states } = Automaton::of_pair(matchup.patterns, Deck::STANDARD);
            for cards in every_pattern(7) {
                let mut table = Matcher::new(&matchup);
                let mut state = &states[START];

                for card in cards.colours() {
                    if state.ends_the_game() {
                        state = &states[START];
                    }
                    state = &states[state.next[card.symbol()]];
                    let completes = table.lay(card).completes.map(Player::offset);
                    assert_eq!(Vec::from_iter(completes), state.matching, "{cards}");
                }
            }
        }
    }
}

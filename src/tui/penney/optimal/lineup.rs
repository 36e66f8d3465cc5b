//! Which games are compared.

use super::Action;
use crate::penney::{Deck, Game, Rules};
use crate::tui::shell::{Menu, Motion};

pub const MOST_GAMES: usize = 4;

/// The games that stay on show beside the tab's own, which the user may change at any time.
#[derive(Clone, Default, PartialEq)]
pub struct Lineup {
    /// Fewer than [`MOST_GAMES`].
    kept: Vec<Game>,
    /// Where the tab's game stands among them.
    place: usize,
}

impl Lineup {
    /// One deck, a full deck, two decks and a coin. Any `own` game but those takes the full deck's
    /// place.
    pub fn usual(own: Game) -> Self {
        let mut games = vec![Game::default(), Game::new(Rules::FullDeck, Deck::STANDARD)];
        games.extend(Deck::several(2).map(|deck| Game::new(Rules::Ipsc, deck)));
        games.push(Game::new(Rules::Coin, Deck::STANDARD));

        let place = games.iter().position(|&game| game == own).unwrap_or(1);
        Self::around(games, place).0
    }

    /// The lineup of these `games` in which the one at `place` is the tab's, and that game.
    fn around(mut games: Vec<Game>, place: usize) -> (Self, Game) {
        let own = games.remove(place);
        (Self { kept: games, place }, own)
    }

    /// Every game on show, once.
    pub fn games(&self, own: Game) -> Vec<Game> {
        let mut games = self.kept.clone();
        if !games.contains(&own) {
            games.insert(self.place, own);
        }
        games
    }

    fn has_room_after(&self, own: Game) -> bool {
        self.games(own).len() < MOST_GAMES
    }

    pub fn keep(&mut self, own: Game) {
        if self.has_room_after(own) {
            self.kept = self.games(own);
            self.place = self.kept.len();
        }
    }

    fn games_and_place(&self, own: Game) -> (Vec<Game>, usize) {
        let games = self.games(own);
        let place = games.iter().position(|&game| game == own).unwrap_or(0);
        (games, place)
    }

    /// The same games, and the one that `motion` leads to.
    pub fn moved(&self, own: Game, motion: Motion) -> (Self, Game) {
        let (games, place) = self.games_and_place(own);
        let to = motion.apply(place, games.len(), MOST_GAMES);
        Self::around(games, to)
    }

    /// The other games, if there are any, and the nearest of them.
    pub fn without(&self, own: Game) -> (Self, Game) {
        let (mut games, place) = self.games_and_place(own);
        if games.len() > 1 {
            games.remove(place);
        }
        let nearest = place.min(games.len() - 1);
        Self::around(games, nearest)
    }
}

/// What can be done to the `lineup` now, or to start one.
pub fn menu(lineup: Option<&Lineup>, own: Game) -> Menu<Action> {
    let mut menu = Menu::new("Compare");
    let usual = Lineup::usual(own).games(own);
    let games = lineup.map_or(vec![own], |lineup| lineup.games(own));

    let offer_usual = |menu: &mut Menu<Action>| {
        let about = if usual.contains(&Game::new(Rules::FullDeck, Deck::STANDARD)) {
            "Cards taken out 26+26 and 52+52, full deck, fair coin"
        } else {
            "This game, cards taken out 26+26 and 52+52, fair coin"
        };
        menu.add("The usual four", about, Action::CompareUsualGames, false);
    };

    if lineup.is_none() {
        offer_usual(&mut menu);
    }
    if games.len() < MOST_GAMES {
        let about = "It stays on show while you choose another";
        menu.add("Keep this game", about, Action::KeepGame, false);
    }
    if games.len() > 1 {
        menu.add("Drop this game", own.in_words(), Action::DropGame, false);
    }
    if lineup.is_some() && games != usual {
        offer_usual(&mut menu);
    }
    menu
}

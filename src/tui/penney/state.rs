//! What the tab holds, and what follows from it.

use super::action::View;
use super::listing::ListState;
use super::play::Play;
use super::race::RaceView;
use super::work::Work;
use super::zoom::{MatrixLayout, Zoom};
use crate::penney::{
    ByPlayer, Coin, Deck, Error, Game, Matchup, Outcome, Pair, Pattern, PatternSet, Player, Reply,
    Rules, Solution,
};
use crate::tui::shell::Effects;

/// Where the selection goes once the background work can say where that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Awaited {
    BestReply,
    FirstOptimal,
    NextOptimal,
}

/// A length, with what a change of length forgets.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Bookmark {
    k: usize,
    pair: Pair,
    awaited: Option<Awaited>,
    zoom: Option<Zoom>,
}

pub(in crate::tui) struct PenneyTab {
    pub(super) game: Game,
    /// The deck to go back to, while a coin is tossed.
    pub(super) deck: Deck,
    /// The coin to go back to, while cards are dealt.
    pub(super) coin: Coin,
    pub(super) k: usize,
    /// The rows and the columns of the matrix. Never fewer than two.
    pub(super) playable: PatternSet,
    /// The longest k that the game allows.
    pub(super) longest: usize,
    pub(super) view: View,
    /// Whose side the numbers are from.
    pub(super) side: Player,
    pub(super) pair: Pair,
    pub(super) awaited: Option<Awaited>,
    /// The pair from before Replies selected one of its own. It comes back if the user only looks.
    pub(super) set_aside: Option<Pair>,

    /// `None` for the closest level that shows the whole matrix.
    pub(super) zoom: Option<Zoom>,
    /// As last planned.
    pub(super) matrix: Option<MatrixLayout>,
    /// The first row (Yvonne's) and column (Zara's) of the matrix in view.
    pub(super) corner: ByPlayer<usize>,
    pub(super) list: ListState,
    /// The first row of the Optimal view that shows.
    pub(super) length_top: usize,
    /// How many rows the current view shows.
    pub(super) page: usize,
    pub(super) play: Play,
    pub(super) race: RaceView,
    pub(super) work: Work,
}

impl PenneyTab {
    pub(in crate::tui) fn new(game: Game, k: usize, view: View, seed: u64) -> Self {
        let mut tab = Self {
            game,
            deck: game.deck().unwrap_or(Deck::STANDARD),
            coin: game.coin().unwrap_or(Coin::FAIR),
            k,
            playable: game.playable(k),
            longest: game.longest_solvable(),
            view,
            side: Player::Yvonne,
            pair: Pair::from_fn(|_| Pattern::all_black(k)),
            awaited: Some(Awaited::FirstOptimal),
            set_aside: None,
            zoom: None,
            matrix: None,
            corner: ByPlayer::default(),
            list: ListState::default(),
            length_top: 0,
            page: 1,
            play: Play::new(seed),
            race: RaceView::new(game, seed),
            work: Work::new(game),
        };
        tab.select_any();
        tab
    }

    pub(super) fn open(&mut self, view: View) {
        if view == self.view {
            return;
        }

        if self.view == View::Optimal {
            self.adopt_optimal_pair();
        }
        if let Some(pair) = self.set_aside.take() {
            self.select(pair);
        }

        if view == View::Replies {
            self.set_aside = self.settled_pair();
        }
        if matches!(view, View::Why | View::Play) && self.matchup().is_none() {
            self.awaited.get_or_insert(Awaited::BestReply);
        }
        self.view = view;
    }

    /// The selected pair, unless it is only a stand-in until Zara's reply is known.
    pub(super) fn settled_pair(&self) -> Option<Pair> {
        self.awaited.is_none().then_some(self.pair)
    }

    pub(super) fn matchup(&self) -> Option<Matchup> {
        Matchup::new(self.game, self.settled_pair()?).ok()
    }

    /// Why the selected pair cannot be played.
    pub(super) fn objection(&self) -> Option<String> {
        let error = self.game.check_pair(self.settled_pair()?).err()?;
        // In Play, b is a card.
        let remedy = if self.view == View::Play {
            "Press / to type another"
        } else {
            "Press b for the best reply"
        };
        Some(format!("Not a legal pair: {error}. {remedy}."))
    }

    pub(super) fn outcome(&self) -> Option<&Outcome> {
        self.outcome_of(self.settled_pair()?)
    }

    pub(super) fn outcome_of(&self, pair: Pair) -> Option<&Outcome> {
        Some(&self.work.cells.get(&pair)?.outcome)
    }

    pub(super) fn solution(&self) -> Option<&Solution> {
        Some(&self.work.solved.get(&self.k)?.solution)
    }

    pub(super) fn is_optimal(&self, pattern: Pattern) -> bool {
        self.solution()
            .is_some_and(|solution| solution.optimal_patterns().contains(pattern))
    }

    pub(super) fn best_reply(&self, yvonne: Pattern) -> Option<&Reply> {
        let first_optimal = self.work.solved.get(&self.k).map(|solved| &solved.first);
        let in_table = || self.work.table.get(self.playable.position(yvonne));
        let answers = |reply: &&Reply| reply.yvonne == yvonne;

        let known = self
            .work
            .replies
            .get(&yvonne)
            .or(first_optimal.filter(answers));
        known.or_else(|| in_table().filter(answers))
    }

    /// Switches to a game, and a length that is within its limits. The selection stays if it can.
    pub(super) fn configure(&mut self, game: Game, k: usize) {
        if game == self.game {
            self.work.forget_length();
        } else {
            self.work.forget_all(game);
            self.longest = game.longest_solvable();
        }
        if k != self.k {
            self.zoom = None;
        }

        self.game = game;
        self.k = k;
        self.playable = game.playable(k);
        if !self.is_in_matrix(self.pair) {
            self.select_any();
        }
    }

    /// Selects the first pair, until an optimal one is known.
    fn select_any(&mut self) {
        let pattern = |index| self.playable.get(index).unwrap_or(self.pair.yvonne);
        self.pair = Pair {
            yvonne: pattern(0),
            zara: pattern(1),
        };
        self.awaited = Some(Awaited::FirstOptimal);
    }

    pub(super) fn is_in_matrix(&self, pair: Pair) -> bool {
        self.playable.contains(pair.yvonne) && self.playable.contains(pair.zara)
    }

    pub(super) fn set_length(&mut self, k: usize) -> Result<(), Error> {
        self.game.check_search_limit(k)?;
        if k != self.k {
            self.configure(self.game, k);
        }
        Ok(())
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark {
            k: self.k,
            pair: self.pair,
            awaited: self.awaited,
            zoom: self.zoom,
        }
    }

    /// The game must be the one in which the `bookmark` was made.
    pub(super) fn return_to(&mut self, bookmark: Bookmark) {
        if bookmark.k != self.k {
            self.configure(self.game, bookmark.k);
        }
        self.pair = bookmark.pair;
        self.awaited = bookmark.awaited;
        self.zoom = bookmark.zoom;
    }

    /// Shortens the patterns if the new game cannot take them.
    pub(super) fn change_game(&mut self, game: Game, effects: &mut Effects) -> Result<(), Error> {
        game.check_search_limit(1)?;

        let k = self.k.min(game.longest_solvable());
        if k < self.k {
            effects.tell(format!("k is now {k}, the most under {game}."));
        }
        self.configure(game, k);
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

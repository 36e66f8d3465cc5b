//! What the tab holds, and what follows from it.

use super::action::View;
use super::listing::ListState;
use super::play::Play;
use super::work::Work;
use crate::penney::{
    ByPlayer, Deck, Error, Game, Matchup, Outcome, Pair, Pattern, PatternSet, Reply, Rules,
    Solution,
};
use crate::tui::shell::{Effects, cycled};

/// Where the selection goes once the background work can say where that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Awaited {
    BestReply,
    FirstOptimal,
    NextOptimal,
}

pub(in crate::tui) struct PenneyTab {
    pub(super) game: Game,
    /// The deck to go back to, while a coin is tossed.
    pub(super) deck: Deck,
    pub(super) k: usize,
    /// The rows and the columns of the matrix. Never fewer than two.
    pub(super) playable: PatternSet,
    /// The longest k that the game allows.
    pub(super) longest: usize,
    pub(super) view: View,
    pub(super) pair: Pair,
    pub(super) awaited: Option<Awaited>,
    /// The first row (Yvonne's) and column (Zara's) of the matrix in view.
    pub(super) corner: ByPlayer<usize>,
    pub(super) is_dense: bool,
    pub(super) list: ListState,
    /// The cursor and the first row of the table of all lengths, counted from 0.
    pub(super) length_cursor: usize,
    pub(super) length_top: usize,
    /// How many rows the current view shows.
    pub(super) page: usize,
    pub(super) play: Play,
    pub(super) work: Work,
}

impl PenneyTab {
    pub(in crate::tui) fn new(game: Game, k: usize, seed: u64) -> Self {
        let mut tab = Self {
            game,
            deck: game.deck().unwrap_or(Deck::STANDARD),
            k,
            playable: game.playable(k),
            longest: k,
            view: View::Matrix,
            pair: Pair::from_fn(|_| Pattern::all_black(k)),
            awaited: Some(Awaited::FirstOptimal),
            corner: ByPlayer::default(),
            is_dense: false,
            list: ListState::default(),
            length_cursor: 0,
            length_top: 0,
            page: 1,
            play: Play::new(seed),
            work: Work::new(game),
        };
        tab.configure(game, k);
        tab
    }

    pub(super) fn open(&mut self, view: View) {
        match view {
            View::AllK => self.length_cursor = self.k - 1,
            View::Why | View::Play if self.matchup().is_none() => {
                self.awaited.get_or_insert(Awaited::BestReply);
            }
            _ => {}
        }
        self.view = view;
    }

    pub(super) fn matchup(&self) -> Option<Matchup> {
        Matchup::new(self.game, self.pair).ok()
    }

    /// Why the selected pair cannot be played, unless a better one is on its way.
    pub(super) fn objection(&self) -> Option<String> {
        if self.awaited.is_some() {
            return None;
        }
        let error = self.game.check_pair(self.pair).err()?;
        Some(format!(
            "Not a legal pair: {error}. Press b for the best reply."
        ))
    }

    pub(super) fn outcome(&self) -> Option<&Outcome> {
        self.work.outcome.latest()
    }

    pub(super) fn solution(&self) -> Option<&Solution> {
        Some(&self.work.solved.get(&self.k)?.solution)
    }

    pub(super) fn is_optimal(&self, pattern: Pattern) -> bool {
        self.solution()
            .is_some_and(|solution| solution.optimal_patterns().contains(pattern))
    }

    pub(super) fn best_reply(&self, yvonne: Pattern) -> Option<&Reply> {
        let in_table = || {
            self.work
                .table
                .latest()?
                .get(self.playable.position(yvonne))
        };
        let reply = self.work.replies.get(&yvonne).or_else(in_table)?;
        (reply.yvonne == yvonne).then_some(reply)
    }

    /// Switches to a game, and a length that is within its limits. The selection stays if it can.
    pub(super) fn configure(&mut self, game: Game, k: usize) {
        self.work.forget_length();
        if game != self.game {
            self.work = Work::new(game);
        }

        self.game = game;
        self.playable = game.playable(k);
        self.longest = game.longest_solvable();
        self.length_cursor = match self.view {
            View::AllK if k == self.k => self.length_cursor.min(self.longest - 1),
            _ => k - 1,
        };
        self.k = k;

        if !self.is_in_matrix(self.pair) {
            let pattern = |index| self.playable.get(index).unwrap_or(self.pair.yvonne);
            self.pair = Pair {
                yvonne: pattern(0),
                zara: pattern(1),
            };
            self.awaited = Some(Awaited::FirstOptimal);
        }
    }

    pub(super) fn is_in_matrix(&self, pair: Pair) -> bool {
        self.playable.contains(pair.yvonne) && self.playable.contains(pair.zara)
    }

    pub(super) fn change_length(&mut self, k: usize, effects: &mut Effects) {
        match self.game.check_search_limit(k) {
            Ok(()) if k == self.k => {}
            Ok(()) => self.configure(self.game, k),
            Err(error) => effects.refuse(error),
        }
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

    pub(super) fn next_rules(&mut self, effects: &mut Effects) {
        let rules = cycled(&Rules::ALL, self.game.rules(), 1);
        if let Err(error) = self.change_game(Game::new(rules, self.deck), effects) {
            effects.refuse(error);
        }
    }
}

//! The Penney tab: five views that share one game, one length and one selected pair.

mod export;
mod input;
mod layout;
mod listing;
mod play;
mod selection;
mod view;
mod work;

use ratatui::layout::Rect;

use super::action::{Action, cycled};
use super::effects::Effects;
use super::export::Export;
use super::jobs::Delivery;
use super::keymap::{self, Section};
use super::screen::Screen;
use super::widgets::Canvas;
use crate::penney::{Deck, Game, Pattern, PatternSet};
use listing::{Filter, ListState};
use play::Play;
use selection::Awaited;
use work::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum View {
    Matrix,
    Replies,
    AllK,
    Why,
    Play,
}

const VIEWS: [View; 5] = [
    View::Matrix,
    View::Replies,
    View::AllK,
    View::Why,
    View::Play,
];

pub(super) struct PenneyTab {
    game: Game,
    /// The deck to go back to, while a coin is tossed.
    deck: Deck,
    k: usize,
    /// The rows and the columns of the matrix. Never fewer than two.
    playable: PatternSet,
    longest: usize,
    view: View,
    yvonne: Pattern,
    zara: Pattern,
    /// Where the selection goes once the background work can say where that is.
    awaited: Option<Awaited>,
    /// The first row and column of the matrix in view.
    corner: (usize, usize),
    is_dense: bool,
    list: ListState,
    /// The cursor and the first row of the table of all lengths, counted from 0.
    length_cursor: usize,
    length_top: usize,
    /// How many rows the current view shows.
    page: usize,
    is_typing_deck: bool,
    play: Play,
    work: Work,
}

impl PenneyTab {
    pub(super) fn new(game: Game, k: usize, seed: u64) -> Self {
        let first = Pattern::from_bits(k, 0);
        let mut tab = Self {
            game,
            deck: game.deck(),
            k,
            playable: game.playable(k),
            longest: k,
            view: View::Matrix,
            yvonne: first,
            zara: first,
            awaited: None,
            corner: (0, 0),
            is_dense: false,
            list: ListState::default(),
            length_cursor: 0,
            length_top: 0,
            page: 1,
            is_typing_deck: false,
            play: Play::new(seed),
            work: Work::new(),
        };
        tab.configure(game, k);
        tab.awaited = Some(Awaited::FirstOptimal);
        tab
    }

    fn open(&mut self, view: View) {
        if view == View::AllK {
            self.length_cursor = self.k - 1;
        }
        self.view = view;
    }
}

impl Screen for PenneyTab {
    fn keys(&self) -> Vec<&'static Section> {
        let own = [
            &keymap::MATRIX,
            &keymap::REPLIES,
            &keymap::ALL_K,
            &keymap::WHY,
            &keymap::PLAY,
        ];
        vec![own[self.view as usize], &keymap::PENNEY]
    }

    fn help(&self) -> (&'static str, &'static [&'static Section]) {
        use keymap::{ALL_K, MATRIX, PENNEY, PLAY, REPLIES, WHY};
        (
            include_str!("../../../assets/help/penney.txt"),
            &[&PENNEY, &MATRIX, &REPLIES, &ALL_K, &WHY, &PLAY],
        )
    }

    fn can(&self, action: Action) -> bool {
        match action {
            Action::BestReply | Action::NextOptimal => self.view != View::AllK,
            Action::Why => !matches!(self.view, View::Why | View::AllK),
            Action::Play => !matches!(self.view, View::Play | View::AllK),
            Action::Back => self.view != View::Matrix,
            Action::Step | Action::Animate | Action::New | Action::FastForward => {
                self.matchup().is_some()
            }
            _ => true,
        }
    }

    fn act(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::NextView => self.open(cycled(&VIEWS, self.view, 1)),
            Action::PreviousView => self.open(cycled(&VIEWS, self.view, -1)),
            Action::View(index) => self.open(VIEWS[index]),
            Action::Back => self.open(View::Matrix),
            Action::Why | Action::Play => {
                self.open(if action == Action::Why {
                    View::Why
                } else {
                    View::Play
                });
                if self.matchup().is_none() {
                    self.awaited = Some(Awaited::BestReply);
                }
            }
            Action::More => self.change_length(self.k + 1, effects),
            Action::Fewer => self.change_length(self.k - 1, effects),
            Action::Rules => self.next_rules(effects),
            Action::Deck | Action::Type => self.ask(action == Action::Deck, effects),
            Action::BestReply => self.awaited = Some(Awaited::BestReply),
            Action::NextOptimal => {
                self.awaited = Some(Awaited::NextOptimal);
                if self.list.filter == Filter::TextbookFails {
                    self.list.filter = Filter::All;
                }
            }
            Action::Pair(yvonne, zara) if self.playable.contains(yvonne) => {
                self.select(yvonne, zara)
            }
            Action::Zoom => self.is_dense ^= true,
            Action::Sort => self.list.by_chance ^= true,
            Action::Filter => {
                self.list.filter = cycled(
                    &[Filter::All, Filter::Optimal, Filter::TextbookFails],
                    self.list.filter,
                    1,
                );
            }
            _ => match self.view {
                View::Matrix => self.move_in_matrix(action),
                View::Replies => self.move_in_list(action),
                View::AllK => self.move_in_lengths(action, effects),
                View::Why => self.move_in_ranking(action),
                View::Play => self.play.act(action),
            },
        }
    }

    fn typing(&mut self, text: &str) -> Result<(), String> {
        self.check_typed(text)
    }

    fn submit(&mut self, text: &str, effects: &mut Effects) -> Result<(), String> {
        if self.is_typing_deck {
            self.use_deck(text, effects)
        } else {
            self.go_to(text)
        }
    }

    fn plan(&mut self, area: Rect, effects: &mut Effects) {
        self.follow_awaited();
        self.scroll(area);
        self.request_work(area, effects);
        self.play
            .plan(self.matchup().filter(|_| self.view == View::Play), effects);
    }

    fn receive(&mut self, delivery: &mut Delivery) {
        self.work.receive(delivery);
        self.play.receive(delivery);
    }

    fn progress(&self) -> Option<f64> {
        self.work.progress().or(self.play.progress())
    }

    fn is_animating(&self) -> bool {
        self.view == View::Play && self.play.is_animating
    }

    fn tick(&mut self) {
        self.play.tick();
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn exact_value(&self) -> Option<String> {
        let chance = match self.view {
            View::AllK => self
                .work
                .solved
                .get(&(self.length_cursor + 1))
                .map(|solved| solved.solution.chance()),
            View::Play => self
                .play
                .step()
                .and_then(|step| step.chance.as_ref())
                .or(self.outcome().map(|o| &o.chance)),
            _ => self.outcome().map(|outcome| &outcome.chance),
        };
        chance.map(ToString::to_string)
    }

    fn export(&self) -> Option<Export> {
        export::current_view(self)
    }
}

//! The optimal pair of each length: one game's table, or several games compared.

mod chart;
mod comparison;
mod explanation;
mod lineup;
mod selection;
mod showcase;
mod table;
mod values;

use ratatui::layout::Rect;

use self::lineup::Lineup;
use self::selection::{
    adopt_optimal_pair, length_row, length_rows, move_in_optimal_pairs, optimal_pair, shown_pair,
};
use self::values::Values;
use super::export::game_name;
use super::figures::main_figure;
use super::tab::{self, Awaited, PenneyTab};
use super::work::{GameAndLength, Solved, Wanted, solved};
use crate::penney::Game;
use crate::report::penney::{OptimalRow, SolutionRow};
use crate::report::{Format, Table};
use crate::text::Mistake;
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Figure, Heading, Motion, Screen, Section, Typed, keys,
};
use crate::tui::widgets::{Canvas, Scroll, Theme};

#[derive(Clone, Copy)]
pub enum Action {
    Tab(tab::Action),
    MoveInLengths(Motion),
    MoveInOptimalPairs(Motion),
    /// Opens Why on the pair in view. Until then, a look at this screen leaves the selection alone.
    Explain,

    OfferComparisons,
    CompareUsualGames,
    KeepGame,
    DropGame,
    MoveInGames(Motion),
    StopComparing,
}

#[derive(Default)]
pub struct Optimal {
    scroll: Scroll,
    /// While there is one, the comparison takes the table's place.
    lineup: Option<Lineup>,
    values: Values,
}

impl Optimal {
    fn move_in_lengths(&mut self, tab: &mut PenneyTab, motion: Motion, effects: &mut Effects) {
        let Some(lineup) = &self.lineup else {
            let (rows, at) = (length_rows(tab), length_row(tab));
            let to = motion.apply(at, rows.len(), self.scroll.page());
            if to != at {
                tab.configure(tab.game, *rows[to].start());
            }
            return;
        };

        // The chart has a place for every length of any game, and the choice passes to one that has it.
        let limits = Vec::from_iter(
            lineup
                .games(tab.game)
                .iter()
                .map(|it| it.longest_solvable()),
        );
        let longest = limits.iter().copied().max().unwrap_or(tab.longest);
        let k = 1 + motion.apply(tab.k - 1, longest, self.scroll.page());
        if k > tab.longest
            && let Some(place) = limits.iter().position(|&limit| limit >= k)
        {
            let former = tab.game.in_short();
            effects.tell(format!(
                "The choice moves on from {former}, which stops at k = {}.",
                tab.longest
            ));
            self.turn_to(tab, effects, |lineup, game| {
                lineup.moved(game, Motion::To(place))
            });
        }
        if k != tab.k {
            tab.configure(tab.game, k);
        }
    }

    /// Makes one of the compared games the tab's own: the one that `choose` finds in the lineup.
    fn turn_to(
        &mut self,
        tab: &mut PenneyTab,
        effects: &mut Effects,
        choose: impl FnOnce(&Lineup, Game) -> (Lineup, Game),
    ) {
        if let Some(lineup) = &mut self.lineup {
            let game;
            (*lineup, game) = choose(lineup, tab.game);
            tab.act(tab::Action::SetGame(game), effects);
        }
    }
}

impl Screen for Optimal {
    type Tab = PenneyTab;
    type Action = Action;
    type Entries = (tab::Entries, Option<Lineup>);

    fn keys(&self, _: &PenneyTab) -> Vec<Section<Action>> {
        let is_comparing = self.lineup.is_some();
        let own = Section::new("Optimal");
        let own = if is_comparing {
            own.left_right(Action::MoveInLengths, "Change the length")
                .footer("length")
                .up_down(Action::MoveInGames, "Choose a game, for r and d to change")
                .footer("game")
                .bind(
                    'c',
                    Action::OfferComparisons,
                    "Keep or drop a compared game",
                )
                .footer("keep or drop")
                .bind(keys::ESCAPE, Action::StopComparing, "Go back to the table")
                .footer("table")
        } else {
            own.up_down(Action::MoveInLengths, "Change the length")
                .footer("length")
                .left_right(
                    Action::MoveInOptimalPairs,
                    "Step through this length's optimal pairs",
                )
                .footer("other optimal pairs")
                .bind('c', Action::OfferComparisons, "Compare games in a chart")
                .footer("compare")
        };
        let own = own
            .pages(Action::MoveInLengths)
            .bind(keys::ENTER, Action::Explain, tab::EXPLAIN)
            .footer("why");

        // Every reply here is a best one, and the chart is of the value, which is Yvonne's.
        let mut shared = tab::keys();
        shared.bindings.retain(|binding| match binding.action {
            tab::Action::SelectBestReply => false,
            tab::Action::TurnSides => !is_comparing,
            _ => true,
        });
        vec![own, shared.map(Action::Tab)]
    }

    fn act(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        match action {
            Action::Tab(action) => return Some(tab.act(action, effects)?.map(Action::Tab)),
            Action::MoveInLengths(motion) => self.move_in_lengths(tab, motion, effects),
            Action::MoveInOptimalPairs(motion) => move_in_optimal_pairs(tab, motion),
            Action::Explain => {
                match self.lineup {
                    Some(_) => tab.awaited = Some(Awaited::FirstOptimal),
                    None => adopt_optimal_pair(tab),
                }
                effects.open("Why");
            }

            Action::OfferComparisons => {
                return Some(Dialog::Menu(lineup::menu(self.lineup.as_ref(), tab.game)));
            }
            Action::CompareUsualGames => self.lineup = Some(Lineup::usual(tab.game)),
            Action::KeepGame => {
                self.lineup.get_or_insert_default().keep(tab.game);
                effects.tell("This game stays on show. Choose another with r or d.");
            }
            Action::DropGame => self.turn_to(tab, effects, Lineup::without),
            Action::MoveInGames(motion) => {
                self.turn_to(tab, effects, |lineup, game| lineup.moved(game, motion));
            }
            Action::StopComparing => self.lineup = None,
        }
        None
    }

    fn typed(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        typed: Typed,
        effects: &mut Effects,
    ) -> Result<(), Mistake> {
        let Action::Tab(action) = action else {
            return Ok(());
        };
        tab.typed(action, typed, effects)?;

        if action == tab::Action::TypePatterns && matches!(typed, Typed::Accepted(_)) {
            effects.open("Matrix");
        }
        Ok(())
    }

    fn entries(&self, tab: &PenneyTab) -> Option<Self::Entries> {
        Some((tab.entries(), self.lineup.clone()))
    }

    fn restore(&mut self, tab: &mut PenneyTab, (entries, lineup): Self::Entries) {
        tab.restore(entries);
        self.lineup = lineup;
    }

    fn plan(&mut self, tab: &mut PenneyTab, area: Rect, _: Theme, effects: &mut Effects) {
        tab.catch_up();
        table::follow(&mut self.scroll, tab, area);

        let (wanted, compared) = match &self.lineup {
            Some(lineup) => (Wanted::default(), lineup.games(tab.game)),
            None => {
                let wanted = Wanted {
                    pair: shown_pair(tab),
                    lengths: Some(1..=tab.longest),
                    ..Wanted::default()
                };
                (wanted, Vec::new())
            }
        };
        tab.request(wanted, effects);
        self.values.request(compared, effects);
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.values.task]
    }

    fn heading(&self, tab: &PenneyTab, _: Theme) -> Heading<Action> {
        let summary = match &self.lineup {
            Some(lineup) if lineup.games(tab.game).len() > 1 => format!(
                "Yvonne's chance with best play, by length; {} is where games overlap",
                chart::SHARED_MARK
            ),
            Some(_) => "Yvonne's chance with best play, by length".into(),
            None => "Yvonne's best pattern of each length, and Zara's best reply to it".into(),
        };
        tab.heading(summary).map(Action::Tab)
    }

    fn draw(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
        if let Some(error) = tab.work.error().or(self.values.task.error()) {
            return canvas.pending(area, Some(error));
        }
        match &self.lineup {
            Some(lineup) => {
                comparison::draw(tab, &lineup.games(tab.game), &self.values, canvas, area);
            }
            None => table::draw(tab, self.scroll, canvas, area),
        }
    }

    fn exact_value(&self, tab: &PenneyTab) -> Option<String> {
        let value = match self.lineup {
            Some(_) => &self.values.at(tab.game, tab.k)?.outcome.chance,
            None => main_figure(tab.side, optimal_pair(tab, tab.k)?.outcome?),
        };
        Some(value.to_string())
    }

    fn figure(&self, tab: &PenneyTab, theme: Theme) -> Option<Figure> {
        let is_sound = tab.work.error().or(self.values.task.error()).is_none();
        is_sound.then(|| match &self.lineup {
            Some(lineup) => comparison::as_figure(&lineup.games(tab.game), &self.values, theme),
            None => table::as_figure(tab, theme),
        })
    }

    fn export(&self, tab: &PenneyTab) -> Option<Export> {
        Some(match &self.lineup {
            Some(lineup) => self.values.export(lineup.games(tab.game)),
            None => every_length(tab),
        })
    }
}

fn file_name(game: Game) -> String {
    format!("penney-{}-values", game_name(game))
}

/// It solves the lengths that the screen is still waiting for.
fn every_length(tab: &PenneyTab) -> Export {
    let PenneyTab { game, longest, .. } = *tab;
    let rows_of = move |k, solved: &Solved| -> Vec<OptimalRow> {
        let row = SolutionRow::new(game, k, &solved.solution, vec![solved.first.pair()]);
        row.flattened().collect()
    };
    let known: Vec<_> = (1..=longest)
        .map(|k| (k, tab.work.solved.get(&k).map(|solved| rows_of(k, solved))))
        .collect();

    let name = file_name(game);
    let what = format!("an optimal pair of each length to {longest}");
    Export::computed(name, what, move |progress, out| {
        let mut rows = Vec::new();
        for (k, known) in known {
            if let Some(known) = known {
                rows.extend(known);
            } else if let Some(solved) = solved(&GameAndLength { game, k }.solver(progress)?)? {
                rows.extend(rows_of(k, &solved));
            }
        }
        Ok(Table::new(OptimalRow::columns(), rows).write(Format::Csv, out)?)
    })
}

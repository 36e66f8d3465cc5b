//! The puzzle's answers, which open over any screen.

use crossterm::event::KeyCode::{Char, Esc};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;

use super::readout::odds;
use super::tab::BridgeTab;
use crate::bridge::{self, Answer};
use crate::report::bridge::PuzzleRow;
use crate::text::Mistake;
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Heading, Lane, Motion, Screen, Section, Task, Typed,
};
use crate::tui::widgets::{Canvas, Column, Grid, Prose, Theme, span};

const NOTE: &str = "Rows with no letter are for comparison. The published solution deals 26 cards for d, e and f, \
    though they ask about one hand: see the 26-card rows, and for f the first row.";

#[derive(Clone, Copy)]
pub enum Action<A> {
    Screen(A),
    Open,
    Move(Motion),
    Close,
}

pub struct WithPuzzle<S> {
    screen: S,
    /// The chosen answer, while the puzzle is open.
    row: Option<usize>,
    answers: Task<(), Vec<Answer>>,
    /// Which of the tab's visits was the last to this screen.
    visit: Option<u64>,
}

pub fn with_puzzle<S>(screen: S) -> WithPuzzle<S> {
    WithPuzzle {
        screen,
        row: None,
        answers: Task::new(Lane::Visible),
        visit: None,
    }
}

impl<S: Screen<Tab = BridgeTab>> Screen for WithPuzzle<S> {
    type Tab = BridgeTab;
    type Action = Action<S::Action>;
    type Entries = S::Entries;

    fn entries(&self, tab: &BridgeTab) -> Option<S::Entries> {
        self.screen.entries(tab)
    }

    fn restore(&mut self, tab: &mut BridgeTab, entries: S::Entries) {
        self.screen.restore(tab, entries);
    }

    fn keys(&self, tab: &BridgeTab) -> Vec<Section<Self::Action>> {
        let is_open = self.row.is_some();
        let own = Section::new("Puzzle")
            .bind('z', Action::Open, "The puzzle's answers")
            .when(!is_open)
            .up_down(Action::Move, "Choose an answer")
            .footer("answer")
            .when(is_open)
            .pages(Action::Move)
            .when(is_open)
            .bind(
                [Esc, Char('z')],
                Action::Close,
                "Close the puzzle's answers",
            )
            .footer("back to the chart")
            .when(is_open);

        let mut under = self.screen.keys(tab);
        for binding in under.iter_mut().flat_map(|it| &mut it.bindings) {
            binding.is_live &= !is_open;
        }
        let under = under.into_iter().map(|it| it.map(Action::Screen));
        under.chain([own]).collect()
    }

    fn act(
        &mut self,
        tab: &mut BridgeTab,
        action: Self::Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Self::Action>> {
        match action {
            Action::Screen(action) => {
                return Some(self.screen.act(tab, action, effects)?.map(Action::Screen));
            }
            Action::Open => self.row = Some(0),
            Action::Move(motion) => {
                let answers = self.answers.latest().map_or(0, Vec::len);
                self.row = Some(motion.apply(self.row?, answers, answers));
            }
            Action::Close => self.row = None,
        }
        None
    }

    fn typed(
        &mut self,
        tab: &mut BridgeTab,
        action: Self::Action,
        typed: Typed,
        effects: &mut Effects,
    ) -> Result<(), Mistake> {
        match action {
            Action::Screen(action) => self.screen.typed(tab, action, typed, effects),
            _ => Ok(()),
        }
    }

    fn plan(&mut self, tab: &mut BridgeTab, area: Rect, theme: Theme, effects: &mut Effects) {
        self.screen.plan(tab, area, theme, effects);
        self.answers
            .want(self.row.map(drop), effects, |(), _, send| {
                send(bridge::puzzle()?);
                Ok(())
            });
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        let mut tasks = self.screen.tasks();
        tasks.push(&mut self.answers);
        tasks
    }

    /// Coming back from another tab finds everything as it was left.
    fn enter(&mut self, tab: &mut BridgeTab) -> Option<Dialog<Self::Action>> {
        if self.visit == Some(tab.visits) {
            return None;
        }

        let dialog = self.screen.enter(tab);
        self.visit = Some(tab.visits);
        self.row = None;
        Some(dialog?.map(Action::Screen))
    }

    fn leave(&mut self, tab: &mut BridgeTab) {
        self.screen.leave(tab);
    }

    fn heading(&self, tab: &BridgeTab, theme: Theme) -> Heading<Self::Action> {
        match self.row {
            Some(_) => Heading::new("The puzzle's six questions, a to f, on 4-3-2-1 points"),
            None => self.screen.heading(tab, theme).map(Action::Screen),
        }
    }

    fn draw(&self, tab: &BridgeTab, canvas: &mut Canvas<Self::Action>, area: Rect) {
        match (self.row, self.answers.latest()) {
            (None, _) => {
                canvas.nested(Action::Screen, |canvas| self.screen.draw(tab, canvas, area))
            }
            (Some(_), None) => canvas.pending(area, self.answers.error()),
            (Some(row), Some(answers)) => {
                canvas.nested(Action::Move, |canvas| draw(answers, canvas, area, row))
            }
        }
    }

    fn exact_value(&self, tab: &BridgeTab) -> Option<String> {
        match self.row {
            Some(row) => Some(self.answers.latest()?.get(row)?.chance.to_string()),
            None => self.screen.exact_value(tab),
        }
    }

    fn export(&self, tab: &BridgeTab) -> Option<Export> {
        if self.row.is_none() {
            return self.screen.export(tab);
        }
        let table = PuzzleRow::table(self.answers.latest()?);
        Some(Export::table("bridge-odds".into(), "the answers", table))
    }
}

fn draw(answers: &[Answer], canvas: &mut Canvas<Motion>, area: Rect, chosen: usize) {
    let theme = canvas.theme;

    let row_height = if area.height >= 2 * answers.len() as u16 + 6 {
        2
    } else {
        1
    };
    let mut grid = Grid::new([
        Column::left("", 2),
        Column::left("question", 36),
        Column::right("chance", 13),
        Column::left("", 19),
        Column::left("exactly", 26).giving_way(1),
    ])
    .with_row_height(row_height);

    for (row, answer) in answers.iter().enumerate() {
        let letter = answer.letter.unwrap_or(' ');
        let style = if answer.letter.is_some() {
            Style::new()
        } else {
            theme.muted()
        };
        let cells = [
            if row == chosen {
                span(format!("▸{letter}"), theme.selected())
            } else {
                span(format!(" {letter}"), theme.key())
            },
            span(answer.label, style),
            span(answer.chance.percent(), style),
            span(format!(" {}", odds(&answer.chance)), style),
            span(&answer.chance, theme.accent()),
        ];
        grid.push(cells.map(Into::into), Motion::To(row));
    }

    let mut notes = Prose::new(area.width.min(100));
    if let Some(answer) = answers.get(chosen) {
        notes.add(
            &format!("{}: exactly {}", answer.label, answer.chance),
            theme.accent(),
        );
    }
    notes.add(NOTE, Style::new());

    let [table, rest] =
        Layout::vertical([Length(answers.len() as u16 * row_height + 1), Fill(1)]).areas(area);
    grid.draw(canvas, table);
    canvas.render(
        notes,
        rest.inner(Margin::new(0, u16::from(rest.height > 5))),
    );
}

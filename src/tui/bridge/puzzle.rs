//! The puzzle's questions and their answers, which open over the chart.

use crossterm::event::KeyCode::{Char, Esc};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Style;

use super::readout::odds;
use crate::bridge::{self, Answer};
use crate::report::bridge::PuzzleRow;
use crate::tui::shell::{AnyTask, Effects, Export, Figure, Lane, Motion, Section, Task};
use crate::tui::widgets::{Canvas, Grid, GridColumn, Prose, percent, span};

pub const SUMMARY: &str =
    "The puzzle's six questions, a to f, about a deal of which nothing is known";

const NOTE: &str = "Rows with no letter are for comparison. The published solution deals 26 cards for d, e and f, \
    though they ask about one hand: see the 26-card rows, and for f the first row.";

const FILE_NAME: &str = "bridge-odds";
/// Room for every column.
const FIGURE_WIDTH: u16 = 112;

/// As wide as the chart's, so that a chance reads the same in both.
const PERCENT_WIDTH: u16 = 9;

#[derive(Clone, Copy)]
pub enum Action {
    Open,
    Move(Motion),
    Close,
}

pub struct Puzzle {
    /// The chosen answer, while the puzzle is open.
    row: Option<usize>,
    answers: Task<(), Vec<Answer>>,
}

impl Puzzle {
    pub fn new() -> Self {
        Self {
            row: None,
            answers: Task::new(Lane::Visible),
        }
    }

    pub fn is_open(&self) -> bool {
        self.row.is_some()
    }

    pub fn keys(&self) -> Section<Action> {
        let is_open = self.is_open();
        Section::new("The puzzle")
            .bind('z', Action::Open, "The puzzle's answers")
            .found_by(["yarborough", "game", "slam"])
            .footer("the puzzle")
            .when(!is_open)
            .up_down(Action::Move, "Choose an answer")
            .footer("answer")
            .when(is_open)
            .pages(Action::Move)
            .when(is_open)
            .bind(
                [Char('z'), Esc],
                Action::Close,
                "Close the puzzle's answers",
            )
            .footer("back to the chart")
            .when(is_open)
    }

    pub fn act(&mut self, action: Action) {
        let answers = self.answers.latest().map_or(0, Vec::len);
        self.row = match action {
            Action::Open => Some(0),
            Action::Move(motion) => self.row.map(|row| motion.apply(row, answers, answers)),
            Action::Close => None,
        };
    }

    pub fn plan(&mut self, effects: &mut Effects) {
        self.answers
            .want(self.row.map(drop), effects, |(), _, send| {
                let mut answers = bridge::puzzle()?;
                answers.sort_by_key(|answer| answer.letter.unwrap_or(char::MAX));
                send(answers);
                Ok(())
            });
    }

    pub fn task(&mut self) -> &mut dyn AnyTask {
        &mut self.answers
    }

    pub fn draw(&self, canvas: &mut Canvas<Action>, area: Rect) {
        match self.answers.latest().zip(self.row) {
            None => canvas.pending(area, self.answers.error()),
            Some((answers, row)) => {
                canvas.nested(Action::Move, |canvas| draw(answers, canvas, area, row))
            }
        }
    }

    pub fn exact_value(&self) -> Option<String> {
        Some(self.answers.latest()?.get(self.row?)?.chance.to_string())
    }

    pub fn figure(&self) -> Option<Figure> {
        let body = Size::new(FIGURE_WIDTH, self.answers.latest()?.len() as u16 + 1);
        Some(Figure::new(FILE_NAME.into(), "Bridge", body).note(NOTE))
    }

    pub fn export(&self) -> Option<Export> {
        let answers = self.answers.latest()?;
        let what = format!("the puzzle's {} answers", answers.len());
        let table = PuzzleRow::table(answers);
        Some(Export::table(FILE_NAME.into(), what, table))
    }
}

/// With the puzzle's own names for the hands that it asks about.
fn question(answer: &Answer) -> &'static str {
    match answer.letter {
        Some('d') => "\"Yarborough\": no points, and a ten is highest",
        Some('e') => "\"Royal Yarborough\": nothing above a nine",
        Some('f') => "Game in one hand: it has 26+",
        _ => answer.label,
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
        GridColumn::left("", 2),
        GridColumn::left("question", 45),
        GridColumn::right("chance", PERCENT_WIDTH),
        GridColumn::left("", 19),
        GridColumn::left("exact", 26).giving_way(1),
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
            if theme.marks(row == chosen) {
                span(format!("▸{letter}"), theme.selected())
            } else {
                span(format!(" {letter}"), theme.key())
            },
            span(question(answer), style),
            span(percent(&answer.chance, PERCENT_WIDTH), style),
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

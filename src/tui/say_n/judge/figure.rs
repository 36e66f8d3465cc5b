//! The verdicts as a figure: every case, and all of the open one's transcript.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::run::{Judged, file_name};
use super::view::{draw_case, ink, names};
use super::{Action, JudgeScreen, Open};
use crate::say_n::judge::Verdict;
use crate::tui::shell::Figure;
use crate::tui::widgets::{Canvas, Prose, Theme, span};

/// For the verdict in words, the board, and the end of the standard error.
const LEAST_CASE_ROWS: u16 = 28;

pub fn lines(open: &Open) -> usize {
    open.report.lines().count()
}

pub fn describe(judge: &JudgeScreen, theme: Theme) -> Option<Figure> {
    let open = judge.open()?;
    let (n, k) = (open.case.game.n(), open.case.game.k());
    let (subject, name) = match &judge.entries.command {
        Some(command) => (command.text.clone(), file_name(&judge.run().cases)),
        None => (
            format!("your own play, with N {n}, K {k}"),
            file_name(&[open.case]),
        ),
    };

    // The standard error may take a quarter of the case's rows.
    let case_rows = LEAST_CASE_ROWS.max((lines(&open) as u16 + 8) * 4 / 3);
    let body = Size::new(Figure::WIDTH, cases(judge, theme).height() + 1 + case_rows);
    let mut figure = Figure::new(name, format!("Don't Say N, the judge on {subject}"), body);

    let is_given = |&verdict: &Verdict| {
        judge.run().count(verdict) > 0 || !open.is_waiting && open.report.verdict == verdict
    };
    for verdict in Verdict::ALL.into_iter().filter(is_given) {
        figure = figure.key(mark(verdict, theme), meaning(verdict));
    }
    Some(figure.note("A move adds 1 to K, and whoever says N or more loses."))
}

fn mark(verdict: Verdict, theme: Theme) -> Line<'static> {
    span(format!("{verdict:<3}"), theme.text(ink(verdict)).bold()).into()
}

fn meaning(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "accepted",
        Verdict::WrongAnswer => "wrong answer",
        Verdict::TimeLimit => "over the time limit",
        Verdict::MemoryLimit => "over the memory limit",
        Verdict::RuntimeError => "runtime error",
    }
}

/// Each verdict with its N and K, in as many columns as fit. One case needs no list.
fn cases(judge: &JudgeScreen, theme: Theme) -> Prose {
    let judged = judge.run().judged();
    let game = |it: &Judged| format!(" N {}, K {}  ", it.case.game.n(), it.case.game.k());
    let width = judged.iter().map(|it| game(it).len()).max().unwrap_or(0);
    let across = (usize::from(Figure::WIDTH) / (width + 3)).max(1);

    let mut prose = Prose::new(Figure::WIDTH);
    for row in judged.chunks(across).filter(|_| judged.len() > 1) {
        let cell = |it: &Judged| {
            mark(it.report.verdict, theme) + span(format!("{:width$}", game(it)), Style::new())
        };
        prose.add_line(Line::from_iter(row.iter().flat_map(cell)));
    }
    prose
}

pub fn draw(judge: &JudgeScreen, canvas: &mut Canvas<Action>, area: Rect) {
    let cases = cases(judge, canvas.theme);
    let [list, rest] = Layout::vertical([Length(cases.height()), Fill(1)])
        .spacing(1)
        .areas(area);
    canvas.render(cases, list);

    if let Some(open) = judge.open() {
        let line = lines(&open).saturating_sub(1);
        draw_case(&Open { line, ..open }, names(judge), canvas, rest);
    }
}

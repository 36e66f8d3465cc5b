//! The verdicts, and the open case on the board beside its transcript.

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::command::TypedCommand;
use super::run::JudgeRun;
use super::{Action, JudgeScreen, Open};
use crate::say_n::Solver;
use crate::say_n::judge::{Speaker, Verdict};
use crate::text::escaped;
use crate::tui::say_n::board::{self, BoardScene};
use crate::tui::say_n::playthrough::Playthrough;
use crate::tui::say_n::side::{BySide, Side, SideName};
use crate::tui::shell::{AnyTask, Motion};
use crate::tui::widgets::{ARROWS, Canvas, Ink, Prose, Scroll, Theme, shortened, span};

/// As wide as a verdict's name with a space on each side, and a gap.
const WIDE_CELL: u16 = 5;

pub fn draw(judge: &JudgeScreen, canvas: &mut Canvas<Action>, area: Rect) {
    let air = u16::from(area.height > 30);
    // One case needs no row of cells.
    let top_rows = if judge.single.is_some() { 1 } else { 2 + air };
    let [top, rest] = Layout::vertical([Length(top_rows), Fill(1)])
        .spacing(1)
        .areas(area);

    match &judge.entries.command {
        Some(command) if judge.single.is_some() => draw_command(command, canvas, top),
        Some(command) => {
            let [line, cells] = Layout::vertical([Length(1); 2]).spacing(air).areas(top);
            draw_command(command, canvas, line);
            draw_cells(judge, canvas, cells);
        }
        None => draw_invitation(canvas, top),
    }

    let mut rest = rest;
    if let Some(error) = judge.run().task.error() {
        let prose = Prose::new(rest.width).with(error, canvas.theme.error());
        let [place, under] = Layout::vertical([Length(prose.height()), Fill(1)]).areas(rest);
        canvas.render(prose, place);
        rest = under;
    }
    match judge.open() {
        Some(open) => draw_case(&open, names(judge), canvas, rest),
        None if judge.run().is_running() => canvas.pending(rest, None),
        None => {}
    }
}

pub fn names(judge: &JudgeScreen) -> BySide<SideName> {
    let called = |short| SideName {
        short,
        ..SideName::AGAINST_A_BOT.opponent
    };
    let is_by_hand = judge.entries.command.is_none();

    BySide {
        user: called(if is_by_hand { "you" } else { "player" }),
        opponent: called("judge"),
    }
}

pub fn ink(verdict: Verdict) -> Ink {
    match verdict {
        Verdict::Accepted => Ink::GREEN,
        Verdict::WrongAnswer => Ink::RED,
        Verdict::TimeLimit => Ink::GOLD,
        Verdict::MemoryLimit => Ink::TEAL,
        Verdict::RuntimeError => Ink::ORANGE,
    }
}

/// As in `27 AC  3 WA`.
pub fn tally(run: &JudgeRun, theme: Theme) -> Line<'static> {
    let parts = Verdict::ALL.into_iter().filter_map(|verdict| {
        let count = Some(run.count(verdict)).filter(|&count| count > 0)?;
        Some(span(
            format!("  {count} {verdict}"),
            theme.text(ink(verdict)).bold(),
        ))
    });
    parts.collect()
}

fn draw_invitation(canvas: &mut Canvas<Action>, area: Rect) {
    let key = span("/", canvas.theme.key());
    let rest = " and type your program's command, such as python3 solution.py.";

    let mut prose = Prose::new(area.width);
    prose.add_line(vec!["Press ".into(), key, rest.into()]);
    prose.add_line("Until then you are the solution: type its lines, and get the same verdict.");

    canvas.render(prose, area);
    canvas.on_click(Rect { height: 1, ..area }, Action::TypeCommand);
}

fn draw_command(command: &TypedCommand, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let label = span("Command: ", theme.muted());
    let hint = span("Enter", theme.key()) + " runs".into();
    let [left, right] = Layout::horizontal([Fill(1), Length(hint.width() as u16)])
        .spacing(2)
        .areas(area);

    let room = left.width.saturating_sub(label.width() as u16);
    canvas.render(
        label + shortened(&escaped(&command.text), room).bold(),
        left,
    );
    canvas.on_click(left, Action::TypeCommand);
    canvas.render(hint, right);
}

/// One cell a case. A failure has its letter, so that colour is not needed to find it.
fn draw_cells(judge: &JudgeScreen, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let cases = judge.run().cases.len() as u16;
    let is_wide = cases * WIDE_CELL <= area.width;
    let width = if is_wide { WIDE_CELL } else { 2 };

    for index in 0..cases {
        let cell = Rect {
            x: area.x + index * width,
            width: width - 1,
            ..area
        };
        let Some(judged) = judge.run().judged().get(usize::from(index)) else {
            canvas.render(span('·', theme.muted()).into_centered_line(), cell);
            continue;
        };

        let verdict = judged.report.verdict;
        let face = match verdict {
            _ if is_wide => format!("{verdict:^4}"),
            Verdict::Accepted => "✓".into(),
            _ => format!("{verdict:.1}"),
        };
        let style = match verdict {
            _ if usize::from(index) == judge.case_index() => theme.selected().underlined(),
            Verdict::Accepted => theme.text(ink(verdict)),
            _ => theme.tinted(ink(verdict)).bold(),
        };
        canvas.render(span(face, style), cell);
        canvas.on_click(cell, Action::ChooseCase(Motion::To(index.into())));
    }
}

pub fn draw_case(open: &Open, names: BySide<SideName>, canvas: &mut Canvas<Action>, area: Rect) {
    let verdict = explanation(open, canvas.theme, area.width);
    let stderr = end_of_stderr(&open.report.stderr, area);
    let stderr_height = stderr.height() + u16::from(stderr.height() > 0);

    let [words, middle, bottom] =
        Layout::vertical([Length(verdict.height() + 1), Fill(1), Length(stderr_height)])
            .areas(area);
    canvas.render(verdict, words);
    if stderr_height > 0 {
        let inner = canvas.section(bottom, "The end of its standard error");
        canvas.render(stderr, inner);
    }

    let lines = transcript(open, names, canvas.theme);
    let widest = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
    let [left, right] = Layout::horizontal([Fill(1), Length(widest.max(24).min(area.width / 2))])
        .spacing(2)
        .areas(middle);

    let game = playthrough(open);
    let scene = game.as_ref().map(|game| BoardScene {
        game,
        names,
        count: game.count(),
        choice: None,
        // A person is left to find the winning numbers, as in Play.
        shows_rule: !open.is_by_hand,
    });
    // One tile shows nothing, and nor do a few out of millions.
    let helps = |scene: &BoardScene| {
        open.case.game.n() > 1 && !left.is_empty() && board::is_whole(scene, left)
    };
    match scene.filter(helps) {
        Some(scene) => {
            board::draw(&scene, canvas, left, Action::Say);
            draw_transcript(lines, open.line, canvas, right);
        }
        None => draw_transcript(lines, open.line, canvas, middle),
    }
}

/// The verdict with its reason and its named mistake, or what the user is to type.
fn explanation(open: &Open, theme: Theme, width: u16) -> Prose {
    let (report, game) = (&open.report, open.case.game);
    let (n, k) = (game.n(), game.k());
    let mut prose = Prose::new(width);

    if open.is_waiting && theme.is_figure {
        return prose.with("The game so far:", Style::new().bold());
    }
    if open.is_waiting {
        let request = match report.lines().skip(1).last() {
            Some((_, said)) => format!("The judge says {said}. Type the number that you count to."),
            None => format!(
                "The judge sends N and K: a move adds 1 to {k}, and saying {n} or more loses. \
                 Type your first number, or 0 to go second."
            ),
        };
        return prose.with(&request, Style::new().bold());
    }

    let verdict = report.verdict;
    let headline = format!("{verdict} on {}", report.outcome(game));
    prose.add(&headline, theme.text(ink(verdict)).bold());
    if let Some(mistake) = report.diagnosis {
        let name = format!("The mistake: {}.", mistake.title());
        prose.add(&name, Style::new().bold());
        prose.add(mistake.advice(), Style::new());
    }
    prose
}

/// Long lines wrap, since an error's cause tends to come last.
fn end_of_stderr(stderr: &str, area: Rect) -> Prose {
    let mut whole = Prose::new(area.width);
    for line in stderr.lines() {
        whole.add(&escaped(line), Style::new());
    }
    let lines = whole.into_lines();
    let left_out = lines.len().saturating_sub((area.height / 4).into());

    let mut prose = Prose::new(area.width);
    for line in lines.into_iter().skip(left_out) {
        prose.add_line(line);
    }
    prose
}

fn side(speaker: Speaker) -> Side {
    match speaker {
        Speaker::Judge => Side::Opponent,
        Speaker::Contestant => Side::User,
    }
}

fn transcript(open: &Open, names: BySide<SideName>, theme: Theme) -> Vec<Line<'static>> {
    let report = &open.report;
    let resignation = report.last_word.filter(|last| last.is_resignation);

    let line = |(index, (speaker, text)): (usize, (Option<Speaker>, &str))| {
        let cursor = if theme.marks(index == open.line) {
            "▸"
        } else {
            " "
        };
        let mut line = Line::from(span(cursor, theme.text(Ink::SELECTION).bold()));
        if let Some(side) = speaker.map(side) {
            let name = format!("{:>7} → ", names[side].short);
            line += span(name, theme.text(side.ink()));
        }

        let is_ahead = index > open.line;
        line += span(
            text,
            if is_ahead {
                theme.muted()
            } else {
                Style::new()
            },
        );
        if resignation.is_some_and(|last| last.line == index) {
            line += span(" resigns", theme.muted());
        }
        if index == report.deciding_line() && !open.is_waiting {
            let verdict = report.verdict;
            line += span(format!("  {verdict}"), theme.text(ink(verdict)).bold());
        }
        line
    };
    report.lines().enumerate().map(line).collect()
}

fn draw_transcript(lines: Vec<Line>, at: usize, canvas: &mut Canvas<Action>, area: Rect) {
    // The line after the cursor shows too.
    let scroll = Scroll::above_note(lines.len(), area.height.into());
    let scroll = scroll
        .starting_at((at + 2).saturating_sub(scroll.page()))
        .showing(at);
    scroll.draw_more(ARROWS, canvas, area);

    for (index, row) in scroll.rows().zip(area.rows()) {
        canvas.render(&lines[index], row);
        canvas.on_click(row, Action::Step(Motion::To(index)));
    }
}

/// The game up to the open line, or as far as its moves were legal.
fn playthrough(open: &Open) -> Option<Playthrough> {
    let solver = Arc::new(Solver::new(&open.case.game.into()).ok()?);
    let lines = open.report.lines().take(open.line + 1).skip(1);
    let mut numbers = lines
        .map_while(|(_, text)| text.parse::<u64>().ok())
        .peekable();

    let starter = match numbers.next_if_eq(&0) {
        Some(_) => Side::Opponent,
        None => Side::User,
    };
    let mut game = Playthrough::new(solver, starter);
    for number in numbers {
        if game.say(number).is_err() {
            break;
        }
    }
    Some(game)
}

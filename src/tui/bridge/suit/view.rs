//! Draws the Suit view: the lines first, then the ways that the suit may lie.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::super::readout::{draw_command, draw_error};
use super::super::tab::BridgeTab;
use super::answer::{Advice, LayoutRow, SuitAnswer};
use super::{Action, SuitView};
use crate::Probability;
use crate::probability::rounded;
use crate::report::bridge::LINE_MODEL;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Canvas, Grid, GridColumn, Ink, Prose, Theme, bar, percent, span};

const PERCENT_WIDTH: u16 = 7;
/// For `3-1 49.74%`.
const SPLIT_WIDTH: u16 = 12;
/// For the cursor, the tricks and the chance, before a line's words.
const AIM_WIDTH: u16 = 17;
const COMMAND_ROWS: u16 = 3;
/// From this height there is room for the command, and for every line in full.
const TALL: u16 = 30;

impl SuitView {
    pub(super) fn draw_suit(&self, tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
        let command_rows = if area.height >= TALL { COMMAND_ROWS } else { 0 };
        let [rest, command] = Layout::vertical([Fill(1), Length(command_rows)]).areas(area);
        let rest = self.draw_lines(canvas, rest, area.height >= TALL);
        let rest = self.draw_question(canvas, rest);

        let rows = self.rows(tab);
        let readout = self.readout(rest.width, canvas.theme);
        let gap = readout.height().min(1);
        let room = rest.height.saturating_sub(readout.height() + gap);
        let lines = rows.len().min(u16::MAX as usize / 4) as u16;
        let [list, _, below] =
            Layout::vertical([Length(room.min(1 + lines)), Length(gap), Fill(1)]).areas(rest);

        let error = self.task.error();
        match self.task.shown() {
            Some(_) => self.draw_rows(&rows, self.lines().get(self.choice), canvas, list),
            None if error.is_none() => canvas.pending(rest, None),
            None => {}
        }
        match error {
            Some(error) => draw_error(canvas, below, error),
            None => canvas.render(readout, below),
        }
        draw_command(canvas, command, self.command(tab), Action::CopyCommand);
    }

    pub(super) fn draw_figure(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let rows = self.all_rows();
        let rest = self.draw_lines(canvas, area, true);
        let [list, below] = Layout::vertical([Length(1 + rows.len() as u16), Fill(1)])
            .spacing(1)
            .areas(rest);
        self.draw_rows(&rows, self.lines().get(self.choice), canvas, list);
        canvas.render(self.readout(area.width, canvas.theme), below);
    }

    /// Returns the room that is left. Unless all `are_in_full`, only the chosen line has its turns.
    fn draw_lines(&self, canvas: &mut Canvas<Action>, area: Rect, are_in_full: bool) -> Rect {
        if self.lines().is_empty() {
            return area;
        }
        let theme = canvas.theme;
        let mut rest = area;
        let mut next = |height| {
            let [place, below] = Layout::vertical([Length(height), Fill(1)]).areas(rest);
            rest = below;
            place
        };
        canvas.render(span(" tricks  chance  line", theme.muted()), next(1));

        for (place, Advice { line, .. }) in self.lines().iter().enumerate() {
            let is_chosen = theme.marks(place == self.choice);
            let style = match (self.task.latest().is_some(), is_chosen) {
                (false, _) => theme.muted(),
                (_, true) => Style::new().bold(),
                _ => Style::new(),
            };
            let mut words = line.to_string();
            if let Some((main_branch, _)) = words
                .split_once("; ")
                .filter(|_| !is_chosen && !are_in_full)
            {
                words = format!("{main_branch}; …");
            }
            let words = Prose::new(area.width.saturating_sub(AIM_WIDTH)).with(&words, style);

            let (aim, figure) = match line.target() {
                Some(tricks) => (
                    tricks.to_string(),
                    percent(&line.chance(tricks), PERCENT_WIDTH),
                ),
                None => ("mean".into(), rounded(&line.mean(), 2)),
            };
            let cursor = span(if is_chosen { '▸' } else { ' ' }, theme.accent());
            let aim = span(
                format!("{aim:>6} {figure:>7}"),
                if is_chosen { theme.selected() } else { style },
            );

            let row = next(words.height());
            let [left, right] = Layout::horizontal([Length(AIM_WIDTH), Fill(1)]).areas(row);
            canvas.render(cursor + aim, left);
            canvas.render(words, right);
            canvas.on_click(row, Action::Choose(place));
        }

        let model = Prose::new(area.width).with(&format!("{LINE_MODEL}."), theme.muted());
        let place = next(model.height());
        canvas.render(model, place);
        next(1);
        rest
    }

    /// Asks why a card was played, if the odds depend on that. Returns the room that is left.
    fn draw_question(&self, canvas: &mut Canvas<Action>, area: Rect) -> Rect {
        let Some(unclear) = self.known().and_then(|known| known.unclear.as_ref()) else {
            return area;
        };
        let theme = canvas.theme;
        let mut rows = area.rows();
        let question = span(
            format!("Say why {} was played:", unclear.card),
            theme.accent().bold(),
        );
        canvas.render(question, rows.next().unwrap_or_default());

        for ((place, (why, _)), row) in self.reasons().iter().enumerate().zip(rows) {
            let (cursor, style) = if place == self.choice {
                ('▸', theme.selected())
            } else {
                (' ', Style::new())
            };
            canvas.render(
                span(format!("{cursor} "), theme.accent()) + span(format!("It {why}"), style),
                row,
            );
            canvas.on_click(row, Action::GiveReason(place));
        }
        let [_, rest] =
            Layout::vertical([Length(self.reasons().len() as u16 + 2), Fill(1)]).areas(area);
        rest
    }

    /// With a mark where the line of `advice` wins, or for the mean its tricks.
    pub(super) fn draw_rows(
        &self,
        rows: &[LayoutRow],
        advice: Option<&Advice>,
        canvas: &mut Canvas<Action>,
        area: Rect,
    ) {
        let theme = canvas.theme;
        let longest = rows.iter().flat_map(|row| &row.held).map(String::len).max();
        let held_width = longest.unwrap_or(0).max("North".len()) as u16;
        let target = advice.map(|it| it.line.target());
        let outcome = match target {
            Some(Some(_)) => "wins",
            Some(None) => "tricks",
            None => "",
        };

        let [first, second] = self
            .task
            .shown()
            .map(SuitAnswer::defenders)
            .map_or([""; 2], |it| it.map(|seat| seat.name()));
        let mut columns = vec![
            GridColumn::left("either way", SPLIT_WIDTH).giving_way(1),
            GridColumn::left(first, held_width),
            GridColumn::left(second, held_width),
            GridColumn::right("chance", PERCENT_WIDTH),
            GridColumn::right(outcome, 0),
        ];
        let taken = SPLIT_WIDTH + 2 * held_width + PERCENT_WIDTH + outcome.len() as u16;
        let bar_width = area.width.saturating_sub(taken + columns.len() as u16);
        columns.push(GridColumn::left("", bar_width).giving_way(2));
        let mut grid = Grid::new(columns);

        // Beside lines the rows have no cursor, and only scroll.
        let in_view = match advice {
            Some(_) => grid.page_to(self.row, rows.len(), area),
            None => grid.scroll_to(self.row, rows.len(), area),
        };
        let peak = rows
            .iter()
            .map(|row| row.chance.to_f64())
            .fold(0.0, f64::max);
        let most = rows.iter().map(|row| row.tricks).max().unwrap_or(0);
        let is_stale = self.task.latest().is_none() || !self.reasons().is_empty();

        for (index, row) in in_view.clone().zip(&rows[in_view.clone()]) {
            let (style, ink) = match (is_stale, row.tricks > 0 && row.tricks == most) {
                (true, _) => (theme.muted(), Ink::GREY),
                (false, true) => (Style::new().bold(), Ink::ORANGE),
                (false, false) => (Style::new(), Ink::BLUE),
            };
            let is_chosen = theme.marks(index == self.row && advice.is_none() && !is_stale);
            let held_style = if is_chosen { theme.selected() } else { style };
            let outcome = match target {
                Some(None) => row.tricks.to_string(),
                _ => (if row.tricks > 0 { "✓" } else { "" }).into(),
            };

            let split = if index == in_view.start || rows[index - 1].split != row.split {
                let [longer, shorter] = row.split;
                let chance = percent(&chance_of_split(rows, row.split), PERCENT_WIDTH);
                span(format!("{longer}-{shorter} "), style.bold()) + span(chance, theme.muted())
            } else {
                Line::default()
            };
            let cells = [
                split,
                span(&row.held[0], held_style).into(),
                span(&row.held[1], held_style).into(),
                span(percent(&row.chance, PERCENT_WIDTH), style).into(),
                span(outcome, theme.text(ink)).into(),
                span(bar(row.chance.to_f64() / peak, bar_width), theme.text(ink)).into(),
            ];
            grid.push(cells, Action::ChooseRow(index));
        }
        grid.draw(canvas, area);
    }

    /// Where the honours are and how the cards played were weighed, or else what to type next.
    fn readout(&self, width: u16, theme: Theme) -> Prose {
        let mut prose = Prose::new(width);
        let Some(known) = self.known() else {
            let offer = "Digits type how many are missing. For the best line, / types our holdings: K32 AJ98.";
            return if self.task.shown().is_some() && !theme.is_figure {
                prose.with(offer, theme.muted())
            } else {
                prose
            };
        };
        if let Some(why) = known.out_of_reach {
            prose.add(&format!("{why}."), theme.error());
        }
        if !known.lines.is_empty() || known.unclear.is_some() {
            return prose;
        }

        let holdings = &known.holdings;
        for rank in holdings.honours() {
            let [first, second] = holdings.defenders().map(|seat| {
                format!(
                    "{} {}",
                    seat.name(),
                    percent(&holdings.chance(seat, rank), 9)
                )
            });
            prose.add(
                &format!("{}: {first}, {second}", holdings.marked(rank)),
                Style::new().bold(),
            );
        }
        match known.query.model() {
            Some(model) => {
                prose.add(&format!("{}.", known.query.played.in_words()), Style::new());
                prose.add(&format!("{model}."), theme.muted());
            }
            None if known.out_of_reach.is_none() && !theme.is_figure => {
                prose.add(
                    "For the best line, / types our holdings: K32 AJ98.",
                    theme.muted(),
                );
            }
            None => {}
        }
        prose
    }
}

fn chance_of_split(rows: &[LayoutRow], split: [usize; 2]) -> Probability {
    let rows = rows.iter().filter(|row| row.split == split);
    rows.fold(Probability::ZERO, |sum, row| sum.or_disjoint(&row.chance))
}

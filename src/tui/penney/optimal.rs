//! The optimal pair of each length.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::export::game_name;
use super::figures::{
    FIGURE_WIDTH, NAME_WIDTH, cards, coloured, draw_title, figure, figure_width, main_figure,
    main_title, name, not_textbook_mark, row_head, textbook_in_words,
};
use super::tab::{self, Awaited, PenneyTab};
use super::work::{Solved, Subject, Wanted, solved};
use crate::Probability;
use crate::penney::{Outcome, Pair, Pattern, Player, Reply, favourite};
use crate::report::penney::{OptimalRow, SolutionRow};
use crate::report::{Format, Table};
use crate::text::{Mistake, grouped};
use crate::tui::shell::{
    Dialog, Effects, Export, Heading, Motion, Screen, Section, Typed, keys, scrolled,
};
use crate::tui::widgets::{Big, Canvas, CardSize, Column, Grid, Theme, bar, span, widest_card};

const LENGTH_WIDTH: u16 = 6;
const NARROWEST_BAR: u16 = 11;
const WIDEST_BAR: u16 = 41;
/// All but the patterns and the bar, with the spaces between columns.
const FIXED_WIDTH: u16 = LENGTH_WIDTH + 2 * FIGURE_WIDTH + 7;
/// With more optimal patterns than this at an even chance, the row gives their number instead.
const MOST_WORTH_SHOWING: usize = 100;

#[derive(Clone, Copy)]
pub enum Action {
    Tab(tab::Action),
    MoveInLengths(Motion),
    MoveInOptimalPairs(Motion),
    /// Opens Why on the pair in view. Until then, a look at this screen leaves the selection alone.
    Explain,
}

#[derive(Default)]
pub struct Optimal {
    /// The first row that shows, and how many do.
    top: usize,
    page: usize,
}

impl Optimal {
    fn move_in_lengths(&self, tab: &mut PenneyTab, motion: Motion) {
        let rows = length_rows(tab);
        let at = length_row(tab);
        let to = motion.apply(at, rows.len(), self.page);
        if to != at {
            tab.configure(tab.game, *rows[to].start());
        }
    }

    fn draw_caption(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
        const TWINS: &str = " (colour twins)";

        let theme = canvas.theme;
        let (Some(solution), Some(Shown { reply, outcome })) =
            (tab.solution(), optimal_pair(tab, tab.k))
        else {
            return canvas.pending(area, None);
        };

        let count = solution.optimal_count();
        let number = solution.optimal_patterns().position(reply.yvonne) + 1;
        let mut line = Line::from(format!(
            "k = {}: pair {} of {}",
            tab.k,
            grouped(number),
            grouped(count)
        ));
        if tab.game.is_all_draws(tab.k) {
            line.push_span(", all with no match");
        }

        // The fraction is never shown in part. It outranks the legend, and that the word on twins.
        let room = usize::from(area.width);
        let fraction = outcome
            .map(|outcome| format!("  {}", main_figure(tab.side, outcome)))
            .filter(|fraction| line.width() + fraction.len() <= room)
            .unwrap_or_default();
        let mut spare = room.saturating_sub(line.width() + fraction.len());

        let legend = self.legend(tab, spare, theme);
        if legend.width() < spare {
            spare -= legend.width() + 1;
            canvas.render(legend.right_aligned(), area);
        }
        if count == 2 && tab.is_optimal(reply.yvonne.swapped()) && TWINS.len() <= spare {
            line.push_span(TWINS);
        }

        line.push_span(span(fraction, theme.accent()));
        canvas.render(line, area);
    }

    /// What the rows in view leave unsaid.
    fn legend(&self, tab: &PenneyTab, room: usize, theme: Theme) -> Line<'static> {
        let rows = length_rows(tab);
        let mut legend = Line::default();
        if self.top + self.page < rows.len() {
            legend.push_span("↓ more  ");
        }

        let in_view = rows.iter().skip(self.top).take(self.page);
        let mut pairs = in_view
            .filter(|lengths| remark(tab, lengths).is_none())
            .filter_map(|lengths| optimal_pair(tab, *lengths.start()));
        if pairs.any(|shown| !shown.reply.is_textbook()) {
            let words = textbook_in_words(tab.game);
            let mut meaning = format!(" not the textbook reply ({words})");
            if legend.width() + meaning.len() + 1 >= room {
                meaning = format!(" not {words}");
            }
            legend.extend([not_textbook_mark(theme), span(meaning, theme.muted())]);
        }
        legend
    }
}

impl Screen for Optimal {
    type Tab = PenneyTab;
    type Action = Action;
    type Entries = tab::Entries;

    fn keys(&self, _: &PenneyTab) -> Vec<Section<Action>> {
        let own = Section::new("Optimal")
            .up_down(Action::MoveInLengths, "Change the length")
            .footer("length")
            .pages(Action::MoveInLengths)
            .left_right(
                Action::MoveInOptimalPairs,
                "Step through this length's optimal pairs",
            )
            .footer("other optimal pairs")
            .bind(keys::ENTER, Action::Explain, tab::EXPLAIN)
            .footer("why");
        vec![own, tab::keys().map(Action::Tab)]
    }

    fn act(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        match action {
            Action::Tab(action) => return Some(tab.act(action, effects)?.map(Action::Tab)),
            Action::MoveInLengths(motion) => self.move_in_lengths(tab, motion),
            Action::MoveInOptimalPairs(motion) => move_in_optimal_pairs(tab, motion),
            Action::Explain => {
                adopt_optimal_pair(tab);
                effects.open("Why");
            }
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

    fn entries(&self, tab: &PenneyTab) -> Option<tab::Entries> {
        Some(tab.entries())
    }

    fn restore(&mut self, tab: &mut PenneyTab, entries: tab::Entries) {
        tab.restore(entries);
    }

    fn plan(&mut self, tab: &mut PenneyTab, area: Rect, _: Theme, effects: &mut Effects) {
        tab.catch_up();

        let rows = length_rows(tab).len();
        self.page = page(area, rows);
        self.top = scrolled(self.top, length_row(tab), self.page, rows);

        let wanted = Wanted {
            pair: shown_pair(tab),
            lengths: Some(1..=tab.longest),
            ..Wanted::default()
        };
        tab.request(wanted, effects);
    }

    fn heading(&self, tab: &PenneyTab, _: Theme) -> Heading<Action> {
        tab.heading("Yvonne's best pattern of each length, and Zara's best reply to it")
            .map(Action::Tab)
    }

    fn draw(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
        if let Some(error) = tab.work.error() {
            return canvas.pending(area, Some(error));
        }

        let theme = canvas.theme;
        let rows = length_rows(tab);
        let parts = layout(area, rows.len());

        let longest = rows.iter().filter(|row| !is_all_draws(tab, row)).count();
        let widths = Widths::fitting(longest as u16, area.width);
        let edges = Edges::of(tab);
        let figures = (tab.work.solved.values()).map(|it| main_figure(tab.side, &it.outcome));

        let mut grid = Grid::new([
            Column::right("k", LENGTH_WIDTH),
            Column::left("Yvonne", widths.pattern),
            Column::left("Zara", widths.pattern + 2),
            Column::right(main_title(tab.side), figure_width(figures)),
            Column::left(edge_title(tab, widths.bar), widths.bar).giving_way(2),
            Column::right(draw_title(tab.game), FIGURE_WIDTH).giving_way(1),
        ])
        .with_row_height(parts.row_height);

        let mut remarks = Vec::new();
        for (index, lengths) in rows.iter().enumerate().skip(self.top).take(self.page) {
            let remark = remark(tab, lengths);
            let cells = row(tab, lengths, remark.is_none(), &widths, &edges, theme);
            grid.push(cells, Action::MoveInLengths(Motion::To(index)));
            remarks.push(remark);
        }
        grid.draw(canvas, parts.table);

        // A remark runs across both patterns' columns, which a table's cell cannot.
        let lines = parts.table.rows().skip(1).step_by(parts.row_height.into());
        for (remark, line) in remarks.into_iter().zip(lines) {
            let [_, place] = Layout::horizontal([Length(LENGTH_WIDTH + 1), Fill(1)]).areas(line);
            canvas.render(remark.map(|remark| span(remark, theme.muted())), place);
        }

        let mut showcase = parts.showcase;
        if let Some(reason) = why_it_ends(tab) {
            let [note, rest] = Layout::vertical([Length(1), Fill(1)]).areas(parts.spare);
            canvas.render(span(reason, theme.muted()), note);
            showcase = showcase.intersection(rest);
        }
        draw_showcase(tab, canvas, showcase);
        self.draw_caption(tab, canvas, parts.caption);
    }

    fn exact_value(&self, tab: &PenneyTab) -> Option<String> {
        Some(main_figure(tab.side, optimal_pair(tab, tab.k)?.outcome?).to_string())
    }

    fn export(&self, tab: &PenneyTab) -> Option<Export> {
        Some(every_length(tab))
    }
}

/// An optimal pair with its result.
#[derive(Clone, Copy)]
struct Shown<'a> {
    reply: &'a Reply,
    /// It may still be on its way.
    outcome: Option<&'a Outcome>,
}

/// A row for each length, but one for all those that leave too few cards for a match.
fn length_rows(tab: &PenneyTab) -> Vec<RangeInclusive<usize>> {
    let contested = (1..=tab.longest)
        .take_while(|&k| !tab.game.is_all_draws(k))
        .count();

    let mut rows: Vec<_> = (1..=contested).map(|k| k..=k).collect();
    if contested < tab.longest {
        rows.push(contested + 1..=tab.longest);
    }
    rows
}

fn length_row(tab: &PenneyTab) -> usize {
    let rows = length_rows(tab);
    rows.iter()
        .position(|lengths| lengths.contains(&tab.k))
        .unwrap_or(0)
}

/// The pattern that the Optimal view shows for the current length: the selected one if that is
/// optimal, and else the first.
fn optimal_pattern(tab: &PenneyTab) -> Option<Pattern> {
    if tab.is_optimal(tab.pair.yvonne) && tab.awaited != Some(Awaited::FirstOptimal) {
        return Some(tab.pair.yvonne);
    }
    tab.solution()?.optimal().next()
}

/// The pair in the row of length `k`.
fn optimal_pair(tab: &PenneyTab, k: usize) -> Option<Shown<'_>> {
    let solved = tab.work.solved.get(&k)?;
    let first = Shown {
        reply: &solved.first,
        outcome: Some(&solved.outcome),
    };
    if k != tab.k || optimal_pattern(tab) == Some(first.reply.yvonne) {
        return Some(first);
    }

    let reply = tab.best_reply(tab.pair.yvonne)?;
    Some(Shown {
        reply,
        outcome: tab.outcome_of(reply.pair()),
    })
}

/// Makes the pair that the Optimal view shows the selection.
fn adopt_optimal_pair(tab: &mut PenneyTab) {
    match optimal_pattern(tab) {
        Some(yvonne) => tab.select_row(yvonne),
        None => tab.awaited = Some(Awaited::FirstOptimal),
    }
}

/// The pairs lie in a ring.
fn move_in_optimal_pairs(tab: &mut PenneyTab, motion: Motion) {
    let (Some(solution), Some(shown)) = (tab.solution(), optimal_pattern(tab)) else {
        return;
    };
    let optimal = solution.optimal_patterns();

    let step = if motion == Motion::Back {
        optimal.len() - 1
    } else {
        1
    };
    if let Some(yvonne) = optimal.get((optimal.position(shown) + step) % optimal.len()) {
        tab.select_row(yvonne);
    }
}

fn shown_pair(tab: &PenneyTab) -> Option<Pair> {
    Some(optimal_pair(tab, tab.k)?.reply.pair())
}

struct Parts {
    table: Rect,
    row_height: u16,
    /// All that lies between the last row and the caption.
    spare: Rect,
    /// The selected pair in large cards. It is empty in a small window.
    showcase: Rect,
    caption: Rect,
}

fn layout(area: Rect, rows: usize) -> Parts {
    const SHOWCASE_ROWS: u16 = 6;

    let rows = rows as u16;
    let [rest, caption] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let row_height = if rest.height >= 2 * rows + SHOWCASE_ROWS {
        2
    } else {
        1
    };

    let table_rows = rows * row_height + 2 - row_height;
    let spare = rest.height.saturating_sub(table_rows);
    let showcase_rows = if spare >= SHOWCASE_ROWS { spare } else { 0 };
    let [table, showcase] = Layout::vertical([Fill(1), Length(showcase_rows)]).areas(rest);
    let [_, spare] = Layout::vertical([Fill(1), Length(spare)]).areas(rest);
    Parts {
        table,
        spare,
        row_height,
        showcase,
        caption,
    }
}

/// How many of `rows` rows show at once.
fn page(area: Rect, rows: usize) -> usize {
    let parts = layout(area, rows);
    Grid::<Action>::capacity(parts.table).div_ceil(parts.row_height.into())
}

/// The widths that all rows share.
struct Widths {
    card: u16,
    pattern: u16,
    bar: u16,
}

impl Widths {
    fn fitting(longest: u16, room: u16) -> Self {
        let spare = |card: u16| room.checked_sub(FIXED_WIDTH + 2 * card * longest + NARROWEST_BAR);
        let card = widest_card(|card| spare(card).is_some());
        Self {
            card,
            pattern: card * longest,
            bar: (NARROWEST_BAR + spare(card).unwrap_or(0)).min(WIDEST_BAR),
        }
    }
}

fn edge_title(tab: &PenneyTab, width: u16) -> &'static str {
    const ZARAS: &str = " Zara's edge (log scale)";

    let mut chances = tab.work.solved.values().map(|it| &it.outcome.chance);
    let is_zaras = chances.all(|chance| favourite(chance) != Some(Player::Yvonne));
    if is_zaras && ZARAS.len() <= width.into() {
        ZARAS
    } else {
        " edge (log)"
    }
}

fn is_all_draws(tab: &PenneyTab, lengths: &RangeInclusive<usize>) -> bool {
    tab.game.is_all_draws(*lengths.start())
}

/// What stands in a row in place of its pair.
fn remark(tab: &PenneyTab, lengths: &RangeInclusive<usize>) -> Option<String> {
    let k = *lengths.start();
    if is_all_draws(tab, lengths) {
        return Some("too few cards remain for a match".into());
    }

    let Some(solved) = tab.work.solved.get(&k) else {
        return Some("…".into());
    };
    let count = solved.solution.optimal_count();
    let is_crowd = count > MOST_WORTH_SHOWING && *solved.solution.chance() == Probability::HALF;
    (is_crowd && k != tab.k).then(|| format!("{} patterns are even", grouped(count)))
}

fn row(
    tab: &PenneyTab,
    lengths: &RangeInclusive<usize>,
    has_pair: bool,
    widths: &Widths,
    edges: &Edges,
    theme: Theme,
) -> Vec<Line<'static>> {
    let k = *lengths.start();
    let label = if k == *lengths.end() {
        k.to_string()
    } else {
        format!("{k}-{}", lengths.end())
    };
    let mut cells = vec![row_head(
        &format!("{label:>5}"),
        lengths.contains(&tab.k),
        theme,
    )];

    let Some(Shown { reply, outcome }) = optimal_pair(tab, k) else {
        return cells;
    };
    if has_pair {
        let cards = cards(tab, theme);
        let mut zara = cards.strip(reply.zara, widths.card);
        if !reply.is_textbook() {
            zara.extend([" ".into(), not_textbook_mark(theme)]);
        }
        cells.extend([cards.strip(reply.yvonne, widths.card), zara]);
    } else {
        cells.extend([Line::default(), Line::default()]);
    }

    if let Some(outcome) = outcome {
        let ahead = theme.player(favourite(&outcome.chance));
        cells.extend([
            coloured(main_figure(tab.side, outcome), &outcome.chance, theme),
            span(
                format!(" {}", bar(edges.length_of(outcome), widths.bar - 1)),
                ahead,
            )
            .into(),
            figure(&outcome.draw).into(),
        ]);
    }
    cells
}
/// Why there is no row for the next length, unless no pattern is that long.
fn why_it_ends(tab: &PenneyTab) -> Option<String> {
    let longest = tab.longest;
    if longest >= Pattern::LONGEST {
        return None;
    }

    Some(
        if tab.game.check_search_limit(longest + 1).is_err()
            && tab.game.playable(longest + 1).len() > 0
        {
            format!(
                "The search stops at k = {longest}: longer patterns take too long in this game."
            )
        } else {
            format!("The deck has too few cards for patterns longer than {longest}.")
        },
    )
}

/// The scale of the bars.
/// The favourite's edge shrinks about tenfold every three lengths, so only a logarithmic scale
/// shows all of them.
struct Edges {
    lowest: f64,
    highest: f64,
}

impl Edges {
    fn edge(outcome: &Outcome) -> Option<f64> {
        let edge = (outcome.win.to_f64() - outcome.loss.to_f64()).abs();
        (edge > 0.0).then(|| edge.log10())
    }

    fn of(tab: &PenneyTab) -> Self {
        let edges = || {
            tab.work
                .solved
                .values()
                .filter_map(|solved| Self::edge(&solved.outcome))
        };
        Self {
            // Half a decade more, so that the least edge has a bar too.
            lowest: edges().fold(0.0, f64::min) - 0.5,
            highest: edges().fold(f64::MIN, f64::max),
        }
    }

    fn length_of(&self, outcome: &Outcome) -> f64 {
        Self::edge(outcome).map_or(0.0, |edge| {
            (edge - self.lowest) / (self.highest - self.lowest)
        })
    }
}

/// The selected pair in large cards, with its number.
fn draw_showcase(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(pair) = shown_pair(tab) else { return };
    let theme = canvas.theme;

    let [names, room] = Layout::horizontal([Length(NAME_WIDTH), Fill(1)]).areas(area);
    let size = CardSize::fitting(tab.k, room.width, room.height / 2);
    let both = area.centered_vertically(Length(2 * size.height));
    let places: [Rect; 2] = Layout::vertical([Length(size.height); 2]).areas(both);

    for (player, place) in Player::ALL
        .into_iter()
        .zip(places)
        .filter(|_| !area.is_empty())
    {
        let label = place.intersection(names).centered_vertically(Length(1));
        canvas.render(name(player, theme), label);
        cards(tab, theme).draw_pattern(canvas, pair[player], size, place.intersection(room));
    }

    let cards_width = size.pitch * tab.k as u16;
    let [_, beside] = Layout::horizontal([Length(cards_width), Fill(1)]).areas(room);
    large_figure(tab, canvas, beside);
}

/// The selected pair's number under its title, where there is room to draw it large.
fn large_figure(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(outcome) = optimal_pair(tab, tab.k).and_then(|shown| shown.outcome) else {
        return;
    };
    let theme = canvas.theme;
    let text = figure(main_figure(tab.side, outcome));
    let room = Size::new(area.width.saturating_sub(2), area.height.saturating_sub(1));

    let large = Big::fitting(text, theme.player(tab.side), room, theme);
    let rows = large.size().height;
    if rows > 1 {
        let both = area.centered_vertically(Length(rows + 1));
        let [figure, title] = Layout::vertical([Length(rows), Length(1)]).areas(both);
        canvas.render(large, figure);
        canvas.render(Line::from(main_title(tab.side)).centered(), title);
    }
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

    let name = format!("penney-{}-values", game_name(tab));
    let what = format!("an optimal pair of each length to {longest}");
    Export::computed(name, what, move |progress, out| {
        let mut rows = Vec::new();
        for (k, known) in known {
            if let Some(known) = known {
                rows.extend(known);
            } else if let Some(solved) = solved(&Subject { game, k }.solver(progress)?)? {
                rows.extend(rows_of(k, &solved));
            }
        }
        Ok(Table::new(OptimalRow::columns(), rows).write(Format::Csv, out)?)
    })
}

//! One game's table: an optimal pair of each length, and the chosen length in words.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::selection::{Shown, length_row, length_rows, optimal_pair};
use super::{Action, explanation, file_name, showcase};
use crate::Probability;
use crate::penney::{Outcome, Pattern, Player, Reply, favourite};
use crate::text::grouped;
use crate::tui::penney::export::figure_of;
use crate::tui::penney::figures::{
    FIGURE_WIDTH, NAME_WIDTH, cards, coloured, draw_title, figure, figure_width, main_figure,
    main_title, not_textbook_mark, row_head, textbook_in_words,
};
use crate::tui::penney::tab::PenneyTab;
use crate::tui::shell::{Figure, Motion};
use crate::tui::widgets::{Canvas, Grid, GridColumn, Scroll, Theme, bar, span, widest_card};

const LENGTH_WIDTH: u16 = 6;
/// The mark of a reply that is not the textbook one, and the space before it.
const MARK_WIDTH: u16 = 2;
const NARROWEST_BAR: u16 = 11;
const WIDEST_BAR: u16 = 41;
const ZARAS_EDGE: &str = " Zara's edge (log scale)";
const COLUMN_GAPS: u16 = 5;
/// With more optimal patterns than this at an even chance, the row gives their number instead.
const MOST_WORTH_SHOWING: usize = 100;

/// Brings all of the chosen length's row into view.
pub fn follow(scroll: &mut Scroll, tab: &PenneyTab, area: Rect) {
    let sheet = TableLayout::new(tab, area);
    let chosen = length_row(tab);
    for (at, line) in sheet.lines.iter().enumerate() {
        if line.row == chosen {
            scroll.follow(at, sheet.lines.len(), sheet.page());
        }
    }
}

/// One line of the table.
struct TableLine {
    row: usize,
    lengths: RangeInclusive<usize>,
    /// A pair that is too long to lie side by side takes a line for each player.
    only: Option<Player>,
}

/// The table's lines, and where they and all else go.
struct TableLayout {
    widths: Widths,
    lines: Vec<TableLine>,
    line_height: u16,
    table: Rect,
    /// All that lies between the last line and the caption.
    spare: Rect,
    caption: Rect,
    explanation: Rect,
}

impl TableLayout {
    const SHOWCASE_ROWS: u16 = 6;

    fn new(tab: &PenneyTab, area: Rect) -> Self {
        let widths = Widths::fitting(tab, area.width);
        let mut lines = Vec::new();
        for (row, lengths) in length_rows(tab).into_iter().enumerate() {
            let is_too_long = *lengths.start() as u16 * widths.card > widths.pattern;
            let parts = if is_too_long && !is_all_draws(tab, &lengths) {
                Player::ALL.map(Some).to_vec()
            } else {
                vec![None]
            };
            lines.extend(parts.into_iter().map(|only| TableLine {
                row,
                lengths: lengths.clone(),
                only,
            }));
        }

        let [rest, caption, explanation] =
            Layout::vertical([Fill(1), Length(1), Length(explanation::ROWS)]).areas(area);
        let count = lines.len() as u16;
        let is_airy = rest.height >= 2 * count + Self::SHOWCASE_ROWS;
        let line_height = if is_airy { 2 } else { 1 };
        let spare = (rest.height).saturating_sub(count * line_height + 2 - line_height);
        let [table, spare] = Layout::vertical([Fill(1), Length(spare)]).areas(rest);

        Self {
            widths,
            lines,
            line_height,
            table,
            spare,
            caption,
            explanation,
        }
    }

    /// How many lines show at once.
    fn page(&self) -> usize {
        Grid::<Action>::capacity(self.table).div_ceil(self.line_height.into())
    }

    /// The lines that show from `top` on. Half a pair does not.
    fn in_view(&self, top: usize) -> &[TableLine] {
        let rest = self.lines.get(top..).unwrap_or_default();
        let mut lines = &rest[..self.page().min(rest.len())];
        if let [first, others @ ..] = lines
            && first.only == Some(Player::Zara)
        {
            lines = others;
        }
        if let [others @ .., last] = lines
            && last.only == Some(Player::Yvonne)
        {
            lines = others;
        }
        lines
    }

    /// The note on what is out of view, which counts rows and not their lines.
    fn more(&self, in_view: &[TableLine]) -> String {
        let end = |lines: &[TableLine]| lines.last().map_or(0, |line| line.row + 1);
        let top = in_view.first().map_or(0, |line| line.row);
        Scroll::new(end(&self.lines), end(in_view) - top)
            .starting_at(top)
            .more()
    }
}

/// The widths that all rows share.
struct Widths {
    card: u16,
    pattern: u16,
    figure: u16,
    bar: u16,
}

impl Widths {
    fn fitting(tab: &PenneyTab, room: u16) -> Self {
        let rows = length_rows(tab);
        let longest = rows.iter().filter(|row| !is_all_draws(tab, row)).count() as u16;
        let figures = (tab.work.solved.values()).map(|it| main_figure(tab.side, &it.outcome));
        let figure = figure_width(figures);

        let fixed = LENGTH_WIDTH + MARK_WIDTH + figure + NARROWEST_BAR + FIGURE_WIDTH + COLUMN_GAPS;
        let for_patterns = room.saturating_sub(fixed);
        let card = widest_card(|card| 2 * card * longest <= for_patterns);
        let pattern = (card * longest).max(NAME_WIDTH - 1).min(for_patterns / 2);
        Self {
            card,
            pattern,
            figure,
            bar: (NARROWEST_BAR + for_patterns - 2 * pattern).min(WIDEST_BAR),
        }
    }

    /// Both patterns' columns together.
    fn pair(&self) -> u16 {
        2 * self.pattern + 1 + MARK_WIDTH
    }
}

/// Every pair lies side by side, with room for the title of the bars.
pub fn as_figure(tab: &PenneyTab, theme: Theme) -> Figure {
    let widths = Widths::fitting(tab, Figure::WIDTH);
    let rows = length_rows(tab);
    let longest = rows.iter().filter(|row| !is_all_draws(tab, row)).count() as u16;
    let bar = ZARAS_EDGE.len() as u16;
    let others = LENGTH_WIDTH + MARK_WIDTH + widths.figure + bar + FIGURE_WIDTH + COLUMN_GAPS;
    let width = Figure::WIDTH.max(others + 2 * longest);
    // The titles, the note on why it ends, and the caption's row.
    let height = rows.len() as u16 + 3 + explanation::ROWS;

    let subject = format!("k = 1 to {}", tab.longest);
    let textbook = format!("not the textbook reply ({})", textbook_in_words(tab.game));
    let meaning = match tab.side {
        Player::Yvonne if !tab.game.has_draws() => "her chance".into(),
        Player::Yvonne => format!("her chance, with {} as half a win", draw_title(tab.game)),
        Player::Zara => "the chance that she wins outright".into(),
    };
    figure_of(
        tab.game,
        &subject,
        file_name(tab.game),
        Size::new(width, height),
    )
    .key(main_title(tab.side), meaning)
    .key("edge", "how far the favourite is ahead")
    .key(not_textbook_mark(theme), textbook)
}

pub fn draw(tab: &PenneyTab, scroll: Scroll, canvas: &mut Canvas<Action>, area: Rect) {
    let sheet = TableLayout::new(tab, area);
    let in_view = sheet.in_view(scroll.rows().start);
    draw_lines(tab, &sheet, in_view, canvas);

    let mut spare = sheet.spare;
    if let Some(reason) = why_it_ends(tab) {
        let [note, rest] = Layout::vertical([Length(1), Fill(1)]).areas(spare);
        canvas.render(span(reason, canvas.theme.muted()), note);
        spare = rest;
    }
    if canvas.theme.is_figure {
        return;
    }
    if spare.height >= TableLayout::SHOWCASE_ROWS {
        showcase::draw(tab, canvas, spare);
    }

    draw_caption(tab, in_view, &sheet.more(in_view), canvas, sheet.caption);
    if let Some(Shown {
        reply,
        outcome: Some(outcome),
    }) = optimal_pair(tab, tab.k)
    {
        explanation::draw(tab.game, reply.yvonne, outcome, canvas, sheet.explanation);
    }
}

fn draw_lines(
    tab: &PenneyTab,
    sheet: &TableLayout,
    lines: &[TableLine],
    canvas: &mut Canvas<Action>,
) {
    let (theme, widths) = (canvas.theme, &sheet.widths);
    let edges = Edges::of(tab);

    // A stacked pair names its players itself.
    let stacked = lines.iter().filter(|line| line.only.is_some()).count();
    let [left, right] = if 2 * stacked > lines.len() {
        ["pair", ""]
    } else {
        Player::ALL.map(Player::name)
    };

    let mut grid = Grid::new([
        GridColumn::right("k", LENGTH_WIDTH),
        GridColumn::left(left, widths.pattern),
        GridColumn::left(right, widths.pattern + MARK_WIDTH),
        GridColumn::right(main_title(tab.side), widths.figure),
        GridColumn::left(edge_title(tab, widths.bar), widths.bar),
        GridColumn::right(draw_title(tab.game), FIGURE_WIDTH),
    ])
    .with_row_height(sheet.line_height);
    for line in lines {
        let cells = match line.only {
            Some(Player::Zara) => Vec::new(),
            _ => figures(tab, &line.lengths, widths, &edges, theme),
        };
        grid.push(cells, Action::MoveInLengths(Motion::To(line.row)));
    }
    grid.draw(canvas, sheet.table);

    // A long pattern or a remark runs across both patterns' columns, which a table's cell cannot.
    let places = sheet.table.rows().skip(1).step_by(sheet.line_height.into());
    for (line, place) in lines.iter().zip(places) {
        let [_, place] =
            Layout::horizontal([Length(LENGTH_WIDTH + 1), Length(widths.pair())]).areas(place);
        canvas.render(patterns(tab, line, widths, theme), place);
    }
}

/// A row's cells, with those of its patterns left empty.
fn figures(
    tab: &PenneyTab,
    lengths: &RangeInclusive<usize>,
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
    let head = row_head(&format!("{label:>5}"), lengths.contains(&tab.k), theme);

    let Some(outcome) = optimal_pair(tab, k).and_then(|shown| shown.outcome) else {
        return vec![head];
    };
    let edge = format!(" {}", bar(edges.length_of(outcome), widths.bar - 1));
    vec![
        head,
        Line::default(),
        Line::default(),
        coloured(main_figure(tab.side, outcome), &outcome.chance, theme),
        span(edge, theme.player(favourite(&outcome.chance))).into(),
        figure(&outcome.draw).into(),
    ]
}

/// What a line has in the patterns' columns.
fn patterns(tab: &PenneyTab, line: &TableLine, widths: &Widths, theme: Theme) -> Line<'static> {
    if let Some(remark) = remark(tab, &line.lengths) {
        let is_said = line.only == Some(Player::Zara);
        return span(if is_said { "" } else { &remark }, theme.muted()).into();
    }
    let k = *line.lengths.start();
    let Some(Shown { reply, .. }) = optimal_pair(tab, k) else {
        return Line::default();
    };

    let strip = |player| marked_strip(tab, reply, player, widths.card, theme);
    let (mut start, indent, last) = match line.only {
        None => (strip(Player::Yvonne), widths.pattern + 1, Player::Zara),
        Some(player) if NAME_WIDTH + k as u16 + MARK_WIDTH <= widths.pair() => {
            let name = span(player.name(), theme.muted());
            (name.into(), NAME_WIDTH, player)
        }
        Some(player) => (span(&player.name()[..1], theme.muted()).into(), 2, player),
    };
    start.push_span(" ".repeat(usize::from(indent).saturating_sub(start.width())));
    start.extend(strip(last));
    start
}

fn marked_strip(
    tab: &PenneyTab,
    reply: &Reply,
    player: Player,
    card_width: u16,
    theme: Theme,
) -> Line<'static> {
    let mut strip = cards(tab, theme).strip(reply.pair()[player], card_width);
    if player == Player::Zara && !reply.is_textbook() {
        strip.extend([" ".into(), not_textbook_mark(theme)]);
    }
    strip
}

/// As the room runs out, the word on twins goes, then the legend, and then the whole fraction.
fn draw_caption(
    tab: &PenneyTab,
    in_view: &[TableLine],
    more: &str,
    canvas: &mut Canvas<Action>,
    area: Rect,
) {
    const TWINS: &str = " (colour twins)";

    let theme = canvas.theme;
    let more = span(more, theme.muted());
    let [area, end] = Layout::horizontal([Fill(1), Length(more.width() as u16)])
        .spacing(2 * u16::from(more.width() > 0))
        .areas(area);
    canvas.render(more, end);

    let (Some(solution), Some(Shown { reply, outcome })) =
        (tab.solution(), optimal_pair(tab, tab.k))
    else {
        return canvas.pending(area, None);
    };

    let count = solution.optimal_count();
    let number = solution.optimal_patterns().position(reply.yvonne) + 1;
    let position = format!(
        "k = {}: pair {} of {}",
        tab.k,
        grouped(number),
        grouped(count)
    );
    let mut line = Line::from(span(position, Style::new().bold()));

    let room = usize::from(area.width);
    let fraction = outcome
        .map(|outcome| format!("  {}", main_figure(tab.side, outcome)))
        .filter(|fraction| line.width() + fraction.len() <= room)
        .unwrap_or_default();
    let mut spare = room.saturating_sub(line.width() + fraction.len());

    if let Some(legend) = legend(tab, in_view, spare, theme) {
        spare -= legend.width() + 1;
        canvas.render(legend.right_aligned(), area);
    }
    if count == 2 && tab.is_optimal(reply.yvonne.swapped()) && TWINS.len() <= spare {
        line.push_span(TWINS);
    }

    line.push_span(span(fraction, theme.accent()));
    canvas.render(line, area);
}

/// What the mark on a reply means, if one is in view and there is the `room` to say.
fn legend(
    tab: &PenneyTab,
    in_view: &[TableLine],
    room: usize,
    theme: Theme,
) -> Option<Line<'static>> {
    in_view
        .iter()
        .filter(|line| remark(tab, &line.lengths).is_none())
        .filter_map(|line| optimal_pair(tab, *line.lengths.start()))
        .find(|shown| !shown.reply.is_textbook())?;

    let words = textbook_in_words(tab.game);
    [
        format!(" not the textbook reply ({words})"),
        format!(" not {words}"),
        " not textbook".into(),
    ]
    .into_iter()
    .map(|meaning| not_textbook_mark(theme) + span(meaning, theme.muted()))
    .find(|legend| legend.width() < room)
}

fn edge_title(tab: &PenneyTab, width: u16) -> &'static str {
    let mut chances = tab.work.solved.values().map(|it| &it.outcome.chance);
    let is_zaras = chances.all(|chance| favourite(chance) != Some(Player::Yvonne));
    if is_zaras && ZARAS_EDGE.len() <= width.into() {
        ZARAS_EDGE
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

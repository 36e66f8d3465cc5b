//! Several games side by side: a chart of their values, with its numbers.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::chart::{self, Curve};
use super::lineup::MOST_GAMES;
use super::values::{ValuePoint, Values, file_name};
use super::{Action, explanation};
use crate::penney::{Game, Player};
use crate::tui::penney::figures::{
    FIGURE_WIDTH, draw_title, figure, figure_width, main_title, row_head,
};
use crate::tui::penney::tab::PenneyTab;
use crate::tui::shell::{Figure, Motion};
use crate::tui::widgets::{Canvas, CardPainter, Grid, GridColumn, Ink, Theme, span, widest_card};

/// The shapes tell the games apart where the colours cannot.
const LOOKS: [(char, Ink); MOST_GAMES] = [
    ('●', Ink::BLUE),
    ('■', Ink::GOLD),
    ('▲', Ink::TEAL),
    ('○', Ink::RED),
];
/// The numbers of every length show only if they leave the chart this much.
const NARROWEST_CHART: u16 = 72;
const LENGTH_WIDTH: u16 = 3;

struct Compared<'a> {
    game: Game,
    mark: char,
    ink: Ink,
    points: &'a [ValuePoint],
}

impl Compared<'_> {
    fn mark(&self, theme: Theme) -> Span<'static> {
        span(self.mark, theme.text(self.ink))
    }

    fn at(&self, k: usize) -> Option<&ValuePoint> {
        self.points.get(k - 1)
    }

    fn width(&self) -> u16 {
        figure_width(self.points.iter().map(|point| &point.outcome.chance))
    }

    /// The value, or that it is on its way, or that the game does not go so far.
    fn figure_at(&self, k: usize, theme: Theme) -> Line<'static> {
        match self.at(k) {
            Some(point) => span(figure(&point.outcome.chance), theme.text(self.ink)),
            None if k <= self.game.longest_solvable() => span('…', theme.muted()),
            None => span('–', theme.muted()),
        }
        .into()
    }

    fn curve(&self) -> Curve {
        let percent = |point: &ValuePoint| 100.0 * point.outcome.chance.to_f64();
        Curve {
            mark: self.mark,
            ink: self.ink,
            chances: self.points.iter().map(percent).collect(),
        }
    }
}

fn compared<'a>(games: &[Game], values: &'a Values) -> Vec<Compared<'a>> {
    let compared = |(&game, (mark, ink))| Compared {
        game,
        mark,
        ink,
        points: values.of(game),
    };
    games.iter().zip(LOOKS).map(compared).collect()
}

fn longest(all: &[Compared]) -> usize {
    let each = all.iter().map(|it| it.game.longest_solvable());
    each.max().unwrap_or(1)
}

fn numbers_width(all: &[Compared]) -> u16 {
    let widths = all.iter().map(|it| 1 + it.width());
    LENGTH_WIDTH + widths.sum::<u16>()
}

/// The chart beside the numbers of every length.
pub fn as_figure(games: &[Game], values: &Values, theme: Theme) -> Figure {
    const LEAST_ROWS: u16 = 20;

    let all = compared(games, values);
    let longest = longest(&all);
    let width = NARROWEST_CHART + 2 + numbers_width(&all);
    let size = Size::new(width, LEAST_ROWS.max(longest as u16 + 1));

    let title = format!("Penney's games compared: k = 1 to {longest}");
    let mut figure = Figure::new(file_name(games), title, size);
    for it in &all {
        figure = figure.key(it.mark(theme), it.game.in_words());
    }
    if games.iter().any(|game| game.longest_solvable() < longest) {
        figure = figure.key("–", "a length that is not solved");
    }

    let drawn = all.iter().filter(|it| it.game.has_draws());
    match endings(drawn) {
        none if none.is_empty() => figure,
        endings => figure.note(format!(
            "Where nobody wins ({endings}), each player counts half a win."
        )),
    }
}

/// What these games call it when nobody wins: `no match or tie`.
fn endings<'a>(games: impl Iterator<Item = &'a Compared<'a>>) -> String {
    let mut endings = Vec::from_iter(games.map(|it| draw_title(it.game)));
    endings.sort_unstable();
    endings.dedup();
    endings.join(" or ")
}

pub fn draw(
    tab: &PenneyTab,
    games: &[Game],
    values: &Values,
    canvas: &mut Canvas<Action>,
    area: Rect,
) {
    let all = compared(games, values);
    let longest = longest(&all);
    let is_figure = canvas.theme.is_figure;

    let air = u16::from(area.height > longest as u16 + 10);
    let legend_rows = 1 + all.len() as u16;
    let [upper, legend, words] =
        Layout::vertical([Fill(1), Length(legend_rows), Length(explanation::ROWS)])
            .spacing(air)
            .areas(area);

    let upper = if is_figure { area } else { upper };
    let numbers_width = numbers_width(&all);
    let mut plot = upper;
    if upper.width >= NARROWEST_CHART + numbers_width && usize::from(upper.height) > longest {
        let numbers;
        [plot, numbers] = Layout::horizontal([Fill(1), Length(numbers_width)])
            .spacing(2)
            .areas(upper);
        draw_every_length(&all, longest, tab.k, canvas, numbers);
    }

    let (own, others): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.game == tab.game);
    let curves: Vec<_> = others.into_iter().chain(own).map(Compared::curve).collect();
    let chosen = (!is_figure).then_some(tab.k);
    chart::draw(&curves, longest, chosen, canvas, plot);
    if is_figure {
        return;
    }

    draw_legend(tab, &all, canvas, legend);
    match values.at(tab.game, tab.k) {
        Some(ValuePoint { pair, outcome }) => {
            explanation::draw(tab.game, pair.yvonne, outcome, canvas, words);
        }
        None => canvas.pending(words, None),
    }
}

fn draw_every_length(
    all: &[Compared],
    longest: usize,
    chosen: usize,
    canvas: &mut Canvas<Action>,
    area: Rect,
) {
    let theme = canvas.theme;
    let mut columns = vec![GridColumn::right("k", LENGTH_WIDTH)];
    let column =
        |it: &Compared| GridColumn::right(it.mark, 1 + it.width()).titled_in(theme.text(it.ink));
    columns.extend(all.iter().map(column));

    let mut grid = Grid::new(columns);
    for k in 1..=longest {
        let mut cells = vec![row_head(&format!("{k:>2}"), k == chosen, theme)];
        cells.extend(all.iter().map(|it| it.figure_at(k, theme)));
        grid.push(cells, Action::MoveInLengths(Motion::To(k - 1)));
    }
    grid.draw(canvas, area);
}

/// Each game's mark and name, with its numbers at the chosen length. Its pair shows if it fits.
fn draw_legend(tab: &PenneyTab, all: &[Compared], canvas: &mut Canvas<Action>, area: Rect) {
    let (theme, k) = (canvas.theme, tab.k);
    let names: Vec<_> = all.iter().map(|it| it.game.in_short()).collect();
    let name_width = 3 + names.iter().map(String::len).max().unwrap_or(0) as u16;
    let value_width = all.iter().map(Compared::width).max().unwrap_or(0);

    let endings = endings(all.iter());
    let endings_width = FIGURE_WIDTH.max(endings.len() as u16);

    let for_patterns = (area.width).saturating_sub(name_width + value_width + endings_width + 6);
    let card = widest_card(|card| 2 * card * k as u16 <= for_patterns);
    let pattern_width = card * k as u16;
    let mut grid = Grid::new([
        GridColumn::left(format!("   at k = {k}"), name_width),
        GridColumn::right(main_title(Player::Yvonne), value_width),
        GridColumn::right(endings, endings_width),
        GridColumn::left(" Yvonne", 1 + pattern_width).giving_way(1),
        GridColumn::left(" Zara", 1 + pattern_width).giving_way(1),
    ]);

    for (place, (it, name)) in all.iter().zip(names).enumerate() {
        let mut head = it.mark(theme) + Span::raw(" ");
        head.extend(row_head(&name, it.game == tab.game, theme));
        let mut cells = vec![head, it.figure_at(k, theme)];

        if let Some(ValuePoint { pair, outcome }) = it.at(k) {
            let alphabet = it.game.alphabet();
            cells.push(figure(&outcome.draw).into());
            cells.extend(Player::ALL.map(|player| {
                let mut strip = Line::from(" ");
                strip.extend(CardPainter { alphabet, theme }.strip(pair[player], card));
                strip
            }));
        }
        grid.push(cells, Action::MoveInGames(Motion::To(place)));
    }
    grid.draw(canvas, area);
}

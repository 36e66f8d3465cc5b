//! The list of best replies, and the room that it leaves for the pane.

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::listing::{Filter, ListOrder, Listing, Picked};
use crate::Probability;
use crate::penney::{Pattern, Player, Reply, favourite};
use crate::text::{counted, grouped};
use crate::tui::penney::figures::{
    FIGURE_WIDTH, cards, coloured, draw_title, figure, figure_width, main_title, not_textbook_mark,
    optimal_mark, row_head, textbook_in_words,
};
use crate::tui::penney::pane;
use crate::tui::penney::tab::{Action, Awaited, PenneyTab};
use crate::tui::penney::work::{GameAndLength, Wanted, longest_held};
use crate::tui::shell::{Effects, Figure, Lane, Motion, Task};
use crate::tui::widgets::{Canvas, Grid, GridColumn, Prose, Scroll, Theme, bar, span, widest_card};

const GAP: u16 = 2;
const NARROWEST_BAR: u16 = 8;
const WIDEST_BAR: u16 = 48;
/// A room this wide has the pane beside the list.
const WIDE_ROOM: u16 = 140;
const TALLEST_ROW: usize = 5;

pub struct List {
    pub order: ListOrder,
    pub picked: Task<(GameAndLength, ListOrder), Arc<Picked>>,
    /// The game and length for which the selection was last brought onto the filtered list.
    filtered_for: Option<GameAndLength>,
    scroll: Scroll,
    parts: Parts,
}

impl List {
    pub fn new() -> Self {
        Self {
            order: ListOrder::default(),
            picked: Task::new(Lane::Sweep),
            filtered_for: None,
            scroll: Scroll::default(),
            parts: Parts::default(),
        }
    }

    pub fn set_filter(&mut self, filter: Filter) {
        self.order.filter = filter;
        self.filtered_for = None;
    }

    fn listing(&self, tab: &PenneyTab) -> Listing {
        self.listing_without_table(tab)
            .unwrap_or_else(|| match self.picked.latest() {
                Some(rows) if self.picked.is_for(&(tab.subject(), self.order)) => {
                    Listing::Picked(Arc::clone(rows))
                }
                _ => Listing::Pending,
            })
    }

    fn listing_without_table(&self, tab: &PenneyTab) -> Option<Listing> {
        Listing::without_table(tab.game, tab.k, self.order, tab.solution())
    }

    /// How many there are, or could be if the app cannot list them.
    pub fn rows(&self, tab: &PenneyTab) -> usize {
        match self.listing(tab) {
            Listing::TooLong => tab.playable.len(),
            listing => listing.len(),
        }
    }

    /// The titles, every row, a blank one and the legend.
    pub fn figure_size(&self, tab: &PenneyTab) -> Size {
        let width = rows_width(tab, 1) + 2 * NARROWEST_BAR;
        Size::new(width.max(Figure::WIDTH), self.rows(tab) as u16 + 3)
    }

    pub fn in_view(&self, tab: &PenneyTab) -> Vec<Pattern> {
        let listing = self.listing(tab);
        self.scroll
            .rows()
            .map_while(|row| listing.get(row))
            .collect()
    }

    pub fn move_cursor(&self, tab: &mut PenneyTab, motion: Motion) {
        let listing = self.listing(tab);
        let at = listing.position(tab.pair.yvonne);
        if let Some(yvonne) = listing.get(motion.apply(at, listing.len(), self.scroll.page())) {
            tab.select_row(yvonne);
        }
    }

    /// A new filter or length moves the selection onto the list. After that, choosing a pattern that
    /// the filter hides clears the filter.
    fn keep_selection_listed(&mut self, tab: &mut PenneyTab) {
        let listing = self.listing(tab);
        if self.order.filter == Filter::All
            || tab.awaited == Some(Awaited::FirstOptimal)
            || matches!(listing, Listing::Pending)
        {
            return;
        }

        let is_new = self.filtered_for.replace(tab.subject()) != Some(tab.subject());
        match listing.nearest(tab.pair.yvonne) {
            Some(listed) if listed != tab.pair.yvonne && is_new => {
                tab.select_row(listed);
                tab.catch_up();
            }
            Some(listed) if listed != tab.pair.yvonne => self.set_filter(Filter::All),
            _ => {}
        }
    }

    pub fn plan(&mut self, tab: &mut PenneyTab, area: Rect, theme: Theme, effects: &mut Effects) {
        self.keep_selection_listed(tab);
        self.parts = Parts::of(area, theme);

        let listing = self.listing(tab);
        let at = listing.position(tab.pair.yvonne);
        let page = Grid::<Action>::capacity(self.parts.list);
        self.scroll.follow(at, listing.len(), page);

        // A reply comes with Yvonne's chance, so the list needs more only from Zara's side.
        let rows = self.in_view(tab);
        let pairs = (rows.iter().filter(|_| tab.side == Player::Zara))
            .filter_map(|&row| Some(tab.best_reply(row)?.pair()));
        let wanted = Wanted {
            cells: pairs.collect(),
            rows,
            ranking: pane::has_ranking(self.parts.pane),
            table: tab.k <= longest_held(tab.game),
            ..tab.wanted()
        };
        tab.request(wanted, effects);
        self.request_picked_rows(tab, effects);
    }

    fn request_picked_rows(&mut self, tab: &PenneyTab, effects: &mut Effects) {
        let playable = tab.playable;
        if self.listing_without_table(tab).is_none()
            && let Some(table) = tab.whole_table().cloned()
        {
            let question = (tab.subject(), self.order);
            self.picked
                .want(Some(question), effects, move |(_, order), _, send| {
                    send(Arc::new(Picked::from_table(&table, playable, order)));
                    Ok(())
                });
        }
    }

    pub fn summary(&self, tab: &PenneyTab) -> String {
        let order = if self.order.by_chance {
            ", best first"
        } else {
            ""
        };
        let all = counted(tab.playable.len() as u64, "pattern");
        let listed = match self.listing(tab) {
            Listing::Pending | Listing::TooLong => "Those".into(),
            listing => format!("The {}", grouped(listing.len())),
        };

        match self.order.filter {
            Filter::All => format!("Each of Yvonne's {all}{order}, and Zara's best reply"),
            Filter::Optimal => format!("{listed} of {all} that are optimal for Yvonne"),
            Filter::TextbookFails => format!("{listed} of {all} where the textbook fails{order}"),
        }
    }

    pub fn draw(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>) {
        let Parts { list, legend, .. } = self.parts;
        pane::draw(tab, canvas, self.parts.pane);
        let marks = marks_explained(tab, canvas.theme);
        let more = span(self.scroll.more(), canvas.theme.muted());
        if marks.width() + more.width() < legend.width.into() {
            canvas.render(more.into_right_aligned_line(), legend);
        }
        canvas.render(marks, legend);

        let note = match self.listing(tab) {
            Listing::Pending => return canvas.pending(list, None),
            Listing::TooLong => format!(
                "This needs the whole table, which the app holds up to k = {}. \
                 Press s or f to go back.",
                longest_held(tab.game)
            ),
            listing if listing.len() == 0 => {
                "The textbook reply is best against every pattern here.".into()
            }
            listing => return self.draw_rows(tab, canvas, listing.len()),
        };
        canvas.render(Prose::new(list.width).with(&note, Style::new()), list);
    }

    fn draw_rows(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>, count: usize) {
        let theme = canvas.theme;
        let area = self.parts.list;
        let k = tab.k as u16;
        let rows = self.in_view(tab);

        let card = widest_card(|card| rows_width(tab, card) + 2 * NARROWEST_BAR <= area.width);
        let figure_width = figure_width(rows.iter().filter_map(|&row| row_figure(tab, row)));
        let taken = rows_width(tab, card) + figure_width - FIGURE_WIDTH + 1;
        let bar_width = (area.width.saturating_sub(taken)).clamp(NARROWEST_BAR, WIDEST_BAR);

        let mut columns = vec![
            GridColumn::left("", 2),
            GridColumn::left("Yvonne", card * k + 1),
            GridColumn::left("Zara", card * k + 2),
            GridColumn::right(main_title(tab.side), figure_width),
            GridColumn::left("edge", bar_width).giving_way(2),
        ];
        if tab.side == Player::Zara {
            columns.push(GridColumn::right(draw_title(tab.game), FIGURE_WIDTH).giving_way(1));
        }

        // A short list in a tall window gets air between its rows.
        let row_height = (self.scroll.page() / count).clamp(1, TALLEST_ROW);
        let mut grid = Grid::new(columns).with_row_height(row_height as u16);
        let replies = rows.iter().filter_map(|&row| tab.best_reply(row));
        let widest_edge = replies.map(edge).fold(f64::MIN_POSITIVE, f64::max);
        let bar_of = |reply: &Reply| bar(edge(reply) / widest_edge, bar_width);
        for yvonne in rows {
            let cells = cells(tab, yvonne, card, bar_of, theme);
            grid.push(cells, Action::SelectRow(yvonne));
        }
        grid.draw(canvas, area);
    }
}

#[derive(Clone, Copy, Default)]
struct Parts {
    list: Rect,
    legend: Rect,
    pane: Rect,
}

impl Parts {
    fn of(area: Rect, theme: Theme) -> Self {
        let [room, pane] = if theme.is_figure {
            [area, Rect::ZERO]
        } else if area.width >= WIDE_ROOM {
            let parts = Layout::horizontal([Fill(1), Length(area.width / 4)]);
            parts.spacing(GAP).areas(area)
        } else {
            Layout::vertical([Fill(1), Length(pane::FLAT_ROWS)]).areas(area)
        };
        let [list, legend] = Layout::vertical([Fill(1), Length(1)]).areas(room);

        Self { list, legend, pane }
    }
}

/// All of a row but its bar, with the spaces between columns.
fn rows_width(tab: &PenneyTab, card: u16) -> u16 {
    let pattern = (card * tab.k as u16).max("Yvonne".len() as u16);
    let draws = match tab.side {
        Player::Yvonne => 0,
        Player::Zara => FIGURE_WIDTH + 1,
    };
    2 * pattern + FIGURE_WIDTH + draws + 8
}

fn marks_explained(tab: &PenneyTab, theme: Theme) -> Line<'static> {
    let textbook = format!(" not the textbook reply ({})", textbook_in_words(tab.game));
    Line::from(vec![
        optimal_mark(theme),
        span(" optimal   ", theme.muted()),
        not_textbook_mark(theme),
        span(textbook, theme.muted()),
    ])
}

/// How far ahead the favourite is. Bars of the chances themselves would all look alike.
fn edge(reply: &Reply) -> f64 {
    (reply.chance.to_f64() - 0.5).abs()
}

fn row_figure(tab: &PenneyTab, yvonne: Pattern) -> Option<&Probability> {
    let reply = tab.best_reply(yvonne)?;
    match tab.side {
        Player::Yvonne => Some(&reply.chance),
        Player::Zara => Some(&tab.outcome_of(reply.pair())?.loss),
    }
}

fn cells(
    tab: &PenneyTab,
    yvonne: Pattern,
    card: u16,
    bar_of: impl Fn(&Reply) -> String,
    theme: Theme,
) -> Vec<Line<'static>> {
    let cards = cards(tab, theme);
    let mut head = row_head("", yvonne == tab.pair.yvonne, theme);
    head.extend(tab.is_optimal(yvonne).then(|| optimal_mark(theme)));
    let mut cells = vec![head, cards.strip(yvonne, card)];

    let Some(reply) = tab.best_reply(yvonne) else {
        cells.push(span('…', theme.muted()).into());
        return cells;
    };
    let mut zara = cards.strip(reply.zara, card);
    if !reply.is_textbook() {
        zara.extend([" ".into(), not_textbook_mark(theme)]);
    }
    cells.push(zara);

    if let Some(chance) = row_figure(tab, yvonne) {
        cells.extend([
            coloured(chance, &reply.chance, theme),
            span(bar_of(reply), theme.player(favourite(&reply.chance))).into(),
        ]);
        let outcome = tab.outcome_of(reply.pair());
        cells.extend(outcome.map(|outcome| figure(&outcome.draw).into()));
    }
    cells
}

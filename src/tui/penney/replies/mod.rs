//! The list of best replies.

mod listing;

use std::sync::Arc;

use crossterm::event::KeyCode::{Char, Enter};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::export::{file_name, whole_list};
use super::figures::{
    cards, coloured, draw_title, main_figure, main_title, not_textbook_mark, optimal_mark, row_head,
};
use super::pane;
use super::tab::{self, Awaited, Filter, PenneyTab};
use super::work::{LONGEST_HELD, Subject, Wanted};
use crate::Probability;
use crate::penney::{Pair, Pattern, Player, Reply};
use crate::report::penney::ReplyRow;
use crate::text::{Mistake, counted, grouped};
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Heading, Lane, Menu, Motion, Screen, Section, Task, Typed,
    scrolled,
};
use crate::tui::widgets::{Canvas, Column, Grid, Prose, Theme, bar, percent, span, widest_card};
use listing::{Listing, Order, Picked};

const FIGURE_WIDTH: u16 = 10;
/// The marks, the number and the spaces between columns.
const FIXED_WIDTH: u16 = FIGURE_WIDTH + 9;
/// Room for any fraction of one deck.
const FRACTION_WIDTH: u16 = 34;
const DRAW_WIDTH: u16 = 9;
/// The length of the bar for a certainty.
const BAR_WIDTH: u16 = 30;
const NARROWEST_PANE: u16 = 27;
const TALLEST_ROW: usize = 5;

#[derive(Clone, Copy)]
pub enum Action {
    Tab(tab::Action),
    MoveInReplies(Motion),
    /// Opens Why on the row of the list, whatever pair was selected before.
    ExplainReply,
    ToggleSortByChance,
    ListFilters,
    SetFilter(Filter),
}

pub struct Replies {
    by_chance: bool,
    /// The first row that shows, and how many do.
    top: usize,
    page: usize,
    /// The pair from before the list selected one of its own. It comes back if the user only looks.
    set_aside: Option<Pair>,
    picked: Task<(Subject, Order), Arc<Picked>>,
}

impl Replies {
    pub fn new() -> Self {
        Self {
            by_chance: false,
            top: 0,
            page: 1,
            set_aside: None,
            picked: Task::new(Lane::Sweep),
        }
    }

    fn order(&self, tab: &PenneyTab) -> Order {
        Order {
            by_chance: self.by_chance,
            filter: tab.filter,
        }
    }

    fn listing(&self, tab: &PenneyTab) -> Listing {
        let picked = &self.picked;
        self.listing_without_table(tab)
            .unwrap_or_else(|| match picked.latest() {
                Some(rows) if picked.is_for(&(tab.subject(), self.order(tab))) => {
                    Listing::Picked(Arc::clone(rows))
                }
                _ => Listing::Pending,
            })
    }

    fn listing_without_table(&self, tab: &PenneyTab) -> Option<Listing> {
        Listing::without_table(tab.game, tab.k, self.order(tab), tab.solution())
    }

    fn listed_in_view(&self, tab: &PenneyTab) -> Vec<Pattern> {
        let listing = self.listing(tab);
        let rows = self.top..self.top + self.page;
        rows.map_while(|row| listing.get(row)).collect()
    }

    fn move_in_list(&mut self, tab: &mut PenneyTab, motion: Motion) {
        let listing = self.listing(tab);
        let to = motion.apply(listing.position(tab.pair.yvonne), listing.len(), self.page);
        if let Some(yvonne) = listing.get(to) {
            tab.select_row(yvonne);
        }
    }

    fn request_picked_rows(&mut self, tab: &PenneyTab, effects: &mut Effects) {
        let playable = tab.playable;
        if self.listing_without_table(tab).is_none()
            && let Some(table) = tab.whole_table().cloned()
        {
            let question = (tab.subject(), self.order(tab));
            self.picked
                .want(Some(question), effects, move |(_, order), _, send| {
                    send(Arc::new(Picked::from_table(&table, playable, order)));
                    Ok(())
                });
        }
    }

    fn summary(&self, tab: &PenneyTab) -> String {
        let order = if self.by_chance {
            "Yvonne's best first"
        } else {
            "alphabetically"
        };
        let all = counted(tab.playable.len() as u64, "pattern");
        let listed = match self.listing(tab) {
            Listing::Pending | Listing::TooLong => "Those".into(),
            listing => format!("The {}", grouped(listing.len())),
        };

        match tab.filter {
            Filter::All => format!("Zara's best reply to each of Yvonne's {all}, {order}"),
            Filter::Optimal => format!("{listed} of {all} that are optimal for Yvonne"),
            Filter::TextbookFails => format!("{listed} of {all} where the textbook fails, {order}"),
        }
    }

    fn draw_list(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
        let theme = canvas.theme;
        let k = tab.k as u16;
        let card = widest_card(|card| 2 * card * k + FIXED_WIDTH + DRAW_WIDTH <= area.width);
        let rows = self.listed_in_view(tab);

        let last = match tab.side {
            Player::Zara => Column::right(draw_title(tab.game), DRAW_WIDTH),
            Player::Yvonne => {
                let fractions = rows
                    .iter()
                    .filter_map(|&row| Some(tab.best_reply(row)?.chance.to_string().len() + 1));
                Column::left(
                    " exactly",
                    (fractions.max().unwrap_or(0) as u16).max(FRACTION_WIDTH),
                )
            }
        };
        let mut grid = Grid::new([
            Column::left("", 2),
            Column::left("Yvonne", card * k + 1),
            Column::left("Zara", card * k + 2),
            Column::right(main_title(tab.side), FIGURE_WIDTH),
            Column::left("", BAR_WIDTH).giving_way(2),
            last.giving_way(1),
        ]);

        // A short list in a tall window gets air between its rows.
        let row_height = (self.page / self.listing(tab).len().max(1)).clamp(1, TALLEST_ROW);
        grid = grid.with_row_height(row_height as u16);

        for (row, yvonne) in (self.top..).zip(rows) {
            grid.push(
                cells(tab, yvonne, card, theme),
                Action::MoveInReplies(Motion::To(row)),
            );
        }
        grid.draw(canvas, area);
    }

    fn export_rows_in_view(&self, tab: &PenneyTab) -> Option<Export> {
        let rows = self.listed_in_view(tab).into_iter();
        let replies: Option<Vec<Reply>> = rows.map(|row| tab.best_reply(row).cloned()).collect();

        let table = ReplyRow::table(tab.game, replies?);
        Some(Export::table(
            file_name(tab, "replies"),
            "the rows in view",
            table,
        ))
    }
}

impl Screen for Replies {
    type Tab = PenneyTab;
    type Action = Action;
    type Entries = ();

    fn keys(&self, _: &PenneyTab) -> Vec<Section<Action>> {
        let own = Section::new("Replies")
            .up_down(Action::MoveInReplies, "Change Yvonne's pattern")
            .footer("pattern")
            .pages(Action::MoveInReplies)
            .bind('/', Action::Tab(tab::Action::TypePatterns), tab::FIND)
            .footer("find")
            .bind(
                's',
                Action::ToggleSortByChance,
                "Sort the replies by chance, or by pattern",
            )
            .footer("sort")
            .bind('f', Action::ListFilters, "Filter the replies")
            .footer("filter")
            .bind(
                [Char('w'), Enter],
                Action::ExplainReply,
                "Why: the story of this row's pair",
            )
            .footer("why")
            .bind('x', Action::Tab(tab::Action::TurnSides), tab::TURN_SIDES)
            .footer("other side");
        vec![own, tab::keys().map(Action::Tab)]
    }

    fn act(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        let only_looks = matches!(
            action,
            Action::Tab(tab::Action::Open(_) | tab::Action::TurnSides) | Action::ToggleSortByChance
        );
        if !only_looks {
            self.set_aside = None;
        }

        match action {
            Action::Tab(action) => return Some(tab.act(action, effects)?.map(Action::Tab)),
            Action::MoveInReplies(motion) => self.move_in_list(tab, motion),
            Action::ExplainReply => effects.open("Why"),
            Action::ToggleSortByChance => self.by_chance = !self.by_chance,
            Action::ListFilters => return Some(Dialog::Menu(filters_menu(tab.filter))),
            Action::SetFilter(filter) => tab.filter = filter,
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

        // A reply that was typed may not be the one in the list.
        if action == tab::Action::TypePatterns
            && matches!(typed, Typed::Accepted(_))
            && tab.settled_pair().is_some()
        {
            effects.open("Matrix");
        }
        Ok(())
    }

    fn plan(&mut self, tab: &mut PenneyTab, area: Rect, _: Theme, effects: &mut Effects) {
        tab.catch_up();

        // The list has a row for each pattern it holds, so the selection moves onto it.
        let listing = self.listing(tab);
        if matches!(tab.awaited, None | Some(Awaited::BestReply)) {
            tab.select_row(listing.nearest(tab.pair.yvonne).unwrap_or(tab.pair.yvonne));
            tab.catch_up();
        }

        let parts = layout(area, tab.k);
        self.page = Grid::<Action>::capacity(parts.list);
        self.top = scrolled(
            self.top,
            listing.position(tab.pair.yvonne),
            self.page,
            listing.len(),
        );

        // A reply comes with Yvonne's chance, so the list needs more only from Zara's side.
        let rows = self.listed_in_view(tab);
        let pairs = rows
            .iter()
            .filter_map(|&row| Some(tab.best_reply(row)?.pair()));
        let wanted = Wanted {
            cells: if tab.side == Player::Zara {
                pairs.collect()
            } else {
                Vec::new()
            },
            rows,
            ranking: pane::has_ranking(parts.pane),
            table: tab.k <= LONGEST_HELD,
            ..tab.wanted()
        };
        tab.request(wanted, effects);
        self.request_picked_rows(tab, effects);
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.picked]
    }

    fn enter(&mut self, tab: &mut PenneyTab) -> Option<Dialog<Action>> {
        self.set_aside = tab.settled_pair();
        None
    }

    fn leave(&mut self, tab: &mut PenneyTab) {
        if let Some(pair) = self.set_aside.take() {
            tab.select(pair);
        }
    }

    fn heading(&self, tab: &PenneyTab, _: Theme) -> Heading<Action> {
        tab.heading(self.summary(tab)).map(Action::Tab)
    }

    fn draw(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
        if let Some(error) = tab.work.error().or(self.picked.error()) {
            return canvas.pending(area, Some(error));
        }

        let theme = canvas.theme;
        let parts = layout(area, tab.k);
        canvas.nested(Action::Tab, |canvas| pane::draw(tab, canvas, parts.pane));

        let note = match self.listing(tab) {
            Listing::Pending => return canvas.pending(parts.list, None),
            Listing::TooLong => format!(
                "This needs the whole table, which the app holds up to k = {LONGEST_HELD}. \
             Press s or f to go back, or sort the output of `oddsmith penney replies`."
            ),
            listing if listing.len() == 0 => {
                "The textbook reply is best against every pattern here.".into()
            }
            _ => {
                self.draw_list(tab, canvas, parts.list);
                let mut legend = optimal_mark(theme) + span(" optimal   ", theme.muted());
                legend.extend([
                    not_textbook_mark(theme),
                    span(" not the textbook reply", theme.muted()),
                ]);
                return canvas.render(legend, parts.legend);
            }
        };
        canvas.render(
            Prose::new(parts.list.width).with(&note, Style::new()),
            parts.list,
        );
    }

    fn exact_value(&self, tab: &PenneyTab) -> Option<String> {
        Some(main_figure(tab.side, tab.outcome()?).to_string())
    }

    fn export(&self, tab: &PenneyTab) -> Option<Export> {
        let listing = self.listing(tab);
        whole_list(tab, listing.len(), move |row| listing.get(row))
            .or_else(|| self.export_rows_in_view(tab))
    }
}

fn filters_menu(current: Filter) -> Menu<Action> {
    let mut menu = Menu::new("Which patterns to list");
    for (filter, name, about) in [
        (Filter::All, "All", "Every pattern that Yvonne can play"),
        (Filter::Optimal, "Optimal", "Those that keep her the most"),
        (
            Filter::TextbookFails,
            "Not textbook",
            "Those whose best reply is not the textbook one",
        ),
    ] {
        menu.add(name, about, Action::SetFilter(filter), filter == current);
    }
    menu
}

struct Parts {
    list: Rect,
    legend: Rect,
    pane: Rect,
}

/// Long patterns need the whole width, so there the pane goes below.
fn layout(area: Rect, k: usize) -> Parts {
    let pane_width = (area.width / 3).max(NARROWEST_PANE);
    let [beside, pane] = Layout::horizontal([Fill(1), Length(pane_width)])
        .spacing(2)
        .areas(area);
    let [left, pane] = if beside.width >= 2 * k as u16 + FIXED_WIDTH + DRAW_WIDTH {
        [beside, pane]
    } else {
        Layout::vertical([Fill(1), Length(2)]).areas(area)
    };

    let [list, legend] = Layout::vertical([Fill(1), Length(1)]).areas(left);
    Parts { list, legend, pane }
}

fn cells(tab: &PenneyTab, yvonne: Pattern, card: u16, theme: Theme) -> Vec<Line<'static>> {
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
    cells.extend(figures(tab, reply, theme).into_iter().flatten());
    cells
}

fn figures(tab: &PenneyTab, reply: &Reply, theme: Theme) -> Option<[Line<'static>; 3]> {
    let chance = &reply.chance;
    let bar_of =
        |figure: &Probability| span(bar(figure.to_f64(), BAR_WIDTH), theme.player(tab.side)).into();

    Some(match tab.side {
        Player::Yvonne => [
            coloured(chance, chance, FIGURE_WIDTH, theme),
            bar_of(chance),
            span(format!(" {chance}"), theme.accent()).into(),
        ],
        Player::Zara => {
            let outcome = tab.outcome_of(reply.pair())?;
            [
                coloured(&outcome.loss, chance, FIGURE_WIDTH, theme),
                bar_of(&outcome.loss),
                percent(&outcome.draw, DRAW_WIDTH).into(),
            ]
        }
    })
}

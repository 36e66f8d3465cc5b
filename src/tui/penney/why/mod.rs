//! Why the selected pair ends as it does: the story, with the panels that bear it out.

mod ring;
mod timeline;
mod words;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;

use super::export::{pair_figure, pair_file_name};
use super::figures::{NAME_WIDTH, cards, main_figure, name, no_result};
use super::ranking;
use super::tab::{self, PenneyTab};
use super::work::{Wanted, lanes};
use crate::penney::story::{Story, overlaps};
use crate::penney::{Game, LONGEST_IN_CYCLE, Matchup, Pair, Pattern, Player, Ring, Timeline};
use crate::report::penney::TimelineRow;
use crate::text::Mistake;
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Figure, Heading, Motion, Screen, Section, Task, Typed,
};
use crate::tui::widgets::{Canvas, CardSize, Prose, Theme};

const NARROWEST_STORY: u16 = 44;

const FIGURE_SIZE: Size = Size::new(104, 54);

/// Two titles and two replies.
const LEAST_RANKING_ROWS: u16 = 4;

#[derive(Clone, Copy)]
pub enum Action {
    Tab(tab::Action),
    MoveInRanking(Motion),
    /// Zara answers with her best reply.
    MoveYvonneAndReply(Motion),
}

pub struct Why {
    /// The one that the tasks are for.
    game: Game,
    story: Task<Matchup, Story>,
    timeline: Task<Matchup, Timeline>,
    cycle: Task<Pattern, Ring>,
}

impl Why {
    pub fn new(tab: &PenneyTab) -> Self {
        let [visible, sweep] = lanes(tab.game);
        Self {
            game: tab.game,
            story: Task::new(visible),
            timeline: Task::new(visible),
            cycle: Task::new(sweep),
        }
    }

    fn request(&mut self, tab: &PenneyTab, effects: &mut Effects) {
        if self.game != tab.game {
            self.tasks().into_iter().for_each(AnyTask::clear);
            *self = Self::new(tab);
        }
        let subject = tab.subject();
        let matchup = tab.matchup();

        self.story
            .want(matchup, effects, move |matchup, progress, send| {
                send(Story::of(&matchup, &subject.solver(progress)?)?);
                Ok(())
            });
        self.timeline.want(matchup, effects, |matchup, _, send| {
            send(Timeline::of(matchup.game, matchup.patterns)?);
            Ok(())
        });

        let start = (tab.k <= LONGEST_IN_CYCLE).then_some(tab.pair.yvonne);
        self.cycle
            .want(start, effects, move |start, progress, send| {
                send(subject.solver(progress)?.ring(start)?);
                Ok(())
            });
    }

    fn error<'a>(&'a self, tab: &'a PenneyTab) -> Option<&'a str> {
        let own = [
            self.story.error(),
            self.timeline.error(),
            self.cycle.error(),
        ];
        tab.work.error().or(own.into_iter().flatten().next())
    }

    fn draw_panels(&self, tab: &PenneyTab, canvas: &mut Canvas<tab::Action>, area: Rect) {
        let Some(matchup) = tab.matchup() else {
            return no_result(tab, canvas, area);
        };

        let side_width = (area.width * 3 / 8).max(ranking::least_width(tab.k));
        let has_side = side_width + 2 + NARROWEST_STORY <= area.width;
        let [main, side] = if has_side {
            Layout::horizontal([Fill(1), Length(side_width)])
                .spacing(2)
                .areas(area)
        } else {
            [area, Rect::ZERO]
        };

        // The overlap takes the whole width if it needs it.
        let joined = 2 * tab.k - overlaps(matchup.patterns)[first(matchup.patterns)];
        let is_wide = NAME_WIDTH + joined as u16 > main.width;
        let below = overlap(
            tab,
            canvas,
            matchup.patterns,
            if is_wide { area } else { main },
        );
        let main = main.intersection(below);
        let side = if is_wide {
            side.intersection(below)
        } else {
            side
        };

        let rest = match self.story.latest() {
            Some(story) => tell(canvas, story, main),
            None => return canvas.pending(main, None),
        };
        if !has_side {
            return ranking::draw(
                tab,
                canvas,
                if rest.height >= LEAST_RANKING_ROWS {
                    rest
                } else {
                    Rect::ZERO
                },
            );
        }

        timeline::draw(tab, self.timeline.latest(), canvas, rest);
        let under_ring = match self.cycle.latest() {
            Some(ring) => ring::draw(tab, ring, canvas, side),
            None => side,
        };
        ranking::draw(tab, canvas, under_ring);
    }
}

impl Screen for Why {
    type Tab = PenneyTab;
    type Action = Action;
    type Entries = tab::Entries;

    fn keys(&self, _: &PenneyTab) -> Vec<Section<Action>> {
        let own = Section::new("Why")
            .up_down(Action::MoveInRanking, "Walk through Zara's leading replies")
            .footer("Zara's replies")
            .left_right(
                Action::MoveYvonneAndReply,
                "Change Yvonne's pattern; Zara answers",
            )
            .footer("Yvonne")
            .bind('/', Action::Tab(tab::Action::TypePatterns), tab::FIND)
            .footer("find");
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
            Action::MoveInRanking(motion) => move_in_ranking(tab, motion),
            Action::MoveYvonneAndReply(motion) => {
                tab.select_row(tab.moved(tab.pair.yvonne, motion, 1))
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
        tab.typed(action, typed, effects)
    }

    fn entries(&self, tab: &PenneyTab) -> Option<tab::Entries> {
        Some(tab.entries())
    }

    fn restore(&mut self, tab: &mut PenneyTab, entries: tab::Entries) {
        tab.restore(entries);
    }

    fn plan(&mut self, tab: &mut PenneyTab, _: Rect, _: Theme, effects: &mut Effects) {
        tab.catch_up();
        let wanted = Wanted {
            ranking: true,
            ..tab.wanted()
        };
        tab.request(wanted, effects);
        self.request(tab, effects);
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.story, &mut self.timeline, &mut self.cycle]
    }

    fn enter(&mut self, tab: &mut PenneyTab) -> Option<Dialog<Action>> {
        tab.seek_legal_pair();
        None
    }

    fn heading(&self, tab: &PenneyTab, _: Theme) -> Heading<Action> {
        tab.heading("Why this pair ends as it does")
            .map(Action::Tab)
    }

    fn draw(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
        match self.error(tab) {
            Some(error) => canvas.pending(area, Some(error)),
            None => canvas.nested(Action::Tab, |canvas| self.draw_panels(tab, canvas, area)),
        }
    }

    fn exact_value(&self, tab: &PenneyTab) -> Option<String> {
        Some(main_figure(tab.side, tab.outcome()?).to_string())
    }

    fn figure(&self, tab: &PenneyTab, _: Theme) -> Option<Figure> {
        tab.matchup()
            .and(self.story.latest())
            .filter(|_| self.error(tab).is_none())?;
        Some(pair_figure(tab, "why", FIGURE_SIZE))
    }

    fn export(&self, tab: &PenneyTab) -> Option<Export> {
        let table = TimelineRow::table(self.timeline.latest()?);
        Some(Export::table(
            pair_file_name(tab, "timeline"),
            "the timeline",
            table,
        ))
    }
}

fn move_in_ranking(tab: &mut PenneyTab, motion: Motion) {
    let pairs = tab.ranked_pairs();
    let at = pairs.iter().position(|&pair| pair == tab.pair);
    let to = at.map_or(0, |at| motion.apply(at, pairs.len(), 1));
    if let Some(&pair) = pairs.get(to) {
        tab.select(pair);
    }
}

/// Whose end overlaps the other's start further.
fn first(pair: Pair) -> Player {
    overlaps(pair).leader().unwrap_or(Player::Zara)
}

/// The two patterns, one above the other where they overlap. Returns the room under them.
fn overlap(tab: &PenneyTab, canvas: &mut Canvas<tab::Action>, pair: Pair, area: Rect) -> Rect {
    let theme = canvas.theme;
    let first = first(pair);
    let lead = tab.k - overlaps(pair)[first];

    let size = CardSize::fitting(
        tab.k + lead,
        area.width - NAME_WIDTH,
        (area.height / 8).max(1),
    );
    let [upper, lower, _, rest] =
        Layout::vertical([Length(size.height), Length(size.height), Length(1), Fill(1)])
            .areas(area);

    for (player, place, indent) in [(first, upper, 0), (first.other(), lower, lead as u16)] {
        canvas.render(name(player, theme), place.centered_vertically(Length(1)));
        let x = place.x + NAME_WIDTH + indent * size.pitch;
        cards(tab, theme).draw_pattern(canvas, pair[player], size, Rect { x, ..place });
    }
    rest
}

/// Writes as many whole sentences as fit, and returns the room under them.
fn tell(canvas: &mut Canvas<tab::Action>, story: &Story, area: Rect) -> Rect {
    let paragraphs: Vec<_> = (words::sentences(story).enumerate())
        .map(|(index, sentence)| {
            let style = if index == 0 {
                Style::new().bold()
            } else {
                Style::new()
            };
            Prose::new(area.width).with(&sentence, style)
        })
        .collect();
    let is_airy = paragraphs
        .iter()
        .map(|prose| prose.height() + 1)
        .sum::<u16>()
        <= area.height + 1;

    let mut rest = area;
    for prose in paragraphs {
        if prose.height() <= rest.height {
            let rows = prose.height() + u16::from(is_airy);
            canvas.render(prose, rest);
            [_, rest] = Layout::vertical([Length(rows), Fill(1)]).areas(rest);
        }
    }
    rest
}

//! The charts under a dealt game: how its chance has moved, and how many games close in on it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{Axis as ChartAxis, Chart, Dataset, GraphType};

use super::table::{MOST_GAMES, PlayTable};
use crate::Probability;
use crate::penney::{DealtCard, Playout, WinTally, favourite};
use crate::text::counted;
use crate::tui::penney::figures::live_chance;
use crate::tui::penney::tab::PenneyTab;
use crate::tui::widgets::{Axis, Canvas, Histogram, HistogramBar, Ink, percent};

const LEAST_ROWS: u16 = 6;
/// The chart starts with room for this many cards, so that it does not give away the end.
const LEAST_SLOTS: usize = 20;
/// How far from the exact chance the tally's chart reaches, in percentage points.
const REACH: f64 = 10.0;

pub fn draw<A>(
    tab: &PenneyTab,
    table: &PlayTable,
    canvas: &mut Canvas<A>,
    playout: &Playout,
    area: Rect,
) {
    if area.height < LEAST_ROWS {
        return;
    }

    let tallies = table.shown_tallies();
    let latest = tallies.last().zip(tab.outcome());
    let has_course = table.shown > 0 && (table.shows_odds || playout.keeps_score);
    let [left, right] =
        Layout::horizontal([Fill(has_course.into()), Fill(latest.is_some().into())])
            .spacing(if has_course && latest.is_some() { 2 } else { 0 })
            .areas(area);

    if has_course {
        course(tab, table.shown, canvas, playout, left);
    }
    if let Some((last, outcome)) = latest {
        let exact = table
            .shows_odds
            .then(|| live_chance(tab.side, &outcome.chance));
        tally(tab, tallies, canvas, *last, exact, right);
    }
}

/// Yvonne's chance after a card, or else her share of the score.
fn standing(step: &DealtCard) -> Option<Probability> {
    let score = step.score.map(|score| score as u64);
    step.chance
        .clone()
        .or(Probability::new(score.yvonne, score.yvonne + score.zara))
}

fn course<A>(tab: &PenneyTab, shown: usize, canvas: &mut Canvas<A>, playout: &Playout, area: Rect) {
    let dealt = &playout.steps[..shown];
    let slots = dealt
        .len()
        .next_multiple_of(LEAST_SLOTS)
        .min(Histogram::capacity(area));
    let first = dealt.len().saturating_sub(slots);

    let bar = |index: usize| {
        let yvonnes = dealt.get(index).and_then(standing);
        let number = playout.skipped + index + 1;
        HistogramBar {
            chance: yvonnes
                .as_ref()
                .map_or(0.0, |yvonnes| live_chance(tab.side, yvonnes).to_f64()),
            outline: 0.0,
            ink: yvonnes
                .as_ref()
                .and_then(favourite)
                .map_or(Ink::GREY, Ink::of),
            label: number.to_string(),
            number,
        }
    };

    let what = if tab.game.scoring().keeps_score() {
        "share of the score"
    } else {
        "chance"
    };
    let histogram = Histogram {
        bars: &(first..first + slots).map(bar).collect::<Vec<_>>(),
        bands: &[],
        axis: Axis::Linear { peak: 1.0 },
        cursor: None,
        y_title: &format!("{}'s {what}", tab.side.name()),
        x_title: tab.game.alphabet().noun(),
    };
    histogram.draw(canvas, area, |_| None);
}

fn tally<A>(
    tab: &PenneyTab,
    tallies: &[WinTally],
    canvas: &mut Canvas<A>,
    last: WinTally,
    exact: Option<Probability>,
    area: Rect,
) {
    let theme = canvas.theme;
    let share = |tally: &WinTally| Some(live_chance(tab.side, &tally.share()?));

    let [title, figures, chart] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(area);
    let heading = counted(last.games(), "simulated game");
    canvas.render(Line::styled(heading, Style::new().bold()), title);
    let so_far = share(&last).map_or(String::new(), |share| percent(&share, 9));
    let so_far = format!("{}'s share {so_far}", tab.side.name());
    // The chart is drawn about the exact chance, so it is hidden with it.
    let Some(exact) = exact else {
        return canvas.render(so_far, figures);
    };
    canvas.render(format!("{so_far}, exact {}", percent(&exact, 9)), figures);

    // The games are on a logarithmic axis.
    let decades = (MOST_GAMES as f64).log10();
    let point = |tally: &WinTally| {
        let error = (share(tally)?.to_f64() - exact.to_f64()) * 100.0;
        Some(((tally.games() as f64).log10(), error))
    };
    let points: Vec<_> = tallies.iter().filter_map(point).collect();
    let level = [(0.0, 0.0), (decades, 0.0)];

    let line = |data, style: Style| {
        let style = style.fg(style.fg.unwrap_or(Color::Reset));
        Dataset::default()
            .marker(Marker::Braille)
            .graph_type(GraphType::Line)
            .style(style)
            .data(data)
    };
    let axis = |bounds, labels: [&'static str; 3]| {
        ChartAxis::default()
            .bounds(bounds)
            .labels(labels)
            .style(theme.muted())
    };
    let lines = vec![
        line(&level[..], theme.muted()),
        line(&points, theme.player(tab.side)),
    ];
    canvas.render(
        Chart::new(lines)
            .x_axis(axis([0.0, decades], ["1", "1,000", "1M games"]))
            .y_axis(axis([-REACH, REACH], ["-10%", "exact", "+10%"])),
        chart,
    );
}

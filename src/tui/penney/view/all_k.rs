//! The game's value for every length.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::penney::favourite;
use crate::report::penney::favourite_name;
use crate::text::grouped;
use crate::tui::penney::action::Action;
use crate::tui::penney::work::Solved;
use crate::tui::penney::{PenneyTab, layout};
use crate::tui::shell::AnyTask;
use crate::tui::shell::Motion;
use crate::tui::widgets::{Axis, Bar, Canvas, Chart, head, height, split_rows, width};

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (table_area, right) = layout::all_k(area);
    table(tab, canvas, table_area);
    let (chart_area, pair_area) = split_rows(right, height(right).saturating_sub(6));
    chart(tab, canvas, chart_area);
    optimal_pair(tab, canvas, pair_area);
}

fn table(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (theme, inner) = (canvas.theme, canvas.panel(area, "Best play for each k"));
    let is_wide = width(inner) >= 90;
    let column = ((width(inner) - if is_wide { 36 } else { 24 }) / 2)
        .saturating_sub(1)
        .min(tab.longest)
        .max(6);
    let fits = |solved: &Solved| {
        38 + 2 * column + solved.solution.chance().to_string().len() <= width(inner)
    };
    let has_fractions = is_wide && tab.work.solved.values().all(fits);
    let extra =
        ["", "   optimal", "   optimal  exact"][usize::from(is_wide) + usize::from(has_fractions)];
    canvas.put(
        inner,
        0,
        0,
        &format!(
            "  k {:>11}  ahead  {:column$} {:column$} {extra}",
            "chance", "Yvonne", "Zara"
        ),
        theme.muted(),
    );
    for (y, index) in (1..).zip((tab.length_top..tab.longest).take(tab.page)) {
        let mut line = Line::from(format!("{:>3} ", index + 1));
        match tab.work.solved.get(&(index + 1)) {
            None => line.push_span(Span::styled(format!("{:>11}", "…"), theme.muted())),
            Some(solved) => {
                let chance = solved.solution.chance();
                let verdict = format!(
                    "{:>11}  {:<6} ",
                    chance.percent_within(11),
                    favourite_name(chance)
                );
                line.push_span(Span::styled(verdict, theme.player(favourite(chance))));
                let pair = solved
                    .first
                    .iter()
                    .flat_map(|reply| [reply.yvonne, reply.zara]);
                pair.for_each(|pattern| {
                    line.push_span(format!(
                        "{:column$} ",
                        head(&tab.game.spell(pattern), column)
                    ))
                });
                if is_wide {
                    line.push_span(format!(
                        "{:>10}  ",
                        grouped(solved.solution.optimal_count())
                    ));
                }
                if has_fractions {
                    line.push_span(chance.to_string());
                }
            }
        }
        canvas.list_row(
            inner,
            y,
            &line,
            index == tab.length_cursor,
            if index == tab.length_cursor {
                Action::OpenChosenLength
            } else {
                Action::MoveInLengths(Motion::To(index))
            },
        );
    }
    if tab.length_top + tab.page < tab.longest {
        canvas.caption(area, &format!("↓ to k = {}", tab.longest));
    }
}

/// The gap shrinks about tenfold every three lengths, so only a logarithmic scale shows all of the approach.
fn chart(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let inner = canvas.panel(area, "Gap to 50%, log scale");
    let chance = |k| {
        tab.work
            .solved
            .get(&k)
            .map(|solved| solved.solution.chance())
    };
    let gap = |k| chance(k).map_or(0.0, |chance| (chance.to_f64() - 0.5).abs());
    let least = (1..=tab.longest)
        .map(gap)
        .filter(|&gap| gap > 0.0)
        .fold(0.01, f64::min);
    let axis = Axis::Logarithmic { peak: 0.5, least };
    let bars: Vec<_> = (1..=tab.longest)
        .map(|k| Bar {
            chance: gap(k),
            style: canvas.theme.player(chance(k).and_then(favourite)),
            label: if k == 1 || k % 5 == 0 || width(inner) > 3 * tab.longest + 7 {
                k.to_string()
            } else {
                String::new()
            },

            ..Bar::default()
        })
        .collect();
    Chart {
        bars: &bars,
        axis,
        cursor: Some(tab.length_cursor),
    }
    .draw_clickable(canvas, inner, |bar| {
        Some(Action::MoveInLengths(Motion::To(bar)))
    });
}

fn optimal_pair(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let k = tab.length_cursor + 1;
    let Some((solved, reply)) = tab
        .work
        .solved
        .get(&k)
        .and_then(|solved| Some((solved, solved.first.as_ref()?)))
    else {
        let inner = canvas.panel(area, &format!("k = {k}"));
        return canvas.pending(inner, tab.work.solving.error());
    };
    let inner = canvas.panel(
        area,
        &format!(
            "k = {k}: 1 of {} optimal",
            grouped(solved.solution.optimal_count())
        ),
    );
    for (y, (name, pattern)) in [("Yvonne", reply.yvonne), ("Zara", reply.zara)]
        .into_iter()
        .enumerate()
    {
        canvas.put(inner, 0, y, name, canvas.theme.side(y));
        super::cards(
            tab,
            canvas,
            inner,
            (7, y),
            super::card_step(k, width(inner).saturating_sub(8)),
            pattern.colours(),
        );
    }
    let fraction = Some(reply.chance.to_string()).filter(|text| text.len() <= 2 * width(inner));
    canvas.paragraph(
        split_rows(inner, 2).1,
        fraction
            .as_deref()
            .unwrap_or("Enter shows the whole fraction."),
        canvas.theme.accent(),
    );
}

//! A game dealt card by card, and the tally of many.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{card_step, cards};
use crate::Probability;
use crate::penney::{Player, Playout, favourite};
use crate::text::grouped;
use crate::tui::penney::PenneyTab;
use crate::tui::penney::action::Action;
use crate::tui::penney::play::MOST_GAMES;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{
    Axis, Bar, Canvas, Chart, columns, height, rows, split_off_right, split_rows, width,
};

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (table_area, lower) = split_rows(area, (height(area) / 2).min(16));
    let (course_area, tally_area) = split_off_right(lower, width(lower) / 2);
    let inner = canvas.panel(table_area, &format!("Deal with seed {}", tab.play.seed));
    let inner = columns(inner, 1, width(inner).saturating_sub(2));
    match tab.play.playout.latest() {
        Some(deal) => table(tab, canvas, inner, deal),
        None => super::no_result(tab, canvas, inner, tab.play.playout.error()),
    }
    course(tab, canvas, course_area);
    tally(tab, canvas, tally_area);
}

fn table(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect, deal: &Playout) {
    let (theme, step) = (canvas.theme, tab.play.step());
    let spacing = card_step(tab.k, width(area).saturating_sub(36));
    for (y, (player, pattern)) in [
        (Player::Yvonne, tab.pair.yvonne),
        (Player::Zara, tab.pair.zara),
    ]
    .into_iter()
    .enumerate()
    {
        let (matched, style) = (
            step.map_or(0, |step| step.matched[player]),
            theme.player(Some(player)),
        );
        canvas.put(area, 0, y, player.name(), style.bold());
        // Matched cards are face up; the rest are small letters.
        let mut x = cards(
            tab,
            canvas,
            area,
            (7, y),
            spacing,
            pattern.colours().take(matched),
        );
        for colour in pattern.colours().skip(matched) {
            let letter = tab.game.alphabet().letter(colour).to_ascii_lowercase();
            canvas.put(area, x + spacing / 4, y, &letter.to_string(), Style::new());
            x += spacing;
        }
        x = canvas.put(
            area,
            x + 1,
            y,
            &format!("{matched} of {} matched", tab.k),
            style,
        );
        if tab.game.scoring().keeps_score() {
            canvas.put(
                area,
                x + 2,
                y,
                &format!(
                    "{}: {}",
                    tab.game.rules(),
                    step.map_or(0, |step| step.score[player])
                ),
                style.bold(),
            );
        }
    }

    // Each row of cards has a row under it for who completed a pattern there.
    let felt = rows(area, 3, height(area).saturating_sub(4));
    let spacing = card_step(
        deal.steps.len().min(52),
        width(felt) * (height(felt) / 2).max(1),
    )
    .max(2);
    let across = (width(felt) / spacing).max(1);
    let first = tab
        .play
        .shown
        .div_ceil(across)
        .saturating_sub((height(felt) / 2).max(1))
        * across;
    for (index, step) in deal.steps[first..tab.play.shown].iter().enumerate() {
        let (x, y) = (index % across * spacing, index / across * 2);
        cards(tab, canvas, felt, (x, y), spacing, [step.card].into_iter());
        if let Some(player) = step.completes {
            canvas.put(
                felt,
                x + spacing / 4,
                y + 1,
                &player.name()[..1],
                theme.player(Some(player)).bold(),
            );
        }
    }

    let (y, dealt) = (
        height(area).saturating_sub(1),
        deal.skipped + tab.play.shown,
    );
    let unit = if tab.game.deck().is_none() {
        "Toss"
    } else {
        "Card"
    };
    let position = if deal.steps.is_empty() {
        "No cards are left.".into()
    } else if tab.play.shown == 0 {
        "Space deals a card.".into()
    } else {
        format!("{unit} {}.", grouped(dealt))
    };
    let x = canvas.put(area, 0, y, &position, Style::new()) + 1;
    let chance = if tab.play.shown == 0 {
        tab.outcome().map(|outcome| &outcome.chance)
    } else {
        step.and_then(|step| step.chance.as_ref())
    };
    if tab.play.is_over() {
        canvas.put(
            area,
            x,
            y,
            &deal.result(),
            theme.player(deal.winner.or(deal.flip)).bold(),
        );
    } else if let Some(chance) = chance {
        let x = canvas.put(
            area,
            x,
            y,
            &format!("Yvonne's chance: {}", chance.percent_within(14)),
            theme.player(favourite(chance)).bold(),
        );
        let fraction = Some(format!(" = {chance}")).filter(|text| x + text.len() <= width(area));
        canvas.put(area, x, y, &fraction.unwrap_or_default(), theme.accent());
    }
}

/// Yvonne's chance, or her share of the score, after each card so far.
fn course(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let what = if tab.game.scoring().keeps_score() {
        "share of the score"
    } else {
        "chance"
    };
    let inner = canvas.panel(area, &format!("Her {what}, card by card"));
    let Some(deal) = tab.play.playout.latest() else {
        return;
    };
    let capacity = Chart::capacity(inner);
    let first = tab.play.shown.saturating_sub(capacity);
    let bar = |index: usize| {
        let share = deal
            .steps
            .get(index)
            .filter(|_| index < tab.play.shown)
            .and_then(|step| {
                step.chance.clone().or(Probability::new(
                    step.score.yvonne as u64,
                    (step.score.yvonne + step.score.zara) as u64,
                ))
            });
        let number = deal.skipped + index + 1;
        Bar {
            chance: share.as_ref().map_or(0.0, Probability::to_f64),
            style: canvas.theme.player(share.as_ref().and_then(favourite)),
            label: if number.is_multiple_of(5) {
                number.to_string()
            } else {
                String::new()
            },
            ..Bar::default()
        }
    };
    // A fixed number of slots, so that the chart does not give away when the game ends.
    let bars: Vec<_> = (first..first + capacity.min(tab.play.shown.max(30)))
        .map(bar)
        .collect();
    Chart {
        bars: &bars,
        axis: Axis::Linear { peak: 1.0 },
        cursor: None,
    }
    .draw(canvas, inner);
}

fn tally(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (theme, records) = (canvas.theme, &tab.play.tallies.items);
    let inner = canvas.panel(
        area,
        &records.last().map_or("Many games".into(), |last| {
            format!("{} games", grouped(last.games()))
        }),
    );
    let (Some(last), Some(outcome)) = (records.last(), tab.outcome()) else {
        let invitation = format!(
            "Press f to play up to {} games, and watch Yvonne's share close in on her exact chance.",
            grouped(MOST_GAMES)
        );
        return canvas.paragraph(
            columns(inner, 1, width(inner).saturating_sub(2)),
            &invitation,
            theme.muted(),
        );
    };
    let share = last
        .share()
        .map(|share| share.percent_within(9))
        .unwrap_or_default();
    canvas.put(
        inner,
        1,
        0,
        &format!(
            "her share {share}, exact {}",
            outcome.chance.percent_within(9)
        ),
        Style::new().bold(),
    );
    canvas.caption(
        area,
        &format!("won {} lost {} drew {}", last.wins, last.losses, last.draws),
    );

    // The share against the exact value, with the games on a logarithmic axis.
    const REACH: f64 = 0.1;
    let plot = rows(
        columns(inner, 7, width(inner).saturating_sub(8)),
        1,
        usize::MAX,
    );
    let middle = height(plot).saturating_sub(1) / 2;
    for (y, label) in [(0, "+10%"), (2 * middle, "-10%"), (middle, "exact")] {
        canvas.put(inner, 0, y + 1, &format!("{label:>6}"), Style::new());
    }
    canvas.put(plot, 0, middle, &"─".repeat(width(plot)), theme.muted());
    let mut drawn = None;
    for record in records {
        let x = ((record.games() as f64).ln() / (MOST_GAMES as f64).ln()
            * width(plot).saturating_sub(1) as f64) as usize;
        let error = record
            .share()
            .map_or(0.0, |share| share.to_f64() - outcome.chance.to_f64());
        if drawn.replace(x) != Some(x) {
            let y = (middle as f64 * (1.0 - (error / REACH).clamp(-1.0, 1.0))).round() as usize;
            canvas.put(plot, x, y, "●", theme.side(0));
        }
    }
}

//! The fields' names and texts, and the fields that lie under the table.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::readout::odds;
use crate::bridge::{Claim, Who};
use crate::tui::bridge::action::View;
use crate::tui::bridge::form::Field;
use crate::tui::bridge::state::BridgeTab;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Prose, Theme, one_cell, percent, span};

pub(super) fn field_name(tab: &BridgeTab, field: Field, theme: Theme) -> Span<'static> {
    if field == tab.field {
        span(format!("▸{} ", field.name()), theme.selected())
    } else {
        span(format!(" {} ", field.name()), Style::new().bold())
    }
}

/// The claims about `who`, as they were understood.
pub(super) fn terms(tab: &BridgeTab, who: Who) -> String {
    let text = |claim: &Claim| match claim.about() {
        Some(own) if own == who => claim.terms_text(),
        _ => claim.to_string(),
    };
    // A hand that is drawn with an `x` shows its own lengths.
    let is_news = |&claim: &&Claim| {
        tab.question
            .facts
            .claims_beyond_hands()
            .any(|it| it == claim)
    };
    tab.said_in(Field::About(who))
        .filter(is_news)
        .map(text)
        .collect::<Vec<_>>()
        .join(", ")
}

/// The sides, and the whole deal once it is chosen or something is said of it.
pub(super) fn lower_fields(
    tab: &BridgeTab,
    width: u16,
    most_rows: u16,
    theme: Theme,
) -> Vec<(Field, Prose)> {
    let sides =
        [Who::NORTH_SOUTH, Who::EAST_WEST].map(|side| (Field::About(side), terms(tab, side)));
    let deal = Some((Field::Deal, typed(tab, Field::Deal)))
        .filter(|(field, text)| *field == tab.field || !text.is_empty());

    let fields = sides.into_iter().chain(deal);
    fields
        .map(|(field, text)| {
            (
                field,
                labelled(tab, field, &text, width, theme).at_most(most_rows),
            )
        })
        .collect()
}

fn typed(tab: &BridgeTab, field: Field) -> String {
    tab.form.text(field).trim().chars().map(one_cell).collect()
}

/// A field's name, with `text` wrapped beside it, or an example if the field needs one.
fn labelled(tab: &BridgeTab, field: Field, text: &str, width: u16, theme: Theme) -> Prose {
    let (text, style) = match (field, text) {
        (Field::Ask, "") => ("such as NS: 25+", theme.muted()),
        (Field::Deal, "") => ("such as any: void", theme.muted()),
        _ => (text, theme.accent()),
    };
    let name = field_name(tab, field, theme);
    let indent = Span::from(" ".repeat(name.width()));
    let mut wrapped = Prose::new(width.saturating_sub(name.width() as u16 + 1));
    wrapped.add_list(text, style);

    let mut prose = Prose::new(width);
    let heads = std::iter::once(name).chain(std::iter::repeat(indent));
    for (head, line) in heads.zip(wrapped.into_lines()) {
        prose.add_line(Line::from_iter([head, " ".into()].into_iter().chain(line)));
    }
    prose
}

pub(super) fn ask(tab: &BridgeTab, width: u16, most_rows: u16, theme: Theme) -> Prose {
    let asked = typed(tab, Field::Ask);
    let mut prose = labelled(tab, Field::Ask, &asked, width, theme).at_most(most_rows);

    if let Some(chance) = tab.answer() {
        prose.add(
            &format!(" {}, {}", percent(chance, 9), odds(chance)),
            Style::new().bold(),
        );
    } else if tab.asking.progress().is_some() {
        prose.add(" working…", theme.muted());
    }
    if let Some(likelihood) = tab.likelihood() {
        prose.add(
            &format!(" facts fit {} of deals", percent(likelihood, 8)),
            theme.muted(),
        );
    }
    if tab.view != View::Splits && tab.current_plot().is_some_and(|plot| plot.is_conditional()) {
        prose.add_line(Span::from(" ⠒⠒") + span(" the chart with no facts", theme.muted()));
    }
    prose
}

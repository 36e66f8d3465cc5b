//! The challenge as it is drawn: the two sides, the round between them, and earlier picks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::challenge::{Bout, Challenge, score};
use super::dealt;
use crate::Probability;
use crate::penney::{Colour, Player, Playout};
use crate::tui::penney::figures::cards;
use crate::tui::penney::tab::PenneyTab;
use crate::tui::widgets::{Big, Canvas, CardSize, Theme, percent, span};

/// From this height on, everything is drawn for the back of a room.
const TALL: u16 = 38;

/// The rows of each part of a player's side.
#[derive(Clone, Copy)]
struct Heights {
    name: u16,
    pattern: u16,
    score: u16,
}

impl Heights {
    const SMALL: Self = Self {
        name: 1,
        pattern: 3,
        score: 4,
    };
    const LARGE: Self = Self {
        name: 4,
        pattern: 7,
        score: 8,
    };

    /// Until there is a score, the patterns have its room.
    fn while_picking(self) -> Self {
        Self {
            pattern: Self::LARGE.pattern,
            score: 0,
            ..self
        }
    }

    /// The name, the pattern, a blank row, the score and the odds.
    fn rows(self) -> [u16; 5] {
        [self.name, self.pattern, 1, self.score, 1]
    }

    fn total(self) -> u16 {
        self.rows().iter().sum()
    }
}

pub fn draw<A>(tab: &PenneyTab, challenge: &Challenge, canvas: &mut Canvas<A>, area: Rect) {
    let is_tall = area.height >= TALL;
    let is_picking = challenge.bout(tab).is_none();
    let heights = if is_tall {
        Heights::LARGE
    } else {
        Heights::SMALL
    };
    let heights = if is_picking {
        heights.while_picking()
    } else {
        heights
    };

    let [table, earlier] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let table = if is_picking {
        table.centered_vertically(Length(heights.total() + 1))
    } else {
        table
    };
    let [sides, rounds, status] =
        Layout::vertical([Length(heights.total()), Fill(1), Length(1)]).areas(table);
    let [_, marks, _, felt] =
        Layout::vertical([Length(is_tall.into()), Length(1), Length(1), Fill(1)]).areas(rounds);

    let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).spacing(2).areas(sides);
    for (player, half) in Player::ALL.into_iter().zip(halves) {
        side(tab, challenge, player, heights, canvas, half);
    }

    let theme = canvas.theme;
    if let Some(bout) = challenge.bout(tab) {
        canvas.render(
            round_marks(seen(challenge, bout), marks.width, theme),
            marks,
        );
        if let Some(playout) = &bout.round {
            round(tab, challenge, playout, canvas, felt);
        }
    }
    canvas.render(status_line(tab, challenge, theme).centered(), status);
    canvas.render(earlier_picks(tab, challenge, earlier.width, theme), earlier);
}

fn name(player: Player) -> &'static str {
    match player {
        Player::Yvonne => "You",
        Player::Zara => "Zara",
    }
}

/// The winners of the rounds whose cards are all face up.
fn seen<'a>(challenge: &Challenge, bout: &'a Bout) -> &'a [Option<Player>] {
    let under_way = usize::from(challenge.face_down > 0);
    &bout.winners[..bout.winners.len().saturating_sub(under_way)]
}

/// As much of a player's pattern as is chosen.
fn chosen(tab: &PenneyTab, challenge: &Challenge, player: Player) -> Vec<Colour> {
    let Some(bout) = challenge.bout(tab) else {
        return match player {
            Player::Yvonne => challenge.picked(tab).to_vec(),
            Player::Zara => Vec::new(),
        };
    };

    match (player, &bout.answer) {
        (Player::Yvonne, _) => bout.pick.colours().collect(),
        (Player::Zara, Some(answer)) => answer.matchup.patterns.zara.colours().collect(),
        (Player::Zara, None) => Vec::new(),
    }
}

/// One player's name, pattern, score and odds.
fn side<A>(
    tab: &PenneyTab,
    challenge: &Challenge,
    player: Player,
    heights: Heights,
    canvas: &mut Canvas<A>,
    area: Rect,
) {
    let theme = canvas.theme;
    let style = theme.player(player).bold();
    let [title, row, _, points, odds] = Layout::vertical(heights.rows().map(Length)).areas(area);
    canvas.render(
        Big::fitting(name(player), style, title.as_size(), theme),
        title,
    );

    let size = CardSize::fitting(tab.k, row.width, row.height);
    let row = row.centered(Length(size.width_of(tab.k)), Length(size.height));
    let colours = chosen(tab, challenge, player);
    for index in 0..tab.k {
        match colours.get(index) {
            Some(&colour) => cards(tab, theme).draw(canvas, colour, size.place(index, row)),
            None => cards(tab, theme).draw_face_down(canvas, size.place(index, row)),
        }
    }

    let Some(bout) = challenge.bout(tab) else {
        return;
    };
    let chance = challenge.odds(bout).map(|yours| match player {
        Player::Yvonne => yours.clone(),
        Player::Zara => yours.complement(),
    });

    let beside = chance
        .as_ref()
        .filter(|_| heights.score == Heights::LARGE.score);
    let [points, large_odds] =
        Layout::horizontal([Fill(1), Fill(beside.is_some().into())]).areas(points);
    let won = score(seen(challenge, bout))[player];
    canvas.render(Big::fitting(won, style, points.as_size(), theme), points);
    if let Some(chance) = beside {
        let large = Big::fitting(
            percent(chance, 7),
            theme.accent(),
            large_odds.as_size(),
            theme,
        );
        canvas.render(large, large_odds);
    }
    if let Some(chance) = chance {
        canvas.render(odds_line(&chance, odds.width, theme), odds);
    }
}

fn odds_line(chance: &Probability, width: u16, theme: Theme) -> Line<'static> {
    let short = format!("exact chance {}", percent(chance, 14));
    let long = format!("{short} = {chance}");
    let text = if long.len() <= width.into() {
        long
    } else {
        short
    };
    Line::from(span(text, theme.accent())).centered()
}

/// A letter for the winner of each of the latest rounds.
fn round_marks(winners: &[Option<Player>], width: u16, theme: Theme) -> Line<'static> {
    let first = winners.len().saturating_sub(usize::from(width / 2));
    let marks = winners[first..].iter().map(|&winner| {
        let letter = winner.map_or("=", |winner| &name(winner)[..1]);
        span(format!("{letter} "), theme.player(winner).bold())
    });
    Line::from_iter(marks).centered()
}

/// The cards that are face up, or the last of them that fit in a row.
fn round<A>(
    tab: &PenneyTab,
    challenge: &Challenge,
    playout: &Playout,
    canvas: &mut Canvas<A>,
    area: Rect,
) {
    let dealt = &playout.steps[..playout.steps.len().saturating_sub(challenge.face_down)];
    let wanted = dealt.len().min(area.width.into());
    let size = CardSize::fitting(wanted, area.width, area.height.saturating_sub(1));

    let first = dealt.len() - wanted;
    let row = area.centered(Length(size.width_of(wanted)), Length(size.height + 1));
    let place = |index: usize| size.place(index - first, row);

    dealt::draw(tab, canvas, dealt, first, place);
}

fn status_line(tab: &PenneyTab, challenge: &Challenge, theme: Theme) -> Line<'static> {
    let alphabet = tab.game.alphabet();
    let [red, black] = [Colour::Red, Colour::Black].map(|colour| alphabet.letter(colour));
    let Some(bout) = challenge.bout(tab) else {
        let prompt = format!(
            "Pick any pattern of {} with capital {red} and {black}. Zara picks after you.",
            tab.k
        );
        return span(prompt, Style::new().bold()).into();
    };

    let Some(answer) = &bout.answer else {
        return "Zara is thinking.".into();
    };
    let Some(playout) = &bout.round else {
        let reply = tab.game.spell(answer.matchup.patterns.zara);
        let unit = alphabet.noun();
        return format!(
            "Zara answers {reply}. Space deals a round; {red} or {black} enters a real {unit}."
        )
        .into();
    };

    let number = bout.winners.len();
    if bout.is_in_mid_round() {
        let (unit, count) = (alphabet.noun(), playout.steps.len());
        return format!("Round {}, after {unit} {count}", number + 1).into();
    }
    if challenge.face_down > 0 {
        return format!("Round {number}").into();
    }

    let result = dealt::result(playout, |winner| match winner {
        Player::Yvonne => "You win",
        Player::Zara => "Zara wins",
    });
    dealt::banner(playout, &format!("Round {number}. {result}"), theme).into()
}

/// How the picks before this one went, the latest first, as far as they fit.
fn earlier_picks(
    tab: &PenneyTab,
    challenge: &Challenge,
    width: u16,
    theme: Theme,
) -> Line<'static> {
    let mut line = Line::default();

    for bout in challenge.earlier_bouts(tab) {
        let Some(answer) = &bout.answer else { continue };
        let patterns = answer
            .matchup
            .patterns
            .map(|pattern| tab.game.spell(pattern));
        let won = score(&bout.winners);
        let odds = challenge.odds(bout);

        let text = format!(
            "{} {} {}-{} {}{}",
            if line.spans.is_empty() {
                "Before:"
            } else {
                ","
            },
            patterns.yvonne,
            won.yvonne,
            won.zara,
            patterns.zara,
            odds.map_or(String::new(), |yours| format!(
                " (you {})",
                percent(yours, 7)
            )),
        );
        if line.width() + text.len() > width.into() {
            break;
        }
        line.push_span(span(text, theme.muted()));
    }
    line.centered()
}

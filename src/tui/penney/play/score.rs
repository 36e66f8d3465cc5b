//! The games that have been played, and each pair's score in them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::penney::{Matchup, Player, WinTally};
use crate::text::{counted, grouped};
use crate::tui::penney::figures::{draw_title, figure, live_chance};
use crate::tui::penney::tab::PenneyTab;
use crate::tui::widgets::{Big, Canvas, Prose, Theme, span};

/// The finished games of one pair.
#[derive(Clone, Copy, PartialEq)]
struct Score {
    matchup: Matchup,
    tally: WinTally,
    /// Those in which every card was typed.
    real: u64,
}

/// The pair that played last comes first.
#[derive(Clone, Default, PartialEq)]
pub struct Scores(Vec<Score>);

impl Scores {
    pub fn add(&mut self, matchup: Matchup, winner: Option<Player>, is_real: bool) {
        let mut score = self.of(matchup);
        score.tally.add(winner);
        score.real += u64::from(is_real);
        self.0.retain(|other| other.matchup != matchup);
        self.0.insert(0, score);
    }

    fn of(&self, matchup: Matchup) -> Score {
        let found = self.0.iter().find(|score| score.matchup == matchup);
        found.copied().unwrap_or(Score {
            matchup,
            tally: WinTally::default(),
            real: 0,
        })
    }

    /// The score of `matchup`, large if `area` is tall, and then those of the game's other pairs.
    pub fn draw<A>(
        &self,
        tab: &PenneyTab,
        matchup: Matchup,
        shows_odds: bool,
        canvas: &mut Canvas<A>,
        mut area: Rect,
    ) {
        let theme = canvas.theme;
        let score = self.of(matchup);
        let wins = [score.tally.wins, score.tally.losses];

        let parts = [
            (wins[0].to_string(), Some(Player::Yvonne)),
            (":".into(), None),
            (format!("{} ", wins[1]), Some(Player::Zara)),
        ];
        let letters = parts.iter().map(|(text, _)| text.len()).sum();
        let [room, _] = Layout::horizontal([Fill(1); 2]).areas(area);
        for (text, player) in parts {
            let large = Big::sized_for(letters, text, theme.player(player), room.as_size(), theme);
            if large.size().height > 2 {
                let place;
                [place, area] =
                    Layout::horizontal([Length(large.size().width), Fill(1)]).areas(area);
                canvas.render(large, place);
            }
        }

        let mut prose = Prose::new(area.width);
        prose.add_line(score.line(tab, theme));
        if let Some(share) = score.tally.share() {
            let of_side = |chance| figure(&live_chance(tab.side, chance));
            let exact = match tab.outcome() {
                _ if !shows_odds => "; her exact chance is hidden".into(),
                Some(outcome) => format!("; her exact chance is {}", of_side(&outcome.chance)),
                None => String::new(),
            };
            let text = format!("{}'s share is {}{exact}.", tab.side.name(), of_side(&share));
            prose.add(&text, Style::new());
        }

        let is_rival = |it: &&Score| it.matchup.game == tab.game && it.matchup != matchup;
        let mut before = String::new();
        for Score { matchup, tally, .. } in self.0.iter().filter(is_rival) {
            let spelled = matchup.patterns.map(|pattern| tab.game.spell(pattern));
            let lead = if before.is_empty() { "Before:" } else { "," };
            let (wins, losses) = (tally.wins, tally.losses);
            let text = format!("{lead} {} {wins}:{losses} {}", spelled.yvonne, spelled.zara);
            if before.len() + text.len() <= area.width.into() {
                before += &text;
            }
        }
        prose.add_line(span(before, theme.muted()));
        canvas.render(prose, area);
    }
}

impl Score {
    fn line(self, tab: &PenneyTab, theme: Theme) -> Line<'static> {
        let WinTally {
            wins,
            losses,
            draws,
        } = self.tally;
        let games = match (self.real, self.tally.games() - self.real) {
            (0, 0) if theme.is_figure => return Line::default(),
            (0, 0) => {
                return "No games yet. With / you pick a pattern and Zara answers, or pick both."
                    .into();
            }
            (real, 0) => counted(real, "real game"),
            (0, dealt) => counted(dealt, "simulated game"),
            (real, dealt) => format!("{real} real and {}", counted(dealt, "simulated game")),
        };
        let won = |player: Player, games: u64| {
            let text = format!("{} {}", player.name(), grouped(games));
            span(text, theme.player(player).bold())
        };

        let mut line = Line::from(format!("{games}: "));
        line.extend([
            won(Player::Yvonne, wins),
            ", ".into(),
            won(Player::Zara, losses),
        ]);
        if draws > 0 {
            line.push_span(format!(", {} {draws} (half each)", draw_title(tab.game)));
        }
        line
    }
}

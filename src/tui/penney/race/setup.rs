//! A race that the engine accepts. Each change makes a new one or is refused, so the view always
//! has a good race to show.

use crate::penney::race::{Ending, Race, Source};
use crate::penney::{Coin, Game, Letters, Matchup, Pair, Rules, SourceKind};
use crate::text::{Mistake, whole_number};
use crate::tui::penney::input::read_deck;

#[derive(Clone, PartialEq)]
pub struct RaceSetup {
    pub source: Source,
    pub ending: Ending,
    /// As the source spells them.
    pub patterns: Vec<String>,
    pub race: Race,
}

impl RaceSetup {
    pub fn new(
        source: Source,
        patterns: &[impl AsRef<str>],
        ending: Ending,
    ) -> Result<Self, Mistake> {
        let race = Race::new(source.clone(), patterns, ending).map_err(Mistake::refusal)?;
        Ok(Self {
            source,
            ending,
            patterns: race.patterns(),
            race,
        })
    }

    pub fn of_pair(matchup: Matchup) -> Result<Self, Mistake> {
        let Pair { yvonne, zara } = matchup.patterns;
        let patterns = [yvonne, zara].map(|pattern| matchup.game.spell(pattern));
        Self::new(matchup.game.source(), &patterns, Ending::FirstMatch)
    }

    /// The race as a pair for the other views, if it can be one. It stays under the rules of `game`
    /// if they deal from this source.
    pub fn as_pair(&self, game: Game) -> Option<Matchup> {
        let [yvonne, zara] = &self.patterns[..] else {
            return None;
        };
        let game = match self.source.kind() {
            _ if game.source() == self.source => game,
            SourceKind::Coin => Game::tossing(self.source.as_coin()?).ok()?,
            SourceKind::Deck => Game::new(Rules::FullDeck, self.source.as_deck()?),
            SourceKind::DeckLessPatterns => Game::new(Rules::Ipsc, self.source.as_deck()?),
            SourceKind::Die | SourceKind::Symbols => return None,
        };

        let pair = Pair {
            yvonne: yvonne.parse().ok()?,
            zara: zara.parse().ok()?,
        };
        game.check_search_limit(pair.yvonne.k()).ok()?;
        Matchup::new(game, pair).ok()
    }

    pub fn with_ending(&self, ending: Ending) -> Result<Self, Mistake> {
        Self::new(self.source.clone(), &self.patterns, ending)
    }

    pub fn is_spelled_by(&self, source: &Source) -> bool {
        let reads = |pattern: &String| source.read_symbols(pattern).is_ok();
        self.patterns.iter().all(reads)
    }

    /// Patterns that `source` cannot spell give way to examples.
    pub fn with_source(&self, source: Source) -> Result<Self, Mistake> {
        let patterns = if self.is_spelled_by(&source) {
            self.patterns.clone()
        } else {
            examples(&source)
        };
        Self::new(source, &patterns, self.ending)
    }

    fn read_patterns(&self, text: &str) -> Result<Vec<String>, Mistake> {
        self.source
            .read_patterns(text, "; Esc, d for other symbols")
    }

    /// As in the command, the letters choose between a fair coin and the default deck.
    fn source_for(&self, text: &str) -> Result<Source, Mistake> {
        let (coin, cards) = (Source::coin(Coin::FAIR), Game::default().source());
        if self.source != coin && self.source != cards {
            return Ok(self.source.clone());
        }

        let letters = Letters::of([text]);
        letters.check_unmixed().map_err(Mistake::refusal)?;
        Ok(match letters {
            Letters::Tosses => coin,
            Letters::Cards => cards,
            _ => self.source.clone(),
        })
    }

    pub fn with_patterns(&self, text: &str) -> Result<Self, Mistake> {
        let patterns = self.read_patterns(text)?;
        Self::new(self.source_for(text)?, &patterns, self.ending)
    }

    /// Puts the patterns of `text` in the place of pattern `at`, or after the last. No text
    /// removes it. If it has several patterns, any other row with one of them goes.
    pub fn with_typed(&self, at: usize, text: &str) -> Result<Self, Mistake> {
        let typed = self.read_patterns(text)?;
        let stays = |pattern: &&String| typed.len() < 2 || !typed.contains(pattern);

        let above = self.patterns.iter().take(at).filter(stays);
        let below = self.patterns.iter().skip(at + 1).filter(stays);
        let patterns: Vec<_> = above.chain(&typed).chain(below).collect();

        Self::new(self.source_for(text)?, &patterns, self.ending)
    }

    /// Whether the question is only how long one pattern takes.
    pub fn is_a_wait(&self) -> bool {
        self.patterns.len() == 1 && self.has_waits()
    }

    /// Whether the time that a pattern takes alone bears on this race.
    pub fn has_waits(&self) -> bool {
        self.source.kind().is_endless() && self.ending == Ending::FirstMatch
    }

    pub fn no_winner(&self) -> &'static str {
        self.ending.no_winner(&self.source, &self.patterns)
    }

    pub fn keeps_score(&self) -> bool {
        matches!(self.ending, Ending::MostIn(_))
    }
}

pub fn read_source(kind: SourceKind, text: &str) -> Result<Source, Mistake> {
    match kind {
        SourceKind::Coin => Coin::read(text).map(Source::coin),
        SourceKind::Die => {
            let faces = usize::try_from(whole_number(text)?).unwrap_or(usize::MAX);
            Source::die(faces).map_err(Mistake::refusal)
        }
        SourceKind::Symbols => Source::read_list(text),
        SourceKind::Deck => read_deck(text).map(Source::deck),
        SourceKind::DeckLessPatterns => read_deck(text).map(Source::deck_less_patterns),
    }
}

/// Patterns to start from: a symbol twice, against that symbol and another.
pub fn examples(source: &Source) -> Vec<String> {
    match source.letters() {
        [first, second, ..] => vec![format!("{first}{first}"), format!("{first}{second}")],
        letters => letters.iter().map(char::to_string).collect(),
    }
}

/// Whether the last of several patterns is still open, and shorter than the first.
pub fn is_half_typed(text: &str) -> bool {
    let is_separator = |c: char| c.is_whitespace() || ",;".contains(c);
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let lengths: Vec<_> = words.map(str::len).collect();

    lengths.last() < lengths.first() && !text.ends_with(is_separator)
}

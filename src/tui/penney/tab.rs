//! What the screens share: the game, the length, the selected pair and the side, with their keys
//! and dialogs.

use std::cmp::Ordering;
use std::sync::Arc;

use crossterm::event::KeyCode::Char;

use super::input::{TypedPatterns, deck_name, nudged, read_deck, read_patterns};
use super::work::{GameAndLength, RANKED_REPLIES, Wanted, Work};
use crate::penney::{
    Coin, Colour, Deck, Error, Game, Letters, Matchup, Outcome, Pair, Pattern, PatternSet, Player,
    Reply, Rules, Solution,
};
use crate::report::penney::ranked;
use crate::text::{Mistake, counted, grouped, whole_number};
use crate::tui::shell::{
    Dialog, Effects, Heading, Key, Menu, Motion, Prompt, Section, Typed, keys,
};

pub const EXPLAIN: &str = "Explain why this pair ends as it does";
pub const TYPE_LENGTH: &str = "Type the pattern length, k";
pub const FIND: &str = "Find a pattern, or a pair: RRB vs BRR";
pub const TURN_SIDES: &str = "Turn the numbers to Zara's side, or back";

/// Heads, out of so many tosses.
const LISTED_COINS: [(u32, u32, &str); 6] = [
    (1, 2, "A fair coin. < and > bend it"),
    (3, 5, "Three heads to two tails"),
    (2, 3, "Two heads to a tail"),
    (7, 10, "Seven heads to three tails"),
    (9, 10, "Nine heads to a tail"),
    (1, 6, "A die, with a six for heads"),
];

/// What a key or a click can ask of the tab, on any screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Opens Why.
    Explain,
    /// Shows every number from the other player's side.
    TurnSides,

    Lengthen,
    Shorten,
    ListLengths,
    TypeLength,
    SetLength(usize),
    ListRules,
    SetRules(Rules),
    SetGame(Game),
    ListDecks,
    TypeDeck,
    SetDeck(Deck),
    /// Lists whichever the rules use.
    ListDecksOrCoins,
    TypeCoin,
    SetCoin(Coin),
    FewerHeads,
    MoreHeads,

    TypePatterns,
    SelectPair(Pair),
    /// With Zara's best reply.
    SelectRow(Pattern),
    SelectBestReply,
}

/// The keys that change the game and the selection.
pub fn keys() -> Section<Action> {
    Section::new("Penney")
        .bind('/', Action::TypePatterns, FIND)
        .also(Key::Paste)
        .bind(keys::DIGITS, Action::TypeLength, TYPE_LENGTH)
        .bind(keys::PLUS, Action::Lengthen, "Longer patterns")
        .bind(keys::MINUS, Action::Shorten, "Shorter patterns")
        .bind('r', Action::ListRules, "Choose the rules")
        .found_by(Rules::ALL.map(Rules::name))
        .found_by(Rules::ALL.map(Rules::title))
        .bind(
            'd',
            Action::ListDecksOrCoins,
            "Choose the deck, or the coin",
        )
        .bind(
            [Char('<'), Char(',')],
            Action::FewerHeads,
            "Bend the coin towards tails",
        )
        .bind(
            [Char('>'), Char('.')],
            Action::MoreHeads,
            "Bend the coin towards heads",
        )
        .bind('b', Action::SelectBestReply, "Select Zara's best reply")
        .bind('x', Action::TurnSides, TURN_SIDES)
}

/// Where the selection goes once the background work can say where that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    BestReply,
    FirstOptimal,
}

/// The game, the length and the pair. Moving through the pairs or the lengths is no step to undo, so
/// those are only carried along.
#[derive(Clone, Copy)]
pub struct Entries {
    game: Game,
    deck: Deck,
    coin: Coin,
    k: usize,
    pair: Pair,
    awaited: Option<Awaited>,
    edits: u64,
}

impl PartialEq for Entries {
    fn eq(&self, other: &Self) -> bool {
        (self.game, self.edits) == (other.game, other.edits)
    }
}

pub struct PenneyTab {
    pub game: Game,
    /// The deck to go back to, while a coin is tossed.
    pub deck: Deck,
    /// The coin to go back to, while cards are dealt.
    pub coin: Coin,
    pub k: usize,
    /// The rows and the columns of the matrix. Never fewer than two.
    pub playable: PatternSet,
    /// The longest k that the game allows.
    pub longest: usize,
    /// Whose side the numbers are from.
    pub side: Player,
    pub pair: Pair,
    pub awaited: Option<Awaited>,
    /// Whether Matrix starts on its list, whatever the length.
    pub opens_on_replies: bool,
    /// The seed of the first deal.
    pub seed: u64,
    pub work: Work,
    /// Counts the lengths that were set and the patterns that were typed.
    edits: u64,
    /// What there was when the prompt for a length opened.
    before_typing: Option<Entries>,
}

impl PenneyTab {
    pub fn new(game: Game, k: usize, seed: u64) -> Self {
        let mut tab = Self {
            game,
            deck: game.deck().unwrap_or(Deck::STANDARD),
            coin: game.coin().unwrap_or(Coin::FAIR),
            k,
            playable: game.playable(k),
            longest: game.longest_solvable(),
            side: Player::Yvonne,
            pair: Pair::from_fn(|_| Pattern::all_black(k)),
            awaited: Some(Awaited::FirstOptimal),
            opens_on_replies: false,
            edits: 0,
            seed,
            before_typing: None,
            work: Work::new(game),
        };
        tab.select_any();
        tab
    }

    // Actions and their dialogs.

    pub fn act(&mut self, action: Action, effects: &mut Effects) -> Option<Dialog<Action>> {
        self.try_to(action, effects).unwrap_or_else(|error| {
            effects.refuse(error);
            None
        })
    }

    fn try_to(
        &mut self,
        action: Action,
        effects: &mut Effects,
    ) -> Result<Option<Dialog<Action>>, Error> {
        match action {
            Action::Explain => effects.open("Why"),
            Action::TurnSides => self.side = self.side.other(),

            Action::Lengthen => self.set_length(self.k + 1)?,
            Action::Shorten => self.set_length(self.k - 1)?,
            Action::SetLength(k) => self.set_length(k)?,
            Action::SetRules(Rules::Coin) => self.use_coin(self.coin, effects)?,
            Action::SetRules(rules) => self.change_game(Game::new(rules, self.deck), effects)?,
            Action::SetGame(game) => {
                self.change_game(game, effects)?;
                self.remember_supply();
            }
            Action::SetDeck(deck) => self.use_deck(deck, effects)?,
            Action::SetCoin(coin) => self.use_coin(coin, effects)?,
            Action::FewerHeads => self.nudge_coin(Ordering::Less, effects)?,
            Action::MoreHeads => self.nudge_coin(Ordering::Greater, effects)?,

            Action::SelectPair(pair) => self.select(pair),
            Action::SelectRow(yvonne) => self.select_row(yvonne),
            Action::SelectBestReply => self.select_best_reply(),

            Action::TypeLength => self.before_typing = Some(self.entries()),

            Action::ListLengths
            | Action::ListRules
            | Action::ListDecks
            | Action::ListDecksOrCoins
            | Action::TypeDeck
            | Action::TypeCoin
            | Action::TypePatterns => {}
        }
        Ok(self.dialog_for(action))
    }

    pub fn typed(
        &mut self,
        action: Action,
        typed: Typed,
        effects: &mut Effects,
    ) -> Result<(), Mistake> {
        let outcome = match (action, typed) {
            (Action::TypeLength, Typed::Cancelled(_)) => {
                self.undo_typing();
                Ok(())
            }
            (Action::TypeLength, Typed::SoFar(text) | Typed::Accepted(text)) => {
                return self.type_length(text);
            }
            (Action::TypePatterns, Typed::SoFar(text)) => return read_patterns(text).map(drop),
            (Action::TypeDeck, Typed::SoFar(text)) => return read_deck(text).map(drop),
            (Action::TypeCoin, Typed::SoFar(text)) => return Coin::read(text).map(drop),
            (Action::TypePatterns, Typed::Accepted(text)) => {
                self.go_to(read_patterns(text)?, effects)
            }
            (Action::TypeDeck, Typed::Accepted(text)) => self.use_deck(read_deck(text)?, effects),
            (Action::TypeCoin, Typed::Accepted(text)) => self.use_coin(Coin::read(text)?, effects),
            _ => Ok(()),
        };
        outcome.map_err(Mistake::refusal)
    }

    /// A length that is refused leaves the one from before the typing.
    fn type_length(&mut self, text: &str) -> Result<(), Mistake> {
        let typed = whole_number(text).and_then(|k| {
            let k = usize::try_from(k).unwrap_or(usize::MAX);
            self.set_length(k).map_err(Mistake::refusal)
        });
        typed.inspect_err(|_| self.undo_typing())
    }

    pub fn heading(&self, summary: impl ToString) -> Heading<Action> {
        let heading = Heading::new(summary)
            .setting("+-", format!("k {}", self.k), Action::ListLengths)
            .setting("r", self.game.rules().title(), Action::ListRules);
        match self.game.deck() {
            Some(deck) => heading.setting(
                "d",
                format!("{}+{}", deck.red(), deck.black()),
                Action::ListDecks,
            ),
            None => heading.setting("d", coin_name(self.coin), Action::ListDecksOrCoins),
        }
    }

    fn dialog_for(&self, action: Action) -> Option<Dialog<Action>> {
        Some(match action {
            Action::ListLengths => Dialog::Menu(self.lengths_menu()),
            Action::ListRules => Dialog::Menu(self.rules_menu()),
            Action::ListDecks => Dialog::Menu(self.decks_menu()),
            Action::ListDecksOrCoins => Dialog::Menu(match self.game.coin() {
                Some(coin) => coins_menu(coin),
                None => self.decks_menu(),
            }),
            Action::TypeCoin => {
                let hint = "Type the chance of heads, as in 0.7, 70% or 7/10.";
                Dialog::Prompt(Prompt::new(Action::TypeCoin, "Heads", hint))
            }
            Action::TypePatterns => Dialog::Prompt(self.patterns_prompt()),
            Action::TypeDeck => {
                let hint = "Type the red and black counts, as in 20 32, or a number of decks.";
                Dialog::Prompt(Prompt::new(Action::TypeDeck, "Deck", hint))
            }
            Action::TypeLength => {
                let longest = Pattern::LONGEST as u64;
                Dialog::Prompt(Prompt::for_number(Action::TypeLength, "Length", longest))
            }
            _ => return None,
        })
    }

    fn lengths_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Pattern length").typing_digits_into(Action::TypeLength);
        for k in 1..=self.longest {
            let patterns = counted(self.game.playable(k).len() as u64, "pattern");
            menu.add(
                format!("k = {k}"),
                patterns,
                Action::SetLength(k),
                k == self.k,
            );
        }
        menu
    }

    fn rules_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Rules");
        for rules in Rules::ALL {
            menu.add(
                rules.title(),
                rules.summary().trim_end_matches('.'),
                Action::SetRules(rules),
                rules == self.game.rules(),
            );
        }
        menu
    }

    fn decks_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Deck").typing_digits_into(Action::TypeDeck);
        for deck in [1, 2, 4, 8].into_iter().flat_map(Deck::several) {
            let about = format!("{deck}, {} in all", grouped(deck.cards()));
            menu.add(
                deck_name(deck),
                about,
                Action::SetDeck(deck),
                deck == self.deck,
            );
        }
        menu.add_other("Any numbers of red and black cards", Action::TypeDeck);
        menu
    }

    fn patterns_prompt(&self) -> Prompt<Action> {
        let spell = |colours: [Colour; 3]| {
            String::from_iter(colours.map(|colour| self.game.alphabet().letter(colour)))
        };
        let yvonne = spell([Colour::Red, Colour::Red, Colour::Black]);
        let zara = spell([Colour::Black, Colour::Red, Colour::Red]);

        let hint = format!(
            "Such as {yvonne}, of any length, and Zara answers; or both, as in {yvonne} vs {zara}."
        );
        Prompt::new(Action::TypePatterns, "Yvonne's pattern", hint)
    }

    // The game and the length.

    /// Switches to a game, and a length that is within its limits. The selection stays if it can.
    pub fn configure(&mut self, game: Game, k: usize) {
        if game == self.game {
            self.work.forget_length();
        } else {
            self.work.forget_all(game);
            self.longest = game.longest_solvable();
        }

        self.game = game;
        self.k = k;
        self.playable = game.playable(k);
        if !self.is_in_matrix(self.pair) {
            self.select_any();
        }
    }

    fn set_length(&mut self, k: usize) -> Result<(), Error> {
        self.game.check_search_limit(k)?;
        if k != self.k {
            self.configure(self.game, k);
            self.edits += 1;
        }
        Ok(())
    }

    pub fn entries(&self) -> Entries {
        Entries {
            game: self.game,
            deck: self.deck,
            coin: self.coin,
            k: self.k,
            pair: self.pair,
            awaited: self.awaited,
            edits: self.edits,
        }
    }

    pub fn restore(&mut self, entries: Entries) {
        if (entries.game, entries.k) != (self.game, self.k) {
            self.configure(entries.game, entries.k);
        }
        self.deck = entries.deck;
        self.coin = entries.coin;
        self.pair = entries.pair;
        self.awaited = entries.awaited;
        self.edits = entries.edits;
    }

    fn undo_typing(&mut self) {
        if let Some(entries) = self.before_typing {
            self.restore(entries);
        }
    }

    /// Shortens the patterns if the new game cannot take them.
    fn change_game(&mut self, game: Game, effects: &mut Effects) -> Result<(), Error> {
        game.check_search_limit(1)?;

        let k = self.k.min(game.longest_solvable());
        if k < self.k {
            effects.tell(format!("k is now {k}, the most that this game allows."));
        }
        self.configure(game, k);
        Ok(())
    }

    fn use_deck(&mut self, deck: Deck, effects: &mut Effects) -> Result<(), Error> {
        let mut rules = self.game.rules();
        if self.game.deck().is_none() {
            rules = Rules::default();
            effects.tell(format!(
                "A coin has no deck, so the rules are now: {}.",
                rules.title()
            ));
        }

        self.change_game(Game::new(rules, deck), effects)?;
        self.deck = deck;
        Ok(())
    }

    fn use_coin(&mut self, coin: Coin, effects: &mut Effects) -> Result<(), Error> {
        let game = Game::tossing(coin)?;
        if game == self.game {
            return Ok(());
        }

        let is_same_picture = self.game.coin().is_some() && self.k <= game.search_limit();
        let cells = self.work.take_drawn_cells();

        self.change_game(game, effects)?;
        self.coin = coin;
        if is_same_picture {
            self.work.former_cells = cells;
        }
        Ok(())
    }

    fn nudge_coin(&mut self, side: Ordering, effects: &mut Effects) -> Result<(), Error> {
        let Some(coin) = self.game.coin() else {
            effects.tell("Only a coin can be bent: press r and choose coin.");
            return Ok(());
        };

        match nudged(coin, side) {
            Some(next) => self.use_coin(next, effects)?,
            None => effects.tell("To bend the coin further, press d and type a chance."),
        }
        Ok(())
    }

    // The selection.

    /// A click may come from a frame that was drawn for another length, and is then ignored.
    pub fn select(&mut self, pair: Pair) {
        if self.is_in_matrix(pair) {
            self.pair = pair;
            self.awaited = None;
        }
    }

    /// Selects a pair in its own game. Its length must be within that game's limits.
    pub fn take_up(&mut self, matchup: Matchup) {
        let (game, k) = (matchup.game, matchup.patterns.yvonne.k());
        if (game, k) != (self.game, self.k) {
            self.configure(game, k);
        }
        self.remember_supply();
        self.select(matchup.patterns);
    }

    /// Makes the game's deck or coin the one to go back to.
    fn remember_supply(&mut self) {
        self.deck = self.game.deck().unwrap_or(self.deck);
        self.coin = self.game.coin().unwrap_or(self.coin);
    }

    /// Selects `yvonne`, with Zara's answer to follow.
    pub fn select_row(&mut self, yvonne: Pattern) {
        if self.playable.contains(yvonne) {
            self.pair.yvonne = yvonne;
            self.awaited = Some(Awaited::BestReply);
        }
    }

    /// Selects the first pair, until an optimal one is known.
    fn select_any(&mut self) {
        let pattern = |index| self.playable.get(index).unwrap_or(self.pair.yvonne);
        self.pair = Pair {
            yvonne: pattern(0),
            zara: pattern(1),
        };
        self.awaited = Some(Awaited::FirstOptimal);
    }

    fn is_in_matrix(&self, pair: Pair) -> bool {
        self.playable.contains(pair.yvonne) && self.playable.contains(pair.zara)
    }

    /// The game that patterns in `letters` ask about. As in the commands, they choose between a coin
    /// and cards unless rules, a deck or a bent coin have been chosen.
    fn game_for(&self, letters: Letters) -> Result<Game, Error> {
        let is_tossed = self.game == Game::new(Rules::Coin, self.deck);
        if !(is_tossed || self.game == Game::default()) {
            return Ok(self.game);
        }

        match letters {
            Letters::Tosses if !is_tossed => Game::tossing(self.coin),
            Letters::Cards if is_tossed => Ok(Game::new(Rules::default(), self.deck)),
            _ => letters.check_unmixed().map(|()| self.game),
        }
    }

    fn go_to(&mut self, typed: TypedPatterns, effects: &mut Effects) -> Result<(), Error> {
        let TypedPatterns {
            yvonne,
            zara,
            letters,
        } = typed;
        let game = self.game_for(letters)?;

        let pair = zara.map(|zara| Pair { yvonne, zara });
        game.check_playable(yvonne)?;
        if let Some(pair) = pair {
            game.check_pair(pair)?;
        }
        game.check_search_limit(yvonne.k())?;

        if game != self.game {
            self.configure(game, yvonne.k());
            effects.tell(format!(
                "For those letters, the rules are now: {}.",
                game.rules().title()
            ));
        }
        self.set_length(yvonne.k())?;

        match pair {
            Some(pair) => self.select(pair),
            None => self.select_row(yvonne),
        }

        self.edits += 1;

        Ok(())
    }

    fn select_best_reply(&mut self) {
        self.awaited.get_or_insert(Awaited::BestReply);
    }

    fn awaited_optimal(&self) -> Option<Pattern> {
        let first = self.solution()?.optimal().next();
        first.filter(|_| self.awaited == Some(Awaited::FirstOptimal))
    }

    /// Files the results that have come, and takes the selection as far towards where it is awaited
    /// as they allow.
    pub fn catch_up(&mut self) {
        self.work.collect();
        if let Some(yvonne) = self.awaited_optimal() {
            self.select_row(yvonne);
        }
        if self.awaited == Some(Awaited::BestReply)
            && let Some(best) = self.best_reply(self.pair.yvonne)
        {
            self.select(best.pair());
        }
    }

    /// Has Zara answer, unless the selected pair can be played.
    pub fn seek_legal_pair(&mut self) {
        if self.matchup().is_none() {
            self.select_best_reply();
        }
    }

    pub fn moved(&self, pattern: Pattern, motion: Motion, page: usize) -> Pattern {
        let at = self.playable.position(pattern);
        let to = motion.apply(at, self.playable.len(), page);
        self.playable.get(to).unwrap_or(pattern)
    }

    /// The selected pair, unless it is only a stand-in until Zara's reply is known.
    pub fn settled_pair(&self) -> Option<Pair> {
        self.awaited.is_none().then_some(self.pair)
    }

    pub fn matchup(&self) -> Option<Matchup> {
        Matchup::new(self.game, self.settled_pair()?).ok()
    }

    /// Why the selected pair cannot be played.
    pub fn objection(&self, remedy: &str) -> Option<String> {
        let error = self.game.check_pair(self.settled_pair()?).err()?;
        Some(format!("Not a legal pair: {error}. {remedy}."))
    }

    // The shared work.

    pub fn subject(&self) -> GameAndLength {
        GameAndLength {
            game: self.game,
            k: self.k,
        }
    }

    /// What every screen wants: the selected pair.
    pub fn wanted(&self) -> Wanted {
        Wanted {
            pair: self.settled_pair(),
            ..Wanted::default()
        }
    }

    pub fn request(&mut self, mut wanted: Wanted, effects: &mut Effects) {
        // A whole table is kept until the length changes, and a part of one only while it is needed.
        wanted.table |= self.whole_table().is_some();
        // A ranking comes with Yvonne's chances alone.
        if wanted.ranking && self.side == Player::Zara {
            wanted.cells.extend(self.ranked_pairs());
        }
        self.work
            .request(self.subject(), self.pair.yvonne, wanted, effects);
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome_of(self.settled_pair()?)
    }

    pub fn outcome_of(&self, pair: Pair) -> Option<&Outcome> {
        Some(&self.work.cells.get(&pair)?.outcome)
    }

    pub fn solution(&self) -> Option<&Solution> {
        Some(&self.work.solved.get(&self.k)?.solution)
    }

    pub fn is_optimal(&self, pattern: Pattern) -> bool {
        self.solution()
            .is_some_and(|solution| solution.optimal_patterns().contains(pattern))
    }

    pub fn best_reply(&self, yvonne: Pattern) -> Option<&Reply> {
        let first_optimal = self.work.solved.get(&self.k).map(|solved| &solved.first);
        let in_table = || self.work.table.get(self.playable.position(yvonne));
        let answers = |reply: &&Reply| reply.yvonne == yvonne;

        let known = self
            .work
            .replies
            .get(&yvonne)
            .or(first_optimal.filter(answers));
        known.or_else(|| in_table().filter(answers))
    }

    pub fn whole_table(&self) -> Option<&Arc<Vec<Reply>>> {
        Some(&self.work.table).filter(|table| table.len() == self.playable.len())
    }

    pub fn ranked_pairs(&self) -> Vec<Pair> {
        let tiers = self.work.ranking.latest().map_or(&[][..], Vec::as_slice);
        let replies = ranked(tiers).take(RANKED_REPLIES);
        replies
            .map(|reply| Pair {
                zara: reply.zara,
                ..self.pair
            })
            .collect()
    }
}

fn coin_name(coin: Coin) -> String {
    format!("{coin} heads")
}

fn coins_menu(current: Coin) -> Menu<Action> {
    let mut menu = Menu::new("Coin").typing_digits_into(Action::TypeCoin);
    for (heads, out_of, about) in LISTED_COINS {
        if let Ok(coin) = Coin::new(heads, out_of) {
            menu.add(
                coin_name(coin),
                about,
                Action::SetCoin(coin),
                coin == current,
            );
        }
    }
    menu.add("A deck", "Deal cards instead", Action::ListDecks, false);
    menu.add_other("Any chance of heads", Action::TypeCoin);
    menu
}

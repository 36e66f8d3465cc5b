//! The lists and prompts of Play, and the reading of what is typed in them.

use super::action::{Action, TypedRule};
use super::setup::{Opponent, Setup, Start};
use crate::say_n::{Finish, Game, NAMED_GAMES, NamedGame, Steps, Variant};
use crate::text::{Mistake, Traced, grouped, plain, whole_number};
use crate::tui::say_n::Ladder;
use crate::tui::say_n::side::{BySide, Side, SideName};
use crate::tui::shell::{Dialog, Menu, Prompt};

/// What `action` opens, if anything.
pub fn dialog(
    action: Action,
    wanted: &Setup,
    names: BySide<SideName>,
    ladder: &Ladder,
) -> Option<Dialog<Action>> {
    Some(match action {
        Action::ListGames => Dialog::Menu(games_menu(wanted, ladder)),
        Action::ListRules => Dialog::Menu(rules_menu(wanted)),
        Action::ListFinishes => Dialog::Menu(finishes_menu(wanted)),
        Action::ListOpponents => Dialog::Menu(opponents_menu(wanted)),
        Action::ListStarts => Dialog::Menu(starts_menu(wanted, names)),
        Action::TypeNumber => Dialog::Prompt(Prompt::for_any_number(action, "Say")),
        Action::TypeMove => {
            let hint = "The number to say, or a step: +2 adds 2.";
            Dialog::Prompt(Prompt::new(action, "Say", hint))
        }
        Action::TypeRule(rule) => Dialog::Prompt(rule_prompt(rule)),
        _ => return None,
    })
}

const FINISHES: [Finish; 3] = [Finish::ReachLoses, Finish::ReachWins, Finish::Exact];

/// Its name, and what it means.
fn finish_words(finish: Finish) -> (&'static str, &'static str) {
    match finish {
        Finish::ReachLoses => ("N loses", "Whoever says N or more loses"),
        Finish::ReachWins => ("N wins", "Whoever says N or more wins"),
        Finish::Exact => ("Exact", "Whoever says N wins, and nobody may pass it"),
    }
}

/// A named game's line in the list.
fn about(named: &NamedGame) -> String {
    let (n, steps) = (named.variant.n(), named.variant.steps());
    match named.variant.finish() {
        Finish::ReachLoses => format!("{}: +{steps}, {n} loses", named.about),
        _ => format!("{}: +{steps}, {n} wins", named.about),
    }
}

fn rule_prompt(rule: TypedRule) -> Prompt<Action> {
    let (label, hint) = match rule {
        TypedRule::NAndK => (
            "N and K",
            "The number that ends the game, then the largest step, as in 30 4 or 1e8 1000.",
        ),
        TypedRule::N => ("N", "The number that ends the game, as in 30 or 1e8."),
        TypedRule::Steps => ("Steps", "What a move may add, as in 1,3,4 or 2..5."),
        TypedRule::Cards => (
            "Cards",
            "How many cards of each step the players share, or 0 for no cards.",
        ),
    };
    Prompt::new(Action::TypeRule(rule), label, hint)
}

fn games_menu(wanted: &Setup, ladder: &Ladder) -> Menu<Action> {
    let variant = &wanted.variant;
    let next = ladder.next().map(|named| named.id);
    let name_width = NAMED_GAMES
        .iter()
        .map(|named| named.name.len())
        .max()
        .unwrap_or(0);

    let mut menu = Menu::new("The ladder: beat the perfect bot without help to tick a game")
        .typing_digits_into(Action::TypeRule(TypedRule::NAndK));
    for (place, named) in NAMED_GAMES.iter().enumerate() {
        let is_current = named.variant == *variant;
        let mark = match ladder.is_beaten(named) {
            true => "✓",
            false if next == Some(named.id) => "next",
            false => "",
        };
        menu.add(
            format!("{:name_width$} {mark}", named.name),
            about(named),
            Action::SetNamedGame(place),
            is_current,
        );
    }

    let is_unnamed = NamedGame::of(variant).is_none();
    let is_classic = variant.is_classic();
    let about = "Type them, each up to 10^18";
    menu.add(
        "Any N and K…",
        about,
        Action::TypeRule(TypedRule::NAndK),
        is_unnamed && is_classic,
    );
    let about = "Set N, the steps, the finish, repeats and cards";
    menu.add(
        "Change the rules…",
        about,
        Action::ListRules,
        is_unnamed && !is_classic,
    );

    let (finish, about) = match variant.finish() {
        Finish::ReachLoses => (Finish::ReachWins, "The same numbers, but saying N wins"),
        _ => (Finish::ReachLoses, "The same numbers, but saying N loses"),
    };
    menu.add("Turn it round", about, Action::SetFinish(finish), false);
    menu
}

/// Each rule as it stands. Choosing one changes it and keeps the others.
fn rules_menu(wanted: &Setup) -> Menu<Action> {
    let variant = &wanted.variant;
    let (_, finish) = finish_words(variant.finish());
    let repeats = if variant.no_repeat() {
        "Barred: nobody may use the step just used"
    } else {
        "Allowed: a step may follow itself"
    };
    let cards = variant.cards().map_or_else(
        || "None: a step never runs out".into(),
        |each| format!("{} of each step, shared", grouped(each)),
    );

    let mut menu = Menu::new("Change a rule").typing_digits_into(Action::TypeRule(TypedRule::N));
    menu.add(
        "N…",
        grouped(variant.n()),
        Action::TypeRule(TypedRule::N),
        false,
    );
    menu.add(
        "Steps…",
        variant.steps(),
        Action::TypeRule(TypedRule::Steps),
        false,
    );
    menu.add("Finish…", finish, Action::ListFinishes, false);
    menu.add("Repeats", repeats, Action::ToggleNoRepeat, false);
    menu.add("Cards…", cards, Action::TypeRule(TypedRule::Cards), false);
    menu
}

fn finishes_menu(wanted: &Setup) -> Menu<Action> {
    let mut menu = Menu::new("Finish");
    for finish in FINISHES {
        let (name, about) = finish_words(finish);
        let is_current = finish == wanted.variant.finish();
        menu.add(name, about, Action::SetFinish(finish), is_current);
    }
    menu
}

fn opponents_menu(wanted: &Setup) -> Menu<Action> {
    let mut menu = Menu::new("Opponent");
    for opponent in Opponent::ALL {
        let is_current = opponent == wanted.opponent;
        menu.add(
            opponent.name(),
            opponent.about(),
            Action::SetOpponent(opponent),
            is_current,
        );
    }
    menu
}

fn starts_menu(wanted: &Setup, names: BySide<SideName>) -> Menu<Action> {
    let mut menu = Menu::new("Who starts");
    let mut add = |name: &str, about, start| {
        let is_current = match wanted.opponent {
            Opponent::Friend => start == Start::Always(wanted.starter(true)),
            _ => start == wanted.start,
        };
        menu.add(name, about, Action::SetStart(start), is_current);
    };

    if wanted.opponent != Opponent::Friend {
        add(
            "Automatic",
            "You always begin on the side that can win",
            Start::SoUserCanWin,
        );
    }
    for side in Side::ALL {
        add(
            names[side].label,
            "Starts every game, even one that the other side can win",
            Start::Always(side),
        );
    }
    menu
}

/// A number to say, or `+2` for a step of two.
pub fn read_move(text: &str) -> Result<Action, Mistake> {
    let number = whole_number(text)?;
    let is_step = plain(text).trim_start().starts_with('+');
    Ok(if is_step {
        Action::Add(number)
    } else {
        Action::Say(number)
    })
}

const GAME_FORM: &str = "type N, a space and K, such as 30 4";

/// `current` with `rule` as it is typed in `text`.
pub fn read_rule(rule: TypedRule, text: &str, current: &Variant) -> Result<Variant, Mistake> {
    let changed = match rule {
        TypedRule::NAndK => return read_n_and_k(text, current),
        TypedRule::N => current.clone().with_n(whole_number(text)?),
        TypedRule::Steps => current.clone().with_steps(Steps::read(text)?),
        TypedRule::Cards => {
            let each = u32::try_from(whole_number(text)?)
                .map_err(|_| Mistake::refusal("that is too many cards"))?;
            current
                .clone()
                .with_limits(current.no_repeat(), (each > 0).then_some(each))
        }
    };
    changed.map_err(Mistake::refusal)
}

/// N alone keeps the other rules. With K it is the plain game, and keeps only the finish.
fn read_n_and_k(typed: &str, current: &Variant) -> Result<Variant, Mistake> {
    let text = Traced::of(typed).plain();
    let number = |word: &str| {
        whole_number(word.trim_end_matches(',')).map_err(|mistake| text.mistake(word, mistake))
    };
    let words = text.as_str().split_whitespace();
    let numbers: Vec<_> = words.map(number).collect::<Result<_, _>>()?;

    let variant = match numbers[..] {
        [n] => current.clone().with_n(n),
        [n, k] => Game::new(n, k).map(|game| Variant::from(game).with_finish(current.finish())),
        _ => return Err(Mistake::refusal(GAME_FORM)),
    };
    variant.map_err(Mistake::refusal)
}

//! Judge: a program, or the user, against the contest's judge.

mod command;
mod figure;
mod run;
mod view;

use std::borrow::Cow;

use rand::Rng;
use ratatui::layout::Rect;

use super::tab::SayNTab;
use crate::random::seeded;
use crate::report::say_n::replay;
use crate::say_n::Game;
use crate::say_n::judge::{Case, Limits, Report, Resignation, by_hand};
use crate::text::{Mistake, whole_number};
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Figure, Heading, Key, Motion, Prompt, Screen, Section, Typed,
    keys,
};
use crate::tui::widgets::{Canvas, Theme};
use command::TypedCommand;
use run::JudgeRun;

pub struct JudgeScreen {
    entries: Entries,
    suite: JudgeRun,
    /// The run on the chosen game. The suite keeps its verdicts behind it.
    single: Option<JudgeRun>,
    /// Set only from the launch until the first plan.
    is_due_to_run: bool,
    /// The case that the user chose. Until then the smallest failure is open.
    chosen_case: Option<usize>,
    /// The same for the open case's transcript, and its deciding line.
    chosen_line: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub struct Entries {
    /// Without one, the user is the solution.
    command: Option<TypedCommand>,
    /// What the command is run on, in place of the suite.
    chosen_game: Option<Game>,
    own_case: Case,
    own_lines: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Action {
    TypeCommand,
    Run,
    Stop,
    BackToSuite,
    ChooseCase(Motion),
    Step(Motion),
    TypeLine,
    Say(u64),
    NewCase,
    TypeGame,
}

/// The case on the board.
struct Open<'a> {
    case: Case,
    report: Cow<'a, Report>,
    /// The line of the transcript that the board has come to.
    line: usize,
    /// Whether Grant waits for the user's next line, and so has no verdict yet.
    is_waiting: bool,
    is_by_hand: bool,
}

impl JudgeScreen {
    pub fn new(tab: &SayNTab) -> Self {
        let command = TypedCommand::of(&tab.solution);
        let game = Game::of(&tab.variant).unwrap_or(Game::SAMPLE);

        Self {
            is_due_to_run: command.is_some(),
            entries: Entries {
                command,
                chosen_game: None,
                own_case: Case {
                    game,
                    seed: tab.seed,
                    resignation: Resignation::Random,
                },
                own_lines: Vec::new(),
            },
            suite: JudgeRun::of_suite(),
            single: None,
            chosen_case: None,
            chosen_line: None,
        }
    }

    /// The run that is in view.
    fn run(&self) -> &JudgeRun {
        self.single.as_ref().unwrap_or(&self.suite)
    }

    fn run_mut(&mut self) -> &mut JudgeRun {
        self.single.as_mut().unwrap_or(&mut self.suite)
    }

    fn case_index(&self) -> usize {
        let latest = self.run().judged().len().saturating_sub(1);
        self.chosen_case
            .or(self.run().smallest_failure())
            .unwrap_or(latest)
    }

    fn open(&self) -> Option<Open<'_>> {
        let is_by_hand = self.entries.command.is_none();
        let (case, report) = if is_by_hand {
            let case = self.entries.own_case;
            let report = by_hand(case, &self.entries.own_lines);
            (case, Cow::Owned(report.keeping_the_secret()))
        } else {
            let judged = self.run().judged().get(self.case_index())?;
            (judged.case, Cow::Borrowed(&judged.report))
        };

        Some(Open {
            case,
            line: self.chosen_line.unwrap_or(report.deciding_line()),
            is_waiting: is_by_hand && report.is_cut_short(),
            is_by_hand,
            report,
        })
    }

    fn is_waiting(&self) -> bool {
        self.open().is_some_and(|open| open.is_waiting)
    }

    fn set_command(&mut self, command: Option<TypedCommand>) {
        self.suite.task.clear();
        self.choose_game(self.entries.chosen_game.filter(|_| command.is_some()));
        self.entries.command = command;
    }

    fn choose_game(&mut self, game: Option<Game>) {
        self.run_mut().task.stop();
        self.entries.chosen_game = game;
        self.single = game.map(JudgeRun::of_game);
        (self.chosen_case, self.chosen_line) = (None, None);
    }

    fn start(&mut self, effects: &mut Effects) {
        if let Some(command) = self.entries.command.clone() {
            self.run_mut().start(command, effects);
            (self.chosen_case, self.chosen_line) = (None, None);
        }
    }

    fn send(&mut self, line: &str) {
        if self.is_waiting() && !line.is_empty() {
            self.entries.own_lines.push(line.into());
            self.chosen_line = None;
        }
    }

    fn set_own_game(&mut self, game: Game) {
        let case = &mut self.entries.own_case;
        case.game = game;
        case.seed = case.seed.wrapping_add(1);
        self.entries.own_lines.clear();
        self.chosen_line = None;
    }

    /// A game that is small enough to work out in one's head.
    fn next_own_game(&self) -> Option<Game> {
        let mut generator = seeded(self.entries.own_case.seed);
        let n = generator.random_range(10..=40);
        Game::new(n, generator.random_range(2..=5)).ok()
    }

    fn step(&mut self, motion: Motion) {
        let Some(open) = self.open() else { return };
        let lines = open.report.transcript.len();

        self.chosen_line = Some(motion.apply(open.line, lines, lines));
        // A verdict that comes later must not take the case away.
        self.chosen_case = Some(self.case_index());
    }
}

impl Screen for JudgeScreen {
    type Tab = SayNTab;
    type Action = Action;
    type Entries = Entries;

    fn keys(&self, _: &SayNTab) -> Vec<Section<Action>> {
        let has_command = self.entries.command.is_some();
        let has_lines = self.open().is_some_and(|it| it.report.transcript.len() > 1);

        let keys = Section::new("Judge")
            .bind(keys::ENTER, Action::Run, "Run the command again")
            .footer("run")
            .when(has_command)
            .bind(keys::ESCAPE, Action::Stop, "Stop the run")
            .footer("stop")
            .when(self.run().is_running())
            .bind(
                keys::ESCAPE,
                Action::BackToSuite,
                "Go back from one case to all of them",
            )
            .footer("all cases")
            .when(self.single.is_some())
            .bind('/', Action::TypeCommand, "Type the command of a solution")
            .also(Key::Paste)
            .found_by(["program", "test", "judge"])
            .footer("command")
            .bind(keys::DIGITS, Action::TypeLine, "Send the judge a line")
            .footer_if(self.is_waiting(), "your line")
            .unlisted()
            .left_right(Action::ChooseCase, "Open another case")
            .footer("case")
            .when(self.run().judged().len() > 1)
            .up_down(Action::Step, "Step through the transcript")
            .footer("step")
            .when(has_lines)
            .bind('g', Action::TypeGame, "Choose N and K for one case")
            .bind(
                'n',
                Action::NewCase,
                "Be the solution yourself, in a new case",
            )
            .footer(if has_command {
                "play it yourself"
            } else {
                "new case"
            });
        vec![keys]
    }

    fn act(
        &mut self,
        _: &mut SayNTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        match action {
            Action::TypeCommand => {
                let hint =
                    "Such as python3 solution.py, or ./a.out. With none, you are the solution.";
                let text = self.entries.command.as_ref().map_or("", |it| &it.text);
                let prompt = Prompt::new(action, "Command", hint).with_text(text);
                return Some(Dialog::Prompt(prompt));
            }
            Action::TypeLine if !self.is_waiting() => {
                effects.refuse(
                    "The judge awaits no line. g chooses N and K, and n a new case for you.",
                );
            }
            Action::TypeLine => {
                return Some(Dialog::Prompt(Prompt::for_any_number(action, "Your line")));
            }
            Action::TypeGame => {
                return Some(Dialog::Prompt(Prompt::new(action, "N K", GAME_HINT)));
            }

            Action::BackToSuite => self.choose_game(None),
            Action::Run => self.start(effects),
            Action::Stop => self.run_mut().task.stop(),
            Action::ChooseCase(motion) => {
                let judged = self.run().judged().len();
                self.chosen_case = Some(motion.apply(self.case_index(), judged, 1));
                self.chosen_line = None;
            }
            Action::Step(motion) => self.step(motion),
            Action::Say(number) => self.send(&number.to_string()),
            Action::NewCase => {
                self.set_command(None);
                self.set_own_game(self.next_own_game()?);
            }
        }
        None
    }

    fn typed(
        &mut self,
        _: &mut SayNTab,
        action: Action,
        typed: Typed,
        effects: &mut Effects,
    ) -> Result<(), Mistake> {
        let Typed::Accepted(text) = typed else {
            return Ok(());
        };

        match action {
            Action::TypeCommand => {
                self.set_command(TypedCommand::read(text)?);
                self.start(effects);
            }
            Action::TypeGame if self.entries.command.is_some() => {
                self.choose_game(Some(read_game(text)?));
                self.start(effects);
            }
            Action::TypeGame => self.set_own_game(read_game(text)?),
            _ => self.send(text.trim()),
        }
        Ok(())
    }

    fn entries(&self, _: &SayNTab) -> Option<Entries> {
        Some(self.entries.clone())
    }

    fn restore(&mut self, _: &mut SayNTab, entries: Entries) {
        if entries.command != self.entries.command {
            self.set_command(None);
        }
        if entries.chosen_game != self.entries.chosen_game {
            self.choose_game(entries.chosen_game);
        }
        self.entries = entries;
        self.chosen_line = None;
    }

    fn keywords(&self) -> &'static [&'static str] {
        &["protocol", "contest", "solution", "verdict", "yukicoder"]
    }

    fn plan(&mut self, _: &mut SayNTab, _: Rect, _: Theme, effects: &mut Effects) {
        if std::mem::take(&mut self.is_due_to_run) {
            self.start(effects);
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.run_mut().task]
    }

    /// The shell would end the run too, but forget its verdicts.
    fn leave(&mut self, _: &mut SayNTab) {
        self.run_mut().task.stop();
    }

    fn heading(&self, _: &SayNTab, theme: Theme) -> Heading<Action> {
        let named = |game: Game| format!("N {}, K {}", game.n(), game.k());
        if self.entries.command.is_none() {
            return Heading::new("Grant, the contest's judge, tests your program or your own play")
                .setting("g", named(self.entries.own_case.game), Action::TypeGame);
        }

        let all = || format!("all {} cases", self.suite.cases.len());
        let cases = self.entries.chosen_game.map_or_else(all, named);
        Heading::new(self.run().summary())
            .setting("g", cases, Action::TypeGame)
            .status(view::tally(self.run(), theme))
    }

    fn draw(&self, _: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
        if canvas.theme.is_figure {
            figure::draw(self, canvas, area);
        } else {
            view::draw(self, canvas, area);
        }
    }

    /// The command that replays the open case, or else the transcript.
    fn exact_value(&self, _: &SayNTab) -> Option<String> {
        let open = self.open()?;
        Some(match &self.entries.command {
            Some(command) => replay(open.case, Limits::CONTEST, &command.words).to_string(),
            None => open.report.transcript.join("\n"),
        })
    }

    fn figure(&self, _: &SayNTab, theme: Theme) -> Option<Figure> {
        figure::describe(self, theme)
    }

    fn too_much_for_a_figure(&self, _: &SayNTab) -> Option<String> {
        (figure::lines(&self.open()?) > Figure::MOST_ROWS)
            .then(|| "This case has too many lines for a figure. Open a smaller one.".into())
    }

    fn export(&self, _: &SayNTab) -> Option<Export> {
        self.run().export()
    }
}

const GAME_HINT: &str = "Type N and K with a space between them, such as 21 3.";

fn read_game(text: &str) -> Result<Game, Mistake> {
    let number = |word| whole_number(word).map_err(|mistake| Mistake::refusal(mistake.message));

    match text.split_whitespace().collect::<Vec<_>>()[..] {
        [n, k] => Game::new(number(n.trim_end_matches(','))?, number(k)?).map_err(Mistake::refusal),
        _ => Err(Mistake::refusal(GAME_HINT)),
    }
}

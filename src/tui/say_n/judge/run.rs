//! One run of a command through the suite, or on one game.

use super::command::TypedCommand;
use crate::report::Table;
use crate::report::say_n::{CaseRow, replay};
use crate::say_n::Game;
use crate::say_n::judge::{self, Case, Limits, Report, Resignation, Runner, Usage, Verdict};
use crate::text::counted;
use crate::tui::shell::{AnyTask, Effects, Export, Lane, Task};

pub struct JudgeRun {
    /// Those of `say-n judge`, in its order.
    pub cases: Vec<Case>,
    pub task: Task<TypedCommand, Judged>,
}

pub struct Judged {
    pub case: Case,
    pub report: Report,
    /// Why no case was run after this one.
    early_stop: Option<String>,
}

impl JudgeRun {
    pub fn of_suite() -> Self {
        Self::of(judge::suite(
            judge::DEFAULT_SEED,
            judge::DEFAULT_RANDOM_CASES,
        ))
    }

    pub fn of_game(game: Game) -> Self {
        Self::of(vec![Case {
            game,
            seed: judge::DEFAULT_SEED,
            resignation: Resignation::Random,
        }])
    }

    fn of(cases: Vec<Case>) -> Self {
        Self {
            cases,
            task: Task::new(Lane::Programs),
        }
    }

    pub fn start(&mut self, command: TypedCommand, effects: &mut Effects) {
        let cases = self.cases.clone();

        self.task.clear();
        self.task
            .want(Some(command), effects, move |command, progress, send| {
                let runner = Runner::until_cancelled(progress.clone());
                progress.begin(cases.len() as u64);

                for (cases_left, &case) in (0..cases.len()).rev().zip(&cases) {
                    let report = runner.run(case, &command.words, Limits::CONTEST)?;
                    let early_stop = runner.reason_to_stop(cases_left);
                    let is_last = early_stop.is_some();

                    progress.advance(1);
                    send(Judged {
                        case,
                        report,
                        early_stop,
                    });
                    if is_last {
                        break;
                    }
                }
                Ok(())
            });
    }

    pub fn is_running(&self) -> bool {
        self.task.progress().is_some()
    }

    pub fn judged(&self) -> &[Judged] {
        &self.task.items
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        let has_it = |judged: &&Judged| judged.report.verdict == verdict;
        self.judged().iter().filter(has_it).count()
    }

    pub fn smallest_failure(&self) -> Option<usize> {
        let cases = self.judged().iter().enumerate();
        let failures = cases.filter(|(_, it)| it.report.verdict != Verdict::Accepted);
        let (index, _) = failures.min_by_key(|(_, it)| it.report.size(it.case.game))?;
        Some(index)
    }

    /// How far it has come, in a sentence.
    pub fn summary(&self) -> String {
        let (done, all) = (self.judged().len(), self.cases.len());
        let passed = self.count(Verdict::Accepted);
        let usages = self.judged().iter().filter_map(|it| it.report.usage);
        let most = Usage::highest(usages).unwrap_or_default();

        if let Some(reason) = self.task.latest().and_then(|last| last.early_stop.clone()) {
            reason
        } else if all == 1 {
            let state = match (self.is_running(), done, passed) {
                (true, ..) => "is being judged",
                (_, 0, _) => "has not been judged",
                (_, _, 0) => "failed",
                _ => "passed",
            };
            format!("This case {state}")
        } else if self.is_running() {
            format!("Judging case {} of {all}", all.min(done + 1))
        } else if done == 0 {
            format!("No case of the {all} has been judged")
        } else if done < all {
            format!("Stopped: {} not run", counted((all - done) as u64, "case"))
        } else if passed == all {
            format!("Accepted: all {all} cases passed (at most {most})")
        } else {
            format!("{passed} of {all} cases passed (at most {most})")
        }
    }

    pub fn export(&self) -> Option<Export> {
        let command = self.task.question()?;
        let what = match (self.judged().len(), self.cases.len()) {
            (0, _) => return None,
            (_, 1) => "the verdict of this case".into(),
            (done, all) if done == all => format!("all {all} verdicts"),
            (done, all) => format!("the verdicts of only {done} of the {all} cases"),
        };

        let rows = self.judged().iter().map(|Judged { case, report, .. }| {
            CaseRow::new(
                *case,
                report.clone(),
                &replay(*case, Limits::CONTEST, &command.words),
            )
        });
        let table = Table::new(CaseRow::columns(), rows);
        Some(Export::table(file_name(&self.cases), what, table))
    }
}

pub fn file_name(cases: &[Case]) -> String {
    match cases {
        [Case { game, .. }] => format!("say-n-{}-{}-verdict", game.n(), game.k()),
        _ => "say-n-verdicts".into(),
    }
}

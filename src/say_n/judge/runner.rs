//! Running a solution against the judge, one case at a time.

use std::cell::RefCell;
use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::iter;
use std::path::Path;

use super::case::Case;
use super::containment::Containment;
use super::findings::{Findings, Rerunnable, Stall};
use super::process::Process;
use super::referee::{Contestant, Heard, referee};
use super::report::{Diagnosis, Report, Verdict};
use super::usage::Limits;
use crate::Progress;
use crate::text::{counted, escaped, quoted};

/// So many timeouts with one proven mistake make the rest not worth the wait.
const ENOUGH_TIMEOUTS: usize = 3;

/// Why a case has no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    #[error("{0}")]
    CannotStart(String),
    #[error("interrupted by signal {0}")]
    Interrupted(i32),
    #[error("cancelled")]
    Cancelled,
}

/// Starts solutions, and sees that nothing of them outlives its case.
///
/// Cases must not run side by side, nor beside other new child processes: those would be taken for
/// strays and killed.
pub struct Runner {
    containment: Containment,
    findings: RefCell<Findings>,
    /// The proven mistake of each case that timed out with one.
    timeouts: RefCell<Vec<Diagnosis>>,
}

impl Runner {
    /// Takes over the termination signals of the whole process.
    pub fn until_signalled() -> io::Result<Self> {
        let runner = Self::until_cancelled(Progress::default());
        runner.containment.catch_signals()?;
        Ok(runner)
    }

    /// Leaves signals to the caller, who must cancel `progress` and wait for the case to end.
    pub fn until_cancelled(progress: Progress) -> Self {
        Self {
            containment: Containment::new(progress),
            findings: RefCell::default(),
            timeouts: RefCell::default(),
        }
    }

    /// Why a person should not be kept waiting for `cases_left` more cases, if there is a reason.
    pub fn reason_to_stop(&self, cases_left: usize) -> Option<String> {
        let timeouts = self.timeouts.borrow();
        let latest = timeouts.last()?;
        let alike = timeouts.iter().filter(|&other| other == latest).count();

        (alike >= ENOUGH_TIMEOUTS && cases_left > 0).then(|| {
            let rest = counted(cases_left as u64, "case");
            format!("Stopped after {alike} timeouts with the same mistake: {rest} not run.")
        })
    }

    /// Runs `command`, a program and its arguments, without a shell.
    pub fn run(
        &self,
        case: Case,
        command: &[OsString],
        limits: Limits,
    ) -> Result<Report, RunError> {
        let (program, arguments) = command
            .split_first()
            .ok_or_else(|| RunError::CannotStart("no program to judge".into()))?;

        let solution = JudgedProgram {
            program,
            arguments,
            limits,
            containment: &self.containment,
        };
        let played = solution.play(case);
        self.check_interruption()?;
        let report = played.map_err(|error| cannot_start(program, &error))?;

        let diagnosis = self
            .findings
            .borrow_mut()
            .diagnose(case, &report, &solution);

        self.check_interruption()?;
        if report.verdict == Verdict::TimeLimit {
            self.timeouts.borrow_mut().extend(diagnosis);
        }
        Ok(Report {
            diagnosis,
            ..report
        })
    }

    fn check_interruption(&self) -> Result<(), RunError> {
        match self.containment.signal() {
            Some(signal) => Err(RunError::Interrupted(signal)),
            None if self.containment.must_stop() => Err(RunError::Cancelled),
            None => Ok(()),
        }
    }
}

struct JudgedProgram<'a> {
    program: &'a OsStr,
    arguments: &'a [OsString],
    limits: Limits,
    containment: &'a Containment,
}

impl JudgedProgram<'_> {
    fn start(&self, limits: Limits) -> io::Result<Process<'_>> {
        Process::start(self.program, self.arguments, limits, self.containment)
    }

    fn play(&self, case: Case) -> io::Result<Report> {
        let mut process = self.start(self.limits)?;
        let report = referee(case, &mut process, self.limits.time);

        let (usage, stderr) = process.finish();
        Ok(Report { stderr, ..report }.with_usage(usage, self.limits))
    }
}

impl Rerunnable for JudgedProgram<'_> {
    fn answers(&self, lines: &[String], most: usize, wait: Stall) -> Vec<String> {
        let mut limits = self.limits;
        if wait == Stall::Longer {
            limits.time += limits.time / 2;
        }
        let Ok(mut process) = self.start(limits) else {
            return Vec::new();
        };
        for line in lines {
            process.tell(line);
        }
        if wait == Stall::WithInputClosed {
            process.close_input();
        }

        let next_line = || match process.listen() {
            Heard::Line(line) => String::from_utf8(line).ok(),
            _ => None,
        };
        iter::from_fn(next_line).take(most).collect()
    }

    fn verdict(&self, case: Case) -> Option<Verdict> {
        Some(self.play(case).ok()?.verdict)
    }
}

fn cannot_start(program: &OsStr, error: &io::Error) -> RunError {
    let path = Path::new(program);
    let cause = match error.kind() {
        ErrorKind::NotFound => why_not_found(path),
        _ => advice_on_source(path).unwrap_or_else(|| why_refused(path, error)),
    };

    let name = quoted(&program.to_string_lossy());
    RunError::CannotStart(format!("cannot start {name}: {cause}"))
}

fn why_refused(program: &Path, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::PermissionDenied if program.is_dir() => "it is a directory".into(),
        ErrorKind::PermissionDenied => {
            "permission denied; make it executable, or put its interpreter before it".into()
        }
        #[cfg(unix)]
        _ if error.raw_os_error() == Some(rustix::io::Errno::NOEXEC.raw_os_error()) => {
            "it is not a program; give it a #! line, or put its interpreter before it".into()
        }
        _ => error.to_string(),
    }
}

fn why_not_found(program: &Path) -> String {
    let name = program.to_string_lossy();
    let is_bare_name = program.components().count() == 1;

    if program.is_file() && is_bare_name {
        let name = escaped(&name);
        advice_on_source(program)
            .unwrap_or_else(|| format!("it is not on the PATH; for the file here, write ./{name}"))
    } else if program.is_file() {
        "the interpreter that it names is missing".into()
    } else if name.contains(' ') {
        "no such program; no shell is used, so give the program and its arguments as separate words"
            .into()
    } else {
        "no such program".into()
    }
}

/// How a language's source comes to run.
enum Route {
    /// The command that goes before the file.
    Interpreted(&'static str),
    /// A compiler that takes `-o PROGRAM FILE`.
    Compiled(&'static str),
}

fn route(extension: &str) -> Option<Route> {
    use Route::{Compiled, Interpreted};

    Some(match extension {
        "py" => Interpreted("python3"),
        "rb" => Interpreted("ruby"),
        "js" | "mjs" => Interpreted("node"),
        "pl" => Interpreted("perl"),
        "php" => Interpreted("php"),
        "lua" => Interpreted("lua"),
        "jl" => Interpreted("julia"),
        "sh" | "bash" => Interpreted("bash"),
        "java" => Interpreted("java"),
        "jar" => Interpreted("java -jar"),
        "c" => Compiled("cc -O2"),
        "cc" | "cpp" | "cxx" => Compiled("c++ -O2"),
        "rs" => Compiled("rustc -O"),
        "go" => Compiled("go build"),
        "hs" => Compiled("ghc -O"),
        "f90" => Compiled("gfortran -O2"),
        _ => return None,
    })
}

/// What to run instead, if `file` exists and is named as source is.
fn advice_on_source(file: &Path) -> Option<String> {
    let route = route(&file.extension()?.to_str()?.to_ascii_lowercase())?;
    if !file.is_file() {
        return None;
    }

    let source = shell_word(file);
    let remedy = match route {
        Route::Interpreted(interpreter) => format!("to judge it, write `{interpreter} {source}`"),
        Route::Compiled(compiler) => {
            let program = shell_word(&Path::new(".").join(file.file_stem()?));
            format!(
                "compile it first, as with `{compiler} -o {program} {source}`, \
                 and judge `{program}`"
            )
        }
    };
    Some(format!("it is a source file, not a program; {remedy}"))
}

fn shell_word(path: &Path) -> String {
    let text = escaped(&path.to_string_lossy());
    shlex::try_quote(&text).map_or_else(|_| text.to_string(), String::from)
}

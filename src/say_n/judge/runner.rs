//! Running a solution against the judge, one case at a time.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use super::containment::Containment;
use super::process::Process;
use super::referee::referee;
use super::{Case, Report};
use crate::text::{escaped, quoted};

/// Why a case has no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RunError {
    #[error("{0}")]
    CannotStart(String),
    #[error("interrupted by signal {0}")]
    Interrupted(i32),
}

/// Starts solutions, and sees that nothing of them outlives its case.
///
/// Making one takes over the termination signals of the whole process. Cases must not run side by
/// side, nor beside other new child processes: those would be taken for strays and killed.
pub(crate) struct Runner {
    containment: Containment,
}

impl Runner {
    pub(crate) fn new() -> io::Result<Self> {
        Ok(Self {
            containment: Containment::new()?,
        })
    }

    /// Runs `command`, a program and its arguments, without a shell.
    pub(crate) fn run(
        &self,
        case: Case,
        command: &[OsString],
        time_limit: Duration,
    ) -> Result<Report, RunError> {
        let (program, arguments) = command
            .split_first()
            .ok_or_else(|| RunError::CannotStart("no program to judge".into()))?;
        self.check_signals()?;

        let mut process = Process::start(program, arguments, time_limit, &self.containment)
            .map_err(|error| cannot_start(program, &error))?;
        let report = referee(case, &mut process, time_limit);
        let stderr = process.finish();

        self.check_signals()?;
        Ok(Report { stderr, ..report })
    }

    fn check_signals(&self) -> Result<(), RunError> {
        match self.containment.signal() {
            Some(signal) => Err(RunError::Interrupted(signal)),
            None => Ok(()),
        }
    }
}

fn cannot_start(program: &OsStr, error: &io::Error) -> RunError {
    let path = Path::new(program);
    let cause = match error.kind() {
        ErrorKind::NotFound => why_not_found(path),
        ErrorKind::PermissionDenied if path.is_dir() => "it is a directory".into(),
        ErrorKind::PermissionDenied => {
            "permission denied; make it executable, or put its interpreter before it".into()
        }
        #[cfg(unix)]
        _ if error.raw_os_error() == Some(rustix::io::Errno::NOEXEC.raw_os_error()) => {
            "it is not a program; give it a #! line, or put its interpreter before it".into()
        }
        _ => error.to_string(),
    };

    let name = quoted(&program.to_string_lossy());
    RunError::CannotStart(format!("cannot start {name}: {cause}"))
}

fn why_not_found(program: &Path) -> String {
    let name = program.to_string_lossy();
    let is_bare_name = program.components().count() == 1;

    if program.is_file() && is_bare_name {
        let name = escaped(&name);
        format!("it is not on the PATH; for the file here, write ./{name}")
    } else if program.is_file() {
        "the interpreter that it names is missing".into()
    } else if name.contains(' ') {
        "no such program; no shell is used, so give the program and its arguments as separate words"
            .into()
    } else {
        "no such program".into()
    }
}

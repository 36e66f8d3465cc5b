//! Running a program: once to check its answer, and then again to time it.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::ODDSMITH;

const FEWEST_RUNS: usize = 3;
const MOST_RUNS: usize = 21;

/// Beyond the fewest, no run starts after this long.
const TIME_BUDGET: Duration = Duration::from_secs(4);

/// Work that takes longer than this varies little, and is timed only once.
const LONG_RUN: Duration = Duration::from_secs(8);

#[derive(Clone, Copy)]
pub struct Cost {
    pub time: Duration,
    pub megabytes: f64,
}

impl Cost {
    /// The middle time of several runs, and the highest memory of any.
    pub fn typical(mut runs: Vec<Self>) -> Self {
        runs.sort_by_key(|run| run.time);
        Self {
            time: runs[runs.len() / 2].time,
            megabytes: runs.iter().map(|run| run.megabytes).fold(0.0, f64::max),
        }
    }
}

/// A command, and what it gets on its standard input.
pub struct Run {
    program: PathBuf,
    arguments: Vec<String>,
    input: &'static str,
}

impl Run {
    /// `line` is split into arguments as a shell would split it.
    pub fn new(program: impl Into<PathBuf>, line: &str) -> Self {
        Self {
            program: program.into(),
            arguments: shlex::split(line).unwrap(),
            input: "",
        }
    }

    pub fn oddsmith(line: &str) -> Self {
        Self::new(ODDSMITH, line)
    }

    pub fn with_input(self, input: &'static str) -> Self {
        Self { input, ..self }
    }

    /// Gives `check` the output of an untimed run, so that its work is no part of the cost.
    ///
    /// A check must stream what is large, since a child's peak memory starts from that of this
    /// process.
    pub fn measure(&self, check: impl FnOnce(&mut ChildStdout)) -> Cost {
        let mut child = self.spawn();
        check(child.stdout.as_mut().unwrap());
        self.finish(child);

        let began = Instant::now();
        let first = self.time_once();
        if first.time > LONG_RUN {
            return first;
        }

        let mut runs = vec![first];
        while runs.len() < FEWEST_RUNS || (runs.len() < MOST_RUNS && began.elapsed() < TIME_BUDGET)
        {
            runs.push(self.time_once());
        }
        Cost::typical(runs)
    }

    /// For long work with a short answer: the one run that is checked is also timed.
    pub fn measure_once(&self, check: impl FnOnce(&mut ChildStdout)) -> Cost {
        let start = Instant::now();
        let mut child = self.spawn();
        check(child.stdout.as_mut().unwrap());
        let megabytes = self.finish(child);
        Cost {
            time: start.elapsed(),
            megabytes,
        }
    }

    fn time_once(&self) -> Cost {
        self.measure_once(|_| ())
    }

    fn spawn(&self) -> Child {
        let mut child = Command::new(&self.program)
            .args(&self.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();

        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(self.input.as_bytes()).unwrap();
        child
    }

    /// Reads the output to its end, requires success, and returns the peak memory in megabytes.
    fn finish(&self, mut child: Child) -> f64 {
        let mut output = child.stdout.take().unwrap();
        let mut chunk = vec![0; 1 << 16];
        while output.read(&mut chunk).unwrap() > 0 {}

        let usage = child.wait4().unwrap();
        assert!(usage.status.success(), "{:?} failed", self.arguments);
        usage.rusage.maxrss as f64 / 1e6
    }
}

/// For work done in this process. It is 0 where the system does not say.
pub fn own_peak_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mut words = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    words.nth(1).map_or(0.0, |kibibytes| {
        kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
    })
}

pub fn text(output: impl Read) -> String {
    io::read_to_string(output).unwrap()
}

pub fn json(output: impl Read) -> serde_json::Value {
    serde_json::from_str(&text(output)).unwrap()
}

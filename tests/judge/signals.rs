//! The judge when it is interrupted, hung up on or suspended.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

use crate::{SHORT, cases, eventually, judge, say_n, was_taken};

/// A game whose time limit is shorter than [`SUSPENSION`].
const TIMED: &str = "-n 3 -k 3 --resign n --time-limit 3";
const SUSPENSION: Duration = Duration::from_millis(3200);

fn send(child: &Child, signal: Signal) {
    kill_process(Pid::from_child(child), signal).unwrap();
}

/// Returns once the judge has had time to look at its clock again.
fn suspend_and_resume(child: &Child) {
    send(child, Signal::STOP);
    thread::sleep(SUSPENSION);
    send(child, Signal::CONT);
    thread::sleep(Duration::from_millis(100));
}

/// Starts the judge, and waits until its solution has marked `file`.
fn start(mut command: Command, file: &NamedTempFile) -> Child {
    let judge = command
        .arg(file.path())
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    assert!(eventually(|| was_taken(file.path())));
    judge
}

fn assert_accepted_after(command: Command, disturb: impl FnOnce(&Child)) {
    let cue = NamedTempFile::new().unwrap();
    let judge = start(command, &cue);

    disturb(&judge);
    cue.as_file().set_len(0).unwrap();

    let cases = cases(judge.wait_with_output().unwrap());
    assert_eq!(cases[0]["verdict"], "AC", "{cases:?}");
}

pub fn the_judge_ends_the_solution_and_dies_of_the_signal() {
    // Tests that run in the background inherit an ignored SIGINT, unless they handle it themselves.
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(Signal::INT.as_raw(), always).unwrap();

    for signal in [Signal::INT, Signal::TERM] {
        let lock = NamedTempFile::new().unwrap();
        let mut judge = start(judge(SHORT, &["hangs_with_a_child"]), &lock);

        send(&judge, signal);
        assert_eq!(judge.wait().unwrap().signal(), Some(signal.as_raw()));
        assert!(eventually(|| lock.as_file().try_lock().is_ok()));
    }
}

#[cfg(target_os = "linux")]
pub fn a_hangup_under_nohup_is_ignored() {
    let judge = judge(SHORT, &["waits_for_its_cue"]);
    let mut nohup = Command::new("nohup");
    nohup.arg(judge.get_program()).args(judge.get_args());

    assert_accepted_after(nohup, |judge| send(judge, Signal::HUP));
}

pub fn a_suspended_judge_stops_its_clock() {
    assert_accepted_after(judge(TIMED, &["waits_for_its_cue"]), suspend_and_resume);
}

#[cfg(target_os = "linux")]
pub fn the_solution_is_suspended_with_the_judge() {
    let read = |path: String| std::fs::read_to_string(path).unwrap();
    let is_stopped = |pid: &str| read(format!("/proc/{pid}/status")).contains("State:\tT");

    assert_accepted_after(judge(SHORT, &["waits_for_its_cue"]), |judge| {
        let pid = judge.id().to_string();
        let solution = read(format!("/proc/{pid}/task/{pid}/children"));

        send(judge, Signal::TSTP);
        let have_stopped = eventually(|| is_stopped(&pid) && is_stopped(solution.trim()));
        send(judge, Signal::CONT);
        assert!(have_stopped);
    });
}

pub fn a_suspended_grant_stops_his_clock() {
    let mut grant = say_n(&format!("grant {TIMED}"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut said = BufReader::new(grant.stdout.take().unwrap()).lines();
    assert_eq!(said.next().unwrap().unwrap(), "3 3");

    suspend_and_resume(&grant);
    grant.stdin.take().unwrap().write_all(b"2\n").unwrap();
    assert!(grant.wait().unwrap().success());
}

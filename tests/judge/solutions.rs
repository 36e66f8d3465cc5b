//! Solutions for the judge to run, most of them faulty in the way that their names say.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

use crate::{eventually, was_taken};

/// `lock` names a file for a descendant to lock, in the solutions that start one, or the
/// file whose emptying is the cue to play.
pub fn run(name: &str, lock: &str) {
    match name {
        "perfect" => win(),
        "exits_after_its_last_move" => send(b"2\n"),
        "always_goes_second" => {
            send(b"0\n");
            sleep();
        }
        "slips" => slip(),
        "oversteps" => send(b"4\n"),
        "prints_invalid_utf8" => send(b"\xff\x1b[2J\n"),
        "prints_an_endless_line" => flood(b"7"),
        "floods_moves_and_never_reads" => flood(b"2\n"),
        "floods_blank_lines" => flood(b"\n"),
        "exits_early" => {}
        "talks_after_the_end" => {
            win();
            send(b"I win\n");
        }
        "never_starts" => sleep(),
        "never_flushes" => {
            read_numbers();
            sleep();
        }
        "computes_for_ever" => {
            read_numbers();
            loop {
                black_box(());
            }
        }
        "fills_memory" => {
            let _held = filled(100);
            win();
        }
        "fills_memory_at_the_end" => {
            win();
            filled(100);
        }
        "fills_memory_and_fails" => {
            filled(100);
            process::exit(3);
        }
        "fills_memory_and_sleeps" => {
            let _held = filled(100);
            std::fs::write(lock, "held").unwrap();
            sleep();
        }
        "fails_as_java_does" => {
            let options = env::var("JAVA_TOOL_OPTIONS").unwrap();
            eprintln!("Picked up JAVA_TOOL_OPTIONS: {options}");
            eprintln!("java.lang.OutOfMemoryError: Java heap space, with {options}");
            process::exit(1);
        }
        "reserves_memory" => {
            let _reserved = black_box(Vec::<u8>::with_capacity(1 << 30));
            win();
        }
        "launches_a_filler" => {
            let mut child = Command::new(env::current_exe().unwrap());
            child.args(["--solution", "fills_memory"]).status().unwrap();
        }
        "waits_with_a_filler" => {
            start_lock_holder("fills_memory_and_sleeps", lock);
            sleep();
        }
        "fills_memory_beside_a_filler" => {
            let _held = filled(100);
            start_lock_holder("fills_memory_and_sleeps", lock);
            win();
        }
        "omits_a_newline" => {
            send(b"2");
            sleep();
        }
        "waits_for_the_end_of_input" => {
            win();
            io::stdin().lines().for_each(drop);
        }
        "fails_at_once" => process::exit(3),
        "fails_after_winning" => {
            win();
            process::exit(3);
        }
        "misses_the_resignation" => miss_the_resignation(),
        "omits_the_zero" => play_with(Bug::NoZero),
        "prints_steps" => play_with(Bug::Steps),
        "ends_only_at_n" => play_with(Bug::EndsOnlyAtN),
        "ends_only_past_n" => play_with(Bug::EndsOnlyPastN),
        "buffers_its_moves" => {
            let mut held = Vec::new();
            oddsmith::say_n::bot(io::stdin().lock(), &mut held).unwrap();
            send(&held);
        }
        "reads_all_first" => {
            let input = io::read_to_string(io::stdin()).unwrap();
            oddsmith::say_n::bot(input.as_bytes(), io::stdout()).unwrap();
        }
        "is_slow_once" => {
            if !was_taken(Path::new(lock)) {
                hold(lock);
            }
            win();
        }
        "echoes" => {
            read_numbers();
            println!("0");
            loop {
                println!("{}", read_numbers()[0]);
            }
        }
        "lists_its_variables" => {
            for (name, _) in env::vars_os().filter(|(_, value)| value == "marked") {
                eprintln!("{}", name.display());
            }
            win();
        }
        "floods_stderr" => {
            flood_stderr();
            win();
        }
        "writes_a_formula" => {
            eprintln!("=1+1");
            send(b"-1\n");
        }
        "leaves_a_child" => {
            start_lock_holder("holds_the_lock", lock);
            win();
        }
        "leaves_a_daemon" => {
            start_lock_holder("escapes_with_a_child", lock);
            win();
        }
        "hangs_with_a_child" => {
            start_lock_holder("holds_the_lock", lock);
            sleep();
        }
        "waits_for_its_cue" => {
            std::fs::write(lock, "held").unwrap();
            assert!(eventually(|| !was_taken(Path::new(lock))));
            win();
        }
        "holds_the_lock" => hold(lock),
        #[cfg(unix)]
        "escapes_with_a_child" => {
            rustix::process::setsid().unwrap();
            start_lock_holder("holds_the_lock", lock);
            sleep();
        }
        #[cfg(unix)]
        "is_killed" => signal_hook::low_level::raise(signal_hook::consts::SIGKILL).unwrap(),
        #[cfg(unix)]
        "closes_stdout_and_sleeps" => sleep_without_stdout(),
        _ => panic!("no solution is called {name}"),
    }
}

fn win() {
    oddsmith::say_n::bot(io::stdin().lock(), io::stdout()).unwrap();
}

fn filled(mebibytes: usize) -> Vec<u8> {
    black_box(vec![1; mebibytes << 20])
}

fn send(bytes: &[u8]) {
    io::stdout().write_all(bytes).unwrap();
    io::stdout().flush().unwrap();
}

/// Repeats `bytes` until nobody reads them.
fn flood(bytes: &[u8]) {
    let block = bytes.repeat(4096);
    while io::stdout().write_all(&block).is_ok() {}
}

/// Outlasts every time limit in the tests.
fn sleep() {
    thread::sleep(Duration::from_secs(120));
}

/// Safe code cannot close its standard output, so this becomes a program that has another.
#[cfg(unix)]
fn sleep_without_stdout() {
    use std::os::unix::process::CommandExt;

    let error = Command::new(env::current_exe().unwrap())
        .args(["--solution", "never_flushes"])
        .stdout(process::Stdio::null())
        .exec();
    panic!("{error}");
}

fn hold(lock: &str) {
    let mut file = File::create(lock).unwrap();
    file.lock().unwrap();
    file.write_all(b"held").unwrap();
    sleep();
}

fn read_numbers() -> Vec<u64> {
    let line = io::stdin().lines().next().unwrap().unwrap();
    line.split(' ').map(|word| word.parse().unwrap()).collect()
}

/// At N = 12, K = 10: rightly goes second, and then says anything but 11.
fn slip() {
    read_numbers();
    println!("0");

    let said = read_numbers()[0];
    println!("{}", if said == 1 { 2 } else { 12 });
}

/// Plays perfectly, but takes every number of the judge's to be a legal move.
fn miss_the_resignation() {
    let [n, k] = read_numbers()[..] else {
        panic!("expected N and K")
    };

    let opening = (n - 1) % (k + 1);
    for count in (opening..n).step_by(k as usize + 1) {
        println!("{count}");
        assert!(read_numbers()[0] <= count + k);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    NoZero,
    Steps,
    EndsOnlyAtN,
    EndsOnlyPastN,
}

/// Plays perfectly but for `bug`.
fn play_with(bug: Bug) {
    let [n, k] = read_numbers()[..] else {
        panic!("expected N and K")
    };

    let mut count = (n - 1) % (k + 1);
    if count > 0 || bug != Bug::NoZero {
        println!("{count}");
    }

    loop {
        let said = read_numbers()[0];
        if (said == n && bug != Bug::EndsOnlyPastN) || (said > n && bug != Bug::EndsOnlyAtN) {
            return;
        }

        count += k + 1;
        println!(
            "{}",
            if bug == Bug::Steps {
                count - said
            } else {
                count
            }
        );
    }
}

/// Writes 256 MiB, and then the judge's peak memory.
fn flood_stderr() {
    let block = [b'x'; 1 << 16];
    for _ in 0..4096 {
        io::stderr().write_all(&block).unwrap();
    }

    eprintln!("\n\x1b[31m {}", judges_peak_kibibytes());
}

#[cfg(target_os = "linux")]
fn judges_peak_kibibytes() -> u64 {
    let judge = std::os::unix::process::parent_id();
    let status = std::fs::read_to_string(format!("/proc/{judge}/status")).unwrap();

    let mut from_label = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    from_label.nth(1).unwrap().parse().unwrap()
}

/// Only Linux tells it.
#[cfg(not(target_os = "linux"))]
fn judges_peak_kibibytes() -> u64 {
    0
}

/// Starts a process that inherits the judge's pipes. Its lock is released only when it dies.
#[expect(clippy::zombie_processes, reason = "the judge is the one to reap it")]
fn start_lock_holder(name: &str, lock: &str) {
    Command::new(env::current_exe().unwrap())
        .args(["--solution", name, lock])
        .spawn()
        .unwrap();
    assert!(eventually(|| was_taken(Path::new(lock))));
}

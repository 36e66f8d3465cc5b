//! Solutions for the judge to run, most of them faulty in the way that their names say.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

use crate::{eventually, was_taken};

pub fn run(name: &str, lock: &str) {
    let send = |bytes: &[u8]| {
        io::stdout()
            .write_all(bytes)
            .and_then(|()| io::stdout().flush())
            .unwrap()
    };
    let flood = |bytes: &[u8]| (0..).any(|_| io::stdout().write_all(&bytes.repeat(4096)).is_err());
    let win = || oddsmith::say_n::bot(io::stdin().lock(), io::stdout()).unwrap();
    let sleep = || thread::sleep(Duration::from_secs(120));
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
        "prints_an_endless_line" => _ = flood(b"7"),
        "floods_moves_and_never_reads" => _ = flood(b"2\n"),
        "floods_blank_lines" => _ = flood(b"\n"),
        "exits_early" => {}
        "talks_after_the_end" => {
            win();
            send(b"I win\n");
        }
        "never_flushes" => sleep(),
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
        "floods_stderr" => {
            flood_stderr();
            win();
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
        "holds_the_lock" => {
            let file = File::create(lock).unwrap();
            file.lock().unwrap();
            (&file).write_all(b"held").unwrap();
            sleep();
        }
        #[cfg(unix)]
        "escapes_with_a_child" => {
            rustix::process::setsid().unwrap();
            start_lock_holder("holds_the_lock", lock);
            sleep();
        }
        #[cfg(unix)]
        "is_killed" => signal_hook::low_level::raise(signal_hook::consts::SIGKILL).unwrap(),
        #[cfg(unix)]
        "closes_stdout_and_sleeps" => {
            use std::os::unix::process::CommandExt;
            let mut sleeper = Command::new(env::current_exe().unwrap());
            panic!(
                "{}",
                sleeper
                    .args(["--solution", "never_flushes"])
                    .stdout(process::Stdio::null())
                    .exec()
            );
        }
        _ => panic!("no solution is called {name}"),
    }
}

fn read_numbers() -> Vec<u64> {
    io::stdin()
        .lines()
        .next()
        .unwrap()
        .unwrap()
        .split(' ')
        .map(|word| word.parse().unwrap())
        .collect()
}

/// At N = 12, K = 10: rightly goes second, and then says anything but 11.
fn slip() {
    read_numbers();
    println!("0");
    println!("{}", if read_numbers()[0] == 1 { 2 } else { 12 });
}

/// Plays perfectly, but takes every number of the judge's to be a legal move.
fn miss_the_resignation() {
    let [n, k] = read_numbers()[..] else {
        panic!("expected N and K")
    };
    for count in ((n - 1) % (k + 1)..n).step_by(k as usize + 1) {
        println!("{count}");
        assert!(read_numbers()[0] <= count + k);
    }
}

/// Writes 256 MiB, and then the judge's peak memory in KiB where the system tells it.
fn flood_stderr() {
    let block = [b'x'; 1 << 16];
    (0..4096).for_each(|_| io::stderr().write_all(&block).unwrap());
    #[cfg(target_os = "linux")]
    let status = std::fs::read_to_string(format!(
        "/proc/{}/status",
        std::os::unix::process::parent_id()
    ))
    .unwrap();
    #[cfg(not(target_os = "linux"))]
    let status = "VmHWM: 0 kB";
    let peak = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:")
        .nth(1)
        .unwrap();
    eprintln!("\n\x1b[31m {peak}");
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

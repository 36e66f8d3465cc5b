//! Keeping from a solution the variables that would flush its output for it.

use std::env;
use std::process::Command;

/// Variables that flush a program's output for it.
const NAMES: [&str; 3] = ["PYTHONUNBUFFERED", "NSUnbufferedIO", "PERLIO"];

/// Those of GNU's and FreeBSD's `stdbuf`, of NetBSD's C library, and of GNU Fortran.
const PREFIXES: [&str; 3] = ["_STDBUF_", "STDBUF", "GFORTRAN_UNBUFFERED_"];

/// The lists of libraries to which `stdbuf` adds its own.
const PRELOADS: [&str; 2] = ["LD_PRELOAD", "DYLD_INSERT_LIBRARIES"];

/// The contest sets nothing that flushes for a solution, so one that leans on such a variable would
/// pass here and fail there.
pub fn restore_usual_buffering(command: &mut Command) {
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(hides_a_missing_flush) {
            command.env_remove(name);
        }
    }

    for name in PRELOADS {
        if let Ok(libraries) = env::var(name)
            && libraries.split(':').any(is_stdbuf)
        {
            match without_stdbuf(&libraries).as_str() {
                "" => command.env_remove(name),
                others => command.env(name, others),
            };
        }
    }
}

fn hides_a_missing_flush(name: &str) -> bool {
    // Windows ignores the case of a name.
    let is_named = |known: &&str| known.eq_ignore_ascii_case(name);
    NAMES.iter().any(is_named) || PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

fn is_stdbuf(library: &str) -> bool {
    let file = library.rsplit('/').next().unwrap_or(library);
    file.starts_with("libstdbuf.")
}

fn without_stdbuf(libraries: &str) -> String {
    let others: Vec<_> = libraries
        .split(':')
        .filter(|library| !is_stdbuf(library))
        .collect();
    others.join(":")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_preloaded_libraries_stay() {
        assert_eq!(without_stdbuf("a.so:/lib/libstdbuf.so:b.so"), "a.so:b.so");
        assert_eq!(without_stdbuf("/lib/libstdbuf.so"), "");
    }
}

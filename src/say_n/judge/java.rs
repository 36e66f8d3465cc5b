//! Java sizes its heap by the machine, and lets garbage fill it. Unless it is told the memory limit,
//! a program that holds next to nothing passes that limit.

use std::env;
use std::ffi::OsString;
use std::process::Command;

use super::usage::Memory;

/// Every Java reads this, behind any launcher.
const VARIABLE: &str = "JAVA_TOOL_OPTIONS";

/// Caps only the heap that Java chooses for itself, so the user's `-Xms` and `-Xmx` stand. A large
/// array must fit in two thirds of the heap, which is therefore half as large again as the limit.
pub fn limit_heap(command: &mut Command, limit: Memory) {
    let mut options = OsString::from(format!(
        "-XX:ErgoHeapSizeLimit={} ",
        (limit.0 / 2).saturating_mul(3)
    ));
    options.extend(env::var_os(VARIABLE));
    command.env(VARIABLE, options);
}

/// Java says on its standard error that it has read the variable.
pub fn without_notice(stderr: &str) -> String {
    let notice = format!("Picked up {VARIABLE}: ");
    let lines = stderr.lines().filter(|line| !line.starts_with(&notice));
    Vec::from_iter(lines).join("\n")
}

/// Java refuses what would not fit in the heap, so that is never resident.
pub fn ran_out_of_heap(stderr: &str) -> bool {
    ["Java heap space", "GC overhead limit exceeded"]
        .iter()
        .any(|cause| stderr.contains(&format!("java.lang.OutOfMemoryError: {cause}")))
}

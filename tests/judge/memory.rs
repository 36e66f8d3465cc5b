//! The memory that a solution is found to take.

use serde_json::Value;
use tempfile::NamedTempFile;

use crate::{SHORT, cases, judge, one_case};

/// Each solution that fills memory fills 100 MiB.
fn judged(solution: &str, limit: &str) -> Value {
    let mark = NamedTempFile::new().unwrap();
    let options = format!("{SHORT} --memory-limit {limit}");
    one_case(&options, &[solution, mark.path().to_str().unwrap()])
}

#[track_caller]
fn assert_takes(case: &Value, mebibytes: u64, verdict: &str) {
    let taken = case["memory_bytes"].as_u64().unwrap() >> 20;
    assert!((mebibytes..mebibytes + 30).contains(&taken), "{case}");
    assert_eq!(case["verdict"], verdict, "{case}");
}

pub fn the_peak_decides_whenever_it_comes() {
    let within = judged("fills_memory", "150M");
    assert_takes(&within, 100, "AC");
    assert!(within["seconds"].as_f64().unwrap() > 0.0);

    for solution in [
        "fills_memory",
        "fills_memory_at_the_end",
        "fills_memory_and_fails",
        #[cfg(unix)]
        "launches_a_filler",
    ] {
        let case = judged(solution, "90M");
        assert_takes(&case, 100, "MLE");
        assert!(case["replay"].to_string().contains("--memory-limit 90M"));
    }
}

pub fn memory_that_is_only_reserved_is_free() {
    assert_takes(&judged("reserves_memory", "40M"), 0, "AC");
}

pub fn java_is_told_the_limit_and_a_full_heap_is_mle() {
    let mut command = judge(
        &format!("{SHORT} --memory-limit 1G"),
        &["fails_as_java_does"],
    );
    let cases = cases(command.env("JAVA_TOOL_OPTIONS", "-ea").output().unwrap());

    assert_eq!(cases[0]["verdict"], "MLE");
    assert_eq!(
        cases[0]["stderr"],
        "java.lang.OutOfMemoryError: Java heap space, with -XX:ErgoHeapSizeLimit=1610612736 -ea"
    );
}

pub fn a_runaway_is_ended_before_its_time_is_up() {
    for solution in ["fills_memory_and_sleeps", "waits_with_a_filler"] {
        let case = judged(solution, "30M");
        assert_eq!(case["verdict"], "MLE", "{case}");
        assert!(case["seconds"].as_f64().unwrap() < 60.0, "{case}");
    }
}

#[cfg(target_os = "linux")]
pub fn processes_count_together() {
    // Neither passes the limit alone. The second may be ended before it is full.
    let case = judged("fills_memory_beside_a_filler", "150M");
    let taken = case["memory_bytes"].as_u64().unwrap() >> 20;
    assert!((150..230).contains(&taken), "{case}");
    assert_eq!(case["verdict"], "MLE", "{case}");
}

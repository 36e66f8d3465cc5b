//! Checking a contestant's answers with `penney ipsc --check`.

use crate::program::{oddsmith, refusal, text};

/// The exit code, and all that was printed.
fn check(options: &str, answers: impl Into<Vec<u8>>) -> (i32, String) {
    let mut command = oddsmith(&format!("penney ipsc {options} --check -"));
    let run = command.write_stdin(answers).output().unwrap();
    let printed = String::from_utf8([run.stdout, run.stderr].concat()).unwrap();
    (run.status.code().unwrap(), printed)
}

#[test]
fn right_answers_pass_however_they_are_written() {
    let all_right = (0, "All 26 answers are right.\n".into());
    let chances = text("penney ipsc l2");
    let with_exponents = |line: &str| format!("{:.17E}\n", line.parse::<f64>().unwrap());
    let utf16 = format!("\u{feff}{chances}");

    for answers in [
        chances.clone().into_bytes(),
        format!("\u{feff}\n{}", chances.replace('\n', " \r\n\r\n")).into(),
        chances.replace('\n', " ").into(),
        String::from_iter(chances.lines().map(with_exponents)).into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(check("l2", answers), all_right);
    }
    assert_eq!(check("l1", text("penney ipsc l1")), all_right);
}

#[test]
fn each_wrong_length_is_named_with_its_value_and_its_pair() {
    let mut chances = Vec::from_iter(text("penney ipsc l2").lines().map(String::from));
    chances[2] = "0.344417".into();
    chances[7] = "-nan".into();
    chances.pop();

    let (code, csv) = check("l2 --format csv", chances.join("\n"));
    let lengths = Vec::from_iter(crate::program::rows(&csv).iter().map(|row| row[0]));
    assert_eq!((code, lengths), (1, vec!["3", "8", "26"]));
    assert!(csv.contains(",5435156667257,15780742227900,Zara,BRB,BBR\n"));

    let names = text("penney ipsc l1").replacen("Zara", "Yvonne", 1);
    let (code, table) = check("l1", names);
    assert_eq!(code, 1);
    assert!(
        table.ends_with("Zara   BRB     BBR\nWrong: 1 of 26.\n"),
        "{table}"
    );
}

#[test]
fn a_file_that_is_not_answers_is_refused_with_the_cause() {
    for (part, answers, cause) in [
        ("l2", "\n", "there are no answers"),
        ("l2", "0.5\r\n\r\n0,5", "line 3: `0,5` is not a number"),
        ("l2", "tie", "check names with l1"),
        ("l1", "0.5", "check chances with l2"),
        ("l1", "\u{1b}[2J", "`\\u{1b}[2J` is not Yvonne"),
        (
            "l2",
            &"0.5\n".repeat(27),
            "line 27: `0.5` is one answer too many",
        ),
        (
            "l2",
            "1 0.5\n2 0.5\n",
            "line 1: `1 0.5` has more than the answer",
        ),
    ] {
        let (code, message) = check(part, answers);
        assert!(code == 2 && message.contains(cause), "{message}");
    }
    assert!(refusal("penney ipsc l2 --check no-such-file").contains("cannot read"));
}

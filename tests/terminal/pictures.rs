//! Redraws the README's pictures by the app's own export: `cargo test --test terminal pictures -- --ignored`.

use crate::terminal::{Terminal, command};

const COLUMNS: u16 = 112;
const ROWS: u16 = 32;

struct Picture {
    name: &'static str,
    arguments: &'static [&'static str],
    keys: &'static str,
    /// Text that shows the keys have been answered.
    shows: &'static str,
}

const PICTURES: [Picture; 4] = [
    Picture {
        name: "optimal",
        arguments: &["penney", "-k", "12", "--view", "optimal"],
        keys: "",
        shows: "pair 1 of 2",
    },
    Picture {
        name: "penney",
        arguments: &["penney", "-k", "9"],
        keys: "",
        shows: "48.77%",
    },
    Picture {
        name: "say-n",
        arguments: &["say-n", "--seed", "7"],
        keys: "4\r8\r",
        shows: "or 12",
    },
    Picture {
        name: "bridge",
        arguments: &[
            "bridge",
            "--hand",
            "AQ852.K4.973.T62",
            "--given",
            "N: 12-21, 5+ hearts",
            "--given",
            "E: 0-11",
        ],
        keys: "",
        shows: "facts fit",
    },
];

#[test]
#[ignore = "rewrites the pictures in assets/"]
fn redraw_the_pictures() {
    for picture in PICTURES {
        let folder = tempfile::tempdir().unwrap();
        let mut command = command(env!("CARGO_BIN_EXE_oddsmith"), picture.arguments);
        command.cwd(folder.path());
        let mut app = Terminal::start(command, COLUMNS, ROWS);
        app.wait_for("q quit").wait_for_idle();
        app.send(picture.keys)
            .wait_for(picture.shows)
            .wait_for_idle();

        // The dark picture is the last choice but one.
        app.send("e\x1b[F\x1b[A\r").wait_for("Saved");
        let saved = std::fs::read_dir(&folder).unwrap().next().unwrap().unwrap();

        let path = format!("{}/assets/{}.svg", env!("CARGO_MANIFEST_DIR"), picture.name);
        std::fs::copy(saved.path(), path).unwrap();
    }
}

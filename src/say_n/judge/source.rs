//! What to do with a source file that was given in place of a program.

use std::path::Path;

use crate::text::escaped;

/// How a language's source comes to run.
enum Route {
    /// The command that goes before the file.
    Interpreted(&'static str),
    /// A compiler that takes `-o PROGRAM FILE`.
    Compiled(&'static str),
}

fn route(extension: &str) -> Option<Route> {
    use Route::{Compiled, Interpreted};

    Some(match extension {
        "py" => Interpreted("python3"),
        "rb" => Interpreted("ruby"),
        "js" | "mjs" => Interpreted("node"),
        "pl" => Interpreted("perl"),
        "php" => Interpreted("php"),
        "lua" => Interpreted("lua"),
        "jl" => Interpreted("julia"),
        "sh" | "bash" => Interpreted("bash"),
        "java" => Interpreted("java"),
        "jar" => Interpreted("java -jar"),
        "c" => Compiled("cc -O2"),
        "cc" | "cpp" | "cxx" => Compiled("c++ -O2"),
        "rs" => Compiled("rustc -O"),
        "go" => Compiled("go build"),
        "hs" => Compiled("ghc -O"),
        "f90" => Compiled("gfortran -O2"),
        _ => return None,
    })
}

/// What to run instead, if `file` exists and is named as source is.
pub(super) fn advice_on_source(file: &Path) -> Option<String> {
    let route = route(&file.extension()?.to_str()?.to_ascii_lowercase())?;
    if !file.is_file() {
        return None;
    }

    let source = shell_word(file);
    let remedy = match route {
        Route::Interpreted(interpreter) => format!("after the --, write `{interpreter} {source}`"),
        Route::Compiled(compiler) => {
            let program = shell_word(&Path::new(".").join(file.file_stem()?));
            format!(
                "compile it first, as with `{compiler} -o {program} {source}`, \
                 and judge `{program}`"
            )
        }
    };
    Some(format!("it is a source file, not a program; {remedy}"))
}

fn shell_word(path: &Path) -> String {
    let text = escaped(&path.to_string_lossy());
    shlex::try_quote(&text).map_or_else(|_| text.to_string(), String::from)
}

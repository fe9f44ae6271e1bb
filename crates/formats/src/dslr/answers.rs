//! Command strings, one on each line.

use std::io::{self, Write};

use statewalk_dslr::{Commands, Route};

use crate::{AnswerError, quoted};

/// Writes each route on a line.
///
/// # Errors
///
/// If writing fails.
pub fn write_answers(mut out: impl Write, routes: &[Route]) -> io::Result<()> {
    let mut text = Vec::new();
    for routes in routes.chunks(8_192) {
        text.clear();
        for route in routes {
            route.append_to(&mut text);
            text.push(b'\n');
        }
        out.write_all(&text)?;
    }
    Ok(())
}

/// Reads one of [`Output::lines`](crate::Output::lines).
///
/// # Errors
///
/// If it holds anything but `D`, `S`, `L` and `R`.
pub fn read_answer(line: &str) -> Result<Commands, AnswerError> {
    line.parse().map_err(|error: statewalk_dslr::CommandsError| {
        let reads = |text: &str| text.parse::<Commands>().is_ok();
        let numbered = line.strip_prefix('#').and_then(|rest| rest.split_once(' '));
        let cause = if reads(&line.to_ascii_uppercase()) {
            "is in lower case, but commands are the capitals D, S, L and R".to_owned()
        } else if reads(&line.replace([' ', '\t'], "")) {
            "has spaces before or between its commands".to_owned()
        } else if numbered.is_some_and(|(_, answer)| reads(answer)) {
            "has a case number, which this problem's answers do not".to_owned()
        } else {
            let found = quoted(&error.found().to_string());
            let strays = line.chars().filter(|&c| !"DSLR".contains(c)).count();
            match strays * 2 > line.chars().count() && line.len() > 1 {
                true => format!("looks like a debug print: {found} is no command"),
                false => format!("is not an answer: {found} is no command"),
            }
        };
        AnswerError::new(line, cause)
    })
}

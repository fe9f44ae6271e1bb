//! `YES` or `NO` on each line, numbered in the `swea` form.

use std::io::{self, Write};

use super::Form;
use crate::AnswerError;

/// Writes whether each program can halt, as the answers of `form`.
///
/// # Errors
///
/// If writing fails.
pub fn write_answers(mut out: impl Write, form: Form, answers: &[bool]) -> io::Result<()> {
    let (mut text, mut number, mut case) = (Vec::new(), itoa::Buffer::new(), 0usize);
    for answers in answers.chunks(4_096) {
        text.clear();
        for &halts in answers {
            case += 1;
            if form == Form::Swea {
                text.push(b'#');
                text.extend_from_slice(number.format(case).as_bytes());
                text.push(b' ');
            }
            text.extend_from_slice(if halts { b"YES\n" } else { b"NO\n" });
        }
        out.write_all(&text)?;
    }
    Ok(())
}

/// Reads one of [`Output::lines`](crate::Output::lines) as the answer to `case`, counted from 1.
///
/// # Errors
///
/// If it is not exactly an answer of `form` to that case.
pub fn read_answer(line: &str, form: Form, case: usize) -> Result<bool, AnswerError> {
    let label = if form == Form::Swea { format!("#{case} ") } else { String::new() };
    match line.strip_prefix(&label) {
        Some("YES") => return Ok(true),
        Some("NO") => return Ok(false),
        _ => {}
    }

    let upper = line.to_ascii_uppercase();
    let before = upper.strip_suffix("YES").or_else(|| upper.strip_suffix("NO"));
    let number = |text: &str| crate::numbers::whole(text.strip_prefix('#')?.trim_end());
    let cause = match before {
        Some(before) if before == label => "has lower case",
        Some(before) if before.trim() == label.trim() => "has the wrong spaces",
        Some("") => "lacks the case number",
        Some(before) if number(before).is_some() && label.is_empty() => "has a case number",
        Some(before) if number(before).is_some() => "has the wrong case number",
        Some(_) => "has the wrong text before the answer",
        None if line.starts_with(&label) && !label.is_empty() => "does not end in YES or NO",
        None => "looks like a debug print",
    };
    Err(AnswerError::new(line, format!("{cause}: the answer is `{label}YES` or `{label}NO`")))
}

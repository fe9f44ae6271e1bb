//! The tolerant reader of pairs. The first data line decides whether there is a count.

use statewalk_dslr::{Pair, Register};

use crate::line::{Line, SEPARATORS};
use crate::lines::Lines;
use crate::numbers::{self, Count};
use crate::{Error, quoted};

const LAYOUT: &str = "write the number of cases, then one pair such as `1234 3412` on each line";

/// The pairs of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pairs: Vec<Pair>,
    note: Option<String>,
}

impl Input {
    /// The pairs, in order.
    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    /// One line on the text that was skipped and the visible symbols that were changed, if any.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    pub(super) fn read(text: &str) -> Result<Self, Error> {
        let mut lines = Lines::new(text);
        let first = lines.first(LAYOUT)?;
        let pairs = match numbers::two_numbers(&first) {
            Some(_) => uncounted(&first, &mut lines)?,
            None => counted(&first, &mut lines)?,
        };
        Ok(Self { pairs, note: lines.note() })
    }
}

fn uncounted(first: &Line<'_>, lines: &mut Lines<'_>) -> Result<Vec<Pair>, Error> {
    let mut pairs = vec![pair(first, 1)?];
    let mut commas = false;
    loop {
        take_clean(lines, &mut pairs, usize::MAX);
        let case = pairs.len() + 1;
        let Some(line) = lines.next_in(case)? else { break };
        commas |= line.text().contains(',');
        pairs.push(pair(&line, case)?);
    }
    // `1,000` above exactly a thousand pairs that have no comma is no coincidence.
    let rest = pairs.len() - 1;
    if !commas && rest >= 1_000 && first.text() == format!("{},{:03}", rest / 1_000, rest % 1_000) {
        return Err(thousands_mark(first));
    }
    Ok(pairs)
}

fn counted(first: &Line<'_>, lines: &mut Lines<'_>) -> Result<Vec<Pair>, Error> {
    if first.text().contains(SEPARATORS) {
        pair(first, 1)?;
    }
    let count = Count::read(first, LAYOUT)?;
    let mut pairs = Vec::new();
    let mut half: Option<(Register, Line<'_>)> = None;
    let (mut next, mut skip) = (Some(first.clone()), count.word().len());

    while let Some(line) = next {
        let text = &line.text()[std::mem::take(&mut skip)..];
        if text.contains(SEPARATORS) {
            if let Some((_, line)) = half {
                return Err(half_a_pair(&line, pairs.len() + 1));
            }
            if pairs.len() == count.cases {
                return Err(count.too_low(&line, text));
            }
            pairs.push(pair(&line, pairs.len() + 1)?);
        } else if !text.is_empty() {
            let mut from = half.take().map(|(from, _)| from);
            for word in text.split_ascii_whitespace() {
                if pairs.len() == count.cases {
                    return Err(count.too_low(&line, word));
                }
                let value = register(&line, word, pairs.len() + 1)?;
                match from.take() {
                    Some(from) => pairs.push((from, value)),
                    None => from = Some(value),
                }
            }
            half = from.map(|from| (from, line));
        }

        if half.is_none() {
            take_clean(lines, &mut pairs, count.cases);
        }
        let among_cases = half.is_some() || (1..count.cases).contains(&pairs.len());
        next = if among_cases { lines.next_in(pairs.len() + 1)? } else { lines.next_past_prose() };
    }

    match half {
        Some((_, line)) => Err(half_a_pair(&line, pairs.len() + 1)),
        None if pairs.len() < count.cases => Err(count.too_high(pairs.len())),
        None => Ok(pairs),
    }
}

/// Takes lines that are already in the contest's layout, until there are `most` pairs.
fn take_clean(lines: &mut Lines<'_>, pairs: &mut Vec<Pair>, most: usize) {
    while pairs.len() < most
        && let Some((values, length)) = numbers::clean_pair(lines.rest())
        && let [Ok(from), Ok(to)] = values.map(Register::new)
    {
        pairs.push((from, to));
        lines.advance(length);
    }
}

/// Reads a line that must be one whole pair.
fn pair(line: &Line<'_>, case: usize) -> Result<Pair, Error> {
    let text = line.text();
    if let Some([from, to]) = numbers::two_words(line) {
        return Ok((register(line, &text[from], case)?, register(line, &text[to], case)?));
    }
    let in_number = |around: &[u8]| matches!(around, [b'0'..=b'9', b',', rest @ ..] if rest.iter().all(u8::is_ascii_digit));
    if text.as_bytes().windows(5).any(in_number) {
        return Err(thousands_mark(line));
    }
    let message = format!("case {case} should be two numbers, but this line is {}", quoted(text));
    Err(line.error(text, message, "write one pair on each line, split by spaces or by one comma"))
}

fn register(line: &Line<'_>, word: &str, case: usize) -> Result<Register, Error> {
    word.parse().map_err(|_| {
        let message =
            |found| format!("case {case} should have numbers from 0 to 9999, not {found}");
        numbers::not_whole(
            line,
            word,
            message,
            "a register holds four digits, with no sign or point",
        )
    })
}

fn thousands_mark(line: &Line<'_>) -> Error {
    let message = format!("a comma in {} may be a thousands mark", quoted(line.text()));
    line.error(line.text(), message, "write 2718 for 2,718, and one pair on each line")
}

fn half_a_pair(line: &Line<'_>, case: usize) -> Error {
    let word = line.text().rsplit(' ').next().unwrap_or_default();
    let message = format!("case {case} should be two numbers, but has only {}", quoted(word));
    line.error(word, message, "add the missing number, which may belong to an earlier line")
}

/// Whether a file that is no grid input is likely to be this problem's.
pub(crate) fn resembles(text: &str) -> bool {
    // A grid file that is cut off after a size is also a count and a pair, but of small numbers.
    let large = |(from, to): &Pair| from.max(to).value() > 20;
    Input::read(text).is_ok_and(|input| input.pairs.len() > 2 || input.pairs.iter().any(large))
}

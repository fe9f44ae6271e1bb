//! Telling that a refused file belongs to the other problem. Only this file uses both parsers.

use statewalk_dslr::Pair;
use statewalk_grid::Symbol;
use statewalk_words::message;

use crate::grid::parser::Parser;
use crate::grid::{Edition, Form};
use crate::{Error, Hint, dslr};

/// `error` is why `text` is no DSLR input.
pub(crate) fn instead_of_pairs(text: &str, error: Error) -> Error {
    if resembles_programs(text) { blame(error, "grid", Hint::GridInput) } else { error }
}

/// `error` is why `text` is no grid input.
pub(crate) fn instead_of_programs(text: &str, error: Error) -> Error {
    if resembles_pairs(text) { blame(error, "dslr", Hint::DslrInput) } else { error }
}

fn blame(error: Error, problem: &str, hint: Hint) -> Error {
    error.with_fault(|fault| message!("input-of-other-problem", problem, fault)).with_hint(hint)
}

fn resembles_pairs(text: &str) -> bool {
    // A grid file that is cut off after a size is also a count and a pair, but of small numbers.
    let longest_side = *Edition::Swea.sides().end();
    let large = |&(from, to): &Pair| usize::from(from.max(to)) > longest_side;
    dslr::Input::read(text)
        .is_ok_and(|input| input.pairs().len() > 2 || input.pairs().iter().any(large))
}

fn resembles_programs(text: &str) -> bool {
    let Ok(mut parser) = Parser::new(text, None) else { return false };
    // A mistyped number is a row of digits, signs and points too.
    let numeric = |symbol: &Symbol| matches!(symbol.to_char(), '0'..='9' | '-' | '+' | '.');
    loop {
        match parser.next_program() {
            Ok(Some(program)) if program.symbols().iter().all(numeric) => {}
            Ok(Some(_)) => return true,
            Ok(None) => return parser.form() == Form::Swea,
            Err(_) => return false,
        }
    }
}

//! The libraries, as the page's scripts call them. Each function takes text and gives JSON, with
//! its words already in the visitor's language. The judge is a module of its own, in `worker`.

mod pasted;
mod play;
mod take_home;
mod words;

use serde_json::{Value, json};
use statewalk_cases::{Contest, ProblemKind};
use statewalk_explain::Explainer;
use statewalk_judge::runner::{Error, Source};
use statewalk_words::{Locale, message};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

fn locale(tag: &str) -> Locale {
    Locale::of_tag(tag).unwrap_or_default()
}

fn contest(name: &str) -> Result<&'static Contest, JsError> {
    Contest::ALL.iter().find(|it| it.name == name).ok_or_else(|| JsError::new("no such contest"))
}

/// The languages and the contests that there are to choose from.
#[wasm_bindgen]
pub fn choices() -> String {
    let language =
        |it: Locale| json!({ "name": it.name(), "title": message!("site-language-name").text(it) });
    let contest = |it: &Contest| {
        let problem = if it.problem == ProblemKind::Dslr { "dslr" } else { "grid" };
        json!({ "name": it.name, "title": it.title, "problem": problem })
    };
    let languages = Value::from_iter(Locale::all().map(language));
    let contests = Value::from_iter(Contest::ALL.iter().map(contest));
    json!({ "languages": languages, "contests": contests }).to_string()
}

/// The pieces of every fixed text of the page, by its id.
#[wasm_bindgen]
pub fn words(language: &str) -> String {
    let explainer = Explainer::new(locale(language));
    Value::from_iter(words::all().iter().map(|it| (it.id(), explainer.pieces(it)))).to_string()
}

/// The note on a gap of `count` steps in a trace.
#[wasm_bindgen(js_name = stepsLeftOut)]
pub fn steps_left_out(language: &str, count: usize) -> String {
    message!("site-steps-left-out", count).text(locale(language)).into_owned()
}

/// The `text` of a program's file as people save it, and its `language` if its name tells. A
/// notebook's text is its code cells. It is nothing if the file cannot be read.
#[wasm_bindgen(js_name = readProgram)]
pub fn read_program(name: &str, bytes: &[u8]) -> Option<String> {
    let text = statewalk_formats::decode(bytes).ok()?;
    let program = match Source::from_bytes(name, text.as_bytes(), None) {
        Ok(source) if source.parts().is_empty() => {
            json!({ "text": text, "language": source.language().name() })
        }
        Ok(notebook) => json!({ "text": notebook.text(), "language": notebook.language().name() }),
        Err(Error::Notebook(_)) => return None,
        Err(_) => json!({ "text": text }),
    };
    Some(program.to_string())
}

/// The answers to an `input`, or its error. `attempt` is the visitor's own string of commands.
#[wasm_bindgen]
pub fn play(language: &str, problem: &str, input: &str, attempt: &str) -> String {
    let played = match problem {
        "dslr" => play::dslr(locale(language), input, attempt),
        _ => play::grid(locale(language), input),
    };
    json!(played).to_string()
}

/// The page that plays the case at `index` of an `input`. If it `is_test`, its answer is headed as
/// the right one, so that it is not taken for the visitor's.
#[wasm_bindgen]
pub fn player(
    language: &str,
    problem: &str,
    input: &str,
    attempt: &str,
    index: usize,
    is_test: bool,
) -> Option<String> {
    match problem {
        "dslr" => play::dslr_page(locale(language), input, index, attempt),
        _ => play::grid_page(locale(language), input, index, is_test),
    }
}

/// The `name` and the `input` of each test to run at home.
///
/// # Errors
///
/// If there is no such contest.
#[wasm_bindgen(js_name = takeHome)]
pub fn take_home(contest_name: &str) -> Result<String, JsError> {
    Ok(json!(take_home::tests(contest(contest_name)?)).to_string())
}

/// What the pasted `output` for the `test` of [`take_home()`] with this name shows.
///
/// # Errors
///
/// If there is no such contest or test.
#[wasm_bindgen]
pub fn mark(
    language: &str,
    contest_name: &str,
    test: &str,
    output: &str,
) -> Result<String, JsError> {
    let marked = take_home::mark(locale(language), contest(contest_name)?, test, output);
    Ok(json!(marked.ok_or_else(|| JsError::new("no such test"))?).to_string())
}

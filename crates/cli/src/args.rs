//! The command line, as `clap` definitions. A doc comment here would become help text in English.

pub(crate) mod help;
mod hosting;
pub(crate) mod usage;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use statewalk_cases::Contest;
use statewalk_dslr::{Commands, Register};
use statewalk_formats::grid::Form;
use statewalk_grid::Heading;
use statewalk_judge::runner::Language;
use statewalk_words::message;

use crate::{locale, values};
use help::{examples, said, usages};
pub(crate) use hosting::{Check, Export, Validate};

pub(crate) const DEFAULT_BUDGET: &str = "120";

#[derive(Parser)]
#[command(about = said(message!("help-statewalk")))]
#[command(name = "statewalk", bin_name = "statewalk", version, arg = locale::flag())]
#[command(after_help = examples(&[
    "dslr solve input.txt",
    "grid explain input.txt --case 3",
    "grid judge solution.py",
]))]
// Building only the chosen command saves a tenth of a small run.
#[command(defer = true)]
pub(crate) enum Cli {
    #[command(about = said(message!("help-dslr")))]
    #[command(subcommand, after_help = examples(&[
        "dslr explain 1234 3412",
        "dslr judge solution.cpp",
    ]))]
    Dslr(DslrCommand),
    #[command(about = said(message!("help-grid")))]
    #[command(subcommand, after_help = examples(&[
        "grid solve input.txt",
        "grid judge Solution.java",
    ]))]
    Grid(GridCommand),
    #[command(about = said(message!("help-completions")))]
    #[command(after_help = examples(&[
        "completions bash > ~/.local/share/bash-completion/completions/statewalk",
    ]))]
    Completions {
        #[arg(help = said(message!("help-shell")))]
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum DslrCommand {
    #[command(about = said(message!("help-solve")))]
    #[command(after_help = examples(&["dslr solve input.txt"]))]
    Solve(Solve),
    #[command(about = said(message!("help-validate")))]
    #[command(after_help = examples(&["dslr validate tests/01.in"]))]
    Validate(With<Validate, DslrContest>),
    #[command(about = said(message!("help-dslr-explain")))]
    #[command(after_help = examples(&[
        "dslr explain 1234 3412 --all",
        "dslr explain 123 1230 --try DSL",
        "dslr explain 0 2 --svg routes.svg",
        "dslr explain 1 2024 --search --html page.html",
    ]))]
    Explain(ExplainRoute),
    #[command(about = said(message!("help-judge")))]
    #[command(override_usage = usages([
        "statewalk dslr judge [OPTIONS] <SOURCE>",
        "statewalk dslr judge [OPTIONS] -- <COMMAND>...",
    ]))]
    #[command(after_help = examples(&[
        "dslr judge solution.py --html report.html",
        "dslr judge solution.py --language pypy --input failing.txt",
        "dslr judge --save failing.txt -- ./a.out",
    ]))]
    Judge(With<Judge, DslrContest>),
    #[command(about = said(message!("help-grade")))]
    #[command(after_help = examples(&[
        "dslr grade submissions",
        "dslr grade submissions --csv marks.csv --html class.html",
        "dslr grade --students class.zip --roster roster.csv --feedback pages",
    ]))]
    Grade(With<Grade, DslrContest>),
    #[command(about = said(message!("help-dslr-check")))]
    #[command(override_usage = usages([
        "statewalk dslr check [OPTIONS] <INPUT> <OUTPUT> [ANSWER [REPORT [-appes]]]",
        "statewalk dslr check --kattis <INPUT> <ANSWER> <FEEDBACK_DIR> [FLAGS]...",
    ]))]
    #[command(after_help = examples(&["dslr check 01.in mine.out"]))]
    Check(Check),
    #[command(about = said(message!("help-generate")))]
    #[command(after_help = examples(&["dslr generate --family boundary --cases 100 --seed 7"]))]
    Generate(With<Generate, DslrContest>),
    #[command(about = said(message!("help-export")))]
    #[command(after_help = examples(&["dslr export tests", "dslr export --kattis dslr"]))]
    Export(With<Export, DslrContest>),
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum GridCommand {
    #[command(about = said(message!("help-solve")))]
    #[command(after_help = examples(&["grid solve input.txt"]))]
    Solve(With<Solve, AnyForm>),
    #[command(about = said(message!("help-validate")))]
    #[command(after_help = examples(&["grid validate --format aoj tests/01.in"]))]
    Validate(With<Validate, GridContest>),
    #[command(about = said(message!("help-grid-explain")))]
    #[command(after_help = examples(&[
        "grid explain input.txt",
        "grid explain input.txt --case 3 --search --svg run.svg",
        "grid explain input.txt --html page.html",
    ]))]
    Explain(ExplainGrid),
    #[command(about = said(message!("help-run")))]
    #[command(after_help = examples(&[r#"grid run input.txt --case 3 --choices ">v<" --trace"#]))]
    Run(RunGrid),
    #[command(about = said(message!("help-judge")))]
    #[command(override_usage = usages([
        "statewalk grid judge [OPTIONS] <SOURCE>",
        "statewalk grid judge [OPTIONS] -- <COMMAND>...",
    ]))]
    #[command(after_help = examples(&[
        "grid judge Solution.java --html report.html",
        "grid judge --format aoj -- ./a.out",
    ]))]
    Judge(With<Judge, GridContest>),
    #[command(about = said(message!("help-grade")))]
    #[command(after_help = examples(&[
        "grid grade submissions",
        "grid grade submissions --csv marks.csv --html class.html",
        "grid grade --students class.zip --roster roster.csv --feedback pages",
    ]))]
    Grade(With<Grade, GridContest>),
    #[command(about = said(message!("help-grid-check")))]
    #[command(override_usage = usages([
        "statewalk grid check [OPTIONS] <INPUT> <OUTPUT> [ANSWER [REPORT [-appes]]]",
        "statewalk grid check [OPTIONS] --kattis <INPUT> <ANSWER> <FEEDBACK_DIR> [FLAGS]...",
    ]))]
    #[command(after_help = examples(&["grid check 01.in mine.out"]))]
    Check(With<Check, AnyForm>),
    #[command(about = said(message!("help-generate")))]
    #[command(after_help = examples(&["grid generate --family needle --cases 69 --seed 7"]))]
    Generate(With<Generate, GridContest>),
    #[command(about = said(message!("help-export")))]
    #[command(after_help = examples(&["grid export tests", "grid export --kattis halting"]))]
    Export(With<Export, GridContest>),
}

// Arguments that both problems take, with the problem's own `--format`.
#[derive(Args)]
pub(crate) struct With<A: Args, F: Args> {
    #[command(flatten)]
    pub(crate) args: A,
    #[command(flatten)]
    pub(crate) format: F,
}

#[derive(Args)]
pub(crate) struct AnyForm {
    #[arg(long = "format", value_name = "FORMAT", help = said(message!("help-any-form")))]
    #[arg(value_parser = PossibleValuesParser::new(["swea", "aoj", "bare"]).map(|name| match &*name {
        "swea" => Form::Swea,
        "aoj" => Form::Aoj,
        _ => Form::Bare,
    }))]
    pub(crate) form: Option<Form>,
}

type DslrContest = ContestForm<true>;
type GridContest = ContestForm<false>;

#[derive(Args)]
pub(crate) struct ContestForm<const IS_DSLR: bool> {
    #[arg(help = said(message!("help-contest")))]
    #[arg(long = "format", value_name = "FORMAT", value_parser = values::contest(IS_DSLR))]
    #[arg(default_value = values::contest_names(IS_DSLR)[0])]
    // Help leaves it out while there is nothing to choose.
    #[arg(hide = values::contest_names(IS_DSLR).len() == 1)]
    pub(crate) contest: &'static Contest,
}

#[derive(Args)]
pub(crate) struct Solve {
    #[arg(help = said(message!("help-file")))]
    pub(crate) file: Option<PathBuf>,
    #[arg(long, value_name = "N", help = said(message!("help-threads")))]
    pub(crate) threads: Option<NonZero<usize>>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct ExplainRoute {
    #[arg(value_name = "A", value_parser = values::register, help = said(message!("help-from")))]
    pub(crate) from: Register,
    #[arg(value_name = "B", value_parser = values::register, help = said(message!("help-to")))]
    pub(crate) to: Register,
    #[arg(long, help = said(message!("help-all")))]
    pub(crate) all: bool,
    #[arg(help = said(message!("help-try")))]
    #[arg(long = "try", value_name = "COMMANDS", value_parser = values::commands)]
    pub(crate) attempt: Option<Commands>,
    #[arg(long, help = said(message!("help-search")))]
    pub(crate) search: bool,
    #[arg(long, value_name = "FILE", help = said(message!("help-dslr-svg")))]
    pub(crate) svg: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = said(message!("help-dslr-html")))]
    pub(crate) html: Option<PathBuf>,
    #[arg(long, help = said(message!("help-json")))]
    pub(crate) json: bool,
}

// Where the programs to explain or run come from.
#[derive(Args)]
pub(crate) struct Programs {
    #[arg(help = said(message!("help-file")))]
    pub(crate) file: Option<PathBuf>,
    #[arg(help = said(message!("help-input-text")))]
    #[arg(long, value_name = "TEXT", conflicts_with = "file")]
    pub(crate) input_text: Option<String>,
    #[arg(long, value_name = "N", help = said(message!("help-case")))]
    pub(crate) case: Option<NonZero<usize>>,
    #[command(flatten)]
    pub(crate) format: AnyForm,
}

#[derive(Args)]
pub(crate) struct ExplainGrid {
    #[command(flatten)]
    pub(crate) programs: Programs,
    #[arg(long, help = said(message!("help-search")))]
    pub(crate) search: bool,
    #[arg(long, value_name = "FILE", help = said(message!("help-grid-svg")))]
    pub(crate) svg: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = said(message!("help-grid-html")))]
    pub(crate) html: Option<PathBuf>,
    #[arg(long, help = said(message!("help-json-cases")))]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct RunGrid {
    #[command(flatten)]
    pub(crate) programs: Programs,
    #[arg(help = said(message!("help-choices")))]
    // The full path keeps clap from reading `Vec` as "may be given many times".
    #[arg(long, value_name = "ARROWS", value_parser = values::arrows, conflicts_with = "seed")]
    pub(crate) choices: Option<std::vec::Vec<Heading>>,
    #[arg(long, value_name = "N", help = said(message!("help-run-seed")))]
    pub(crate) seed: Option<u64>,
    #[arg(help = said(message!("help-max-steps")))]
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    pub(crate) max_steps: u64,
    #[arg(long, help = said(message!("help-trace")))]
    pub(crate) trace: bool,
    #[arg(long, help = said(message!("help-json-lines")))]
    pub(crate) json: bool,
}

// What a solution is judged under.
#[derive(Args)]
pub(crate) struct Conditions {
    #[arg(long, value_name = "N", default_value_t = 0, help = said(message!("help-judge-seed")))]
    pub(crate) seed: u64,
    #[arg(help = said(message!("help-time-limit")))]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub(crate) time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", help = said(message!("help-memory-limit")))]
    pub(crate) memory_limit: Option<NonZero<u32>>,
    #[arg(help = said(message!("help-budget")))]
    #[arg(long, value_name = "SECONDS", default_value = DEFAULT_BUDGET, value_parser = values::seconds)]
    pub(crate) budget: Duration,
    #[arg(long, help = said(message!("help-unconfined")))]
    pub(crate) unconfined: bool,
}

#[derive(Args)]
pub(crate) struct Judge {
    #[arg(help = said(message!("help-source")))]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub(crate) source: Option<PathBuf>,
    #[arg(last = true, help = said(message!("help-command")))]
    pub(crate) command: Vec<OsString>,
    #[arg(help = said(message!("help-language")))]
    #[arg(long, value_name = "NAME", value_parser = values::language(), conflicts_with = "command")]
    pub(crate) language: Option<Language>,
    #[arg(long = "input", value_name = "FILE", help = said(message!("help-try-first")))]
    pub(crate) inputs: Vec<PathBuf>,
    #[arg(long, value_name = "TEXT", help = said(message!("help-try-text-first")))]
    pub(crate) input_text: Option<String>,
    #[command(flatten)]
    pub(crate) conditions: Conditions,
    #[arg(long, value_name = "FILE", help = said(message!("help-save")))]
    pub(crate) save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = said(message!("help-judge-html")))]
    pub(crate) html: Option<PathBuf>,
    #[arg(long, help = said(message!("help-json")))]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Grade {
    #[arg(value_name = "PATH", help = said(message!("help-paths")))]
    #[arg(required_unless_present = "students", conflicts_with = "students")]
    pub(crate) paths: Vec<PathBuf>,
    #[arg(long, value_name = "PATH", help = said(message!("help-students")))]
    pub(crate) students: Option<PathBuf>,
    #[arg(help = said(message!("help-roster")))]
    #[arg(long, value_name = "FILE", requires = "students", conflicts_with = "paths")]
    pub(crate) roster: Option<PathBuf>,
    #[arg(help = said(message!("help-grade-language")))]
    #[arg(long, value_name = "NAME", value_parser = values::language())]
    pub(crate) language: Option<Language>,
    #[arg(long, value_name = "N", help = said(message!("help-jobs")))]
    pub(crate) jobs: Option<NonZero<usize>>,
    #[command(flatten)]
    pub(crate) conditions: Conditions,
    #[arg(long, value_name = "FILE", help = said(message!("help-csv")))]
    pub(crate) csv: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = said(message!("help-grade-html")))]
    pub(crate) html: Option<PathBuf>,
    #[arg(help = said(message!("help-gradebook")))]
    #[arg(long, value_name = "FILE", requires = "roster", conflicts_with = "paths")]
    pub(crate) gradebook: Option<PathBuf>,
    #[arg(long, value_name = "PATH", help = said(message!("help-feedback")))]
    pub(crate) feedback: Option<PathBuf>,
    #[arg(long, help = said(message!("help-json-solutions")))]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Generate {
    #[arg(long, value_name = "NAME", help = said(message!("help-family")))]
    pub(crate) family: Option<String>,
    #[arg(long, value_name = "N", help = said(message!("help-cases")))]
    pub(crate) cases: Option<usize>,
    #[arg(long, value_name = "N", default_value_t = 0, help = said(message!("help-generate-seed")))]
    pub(crate) seed: u64,
    #[arg(long, help = said(message!("help-list")))]
    pub(crate) list: bool,
}

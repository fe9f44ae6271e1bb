//! The command line, as `clap` definitions. Doc comments here are the help text.

use std::num::NonZero;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use statewalk_formats::grid::{Contest, Form};

macro_rules! examples {
    ($($line:literal),+) => { concat!("Examples:", $("\n  statewalk ", $line),+) };
}

/// Solves, explains and judges two state-space problems: DSLR, and halting of grid programs
#[derive(Parser)]
#[command(name = "statewalk", bin_name = "statewalk", version)]
#[command(after_help = examples!("dslr solve input.txt", "grid explain input.txt --case 3", "grid judge solution.py"))]
pub(crate) enum Cli {
    /// The shortest string of D, S, L and R between two 4-digit registers (Baekjoon 9019)
    #[command(subcommand, after_help = examples!("dslr explain 1234 3412", "dslr judge solution.cpp"))]
    Dslr(DslrCommand),
    /// Whether a Befunge-like grid program can halt (SWEA 1824, AOJ 2262)
    #[command(subcommand, after_help = examples!("grid solve input.txt", "grid judge Solution.java"))]
    Grid(GridCommand),
    /// Print shell completions
    #[command(after_help = examples!("completions bash > ~/.local/share/bash-completion/completions/statewalk"))]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
pub(crate) enum DslrCommand {
    /// Answer in the contest's format
    #[command(after_help = examples!("dslr solve input.txt"))]
    Solve(Solve),
    /// Hold a file to the contest's exact layout and limits
    #[command(after_help = examples!("dslr validate tests/01.in"))]
    Validate(Validate),
}

#[derive(Subcommand)]
pub(crate) enum GridCommand {
    /// Answer in the contest's format
    #[command(after_help = examples!("grid solve input.txt"))]
    Solve(With<Solve, AnyForm>),
    /// Hold a file to the contest's exact layout and limits
    #[command(after_help = examples!("grid validate --format aoj tests/01.in"))]
    Validate(With<Validate, ContestForm>),
}

/// Arguments that both problems take, with the grid's `--format`.
#[derive(Args)]
pub(crate) struct With<A: Args, F: Args> {
    #[command(flatten)]
    pub(crate) args: A,
    #[command(flatten)]
    pub(crate) format: F,
}

#[derive(Args)]
pub(crate) struct AnyForm {
    /// The form of the input [default: decided by its first lines]
    #[arg(long = "format", value_name = "FORMAT")]
    #[arg(value_parser = PossibleValuesParser::new(["swea", "aoj", "bare"]).map(|name| match &*name {
        "swea" => Form::Swea,
        "aoj" => Form::Aoj,
        _ => Form::Bare,
    }))]
    pub(crate) form: Option<Form>,
}

#[derive(Args)]
pub(crate) struct ContestForm {
    /// The contest: swea has a count and many cases, aoj has one case
    #[arg(long = "format", value_name = "FORMAT", default_value = "swea")]
    #[arg(value_parser = PossibleValuesParser::new(["swea", "aoj"]).map(|name| match &*name {
        "swea" => Contest::Swea,
        _ => Contest::Aoj,
    }))]
    pub(crate) contest: Contest,
}

#[derive(Args)]
pub(crate) struct Solve {
    /// The input [default: standard input]
    pub(crate) file: Option<PathBuf>,
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    pub(crate) threads: Option<NonZero<usize>>,
}

#[derive(Args)]
pub(crate) struct Validate {
    /// The input [default: standard input]
    pub(crate) file: Option<PathBuf>,
    /// Exit with 42 if valid and 43 if not, as a Kattis input validator
    #[arg(long)]
    pub(crate) kattis: bool,
}

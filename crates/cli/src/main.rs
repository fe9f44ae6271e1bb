//! The `statewalk` command: arguments, files, the terminal and exit codes.

mod args;
mod check;
mod explain;
mod export;
mod failure;
mod files;
mod generate;
mod grade;
mod invocation;
mod judge;
mod locale;
mod next_steps;
mod programs;
mod progress;
mod replay;
mod run;
mod shell;
mod signals;
mod solve;
mod target;
mod terminal;
mod validate;
mod values;

use std::process::ExitCode;

use clap::{FromArgMatches, Parser, Subcommand};
use statewalk_words::Locale;

use args::{Cli, DslrCommand, GridCommand, With};
use failure::Failure;

fn main() -> ExitCode {
    statewalk_judge::runner::prepare_confinement();
    let outcome = match Cli::try_parse().or_else(|_| parse_with_help()) {
        Ok(cli) => dispatch(cli),
        Err(help) if !help.use_stderr() => {
            terminal::print_styled([help.render().ansi().to_string()]).map(|()| 0)
        }
        Err(usage) => Err(usage.into()),
    };
    ExitCode::from(outcome.unwrap_or_else(|failure| {
        terminal::error(&failure);
        // In testlib's convention 2 means a malformed output, so `check` fails with 3.
        if is_checking() { 3 } else { 2 }
    }))
}

fn parse_with_help() -> Result<Cli, clap::Error> {
    Cli::from_arg_matches(&args::help::command(terminal::locale()).try_get_matches()?)
}

/// Whether the command is `check`, even if the arguments did not parse.
fn is_checking() -> bool {
    let is_command = |word: &String| GridCommand::has_subcommand(word);
    let mut words = std::env::args_os().skip(1).filter_map(|word| word.into_string().ok());
    words.find(is_command).is_some_and(|command| command == "check")
}

/// Runs the command, and returns its exit code.
fn dispatch(cli: Cli) -> Result<u8, Failure> {
    match cli {
        Cli::Dslr(command) => match command {
            DslrCommand::Solve(args) => solve::dslr(&args),
            DslrCommand::Validate(With { args, format }) => validate::run(format.contest, &args),
            DslrCommand::Explain(args) => explain::dslr(&args),
            DslrCommand::Judge(With { args, format }) => judge::run(format.contest, &args),
            DslrCommand::Grade(With { args, format }) => grade::run(format.contest, &args),
            DslrCommand::Check(args) => check::dslr(&args),
            DslrCommand::Generate(With { args, format }) => generate::print(format.contest, &args),
            DslrCommand::Export(With { args, format }) => export::run(format.contest, &args),
        },
        Cli::Grid(command) => match command {
            GridCommand::Solve(With { args, format }) => solve::grid(&args, format.form),
            GridCommand::Validate(With { args, format }) => validate::run(format.contest, &args),
            GridCommand::Explain(args) => explain::grid(&args),
            GridCommand::Run(args) => run::run(&args),
            GridCommand::Judge(With { args, format }) => judge::run(format.contest, &args),
            GridCommand::Grade(With { args, format }) => grade::run(format.contest, &args),
            GridCommand::Check(With { args, format }) => check::grid(&args, format.form),
            GridCommand::Generate(With { args, format }) => generate::print(format.contest, &args),
            GridCommand::Export(With { args, format }) => export::run(format.contest, &args),
        },
        Cli::Completions { shell } => {
            // A shell may read the script in another encoding than UTF-8, and ASCII is safe in all.
            let mut command = args::help::command(Locale::ENGLISH);
            // The generator panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command, "statewalk", &mut script);
            terminal::print(|out| out.write_all(&script)).map(|()| 0)
        }
    }
}

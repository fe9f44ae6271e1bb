//! Routes as tables of four-digit values.

use statewalk_dslr::{Command, Commands, Register, Routes};
use statewalk_formats::{counted, quoted};

use crate::style::{FAINT, STRONG, WARNING};

/// No command after the 15th can be the first to stray, so a longer table would add nothing.
const MOST_ROWS: usize = 30;

/// The first shortest route, value by value, and how many there are.
pub fn route(routes: &Routes) -> String {
    let mut text = format!("{STRONG}{}{STRONG:#}\n", headline(routes));
    if routes.first().is_empty() {
        return text;
    }
    match routes.count() {
        1 => put!(text, "No other string is as short."),
        count => put!(
            text,
            "{count} strings are that short; this is the first in the order D < S < L < R."
        ),
    }
    text + "\n" + &table(routes.start(), &Commands::from(routes.first()), |_, _| None)
}

/// Every shortest string, in order, each on a line.
pub fn all(routes: &Routes) -> String {
    let mut text = format!("{STRONG}All shortest strings:{STRONG:#}\n");
    routes.iter().for_each(|route| put!(text, "  {route}"));
    text
}

/// Someone's own `commands`, replayed, with the first one marked that leaves every shortest route.
pub fn attempt(routes: &Routes, commands: &Commands) -> String {
    let (end, stray) = (routes.start().replay(commands), routes.strays_at(commands));
    let verdict = match (end == routes.target(), stray) {
        (true, None) => "is right: it is one of the shortest".to_owned(),
        (true, Some(_)) => {
            let extra = commands.len() - routes.distance(routes.start());
            format!("arrives, but is {} too long", counted(extra, "command"))
        }
        (false, None) => {
            format!(
                "is on a shortest route, but stops at {end:04}, {} short",
                counted(routes.distance(end), "command")
            )
        }
        (false, Some(_)) => format!("ends at {end:04}, not at {:04}", routes.target()),
    };
    let remark = |index, before| {
        let instead: Vec<_> =
            routes.moves(before).map(|(command, _)| command.to_string()).collect();
        (stray == Some(index)).then(|| match instead.is_empty() {
            true => "leaves every shortest route: the target was already reached".to_owned(),
            false => format!("leaves every shortest route; {} stays on one", instead.join(" or ")),
        })
    };
    let shown = quoted(&commands.to_string());
    format!(
        "{STRONG}Your {shown} {verdict}.{STRONG:#}\n\n{}",
        table(routes.start(), commands, remark)
    )
}

pub(super) fn headline(routes: &Routes) -> String {
    let (from, to, route) = (routes.start(), routes.target(), routes.first());
    match route.len() {
        0 => format!("{from:04} is already {to:04}: the answer is the empty string"),
        length => format!("{from:04} to {to:04} takes {}: {route}", counted(length, "command")),
    }
}

/// `remark` is given the index of a command and the register before it.
fn table(
    from: Register,
    commands: &Commands,
    remark: impl Fn(usize, Register) -> Option<String>,
) -> String {
    let mut text =
        format!("{FAINT}  step  command  register{FAINT:#}\n     0           {from:04}\n");
    for (index, (before, command)) in from.trace(commands).zip(commands).enumerate().take(MOST_ROWS)
    {
        let row = format!("{:6}  {command:7}  {:04}", index + 1, command.apply(before));
        match remark(index, before) {
            Some(remark) => put!(text, "{WARNING}{row}  <- {remark}{WARNING:#}"),
            None => put!(text, "{row}  {FAINT}{}{FAINT:#}", effect(command, before)),
        }
    }
    if commands.len() > MOST_ROWS {
        put!(text, "        and {} more", commands.len() - MOST_ROWS);
    }
    text
}

fn effect(command: Command, before: Register) -> &'static str {
    let after = command.apply(before);
    match command {
        Command::D if after < before => "double, modulo 10000",
        Command::D => "double",
        Command::S if after > before => "subtract 1, and wrap",
        Command::S => "subtract 1",
        Command::L => "rotate left",
        Command::R => "rotate right",
    }
}

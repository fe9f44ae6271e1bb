//! The search finds the route, but its commands are printed in reverse or twice, or one is lost.

use std::collections::HashSet;

use statewalk_dslr::Command::{self, D, L, R, S};
use statewalk_words::{Message, message};

use super::{ASSEMBLY, joined_only_by};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::Lab;
use crate::problem::dslr::Dslr;
use crate::report::kind::Kind;

pub(super) const EXPERIMENT: Experiment<Dslr> =
    Experiment::new(run, &[Kind::Backwards, Kind::LostCommand, Kind::Garbled])
        .requiring(&[])
        .establishing(&[ASSEMBLY]);

/// Routes through values of four digits, far from any wrap. Each command is missing from two.
const ROUTES: [(u16, &[Command]); 6] = [
    (1_234, &[D, S]),
    (1_357, &[D, D, S]),
    (2_345, &[S, L]),
    (2_468, &[S, R]),
    (1_357, &[D, L]),
    (1_468, &[D, R]),
];

/// A way to spoil a route while putting it together.
struct Slip {
    printed: fn(&[Command]) -> Vec<Command>,
    finding: fn() -> Finding,
}

const SLIPS: [Slip; 4] = [
    Slip {
        printed: |route| route.iter().rev().copied().collect(),
        finding: || {
            let advice = message!("finding-backwards-advice");
            Finding::new(Kind::Backwards, message!("finding-backwards"), advice)
        },
    },
    Slip { printed: |route| route[1..].to_vec(), finding: || lost(message!("finding-first-lost")) },
    Slip {
        printed: |route| route[..route.len() - 1].to_vec(),
        finding: || lost(message!("finding-last-lost")),
    },
    Slip {
        printed: |route| route.iter().flat_map(|&command| [command; 2]).collect(),
        finding: || {
            let advice = message!("finding-doubled-advice");
            Finding::new(Kind::Garbled, message!("finding-doubled"), advice)
        },
    },
];

/// A slip must explain this many different answers. Another fault may spoil the rest.
const ENOUGH: usize = 2;

fn run(lab: &mut Lab<'_, Dslr>) -> Concluded<Dslr> {
    let routes = ROUTES.map(|(start, route)| Some((joined_only_by(start, route)?, route)));
    let routes: Vec<_> = routes.into_iter().flatten().collect();
    lab.screen(&Vec::from_iter(routes.iter().map(|&(pair, _)| pair)))?;
    let mut failures = Vec::new();
    for &(pair, route) in &routes {
        if !lab.passes(&pair)? {
            let seen = lab.ask_alone(&pair)?;
            let is_over = !seen.is_failure();
            failures.push((seen, route));
            if is_over {
                break;
            }
        }
    }

    for Slip { printed, finding } in SLIPS {
        let explained: Vec<_> = (failures.iter())
            .filter(|(seen, route)| seen.answer().is_some_and(|answer| **answer == printed(route)))
            .map(|(seen, _)| seen)
            .collect();
        let answers: HashSet<_> = explained.iter().map(|seen| seen.answer()).collect();
        // One letter can be right by chance.
        let is_telling = answers.iter().flatten().any(|answer| answer.len() > 1);
        if is_telling && answers.len() >= ENOUGH && failures.len() == routes.len() {
            let passing = lab.control()?.map(|control| control.observation(&Dslr));
            return Ok(Conclusion::found(
                finding().shown_by(explained[0].observation(&Dslr), passing),
            ));
        }
    }
    // A slip would spoil every route, so one that passes clears it.
    let has_ended = failures.iter().all(|(seen, _)| seen.is_failure());
    Ok(Conclusion::passed_if(has_ended && failures.len() < routes.len()))
}

fn lost(headline: Message) -> Finding {
    Finding::new(Kind::LostCommand, headline, message!("finding-lost-advice"))
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn each_slip_is_found_but_not_in_one_answer_to_everything() {
        dslr(&[Backwards]).is_told("backwards", "finding-backwards-advice");
        dslr(&[FirstLost]).is_told("lost-command", "finding-lost-advice");
        dslr(&[Doubled]).is_told("garbled", "finding-doubled-advice");
        dslr(&[AlwaysD]).is_not_told("lost-command");
    }
}

//! Each family and test is what it claims to be, by the oracle.

use statewalk_cases::{Contest, Family, Format, ProblemKind, dslr, grid};
use statewalk_grid::{Heading, Program};
use statewalk_oracle::{self as oracle, grid::Grid};

fn named<C>(families: Vec<Family<C>>, name: &str) -> impl Iterator<Item = C> + use<C> {
    families.into_iter().find(|family| family.name() == name).unwrap().cases(1)
}

fn oracle_of(program: &Program) -> Grid {
    Grid::new(&program.to_string())
}

#[test]
fn a_seed_fixes_the_cases_and_another_seed_changes_them() {
    fn holds<C: PartialEq>(family: Family<C>) {
        assert!(family.cases(1).take(20).eq(family.cases(1).take(20)), "{}", family.name());
        assert!(family.cases(1).take(20).ne(family.cases(2).take(20)), "{}", family.name());
    }
    dslr::families().into_iter().for_each(holds);
    grid::families(1).into_iter().for_each(holds);
}

#[test]
fn the_suite_has_97_pairs_of_14_commands_and_every_shorter_length() {
    let lengths = |name: &str| -> Vec<usize> {
        let test = dslr::suite().into_iter().find(|test| test.name() == name).unwrap();
        test.cases()
            .iter()
            .map(|&(a, b)| oracle::dslr::shortest(a.into(), b.into()).len())
            .collect()
    };
    assert_eq!(lengths("longest"), [14; 97]);
    let spread = lengths("lengths");
    assert!((1..=14).all(|length| spread.contains(&length)));
}

#[test]
fn needles_halt_and_tripwires_do_not() {
    assert!(named(grid::families(2), "needle").take(50).all(|p| oracle_of(&p).can_halt()));
    assert!(!named(grid::families(2), "tripwire").take(50).any(|p| oracle_of(&p).can_halt()));
    assert!(named(grid::families(2), "small").take(200).all(|p| p.symbols().len() <= 20));
}

#[test]
fn the_suite_reaches_the_extremes() {
    let suite = grid::suite(2);
    let test =
        |name| suite.iter().find(|test| test.name() == name).unwrap().cases().iter().map(oracle_of);
    let longest = test("long").filter_map(|grid| grid.shortest_run()).max().unwrap();
    assert!(longest.0 > 11_000 && longest.1.is_empty(), "{longest:?}");
    assert!(test("wide").any(|grid| !grid.can_halt() && grid.reachable().len() > 23_000));
}

#[test]
fn random_choices_are_even() {
    for heading in Heading::ALL {
        let count = grid::choices(1).take(40_000).filter(|&way| way == heading).count();
        assert!((9_600..10_400).contains(&count), "{heading}: {count}");
    }
}

#[test]
fn each_full_size_test_is_whole_and_the_grids_is_as_hard_as_the_contests() {
    for contest in Contest::ALL {
        let cases = match contest.problem {
            ProblemKind::Dslr => statewalk_cases::DslrFormat.full_size(contest, 0).len(),
            ProblemKind::Grid(format) => format.full_size(contest, 0).len(),
        };
        assert_eq!(cases, contest.full_size.iter().map(|(count, _)| count).sum(), "{contest:?}");
    }
    for seed in 0..4 {
        let programs = statewalk_formats::grid::Edition::Swea.full_size(&Contest::SWEA, seed);
        let states: usize = programs.iter().map(|it| oracle_of(it).reachable().len()).sum();
        assert!(programs.len() == 69 && states.abs_diff(62_421) < 12_000, "{states}");
    }
}

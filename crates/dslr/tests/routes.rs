//! All shortest routes, held to the oracle's list of strings.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use statewalk_dslr::{Commands, Register, Routes};
use statewalk_oracle::dslr as oracle;

fn routes(from: u16, to: u16) -> Routes {
    Routes::new(Register::new(from).unwrap(), Register::new(to).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn routes_layers_and_strays_agree_with_the_oracle(
        from in 0..10_000u16, to in 0..10_000u16, keep in 0..15usize, tail in "[DSLR]{0,3}"
    ) {
        let expected = oracle::all_shortest(from.into(), to.into());
        let routes = routes(from, to);
        prop_assert_eq!((routes.start().value(), routes.target().value()), (from, to));
        prop_assert_eq!(&Vec::from_iter(routes.iter().map(|route| route.to_string())), &expected);
        prop_assert_eq!(routes.count(), expected.len());
        prop_assert_eq!(&routes.first().to_string(), &expected[0]);
        prop_assert!(routes.iter().is_sorted());
        let mut letters = Vec::new();
        routes.iter().for_each(|route| route.append_to(&mut letters));
        prop_assert_eq!(letters, expected.concat().into_bytes());

        let layers = routes.layers();
        prop_assert_eq!(layers.len(), expected[0].len() + 1);
        for (done, layer) in layers.iter().enumerate() {
            let after = |text: &String| text[..done].chars().fold(from.into(), |n, c| oracle::apply(c, n));
            let mut values: Vec<usize> = layer.iter().map(|&register| register.into()).collect();
            prop_assert_eq!(values[0], after(&expected[0]));
            values.sort();
            prop_assert_eq!(values, Vec::from_iter(BTreeSet::from_iter(expected.iter().map(after))));
        }

        let tried: String = expected.last().unwrap().chars().take(keep).chain(tail.chars()).collect();
        let stray = (0..tried.len()).find(|&i| !expected.iter().any(|text| text.starts_with(&tried[..=i])));
        prop_assert_eq!(routes.strays_at(tried.parse::<Commands>().unwrap()), stray);
    }
}

#[test]
fn two_commands_with_one_result_are_two_routes() {
    assert_eq!(format!("{:?}", routes(1212, 2121)), "[Route(L), Route(R)]");
}

#[test]
fn a_register_has_one_empty_route_to_itself() {
    let routes = routes(0, 0);
    assert_eq!((routes.count(), routes.layers().len()), (1, 1));
    assert_eq!(routes.strays_at("D".parse::<Commands>().unwrap()), Some(0));
}

//! A family: an endless, seeded stream of cases that share one idea.

use rand::{RngExt, SeedableRng};
use statewalk_words::Message;

/// Its stream, unlike that of `StdRng`, stays the same from one version of `rand` to the next.
pub(crate) type Rng = rand::rngs::Xoshiro256PlusPlus;

/// A named generator of cases.
#[derive(Clone, Copy, Debug)]
pub struct Family<C> {
    pub(crate) name: &'static str,
    pub(crate) idea: fn() -> Message,
    pub(crate) make: fn(&mut Rng) -> C,
}

impl<C> Family<C> {
    /// A short name in lower case.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Cases without end.
    pub fn cases(&self, seed: u64) -> impl Iterator<Item = C> + use<C> {
        stream(seed, self.make)
    }
}

pub(crate) fn stream<C, F: Fn(&mut Rng) -> C>(
    seed: u64,
    make: F,
) -> impl Iterator<Item = C> + use<C, F> {
    let mut rng = Rng::seed_from_u64(seed);
    std::iter::repeat_with(move || make(&mut rng))
}

pub(crate) fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.random_range(0..items.len())]
}

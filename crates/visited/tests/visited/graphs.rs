//! Small random graphs with costs, and naive answers about them.

use std::collections::BTreeMap;

use proptest::prelude::*;
use statewalk_visited::MAX_COST;

pub(crate) type Key = (u8, bool);

pub(crate) const SHAPE: (usize, usize) = (50, 2);

/// Each edge is from, to and cost. A move's label is the edge's place in the list.
#[derive(Clone, Debug)]
pub(crate) struct Graph(pub(crate) Vec<(Key, Key, usize)>);

impl Graph {
    pub(crate) fn moves(&self, from: Key) -> Vec<(usize, Key, usize)> {
        let edges = self.0.iter().enumerate().filter(|(_, edge)| edge.0 == from);
        edges.map(|(place, &(_, to, cost))| (place, to, cost)).collect()
    }

    pub(crate) fn targets(&self, from: Key) -> Vec<Key> {
        self.moves(from).into_iter().map(|(_, to, _)| to).collect()
    }

    /// Bellman and Ford's method: every edge is tried as many times as there are edges.
    pub(crate) fn least_costs(&self, starts: &[Key]) -> BTreeMap<Key, usize> {
        let mut least = BTreeMap::from_iter(starts.iter().map(|&start| (start, 0)));
        for &(from, to, cost) in self.0.iter().cycle().take(self.0.len().pow(2)) {
            if let Some(offer) = least.get(&from).map(|before| before + cost) {
                least.entry(to).and_modify(|known| *known = offer.min(*known)).or_insert(offer);
            }
        }
        least
    }

    /// Where `path` ends and what it costs, if each step is an edge from where the last one ended.
    pub(crate) fn replay(&self, start: Key, path: &[(usize, Key)]) -> Option<(Key, usize)> {
        path.iter().try_fold((start, 0), |(at, total), &(edge, key)| {
            let (from, to, cost) = self.0[edge];
            ((from, to) == (at, key)).then_some((to, total + cost))
        })
    }
}

/// Many moves are free, and a few are as costly as they can be.
pub(crate) fn any_cost() -> impl Strategy<Value = usize> + Clone {
    prop_oneof![4 => 0..2usize, 4 => 0..10usize, 1 => MAX_COST - 2..=MAX_COST]
}

/// A graph, with starts and goals among its keys.
pub(crate) fn puzzles(
    cost: impl Strategy<Value = usize> + Clone,
) -> impl Strategy<Value = (Graph, Vec<Key>, Vec<Key>)> {
    prop::collection::vec((0..50u8, any::<bool>()), 1..16).prop_flat_map(move |keys| {
        let (edges, key) = (0..4 * keys.len(), prop::sample::select(keys));
        let graph =
            prop::collection::vec((key.clone(), key.clone(), cost.clone()), edges).prop_map(Graph);
        (graph, prop::collection::vec(key.clone(), 0..4), prop::collection::vec(key, 0..3))
    })
}

//! A class without a roster. Only the site's own number, or the same ID with the same name, joins
//! two entries.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use statewalk_words::message;

use super::{Claim, Owner, Standing};
use crate::words::{Word, words};

/// A shorter number may be a year, a course's code or the problem's number.
const SHORTEST_ID: usize = 5;
const SEPARATORS: [char; 8] = ['_', '-', ' ', '.', '(', ')', '[', ']'];

pub(super) fn owners(claims: &[Claim<'_>]) -> Vec<Owner> {
    let names = Names::of(claims);
    // A number beside different names is no one student's ID.
    let ids =
        BTreeSet::from_iter(names.holders.keys().filter(|&number| names.is_one_persons(number)));
    let (mut owners, mut by_id) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for (claim, words) in claims.iter().zip(&names.words) {
        let numbers = words.iter().filter(|word| may_be_id(word));
        let (own, shared): (Vec<_>, Vec<_>) = numbers.partition(|it| ids.contains(&it.text));
        match (&own[..], shared.first()) {
            ([id], _) => by_id.entry(&id.text).or_default().push((claim, *id)),
            ([], Some(shared)) => {
                let note = message!("roster-shared-number", number = &*shared.text);
                owners.push(claim.owner(Standing::Settled, Some(note)));
            }
            _ => owners.push(claim.owner(Standing::Settled, None)),
        }
    }
    for (id, claims) in by_id {
        let names = claims.iter().map(|(claim, id)| without(claim.name(), id));
        let name = names.filter(|name| !name.is_empty()).min_by_key(String::len);
        let mut owner = claims[0].0.owner(Standing::Settled, None);
        owner.entries = claims.iter().flat_map(|(claim, _)| claim.entries.clone()).collect();
        owner.student.name = name.unwrap_or_else(|| id.clone());
        (owner.student.id, owner.handle) = (Some(id.clone()), Some(id.clone()));
        owners.push(owner);
    }
    owners
}

/// The words of each claim's name.
struct Names<'a> {
    claims: &'a [Claim<'a>],
    words: Vec<Vec<Word>>,
    /// The claims that have each number which may be an ID.
    holders: BTreeMap<String, BTreeSet<usize>>,
    /// How many claims have each word.
    counts: HashMap<String, usize>,
}

impl<'a> Names<'a> {
    fn of(claims: &'a [Claim<'a>]) -> Self {
        let words = Vec::from_iter(claims.iter().map(|claim| words(claim.name())));
        let (mut holders, mut counts) = (BTreeMap::<_, BTreeSet<_>>::new(), HashMap::new());
        for (claim, words) in words.iter().enumerate() {
            for number in words.iter().filter(|word| may_be_id(word)) {
                holders.entry(number.text.clone()).or_default().insert(claim);
            }
            for word in BTreeSet::from_iter(words.iter().map(|word| &word.text)) {
                *counts.entry(word.clone()).or_default() += 1;
            }
        }
        Self { claims, words, holders, counts }
    }

    /// Whether all that have `number` have the same name beside it.
    fn is_one_persons(&self, number: &str) -> bool {
        let holders = &self.holders[number];
        if holders.iter().filter(|&&claim| self.claims[claim].site.is_some()).count() > 1 {
            return false;
        }
        let beside = |&claim: &usize| {
            let words = self.words[claim].iter().map(|word| &*word.text);
            BTreeSet::from_iter(words.filter(|&word| word != number))
        };
        let mut names = Vec::from_iter(holders.iter().map(beside));
        names.sort_by_key(BTreeSet::len);
        // `Ann` and `Ann_report`.
        let only_add_words = names.windows(2).all(|pair| {
            pair[0] == pair[1]
                || (pair[0].is_subset(&pair[1])
                    && pair[0].iter().any(|it| self.is_own(it, holders)))
        });
        // `Ann_main` and `Ann_util`, if no other number of the class has `Ann` beside it.
        let is_common_to_all = |word: &&str| names.iter().all(|name| name.contains(word));
        let share_a_name = self.holders.values().any(|others| others.is_disjoint(holders))
            && names[0].iter().any(|word| is_common_to_all(word) && self.is_own(word, holders));
        only_add_words || share_a_name
    }

    /// Whether `word`, which all `holders` have, is in no other claim.
    fn is_own(&self, word: &str, holders: &BTreeSet<usize>) -> bool {
        self.counts[word] == holders.len() && !word.starts_with(char::is_numeric)
    }
}

fn may_be_id(word: &Word) -> bool {
    word.is_number() && word.text.len() >= SHORTEST_ID
}

fn without(name: &str, id: &Word) -> String {
    let sides =
        [&name[..id.place.start], &name[id.place.end..]].map(|it| it.trim_matches(SEPARATORS));
    sides.join(" ").trim().to_owned()
}

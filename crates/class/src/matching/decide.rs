//! From the clues in each entry's name to its row of the roster, or to the reason why it has none.

use std::collections::{BTreeSet, HashMap, HashSet};

use statewalk_formats::printable;
use statewalk_words::{Message, message};

use super::clues::{Clue, Index, Kind, People};
use super::{Claim, LONG_NUMBER};
use crate::label::Site;
use crate::words::{is_number, key, words};

/// A note lists no more of the students that a clue fits.
const MOST_NAMES: usize = 5;

pub(super) enum Decision {
    Theirs {
        person: usize,
        /// Whether more than the name says so.
        has_id: bool,
        /// A number in the entry's name that looks like an ID, and is not on the roster.
        other_number: Option<String>,
    },
    /// It is the work of a group, with these members.
    Group(People),
    Apart {
        why: Message,
        /// Whose it may be. If there are none, it may be anyone's.
        suspects: People,
    },
}

/// The decision for each of `claims`.
pub(super) fn all(claims: &[Claim<'_>], index: &Index<'_>) -> Vec<Decision> {
    let clues = Vec::from_iter(claims.iter().map(|claim| clues_in(claim, index)));
    let class = Class { index, shared: shared_keys(claims, &clues) };
    let decisions = claims.iter().zip(clues).map(|(claim, clues)| class.decide(claim, clues));
    let mut decisions = Vec::from_iter(decisions);
    class.part_rivals(claims, &mut decisions);
    decisions
}

fn clues_in(claim: &Claim<'_>, index: &Index<'_>) -> Vec<Clue> {
    let mut clues = index.clues(claim.name());
    let Some(site) = claim.site else { return clues };
    // Some schools set their site up to use student numbers. Only a name beside it shows that.
    if clues.iter().any(|clue| clue.kind == Kind::Name) && site.number.len() >= LONG_NUMBER {
        clues.extend(index.clues(&site.number).into_iter().filter(Clue::identifies));
    }
    clues.extend(claim.typed.iter().flat_map(|text| index.clues(text)).filter(Clue::identifies));
    clues
}

/// Text that many entries share, such as a year, a course's code or the teacher's name.
fn shared_keys(claims: &[Claim<'_>], clues: &[Vec<Clue>]) -> HashSet<String> {
    // For each key: how many claims have it, and the other students that those claims point to.
    let mut seen = HashMap::<String, (usize, BTreeSet<&People>)>::new();
    for (claim, clues) in claims.iter().zip(clues) {
        let own_words = words(claim.name()).into_iter().map(|word| key(&word.text));
        for key in BTreeSet::from_iter(own_words.chain(clues.iter().map(|it| it.key.clone()))) {
            let holders = clues.iter().find(|clue| clue.key == key).map(|clue| &clue.people);
            let is_rival = |clue: &&Clue| {
                clue.identifies() && holders.is_none_or(|it| it.is_disjoint(&clue.people))
            };
            let (count, rivals) = seen.entry(key).or_default();
            *count += 1;
            rivals.extend(clues.iter().find(is_rival).map(|clue| &clue.people));
        }
    }
    let values = HashSet::<_>::from_iter(clues.iter().flatten().map(|clue| &clue.key));
    // One student's several files share their ID too, but do not point to others as well.
    seen.retain(|key, (count, rivals)| {
        let is_in_most = *count > 1 && *count * 2 > claims.len();
        match is_number(key) && key.len() < LONG_NUMBER {
            true => is_in_most || rivals.len() > 1,
            // A name beside two others' IDs may still be two slips of one student.
            false if values.contains(key) => is_in_most && rivals.len() > 2,
            false => is_in_most && rivals.len() > 1,
        }
    });
    seen.into_keys().collect()
}

struct Class<'a> {
    index: &'a Index<'a>,
    shared: HashSet<String>,
}

impl Class<'_> {
    fn decide(&self, claim: &Claim<'_>, mut clues: Vec<Clue>) -> Decision {
        if let Some(decision) = claim.site.and_then(|site| self.by_site(site)) {
            return decision;
        }
        clues.retain(|clue| !self.shared.contains(&clue.key));
        let Some(first) = clues.iter().find(|clue| clue.identifies()) else {
            return apart(nobody(claim), People::new());
        };
        let mut fitting = first.people.clone();
        for clue in clues.iter().filter(|clue| clue.identifies()) {
            fitting = &fitting & &clue.people;
            if fitting.is_empty() {
                return self.conflict(first, clue, &clues);
            }
        }
        let short_ids = clues.iter().filter(|clue| clue.kind == Kind::ShortId);
        let numbered = &fitting & &short_ids.flat_map(|clue| clue.people.clone()).collect();
        let person = match (only(&fitting), only(&numbered)) {
            (Some(person), _) | (_, Some(person)) => person,
            _ => return apart(message!("roster-several", names = self.names(&fitting)), fitting),
        };

        let has = |kind| clues.iter().any(|it| it.kind == kind && it.people.contains(&person));
        let has_id = has(Kind::Id) || has(Kind::ShortId);
        if !(has_id && has(Kind::Name)) {
            let is_anothers =
                |it: &&Clue| it.kind == Kind::PartOfName && !it.people.contains(&person);
            if let Some(part) = clues.iter().find(is_anothers) {
                return self.conflict(first, part, &clues);
            }
        }
        let names = self.names(&[person].into());
        let is_longer = |clue: &Clue| clue.neighbours.iter().any(|it| !self.shared.contains(it));
        let is_doubtful = match has(Kind::Id) && !has(Kind::Name) {
            true => clues.iter().filter(|clue| clue.kind == Kind::Id).all(is_longer),
            false => !has_id && is_longer(first),
        };
        if is_doubtful {
            return apart(message!("roster-longer-name", names), [person].into());
        }
        if let (Some(site), Some(own)) = (claim.site, &self.index.people[person].site_number)
            && !has_id
        {
            let (number, own) = (printable(&site.number), printable(own));
            return apart(message!("roster-other-site-number", names, number, own), People::new());
        }
        let other_number = self.other_number(claim.name(), person).filter(|_| !has_id);
        Decision::Theirs { person, has_id, other_number }
    }

    /// What the site's own list settles: the groups, and the owner of each of its numbers.
    fn by_site(&self, site: &Site) -> Option<Decision> {
        let clues = self.index.clues(&site.owner);
        let numbered = self.index.site_numbers.get(&key(&site.number)).copied();
        let is_named = |person: &usize| {
            site.hides_name()
                || site.owner.is_empty()
                || clues.iter().any(|clue| clue.identifies() && clue.people.contains(person))
        };
        if let Some(person) = numbered.filter(is_named) {
            return Some(Decision::Theirs { person, has_id: true, other_number: None });
        } else if let Some(members) = self.index.groups.get(&key(&site.owner)) {
            return Some(Decision::Group(members.clone()));
        }
        let (names, number) = (self.names(&[numbered?].into()), printable(&site.number));
        let why = message!("roster-other-site-name", names, number);
        Some(apart(why, People::new()))
    }

    /// A number in `text` that is about as long as the person's ID.
    fn other_number(&self, text: &str, person: usize) -> Option<String> {
        let id = self.index.people[person].student.id.as_ref()?;
        let numbers = words(text).into_iter().filter(|word| word.is_number()).map(|word| word.text);
        let mut numbers = numbers.filter(|it| it.len() >= 4 && !self.shared.contains(&key(it)));
        numbers.find(|number| number.len().abs_diff(id.len()) <= 1)
    }

    /// Entries with different numbers are different people, though the roster may have only one of them.
    fn part_rivals(&self, claims: &[Claim<'_>], decisions: &mut [Decision]) {
        let mut by_person = HashMap::<_, Vec<_>>::new();
        for (at, decision) in decisions.iter().enumerate() {
            if let Decision::Theirs { person, has_id, other_number } = decision {
                by_person.entry(*person).or_default().push((at, *has_id, other_number.clone()));
            }
        }
        for (person, own) in by_person {
            for (at, has_id, number) in &own {
                let is_rival = |(other, other_has_id, other_number): &(
                    usize,
                    bool,
                    Option<String>,
                )| match (claims[*at].site, claims[*other].site) {
                    (Some(site), Some(other)) => {
                        site.number != other.number && other_has_id >= has_id
                    }
                    _ => {
                        number.is_some()
                            && (*other_has_id || other_number.is_some() && other_number != number)
                    }
                };
                if own.iter().any(is_rival) {
                    let why = message!("roster-contested", names = self.names(&[person].into()));
                    decisions[*at] = apart(why, [person].into());
                }
            }
        }
    }

    fn conflict(&self, one: &Clue, other: &Clue, clues: &[Clue]) -> Decision {
        let why = message!(
            "roster-conflict",
            one = printable(&one.written),
            names = self.names(&one.people),
            other = printable(&other.written),
            other_names = self.names(&other.people),
        );
        let telling = clues.iter().filter(|clue| clue.kind != Kind::ShortId);
        apart(why, telling.flat_map(|clue| clue.people.clone()).collect())
    }

    fn names(&self, people: &People) -> String {
        let labels = people.iter().map(|&it| printable(&self.index.people[it].student.label()));
        let more = (people.len() > MOST_NAMES).then(|| "…".to_owned());
        Vec::from_iter(labels.take(MOST_NAMES).chain(more)).join(", ")
    }
}

fn nobody(claim: &Claim<'_>) -> Message {
    match claim.site {
        Some(site) if site.hides_name() && site.moodle_folder.is_some() => message!("roster-blind"),
        Some(site) if site.hides_name() => message!("roster-anonymous"),
        Some(_) => message!("roster-nobody-on-site"),
        None => message!("roster-nobody"),
    }
}

fn apart(why: Message, suspects: People) -> Decision {
    Decision::Apart { why, suspects }
}

fn only(people: &People) -> Option<usize> {
    people.first().copied().filter(|_| people.len() == 1)
}

//! Finding the roster's values in the name of an entry.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use super::LONG_NUMBER;
use crate::relevance::names_a_program;
use crate::roster::Person;
use crate::words::{Word, is_hangul, is_number, key, key_of, words};

/// No value on a roster has more words.
const MOST_WORDS: usize = 10;
/// A shorter number is more likely that of an exercise or a version.
const SHORTEST_NUMBER: usize = 4;
const SHORTEST_USER_NAME: usize = 3;
/// The lengths of a name that is looked for inside a longer word. A shorter one is there by chance.
const NAME_BYTES: Range<usize> = 6..40;

/// The indexes of some of the roster's people.
pub(super) type People = BTreeSet<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// An ID or a user name.
    Id,
    /// A whole name.
    Name,
    /// A number that may be there by chance. It only tells namesakes apart.
    ShortId,
    /// One word of a name. It shows whose an entry is not, and never whose it is.
    PartOfName,
}

/// A value of the roster's, found in a text.
#[derive(Clone, Debug)]
pub(super) struct Clue {
    pub(super) kind: Kind,
    pub(super) key: String,
    /// As the text has it.
    pub(super) written: String,
    pub(super) people: People,
    /// The keys of the words beside a name that look like more of it.
    pub(super) neighbours: Vec<String>,
}

impl Clue {
    pub(super) fn identifies(&self) -> bool {
        matches!(self.kind, Kind::Id | Kind::Name)
    }
}

/// Whose each value of a roster is.
#[derive(Default)]
pub(crate) struct Index<'a> {
    pub(super) people: &'a [Person],
    values: HashMap<String, BTreeMap<Kind, People>>,
    pub(super) site_numbers: HashMap<String, usize>,
    pub(super) groups: HashMap<String, People>,
}

impl<'a> Index<'a> {
    /// With no `people` there is no roster.
    pub(crate) fn of(people: &'a [Person]) -> Self {
        let mut index = Self { people, ..Self::default() };
        for (number, person) in people.iter().enumerate() {
            let mut add = |kind, key: String| {
                index.values.entry(key).or_default().entry(kind).or_default().insert(number);
            };
            person
                .student
                .id
                .iter()
                .chain(&person.user_names)
                .for_each(|it| add(Kind::Id, key(it)));
            person.site_number.iter().for_each(|it| add(Kind::ShortId, key(it)));
            let mut parts = parts_of(&person.name);
            // The family name comes first on one site and last on another.
            for _ in 0..parts.len() {
                parts.rotate_left(1);
                add(Kind::Name, key(&parts.join(" ")));
            }
            let telling = parts.iter().filter(|part| part.chars().count() > 1 && !is_number(part));
            telling.for_each(|part| add(Kind::PartOfName, part.clone()));
            index.site_numbers.extend(person.site_number.as_ref().map(|it| (key(it), number)));
            if let Some(group) = &person.group {
                index.groups.entry(key(group)).or_default().insert(number);
            }
        }
        index.values.remove("");
        index
    }

    pub(crate) fn has_roster(&self) -> bool {
        !self.people.is_empty()
    }

    /// Whether `number` is someone's ID.
    pub(crate) fn has_id(&self, number: &str) -> bool {
        self.clues(number).iter().any(Clue::identifies)
    }

    /// Whether `text` has any of the roster's values, or a part of a name.
    pub(crate) fn is_hinted_by(&self, text: &str) -> bool {
        self.clues(text).iter().any(|clue| clue.kind != Kind::ShortId)
    }

    /// What `text` has that may stand for one student: the roster's values, or else long numbers.
    pub(crate) fn identities(&self, text: &str) -> Vec<String> {
        let known = self.clues(text).into_iter().filter(Clue::identifies);
        let known = Vec::from_iter(known.map(|clue| format!("{:?}", clue.people)));
        let numbers =
            words(text).into_iter().filter(|it| it.is_number() && it.text.len() >= LONG_NUMBER);
        if known.is_empty() { numbers.map(|it| it.text).collect() } else { known }
    }

    /// The values in `text`, except one that is only a piece of a longer one.
    pub(super) fn clues(&self, text: &str) -> Vec<Clue> {
        let words = words(text);
        let spans = (0..words.len()).flat_map(|start| {
            (start + 1..=words.len().min(start + MOST_WORDS)).map(move |end| start..end)
        });
        let clue = |span: &Range<usize>| {
            let word = Some(&words[span.start]).filter(|_| span.len() == 1);
            self.clue(text, &words, span).or_else(|| self.name_inside(text, word?))
        };
        let found = Vec::from_iter(spans.filter_map(|span| Some((clue(&span)?, span))));
        let is_piece = |span: &Range<usize>| {
            let covers = |whole: &Range<usize>| whole.start <= span.start && span.end <= whole.end;
            found.iter().any(|(clue, whole)| clue.identifies() && whole != span && covers(whole))
        };
        found.iter().filter(|(_, span)| !is_piece(span)).map(|(clue, _)| clue.clone()).collect()
    }

    /// A whole name with more letters run into it, as in `이영희과제`. It may also be another's name.
    fn name_inside(&self, text: &str, word: &Word) -> Option<Clue> {
        let starts = word.text.char_indices().map(|(start, _)| &word.text[start..]);
        let mut pieces = starts.flat_map(|rest| NAME_BYTES.filter_map(|length| rest.get(..length)));
        let people = pieces.find_map(|piece| self.values.get(piece)?.get(&Kind::Name))?.clone();
        let (key, written) = (word.text.clone(), text[word.place.clone()].to_owned());
        Some(Clue { kind: Kind::PartOfName, key, written, people, neighbours: Vec::new() })
    }

    fn clue(&self, text: &str, words: &[Word], span: &Range<usize>) -> Option<Clue> {
        let key = key_of(&words[span.clone()]);
        let kinds = self.values.get(&key)?;
        let written = &text[words[span.start].place.start..words[span.end - 1].place.end];
        let stands_alone =
            !words[span.start].is_glued && words.get(span.end).is_none_or(|it| !it.is_glued);
        let is_long = written.chars().filter(|it| it.is_numeric()).count() >= LONG_NUMBER;
        let shortest = if is_number(&key) { SHORTEST_NUMBER } else { SHORTEST_USER_NAME };
        let is_telling = is_long
            || (stands_alone && written.chars().count() >= shortest && !names_a_program(&key));
        // `annlee` is a user name, but `Ann Lee` may be her namesake.
        let is_spelled_as_name = kinds.contains_key(&Kind::Name) && span.len() > 1;

        let of = |kind| kinds.get(&kind).cloned();
        let (kind, people) = match (of(Kind::Id), of(Kind::Name), of(Kind::PartOfName)) {
            // A user name that is also a word of names may mean any of those.
            (Some(ids), _, parts) if is_telling && !is_spelled_as_name => {
                (Kind::Id, &ids | &parts.unwrap_or_default())
            }
            (_, Some(names), _) => (Kind::Name, names),
            (_, _, Some(parts)) => (Kind::PartOfName, parts),
            (ids, ..) if stands_alone => {
                (Kind::ShortId, &ids.unwrap_or_default() | &of(Kind::ShortId).unwrap_or_default())
            }
            _ => return None,
        };
        let neighbours = match kind {
            Kind::Id if key.chars().all(char::is_alphabetic) => {
                let joints = if kinds.contains_key(&Kind::PartOfName) { "-._ " } else { "-." };
                self.joined_words(text, words, span, joints, &people)
            }
            Kind::Id => Vec::new(),
            _ => neighbours(text, words, span),
        };
        Some(Clue { kind, key, written: written.to_owned(), people, neighbours })
    }

    /// The words that one of `joints` ties to a user name of `people`, and that may make it another's,
    /// as in `ann-smith`.
    fn joined_words(
        &self,
        text: &str,
        words: &[Word],
        span: &Range<usize>,
        joints: &str,
        people: &People,
    ) -> Vec<String> {
        let is_their_name = |word: &str| {
            let named = self.values.get(word).and_then(|kinds| kinds.get(&Kind::PartOfName));
            named.is_some_and(|named| !named.is_disjoint(people))
        };
        let may_be_more = |word: &String| {
            word.chars().all(|it| it.is_ascii_alphabetic())
                && !names_a_program(word)
                && !is_their_name(word)
        };
        let joined = beside(text, words, span, joints).map(|word| word.text.clone());
        joined.filter(may_be_more).collect()
    }
}

/// The words before and after `span` that are one of `joints` away from it.
fn beside<'a>(
    text: &str,
    words: &'a [Word],
    span: &Range<usize>,
    joints: &str,
) -> impl Iterator<Item = &'a Word> + use<'a> {
    let is_joined = |left: usize| {
        let gap = words.get(left + 1).map(|right| &text[words[left].place.end..right.place.start]);
        gap.is_some_and(|gap| gap.len() == 1 && joints.contains(gap))
    };
    let before = span.start.checked_sub(1).filter(|&left| is_joined(left));
    let after = Some(span.end).filter(|&right| is_joined(right - 1));
    before.into_iter().chain(after).map(|at| &words[at])
}

/// The words of a name. A Korean one has no space after its family name.
fn parts_of(name: &str) -> Vec<String> {
    let parts = Vec::from_iter(words(name).into_iter().map(|word| word.text));
    match &parts[..] {
        [whole] if whole.chars().all(is_hangul) => {
            let mut syllables = whole.chars();
            vec![syllables.by_ref().take(1).collect(), syllables.collect()]
        }
        _ => parts,
    }
}

/// The words that are one space away from `span` and are written as names are, as in `Ann Lee Park`.
fn neighbours(text: &str, words: &[Word], span: &Range<usize>) -> Vec<String> {
    let is_capitalised = |word: &&Word| {
        let written = &text[word.place.clone()];
        written.starts_with(char::is_uppercase) && written.ends_with(char::is_lowercase)
    };
    let is_latin = !words[span.start].text.starts_with(is_hangul);
    beside(text, words, span, " ")
        .filter(is_capitalised)
        .filter(|_| is_latin)
        .map(|word| word.text.clone())
        .collect()
}

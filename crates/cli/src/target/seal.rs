//! A comment near the end of a page, a picture or a zip of pages, which shows that we wrote it and that nobody has
//! changed it since. It holds the hash of all the rest.

use sha2::{Digest, Sha256};

const START: &str = "<!-- statewalk ";
const END: &str = " -->";
/// A zip leaves room for its seal with a comment of this many spaces.
pub(crate) const LENGTH: usize = START.len() + 64 + END.len();

/// Puts the seal before the closing tag, or in a zip into the comment that it ends in.
pub(super) fn add_to(body: &mut Vec<u8>) {
    let place = match body.strip_suffix(&[b' '; LENGTH]) {
        Some(zip) => zip.len()..body.len(),
        None => last(b"</", body).map_or(body.len()..body.len(), |tag| tag..tag),
    };
    let seal = of(&body[..place.start], &body[place.end..]);
    body.splice(place, seal.into_bytes());
}

pub(super) fn is_intact(file: &[u8]) -> bool {
    let Some(start) = last(START.as_bytes(), file) else { return false };
    let (before, rest) = file.split_at(start);
    let parts = rest.split_at_checked(LENGTH);
    parts.is_some_and(|(seal, after)| seal == of(before, after).as_bytes())
}

fn of(before: &[u8], after: &[u8]) -> String {
    format!("{START}{:x}{END}", Sha256::new().chain_update(before).chain_update(after).finalize())
}

fn last(wanted: &[u8], bytes: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).rposition(|found| found == wanted)
}

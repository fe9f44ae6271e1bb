//! One HTML file that needs nothing else: a shell, with any number of players in it.
//!
//! [`Explainer::page`] is the shell, which holds the styles and the script once.
//! [`Explainer::dslr_player`] and [`Explainer::grid_player`] are the players. A player has no ids, and
//! the script sets it up only when it is first displayed, so a page may hold many.
//!
//! The script knows no rule and no words. Labels are in the markup, and states and sentences are in
//! the player's JSON. The page's policy lets only that one script and style sheet in, by their
//! hashes, so a `style` attribute does nothing: add a class to `base.css` or a sheet beside it.

mod error;
pub(crate) mod parts;
pub(crate) mod searching;
mod transport;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};
use statewalk_words::message;

use crate::Explainer;
pub use error::PageError;
use parts::icon;

const STYLE: &str = concat!(
    include_str!("page/style/palette.css"),
    include_str!("page/style/base.css"),
    include_str!("page/style/player.css"),
    include_str!("page/style/grid.css"),
    include_str!("page/style/dslr.css"),
    include_str!("page/style/report.css"),
    include_str!("page/style/class.css"),
);

/// The files share one scope, as the type checker takes them to.
const SCRIPT: &str = concat!(
    include_str!("page/script/elements.js"),
    include_str!("page/script/transport.js"),
    include_str!("page/script/search.js"),
    include_str!("page/script/board.js"),
    include_str!("page/script/grid.js"),
    include_str!("page/script/map.js"),
    include_str!("page/script/dslr.js"),
    include_str!("page/script/keys.js"),
    include_str!("page/script/chooser.js"),
    include_str!("page/script/report.js"),
    include_str!("page/script/page.js"),
);

/// One of several things that take turns on a page.
pub(crate) struct Choice {
    /// What a link to it ends in, after `#`.
    pub(crate) id: String,
    pub(crate) label: String,
    pub(crate) body: Markup,
}

/// How a content security policy allows just this `text`.
fn by_hash(text: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)))
}

impl Explainer {
    /// What the `script-src` of a site must allow, for it to show any of our pages in a frame.
    pub fn page_script_source() -> String {
        by_hash(SCRIPT)
    }

    /// The whole document, with `title` above `body`.
    pub(crate) fn page(self, title: &str, body: &Markup) -> String {
        let policy = format!(
            "default-src 'none'; base-uri 'none'; form-action 'none'; \
             style-src {}; script-src {}",
            by_hash(STYLE),
            by_hash(SCRIPT),
        );
        let page = html! {
            (DOCTYPE)
            html lang=(self.locale.name()) {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(policy);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    main { h1 { (title) } (body) }
                    noscript { p.note { (self.say(message!("page-needs-script"))) } }
                    footer { (self.sentence(&message!("page-keys"))) }
                    script type="module" { (PreEscaped(SCRIPT)) }
                }
            }
        };
        page.into_string() + "\n"
    }

    /// A list that shows one of `choices` at a time. A page has at most one.
    pub(crate) fn chooser(self, choices: impl IntoIterator<Item = Choice>) -> Markup {
        // Each body is dropped before the next is made, since a large class has megabytes of them.
        let (mut options, mut bodies) = (Vec::new(), String::new());
        for Choice { id, label, body } in choices {
            options.push(html! { option value=(id) { (label) } });
            bodies += &html! { div data-choice=(id) { (body) } }.0;
        }
        let (previous, next) =
            (self.say(message!("page-previous")), self.say(message!("page-next")));
        let list = html! {
            nav.chooser {
                button data-by="-1" aria-label=(previous) title=(previous) { (icon(parts::BACK)) }
                select aria-label=(self.say(message!("page-choose"))) {
                    @for option in options { (option) }
                }
                button data-by="1" aria-label=(next) title=(next) { (icon(parts::FORWARD)) }
            }
        };
        bodies.insert_str(0, &list.0);
        PreEscaped(bodies)
    }
}

//! Small pieces of markup and data that both players use.
//!
//! The script finds an element by its `data-part`. One with `data-for` shows only in those views.

use std::collections::HashMap;

use maud::{Markup, html};
use serde::Serialize;
use statewalk_formats::printable;
use statewalk_words::{Message, message};

use crate::Explainer;

pub(super) const BACK: &str = "M10.5 3 5.5 8l5 5";
pub(super) const FORWARD: &str = "M5.5 3l5 5-5 5";

/// A path in a box of 16 by 16.
pub(super) fn icon(path: &str) -> Markup {
    html! { svg.icon viewBox="0 0 16 16" aria-hidden="true" { path d=(path) {} } }
}

/// Stands for a backtick in someone's text while a sentence is split. No printable text has it.
const THEIR_BACKTICK: &str = "\0";

/// The sentences that the script shows, each kept once. The data refers to them by place.
#[derive(Default, Serialize)]
#[serde(transparent)]
pub(crate) struct Sentences {
    texts: Vec<String>,
    #[serde(skip)]
    places: HashMap<Message, usize>,
}

impl Sentences {
    pub(crate) fn place(&mut self, explainer: Explainer, sentence: Message) -> usize {
        *self.places.entry(sentence).or_insert_with_key(|sentence| {
            self.texts.push(sentence.text(explainer.locale).into_owned());
            self.texts.len() - 1
        })
    }
}

/// The frame of a player.
pub(crate) struct Player<D> {
    /// Which set-up of the script it gets.
    pub(crate) kind: &'static str,
    pub(crate) data: D,
    pub(crate) heading: Markup,
    /// The name and the label of each view. The first is shown at first.
    pub(crate) views: Vec<(&'static str, Message)>,
    pub(crate) scene: Markup,
    pub(crate) panels: Markup,
}

impl Explainer {
    /// A sentence as text and code in turn, with text first. Code is what the message's own words put
    /// between backticks. Its data stays as it is.
    pub fn pieces(self, sentence: &Message) -> Vec<String> {
        let hide = |text: &str| printable(text).replace('`', THEIR_BACKTICK);
        let text = self.say(sentence.map_texts(hide));
        text.split('`').map(|piece| piece.replace(THEIR_BACKTICK, "`")).collect()
    }

    pub(crate) fn sentence(self, sentence: &Message) -> Markup {
        html! {
            @for (index, piece) in self.pieces(sentence).iter().enumerate() {
                @if index % 2 == 1 { code { (piece) } } @else { (piece) }
            }
        }
    }

    pub(crate) fn player(self, player: Player<impl Serialize>) -> Markup {
        let json =
            serde_json::to_string(&player.data).expect("the data has only lists and records");
        html! {
            section.player data-player=(player.kind) data-json=(json) tabindex="-1" {
                header {
                    div.answer { (player.heading) }
                    div.views role="group" aria-label=(self.say(message!("view-choose"))) {
                        @for (name, label) in player.views {
                            button value=(name) { (self.say(label)) }
                        }
                    }
                }
                div.stage {
                    div.scene { (player.scene) }
                    div.side { (self.transport()) (player.panels) }
                }
            }
        }
    }

    /// Labelled values, each of which the script fills in by its part.
    pub(crate) fn readout<const N: usize>(self, values: [(&str, Message); N]) -> Markup {
        html! {
            dl.readout {
                @for (part, label) in values {
                    div { dt { (self.say(label)) } dd data-part=(part) {} }
                }
            }
        }
    }

    /// The meaning of each mark in `views`. A mark is the class that draws its sample.
    pub(crate) fn legend<const N: usize>(self, views: &str, marks: [(&str, Message); N]) -> Markup {
        html! {
            ul.legend data-for=(views) {
                @for (mark, meaning) in marks {
                    li { i class={ "mark " (mark) } {} span { (self.sentence(&meaning)) } }
                }
            }
        }
    }

    /// A chart over the positions of the transport, with a path for each of `lines`.
    pub(crate) fn chart(self, part: &str, title: Message, lines: &[&str]) -> Markup {
        html! {
            figure.chart data-part=(part) {
                figcaption { (self.say(title)) }
                div.scale aria-hidden="true" { span data-part="top" {} span data-part="bottom" {} }
                svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true" {
                    rect data-part="band" height="100" {}
                    @for line in lines { path data-part=(line) {} }
                    path data-part="playhead" {}
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use statewalk_formats::quoted;

    use super::*;

    #[test]
    fn only_our_own_backticks_are_markup() {
        let outcome = message!("seen-wrong", got = quoted("`a`, `"), right = quoted("b"));
        let sentence = message!("report-for", input = "1`2", outcome);
        let shown = Explainer::default().sentence(&sentence).into_string();
        let codes = shown.split("<code>").skip(1).filter_map(|rest| rest.split_once("</code>"));
        assert_eq!(Vec::from_iter(codes.map(|(code, _)| code)), ["1`2", "`a`, `", "b"]);

        let title = message!("report-page-title", contest = "A", file = "a`b`.py");
        assert_eq!(Explainer::default().sentence(&title).into_string(), "A: a`b`.py");

        let first = message!("class-list", first = quoted("a"), rest = quoted("b"));
        let subjects = message!("class-list", first, rest = "…");
        let topic = message!("class-topic-about", kind = "K", subjects, count = 2);
        let shown = Explainer::default().sentence(&topic).into_string();
        assert!(shown.starts_with("K (<code>a</code>, <code>b</code>, …)"), "{shown}");
    }
}

//! The line of progress on stderr. It shows only on a terminal that can redraw it.

use std::fmt::Write;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use statewalk_words::{Message, message};

use crate::terminal;

/// Dropping it clears the line.
pub(crate) struct Progress(ProgressBar);

impl Progress {
    pub(crate) fn start() -> Self {
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        Self(bar)
    }

    /// Work of unknown length.
    pub(crate) fn stage(&self, name: Message) {
        self.show(name, "{prefix}{spinner} {msg}");
    }

    /// Keeps `news` on a line above the later stages, until the progress is cleared.
    pub(crate) fn above(&self, news: Message) {
        self.0.set_prefix(statewalk_formats::printable(&news.text(terminal::locale())) + "\n");
    }

    /// Work that can be counted, with the time that is left.
    pub(crate) fn count(&self, name: Message, done: usize, total: usize) {
        if self.0.length().is_none() {
            self.0.reset_eta();
        }
        self.0.set_length(total as u64);
        self.0.set_position(done as u64);
        self.show(name, "{msg} [{bar:30}] {pos}/{len}{left}");
    }

    fn show(&self, name: Message, template: &str) {
        let style = ProgressStyle::with_template(template).expect("both templates are well formed");
        let style = style.with_key("left", write_time_left);
        self.0.set_style(style.progress_chars("=> ").tick_chars(r"|/-\ "));
        self.0.set_message(name.text(terminal::locale()));
    }
}

fn write_time_left(state: &ProgressState, out: &mut dyn Write) {
    let left = match state.eta().as_secs() {
        // This is also the guess before anything is done.
        0 => return,
        seconds @ ..120 => message!("progress-seconds-left", seconds),
        seconds => message!("progress-minutes-left", minutes = (seconds + 30) / 60),
    };
    // The line is drawn in memory.
    let _ = write!(out, ", {}", left.text(terminal::locale()));
}

//! Mistakes that people are known to make, and that a model of the whole program can name.

use std::hash::{Hash, Hasher};

use statewalk_words::Message;

/// A mistake that people are known to make.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub(crate) name: &'static str,
    pub(crate) cure: fn() -> Message,
}

impl Mistake {
    /// Its name, such as `unpadded-rotation`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What goes wrong, and how to mend it.
    pub fn cure_message(&self) -> Message {
        (self.cure)()
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Mistake {}

impl Hash for Mistake {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

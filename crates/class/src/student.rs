//! Whose work a row of a class is.

use statewalk_words::Message;

/// One student of a class.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Student {
    /// The name, as the roster or the entry gives it.
    pub name: String,
    /// The student number.
    pub id: Option<String>,
    /// The mark. It is `None` while work that is or may be theirs has no verdict.
    pub passed: Option<bool>,
    /// The files that were built with the one that counted.
    pub built: Vec<String>,
    /// What they handed in besides the program that counted.
    pub others: Vec<String>,
    /// What the teacher should look into. It may name other students.
    pub notes: Vec<Message>,
}

impl Student {
    /// A student with no mark yet.
    pub fn new(name: String, id: Option<String>) -> Self {
        Self { name, id, ..Self::default() }
    }

    /// The name, and the number if there is one.
    pub fn label(&self) -> String {
        match &self.id {
            Some(id) if *id != self.name => format!("{} ({id})", self.name),
            _ => self.name.clone(),
        }
    }
}

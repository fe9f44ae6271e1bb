//! What a crash says of itself on stderr.

use crate::{Language, regex};

/// An exception or a fault.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Crash {
    /// Its name, such as `IndexError` or `heap-buffer-overflow`.
    pub exception: String,
    /// What else it says, which may be nothing.
    pub detail: String,
    /// The innermost line of the person's own source, counted from 1 through all of its
    /// [parts](crate::Source::parts).
    pub line: Option<usize>,
}

impl Crash {
    /// A crash of which only the name is known.
    pub fn named(exception: impl Into<String>) -> Self {
        Self { exception: exception.into(), ..Self::default() }
    }

    /// `source` is a language and its files, each as a name and how many lines come before it.
    /// Without one, any language's traceback is read, but its line is not trusted.
    pub(crate) fn read(stderr: &str, source: Option<(Language, &[(&str, usize)])>) -> Option<Self> {
        if stderr.is_empty() {
            return None;
        }
        let files = source.map_or(&[][..], |(_, files)| files);
        let names = files.iter().map(|(name, _)| regex_lite::escape(name).replace('/', r"[/\\]"));
        let file = match source {
            Some(_) => format!(r"(?:\.[/\\])?(?<file>{})", Vec::from_iter(names).join("|")),
            None => r#"[^"\s()]+"#.to_owned(),
        };
        let languages = Language::all().filter(|&it| source.is_none_or(|(own, _)| own == it));
        languages.flat_map(|language| language.row().crashes).find_map(|pattern| {
            let found = regex(&pattern.replace("{file}", &file)).captures(stderr)?;
            let text = |name| found.name(name).map_or("", |part| part.as_str().trim());
            let blamed = files
                .iter()
                .find(|(name, _)| name.split(['/', '\\']).eq(text("file").split(['/', '\\'])));
            let line = blamed.zip(text("line").parse::<usize>().ok());
            Some(Self {
                exception: text("exception").to_owned(),
                detail: text("detail").to_owned(),
                line: line.map(|((_, before), line)| before.saturating_add(line)),
            })
        })
    }

    /// Whether calls went deeper than the stack, or the language, allows.
    pub fn is_stack_overflow(&self) -> bool {
        let names = regex(r"(?i)stack[ -]?overflow|RecursionError|Maximum call stack");
        names.is_match(&self.exception) || names.is_match(&self.detail)
    }

    /// The index that was out of range, if it names one. Python's crashes never do.
    pub fn index(&self) -> Option<i64> {
        let said = format!("{} {}", self.exception, self.detail);
        regex(r"(?i)index\D{0,30}?(-?\d+)").captures(&said)?[1].parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_index_is_read_with_its_sign_and_a_key_is_no_index() {
        let index = |exception: &str, detail: &str| {
            Crash { detail: detail.into(), ..Crash::named(exception) }.index()
        };
        let java = "ArrayIndexOutOfBoundsException";
        assert_eq!(index(java, "Index -1 out of bounds for length 4"), Some(-1));
        assert_eq!(index(java, "-1"), Some(-1));
        assert_eq!(index("index 16 out of bounds", "for type 'int [15]'"), Some(16));
        assert_eq!(index("KeyError", "-1"), None);
    }
}

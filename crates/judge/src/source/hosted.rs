//! Sources that the caller runs by its own means, as a page does with Python in WebAssembly.

use statewalk_runner::Source;
use statewalk_words::message;

use crate::source::language::{advise_faster_language, unportable};
use crate::subject::{Error, Subject};
use crate::{Conditions, Examiner, Progress, Report, Verdict};

impl Examiner {
    /// As [`test`](Self::test), for a `subject` that runs `source` on a stack of its own. The
    /// allowances and the advice are those of the source's language, and the report holds the source.
    ///
    /// # Errors
    ///
    /// The subject's own.
    pub fn test_hosted(
        &self,
        source: &Source,
        subject: &dyn Subject,
        mut progress: impl FnMut(Progress),
    ) -> Result<Report, Error> {
        let language = source.language();
        let conditions = Conditions { stack: None, ..self.conditions_for(Some(language)) };
        let mut report = self.examine(subject, conditions, &mut progress)?;
        advise_faster_language(&mut report, language);
        report.findings.extend(unportable(source));
        Ok(Report { source: Some((source.name(), source.text().to_owned())), ..report })
    }

    /// The report on a `source` that does not compile. `said` is what the compiler wrote.
    pub fn compile_error(&self, source: &Source, said: String) -> Report {
        let advice = source.advice(&said);
        // Where the complaint is our own, the advice says it in the person's language.
        let is_ours = advice.as_ref().is_some_and(|advice| advice.english() == said);
        Report {
            reason: Some(message!("reason-compile")),
            advice: Vec::from_iter(advice),
            stderr: if is_ours { String::new() } else { said },
            source: Some((source.name(), source.text().to_owned())),
            ..Report::new(Verdict::CompileError, 0, self.conditions_for(Some(source.language())))
        }
    }
}

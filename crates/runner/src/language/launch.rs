//! The command line that starts a solution.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use crate::Limits;

#[derive(Debug)]
pub(crate) struct Launch {
    program: OsString,
    arguments: Vec<OsString>,
    /// A script that is copied beside the input, where `__file__` and `__dirname` will look for it.
    script: Option<PathBuf>,
    sizes_java_heap: bool,
}

impl Launch {
    pub(crate) fn new(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self { program: program.into(), arguments, script: None, sizes_java_heap: false }
    }

    pub(super) fn with_script(self, script: PathBuf) -> Self {
        Self { script: Some(script), ..self }
    }

    pub(super) fn with_java_heap(self) -> Self {
        Self { sizes_java_heap: true, ..self }
    }

    pub(crate) fn command(&self, limits: Limits) -> Command {
        let mut command = Command::new(&self.program);
        if self.sizes_java_heap {
            command.args(super::java_memory_flags(limits));
        }
        command.args(&self.arguments).args(self.script_name());
        command
    }

    pub(crate) fn copy_script(&self, folder: &Path) -> io::Result<()> {
        match self.script.as_ref().zip(self.script_name()) {
            Some((script, name)) => fs::copy(script, folder.join(name)).map(drop),
            None => Ok(()),
        }
    }

    pub(crate) fn is_untuned_java(&self) -> bool {
        let sets_heap = |argument: &OsString| argument.as_encoded_bytes().starts_with(b"-Xmx");
        Path::new(&self.program).file_stem().is_some_and(|name| name == "java")
            && !self.sizes_java_heap
            && !self.arguments.iter().any(sets_heap)
    }

    fn script_name(&self) -> Option<&OsStr> {
        self.script.as_ref()?.file_name()
    }
}

//! How each kind of tool is asked where it lies.

use super::Inquiry;

const fn ask(arguments: &'static [&'static str], places: &'static str) -> Option<Inquiry> {
    Some(Inquiry { sibling: None, arguments, places })
}

/// GCC names its own folder, and Clang starts its list of programs with its own.
pub(super) const NATIVE: Option<Inquiry> =
    ask(&["-print-search-dirs"], r"(?m)^(?:install: |programs: =)(?<within>[^:\n]+)");

/// Java 8 calls a folder inside its kit its home.
pub(super) const JAVA: Option<Inquiry> = Some(Inquiry {
    sibling: Some("java"),
    arguments: &["-XshowSettings:properties", "-XX:-UsePerfData", "-version"],
    places: r"(?m)^\s*java\.home = (?<home>.+?)(?:/jre)?$",
});

/// A virtual environment has one prefix of its own, and one that it was made from.
pub(super) const PYTHON: Option<Inquiry> = ask(
    &[
        "-c",
        "import site, sys; print(sys.prefix, sys.base_prefix, site.getusersitepackages(), \
         site.getuserbase(), sys.executable, sep=chr(10))",
    ],
    r"\A(?<prefix1>.+)\n(?<prefix2>.+)\n(?<home>.+)\n(?<PYTHONUSERBASE>.+)\n(?<program>.+)",
);

pub(super) const NODE: Option<Inquiry> =
    ask(&["--print", "process.execPath"], r"\A(?<program>(?<within>.+))");

/// Without its cache, Go would compile its standard library for each solution.
pub(super) const GO: Option<Inquiry> =
    ask(&["env", "GOROOT", "GOCACHE"], r"\A(?<home>(?<GOROOT>.+))\n(?<cache>(?<GOCACHE>/.+))?");

pub(super) const DOTNET: Option<Inquiry> = ask(&["--list-sdks"], r"\[(?<home>.+)/sdk\]");

pub(super) const RUST: Option<Inquiry> = ask(&["--print", "sysroot"], r"\A(?<prefix>.+)");

//! The languages. To add one, add a row.
//!
//! The allowances of C, C++, Java, Kotlin, Python and PyPy are Baekjoon's. The others are ours.

use encoding_rs::UTF_8;

use super::{LOCAL_ENCODING, Row, Watch, advice, inquiries};

const WINDOWS_C: (&str, &str) = ("support/windows.c", include_str!("support/windows.c"));
const LENIENT: (&str, &str) = ("support/lenient.h", include_str!("support/lenient.h"));
const WATCH_C: (&str, &str) = ("support/watch.c", include_str!("support/watch.c"));
const ALL_HEADERS: (&str, &str) = ("support/bits/stdc++.h", include_str!("support/stdc++.h"));

#[rustfmt::skip]
pub(super) const ROWS: &[Row] = &[
    Row {
        name: "c",
        title: "C",
        extensions: &["c"],
        file: "solution.c",
        tools: &["gcc", "cc", "clang"],
        compile: &[
            "-O2", "{defines}", "{dialect}", "-iquote", "{home}", "-include", "support/lenient.h",
            "-x", "c", "{source}", "{others}", "{native}", "-o", "{program}", "-lm",
        ],
        dialects: &["-std=gnu11", "-std=gnu2x", "-std=gnu89"],
        advice: advice::C,
        ..NATIVE
    },
    Row {
        name: "cpp",
        title: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        file: "solution.cpp",
        project: &[WINDOWS_C, LENIENT, WATCH_C, ALL_HEADERS],
        tools: &["g++", "c++", "clang++"],
        compile: &[
            "-O2", "{defines}", "{dialect}", "-iquote", "{home}", "-idirafter", "support",
            "-include", "support/lenient.h", "-x", "c++", "{source}", "{others}", "{native}",
            "-o", "{program}",
        ],
        dialects: &[
            "-std=gnu++17", "-std=gnu++14", "-std=gnu++20", "-std=gnu++98", "-std=gnu++11",
            "-std=gnu++2b",
        ],
        advice: advice::CPP,
        ..NATIVE
    },
    Row {
        name: "java",
        title: "Java",
        extensions: &["java"],
        file: "Main.java",
        wanted_file: Some(r"should be declared in a file named ([^\s/\\.]+\.java)"),
        project: &[("support/StatewalkWatch.java", include_str!("support/StatewalkWatch.java"))],
        tools: &["javac"],
        inquiry: inquiries::JAVA,
        download: "https://adoptium.net",
        compile: &[
            "-J-Duser.language=en", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1",
            "-J-XX:+UseSerialGC", "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8",
            "-J-Dsun.stderr.encoding=UTF-8", "-encoding", "UTF-8", "-d", "classes", "{source}",
            "{others}", "-Xlint:fallthrough",
        ],
        smallest: "class Main { public static void main(String[] words) {} }",
        // On Windows, Java misreads a path that has letters outside the system's code page.
        start: &["{java}", "{jvm}", "{defines}", "-cp", "../classes", "{main}"],
        watch: Some(Watch::Hosted {
            compile: &["support/StatewalkWatch.java"],
            // Compiled code can be interrupted at only a few of its lines.
            start: &[
                "{java}", "-Xint", "{jvm}", "{defines}", "-cp", "../classes", "StatewalkWatch",
                "{main}", "{script}",
            ],
            is_sampled: true,
        }),
        advice: advice::JAVA,
        ..JVM
    },
    Row {
        name: "kotlin",
        title: "Kotlin",
        extensions: &["kt"],
        file: "solution.kt",
        tools: &["kotlinc"],
        assistants: &[("java", inquiries::JAVA)],
        download: "https://kotlinlang.org/docs/command-line.html",
        compile: &[
            "-J-XX:TieredStopAtLevel=1", "{source}", "{others}", "-include-runtime",
            "-d", "solution.jar",
        ],
        compiler_encoding: LOCAL_ENCODING,
        smallest: "fun main() {}",
        start: &["java", "{jvm}", "{defines}", "-jar", "../solution.jar"],
        definition: Some(
            r"(?m)(?:\b(?:class|interface|object|typealias|fun)|^(?:const )?va[lr])\s+(?:\w+\.)?(\w+)",
        ),
        ..JVM
    },
    Row {
        name: "python",
        title: "Python",
        extensions: &["py"],
        tools: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
        download: "https://www.python.org/downloads",
        memory: (2, 32),
        faster: Some("pypy"),
        ..PYTHON
    },
    Row {
        name: "pypy",
        title: "PyPy",
        tools: &["pypy3", "pypy"],
        download: "https://pypy.org",
        memory: (2, 128),
        warms_up: true,
        ..PYTHON
    },
    Row {
        name: "node",
        title: "Node.js",
        extensions: &["js"],
        file: "solution.js",
        import: Some(r#"(?:require\(|from )\s*['"]\./([^'"]*)"#),
        tools: &["node"],
        inquiry: inquiries::NODE,
        download: "https://nodejs.org",
        compile: &["--check", "{source}"],
        start: &["node", "--stack-size={script_stack_kib}", "{script}"],
        time: (3, 2),
        memory: (2, 32),
        warms_up: true,
        crashes: &[
            r"(?s)(?:^|\n)(?<exception>\w*Error)(?: \[\w+\])?: (?<detail>[^\n]*)\n\s+at .*?{file}:(?<line>\d+):",
        ],
        ..PLAIN
    },
    Row {
        name: "go",
        title: "Go",
        extensions: &["go"],
        file: "solution.go",
        tools: &["go"],
        inquiry: inquiries::GO,
        download: "https://go.dev/dl",
        compile: &["build", "-o", "{program}", "{source}", "{others}"],
        definition: Some(r"(?m)^(?:func|type|var|const) (?:\(.*?\) )?(\w+)"),
        smallest: "package main\nfunc main() {}",
        time: (1, 2),
        memory: (2, 0),
        crashes: &[
            r"(?s)(?:panic|fatal error): (?:runtime error: )?(?<exception>[^\[\n]*[^\[\s]) ?(?<detail>[^\n]*)\n.*?\t{file}:(?<line>\d+)",
        ],
        ..PLAIN
    },
    Row {
        name: "csharp",
        title: "C#",
        extensions: &["cs"],
        file: "solution.cs",
        definition: Some(TYPE),
        project: &[
            ("solution.csproj", include_str!("solution.csproj")),
            // In a home without this mark, NuGet takes a lock in `/tmp`, which confinement refuses.
            (".local/share/NuGet/Migrations/1", ""),
        ],
        tools: &["dotnet"],
        inquiry: inquiries::DOTNET,
        // MSBuild asks for its user's name until it gets one, and the compiler that it starts needs its
        // own part of `/proc`. C# cannot include a file, so a source cannot quote these.
        read_to_build: &["/etc/passwd", "/etc/nsswitch.conf", "/proc"],
        download: "https://dotnet.microsoft.com/download",
        compile: &[
            "build", "--configuration=Release", "--output=built", "--nologo", "--verbosity=quiet",
            "--disable-build-servers", "-consoleLoggerParameters:ErrorsOnly;NoSummary",
        ],
        // Optimised code blames a line near the right one.
        checks: &["-property:Optimize=false"],
        smallest: "class Program { static void Main() {} }",
        start: &["dotnet", "{build}/built/solution.dll"],
        environment: &[
            ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
            ("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1"),
            ("DOTNET_CLI_UI_LANGUAGE", "en"),
            ("DOTNET_GENERATE_ASPNET_CERTIFICATE", "0"),
            ("DOTNET_NOLOGO", "1"),
            ("DOTNET_EnableDiagnostics", "0"),
            ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
            // 16 MiB. By default, garbage may grow as large as the processor's cache.
            ("DOTNET_GCgen0size", "1000000"),
        ],
        encoding: LOCAL_ENCODING,
        time: (2, 1),
        memory: (2, 16),
        warms_up: true,
        crashes: &[
            r"(?s)System\.(?:\w+\.)*(?<exception>\w*Exception): (?<detail>[^\n]*)\n.*? in {file}:line (?<line>\d+)",
            r"(?:^|\n)(?<exception>Stack overflow)\.",
        ],
        ..PLAIN
    },
    Row {
        name: "rust",
        title: "Rust",
        extensions: &["rs"],
        file: "solution.rs",
        builds_in_place: true,
        import: Some(r"\bmod\s+(\w+)\s*;"),
        tools: &["rustc"],
        inquiry: inquiries::RUST,
        assistants: &[("cc", inquiries::NATIVE)],
        download: "https://rustup.rs",
        compile: &["-O", "{dialect}", "--crate-name=solution", "{source}", "-o", "{program}"],
        dialects: &["--edition=2021", "--edition=2024", "--edition=2018"],
        smallest: "fn main() {}",
        crashes: &[
            r"(?<exception>panic)ked at {file}:(?<line>\d+):\d+:\n(?<detail>.*)",
            r"(?<exception>panic)ked at .*:\n(?<detail>.*)",
            r"fatal runtime error: (?<exception>stack overflow)",
        ],
        ..PLAIN
    },
];

/// What a row has unless it says otherwise.
const PLAIN: Row = Row {
    name: "",
    title: "",
    extensions: &[],
    file: "",
    builds_in_place: false,
    wanted_file: None,
    import: None,
    definition: None,
    project: &[],
    tools: &[],
    inquiry: None,
    assistants: &[],
    read_to_build: &[],
    download: "",
    compile: &[],
    dialects: &[""],
    define: "",
    checks: &[],
    watch: None,
    smallest: "",
    start: &["{program}"],
    environment: &[],
    compiler_encoding: UTF_8,
    encoding: UTF_8,
    time: (1, 0),
    memory: (1, 0),
    warms_up: false,
    crashes: &[],
    advice: &[],
    faster: None,
};

pub(crate) const INCLUDE: &str = r#"#\s*include\s*"([^"\n]*)""#;
/// A type that a Java or C# file defines.
const TYPE: &str = r"\b(?:class|interface|enum|record|struct)\s+(\w+)";

const UNDEFINED: &str =
    r"{file}:(?<line>\d+):\d+: runtime error: (?<exception>.*?)(?: (?<detail>for type .*))?\n";

const NATIVE: Row = if cfg!(windows) { MINGW } else { SANITIZED };

/// MinGW has the checks for undefined behaviour, but not the library that reports them, nor any
/// for addresses. Its `abort` may be a mere exit code 3, so what led to one is read as well.
#[rustfmt::skip]
const MINGW: Row = Row {
    checks: &[
        // Behind `-Wp`, the flags reach the compiler, and the linker does not ask for that library.
        "-O0", "-Wp,-fsanitize=bounds,-fsanitize=return,-fsanitize=integer-divide-by-zero",
        "-Wp,-fno-sanitize-recover=all",
        // MinGW.org's GCC 6 knows no warning of a fall-through.
        "-Wshadow", "-Wall", "-Wno-unused", "-Wno-sign-compare",
    ],
    crashes: &[
        UNDEFINED,
        r"throwing an instance of '(?<exception>[^'\n]*)'(?:\s+what\(\): +(?<detail>[^\n]*))?",
        r"(?<exception>Assertion) failed: (?<detail>[^\n]*), file {file}, line (?<line>\d+)",
    ],
    ..SANITIZED
};

#[rustfmt::skip]
const SANITIZED: Row = Row {
    inquiry: inquiries::NATIVE,
    assistants: &[("gcov", None)],
    import: Some(INCLUDE),
    definition: Some(r"(?m)^(?:\w[^;(){}=\n]*?)?(\w+)\s*\([^;{}]*\)[\s\w]*\{"),
    project: &[WINDOWS_C, LENIENT, WATCH_C],
    download: if cfg!(windows) {
        "https://winlibs.com"
    } else if cfg!(target_os = "macos") {
        "xcode-select --install"
    } else {
        "sudo apt install g++"
    },
    watch: Some(Watch::Counted(&["-O0", "-w", "--coverage", "support/watch.c"])),
    define: "-D{name}",
    checks: &[
        "-O0", "-g1", "-fsanitize=address,bounds,return,integer-divide-by-zero",
        "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS",
        "-Wshadow", "-Wimplicit-fallthrough", "-Wall", "-Wno-unused", "-Wno-sign-compare",
    ],
    smallest: "int main() { return 0; }",
    environment: &[("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")],
    crashes: &[
        UNDEFINED,
        r"(?s)throwing an instance of '(?<exception>[^'\n]*)'(?:\s+what\(\): +(?<detail>[^\n]*))?.*?#\d+ [^\n]* {file}:(?<line>\d+)",
        // This is libc++, whose own frames may hide those of the source.
        r"(?s)uncaught exception of type (?<exception>[\w:]*\w)(?:: (?<detail>[^\n]*))?(?:.*?#\d+ [^\n]* {file}:(?<line>\d+))?",
        r"(?s)(?<exception>Assertion) (?<detail>[^\n]*failed).*?#\d+ [^\n]* {file}:(?<line>\d+)",
        r"(?s)AddressSanitizer: (?<exception>[\w-]+).*?#\d+ [^\n]* {file}:(?<line>\d+)",
    ],
    ..PLAIN
};

const JVM: Row = Row {
    definition: Some(TYPE),
    define: "-D{name}=1",
    time: (2, 1),
    memory: (2, 16),
    warms_up: true,
    crashes: &[
        r"(?s).*\b(?:[a-z]\w*\.)+(?<exception>\w*(?:Exception|Error))(?:: (?<detail>[^\r\n]*))?\s+at .*?\({file}:(?<line>\d+)\)",
    ],
    ..PLAIN
};

const PYTHON: Row = Row {
    inquiry: inquiries::PYTHON,
    file: "solution.py",
    import: Some(r"(?m)^\s*((?:from|import)\s[^#\n]*)"),
    // This checks the syntax, and prints the real interpreter: a version manager's shim starts slowly.
    compile: &[
        "-c",
        "import sys; sys.tracebacklimit = 0; \
         compile(open(sys.argv[1], encoding='utf-8').read(), sys.argv[1], 'exec'); \
         print(sys.executable)",
        "{source}",
    ],
    project: &[
        ("support/windows.py", include_str!("support/windows.py")),
        ("support/watch.py", include_str!("support/watch.py")),
    ],
    watch: Some(Watch::Hosted {
        compile: &[],
        start: &["{printed}", "-B", "{build}/support/watch.py", "{script}"],
        is_sampled: false,
    }),
    start: match cfg!(windows) {
        true => &["{printed}", "-B", "{build}/support/windows.py", "{thread_stack}", "{script}"],
        false => &["{printed}", "-B", "{script}"],
    },
    environment: &[("PYTHONUTF8", "1")],
    time: (3, 2),
    crashes: &[
        r#"(?s).*File "{file}", line (?<line>\d+).*?\n(?<exception>\w[\w.]*)(?:: (?<detail>[^\r\n]*))?\r?\n"#,
    ],
    ..PLAIN
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_is_whole_and_its_patterns_compile() {
        for row in ROWS {
            let filled =
                [row.name, row.title, row.file, row.download].iter().all(|text| !text.is_empty());
            assert!(filled && !row.tools.is_empty() && !row.crashes.is_empty(), "{}", row.name);
            for pattern in row.crashes.iter().chain(MINGW.crashes) {
                let names = crate::regex(&pattern.replace("{file}", "a"));
                assert!(names.capture_names().any(|name| name == Some("exception")), "{pattern}");
            }
            assert_eq!(ROWS.iter().filter(|other| other.name == row.name).count(), 1);
        }
    }
}

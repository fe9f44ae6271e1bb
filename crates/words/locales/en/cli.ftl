## The judge's command (cli)

judge-no-signals = cannot catch signals: { $cause }
judge-unknown-language = { $cause }; name its language with `{ $flag }`, or run it as it is with `{ $command }`
judge-unconfinable =
    { $cause }
    If you trust the program, add `{ $flag }`.
judge-cannot-confine = this system cannot confine solutions, so each could read and change your files. Grade on Linux 5.13 or later, which on Windows is WSL. If you trust every solution, add `{ $flag }`
judge-more-budget = To finish the suite, allow more time with `{ $flag }`.
judge-other-format = To judge it as it is, add `{ $flag }`.
judge-faster = To judge it as { $language }, add `{ $flag }`.
judge-again = To try this input again:
judge-again-saving = The input is long. To find it again and save it:
value-is-no-time = expected a number of seconds from 0.001 to 1000000
progress-preparing = preparing
progress-testing = testing
progress-seconds-left = { $seconds } s left
progress-minutes-left = { $minutes } min left
progress-shrinking = found a failure; shrinking it
progress-failed = It fails: { $reason }
progress-timing = timing a full-size test
progress-experimenting = running experiments

## The other commands (cli)

label-note = note
label-error = error
about-file = { $file }: { $remark }
command-missing =
    a command is missing

    { $help }
type-the-input = type or paste the input, then press Ctrl-D on an empty line
type-the-input-on-windows = type or paste the input, then press Ctrl-Z and Enter on an empty line

cannot-read = cannot read { $file }: { $cause }
cannot-write = cannot write { $file }: { $cause }
cannot-print = cannot write to standard output: { $cause }
cannot-make-folder = cannot make the folder { $folder }: { $cause }
cannot-start-threads = cannot start threads: { $cause }
target-kept = the earlier { $file } is kept as { $copy }

# Each of these is the cause in `cannot-write`.
target-needs-a-name = a file name is needed here
target-is-an-input = that would overwrite an input of this command
target-is-work = it is a source file, a notebook, an archive or a document, and would be lost; name a new file for the output
target-is-another-kind = it exists and is no .{ $extension } file; name a new file after `{ $flag }`
target-is-a-folder = it names a folder
target-is-read-only = it is read-only
target-folder-is-missing = its folder does not exist
target-folder-is-read-only = its folder is read-only
target-folder-refuses = no file can be made in its folder: { $cause }

no-such-case = there is no case { $case }: { $file } has { $count ->
    [one] 1 case
   *[other] { $count } cases
}
needs-a-case = `{ $what }` needs a case, but the input has none
takes-one-case = `{ $what }` takes one case, but the input has { $count }; choose one with `{ $flag }`
explain-too-large = case { $case }: the program is { $rows } x { $columns }, but the limit for an analysis is { $most } a side; `solve` and `run` take larger grids
explain-case = Case { $case }. { $explanation }
explain-line = Case { $case }. { $line }
explain-details = `{ $flag }` shows one case in full
explain-page-refused = { $cause }; choose one case with `{ $flag }`
explain-same-file = `{ $first }` and `{ $second }` name the same file
explain-cropped = `{ $flag }` draws the whole grid
run-chose-a-seed = choosing at random, with { $flag } { $seed }
validate-valid = { $file }: valid, { $cases ->
    [one] 1 case
   *[other] { $cases } cases
}

check-needs-feedback = `{ $flag }` takes INPUT, ANSWER and FEEDBACK_DIR
check-has-one-standard-input = only one of the files can come from standard input
check-answer-is-wrong = the ANSWER file { $file } is itself wrong: { $reason }
check-right = right
check-wrong = wrong: { $reason }
check-malformed = not in the answer format: { $reason }
# $first is one of the two messages above.
check-count = { $first } ({ $wrong ->
    [one] 1 of { $cases } cases has no right answer
   *[other] { $wrong } of { $cases } cases have no right answer
})
check-stray-argument = unexpected argument { $argument }; only a REPORT file, and then `{ $flag }`, may follow ANSWER

export-exists = cannot write { $file }: it exists, so nothing was written; `{ $flag }` overwrites
export-wrote = wrote { $count ->
    [one] 1 test
   *[other] { $count } tests
} to { $folder }
export-wrote-package = wrote a problem package with { $count } tests to { $folder }
export-short-name = rename the folder `{ $name }` before you use it with Kattis or verifyproblem: its name is the problem's short name, which may have only a to z and digits
export-other-files = { $count ->
    [one] { $file } was there already, and a judge will take it as part of the package
   *[other] { $count } other files were there already, such as { $file }, and a judge will take them as part of the package
}

# A further line of help under a refused file.
advice-other-problem = if this is input for `{ $problem }`, use `{ $command }`
advice-bare-program = if this is a whole program, pass `{ $flag }`
advice-other-contest = to hold it to that format, pass `{ $flag }`

# Why the value of an argument is refused.
value-is-no-register = a register holds a whole number from 0 to 9999
value-has-no-command = { $found } at position { $position } is no command: those are D, S, L and R
value-has-no-arrow = { $found } at position { $position } is not one of <>^v

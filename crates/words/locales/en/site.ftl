## The site (web)

site-language-name = English
site-language = Language
site-problems = Problems
site-sections = On this page
site-tagline = Find the smallest input that breaks your solution, and see why.
site-dslr = DSLR
site-grid = Grid
site-dslr-source = Baekjoon 9019
site-grid-source = SWEA 1824 · AOJ 2262
site-dslr-title = From one number to another, in the fewest commands
site-grid-title = Can this grid ever halt?
site-dslr-statement = A register holds four digits, from 0000 to 9999. Given a start and a target, print a shortest string of commands that turns one into the other. The input is a count, and then that many pairs.
site-rule-d = Double it, modulo 10,000
site-rule-s = Subtract 1. 0 becomes 9999
site-rule-l = Rotate left: 1234 becomes 2341
site-rule-r = Rotate right: 1234 becomes 4123
site-grid-statement = A cursor starts at the top left, heading right, with 0 in its memory. It obeys its cell, and moves one step. Off an edge, it comes back at the other side. Print `YES` if some run reaches an `@`, and otherwise `NO`. At SWEA, an answer follows its case number: `#1 YES`.
site-rule-arrows = Head that way
site-rule-across = Right if the memory is 0, or else left
site-rule-down = Down if the memory is 0, or else up
site-rule-any = Any of the four ways
site-rule-digit = Put that digit in the memory
site-rule-add = Add or subtract 1, modulo 16
site-rule-empty = Do nothing
site-rule-halt = Halt

## Playing

site-play = Play
site-input = input
site-dslr-input = Start and target
site-grid-input = Edit the grid, or paste a whole input
site-attempt = Your own commands (optional)
site-choose-case = Choose an answer to play its case.
site-share = Copy a link
site-copied = Copied.
site-not-copied = The browser did not allow copying. Select the text, or the address, and copy it yourself.
site-player = Player
site-half-a-pair = Type a start and a target, such as `1234 3412`.
site-no-commands = (nothing)
site-already-there = The start is already the target, so no command is needed.
site-dslr-reason = { $length ->
    [one] 1 command
   *[other] { $length } commands
}, and no string is shorter. { $count ->
    [one] It is the only shortest one.
   *[other] There are { $count } shortest strings, and any is right.
}
site-is-dslr = this looks like an input for DSLR: choose that problem at the top
site-is-grid = this looks like a grid: choose that problem at the top
site-cases-cut = Of { $count } cases, the first { $most } are answered here. The command line answers them all.
site-grid-too-large = The player shows grids of up to { $most } cells a side.

## Judging a program

site-test-program = Test your Python, C or C++
site-test-program-lead = Paste your solution, or open its file. It runs on this device, and is sent nowhere.
site-editor = Your program
site-program-language = Programming language
site-editor-empty = Paste your program here
site-editor-keys = Tab indents. To leave the editor, press Esc and then Tab. Ctrl+Enter starts judging.
site-open = Open a file
site-sample = Try one with a bug
site-copy-program = Copy
site-download-program = Download
site-earlier = Earlier programs
site-earlier-lead = They are kept only in this browser, which may drop them: Safari does after seven days without a visit. Download what you want to keep.
site-bring-back = Bring back
site-remove = Remove
site-remove-question = Remove this program for good?
site-no-downloads = KakaoTalk's browser cannot download files from this page. Copy the text, or open the page in another browser.
site-contest = Contest
site-judge = Judge
site-stop = Stop
site-stopped = Stopped, with no verdict.
site-no-program = There is no program yet. Paste one, or open a file.
site-replaced = The program that was here is kept under “Earlier programs”.
site-not-text = That file is not a program or a notebook in UTF-8, UTF-16 or CP949, or it is over 5 MB.
site-other-language = That file is not Python, C or C++. Check it under “Java and others”, below.
site-no-editor = The editor could not be loaded. Check the connection, and reload the page.
site-not-saved = This browser does not let the page save your work, or its storage is full, so a reload will lose it. Copy or download your program.
site-loading = loading Python (up to 13 MB, the first time only)
site-not-loaded = Python could not be loaded. The first time, it needs a connection.
site-compiler-size = The first time, Judge downloads a compiler for C and C++. It is 27 MB, and needs about 500 MB of memory.
site-compiler-loading = loading the compiler (27 MB, the first time only)
site-compiler-not-loaded = The compiler could not be loaded. The first time, it needs a connection.
site-compiling = compiling
site-no-memory = There is no verdict: this device has too little free memory. Close other tabs and try again, or run our test on a computer and paste its output.
site-was-closed = This page was closed while it was judging, which usually means that the device has too little memory. You can run our test on a computer instead, and paste its output.
site-go-to-other = Check a pasted output
site-broke = There is no verdict: the compiler or the interpreter itself stopped working in this browser. The command line can judge the program.
site-runs-on = The stopped program was in one long call, which this browser cannot end, so it may keep the device busy. A reload may not be enough: close this tab, and if the device stays slow, quit the browser. Your program is kept.
site-early = This input gives it trouble
site-early-lead = This is no verdict yet: the input may get smaller, and a slow run may still end in time.
site-copy-input = Copy this input
site-aside-stack = its calls go deeper than this browser's stack allows
site-aside-threads = it needs threads that run side by side, which a program in a browser does not get
site-aside-memory = this device did not give it the memory that the contest allows
site-aside-lacks = it needs something that is missing in this browser, and that the contest may have ({ $what })
site-aside-compiler = this browser's compiler, Clang, refuses something that the contest's GCC may take ({ $what })
site-aside-width = it needs a `long`, a `size_t` or a format for one to have 64 bits, as at the contest, and here they have 32. With `long long` and `%lld` it can run here
site-aside-broke = the compiler or the interpreter itself stopped working in this browser
site-outdated = The program has changed since this result.
site-go-to-line = Line
site-report = The whole report
site-speed = Times were measured in this browser, and divided by { $factor }: it ran a sample search that many times as slowly as Python 3.11 on our test machine. They are only a guide. The command line measures your own Python.
site-speed-compiled = Times were measured in this browser, and divided by { $factor }: it ran a sample search that many times as slowly as GCC's build on our test machine. They are only a guide. The program was built by Clang, and the contest's GCC may want an #include that Clang did not.

## Stepping through a program

site-step = Step through it on this input
site-steps = Your program, line by line
site-tracing = recording each line
site-step-first = First step
site-step-back = Back
site-step-forward = Next
site-step-last = Last step
site-step-position = Step
site-variables = Variables, before the marked line runs
site-changes = What has just changed
site-all-others = all others
site-values-cut = A large value is cut at `…`, and `len` gives its full size. `+` marks what was put into a container, and `-` what was taken out.
site-printed = Printed so far
site-right-run = The right answer to this case
site-steps-left-out = { $count ->
    [one] 1 step is
   *[other] { $count } steps are
} left out before this one, on lines that have already been shown many times.
site-trace-ended = The program has ended.
site-trace-cut = The trace is cut here: the program had not ended.
site-trace-lost = No trace could be made in this browser: the program ran too deep, or did not come back from one long call.

## Any other language

site-other = Java and others
site-other-lead = Run our test on your own computer, and paste what your program prints.
site-test = 1. Give this input to your program
site-test-number = Test
site-all-tests = All at once
site-one-case-a-run = This contest gives a program one case in each run, so this file holds many tests. Save it as `input.txt` beside your compiled program, and run them all with one command. In place of `java Main`, put what starts your program, such as `./a.out`.
site-copy-command = Copy the command
site-copy = Copy the test
site-download = Download it
site-output = 2. Paste its output
site-output-outdated = This output was pasted for an earlier version of the test, so it is not marked. Run the test again, and paste the new output.
site-check-right = { $cases ->
    [one] This one answer is right
   *[other] These { $cases } answers are right
}
site-check-unseen = That is all that was seen. It says nothing of other cases, speed or memory.
site-check-wrong = Wrong answers: { $wrong } of { $cases }
site-check-malformed = The output is not in the answer format
site-check-first = The first fault: { $what }
site-check-first-in = The first fault is in { $place }: { $what }
site-check-test = test { $number }
site-check-case-number = case { $number }
site-check-stopped = The output stops at { $place }
site-check-crashed = The program crashed
site-check-no-answers = There are no answers in this output
site-check-crash = It ends with { $what }.
site-check-crash-at = It ends with { $what } at line { $line } of { $file }.
site-check-in-test = Test { $number }: { $crash }
site-check-missing = Right answers: { $right }. Cases with no answer: { $missing } of { $cases }.
site-check-why-missing = The program may have crashed, or still be running or waiting for input. Or only a part of its output was copied. If it printed an error, paste that too.
site-check-more-tests = This is one of { $count } tests. Choose another beside “Test”, and run that too.
site-check-case = The input of { $place }, alone
site-check-alone = If your program gets it right alone, look at the cases around it: what they leave behind, and whether their answers are printed late.
site-check-mistake = Every answer is what a program with the known mistake `{ $name }` would print.
site-command-line = The command line runs your program itself, on thousands of cases. It times it, shrinks a failure and looks for the cause:
site-footer = This page now opens offline too. Judging a language works offline once you have used it.
site-starting = Loading. This page needs JavaScript and WebAssembly.
site-not-started = The page has not loaded. Check the connection, and reload. It needs Safari 16.4, Chrome 111, Firefox 121 or later.
site-install = How to install the command line
site-licences = Licences

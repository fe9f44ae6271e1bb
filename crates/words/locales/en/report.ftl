## The judge's report (explain)

# $name is the verdict as scripts know it, such as `wrong-answer`.
report-verdict = { $name }
report-too-slow = accepted, but too slow
report-untimed = accepted, but too slow to be timed within the budget
report-close = accepted, but close to the time limit
report-warnings = { $verdict }, with { $count ->
    [one] 1 warning
   *[other] { $count } warnings
}
report-passed = { $count ->
    [one] 1 case
   *[other] { $count } cases
} answered correctly
report-incomplete = { $count ->
    [0] It is too slow to finish even the first test.
    [one] It answered the first case correctly, but is very slow.
   *[other] It answered the first { $count } cases correctly, but is very slow.
}
report-measured = A full-size test of { $count ->
    [one] 1 case
   *[other] { $count } cases
} took { $seconds } s (measured), and the limit is { $limit } s.
report-estimated = A full-size test of { $count } cases would take about { $seconds } s (estimated), and the limit is { $limit } s.
# $name is the contest as scripts know it, such as `baekjoon`.
contest-title = { $title }
report-limit-values = { $seconds } s of CPU, { $mib } MiB of memory, { $stack } MiB of stack
report-limit-values-own-stack = { $seconds } s of CPU, { $mib } MiB of memory, and the program's own stack
report-limits-for = Limits for { $language } at { $contest }: { $limits }.
report-limits-of = Limits for { $contest }: { $limits }.
report-limits = Limits, as you set them: { $limits }.
report-evidence = Clue: { $headline }
report-warning = Warning: { $headline }
report-every-edge = Crossing any of the four edges goes wrong.
report-edges = Crossing the { $others } or { $last } edge goes wrong.
report-comma = { $first }, { $second }
report-for = For `{ $input }`, { $outcome }.
report-for-large = For an input of { $lines } lines, { $outcome }.
report-for-same = For the same input, { $outcome }.
report-for-changed = For another, which has the line `{ $new }` where that one has `{ $old }`, { $outcome }.
report-for-this = For this input, { $outcome }.
report-on-the-left = On the left, { $outcome }.
report-on-the-right = On the right, { $outcome }.
report-reach-grid = The grid
report-reach-found = Yours goes
report-reach-due = A run goes
report-reach-key = An `@` was put on each cell in turn. `#` marks those for which the answer is YES.
report-counts-line = Line
report-counts-times = Runs
report-counts-mark = x { $count }
report-differs = (this line differs)
report-counterexample = The smallest input found that breaks it:
report-input = Input
report-right-answer = A right answer
report-your-answer = Your answer
report-nothing = (nothing)
report-right-route = A right route:
report-your-route = Your route:
report-never-halts = Its runs reach { $states ->
    [one] 1 state
   *[other] { $states } states
} in all, and none is on an `@`.
report-compiler = The compiler says:
report-stderr = Its stderr:
report-mistake = Known mistake: { $name }
report-list = { $first }; { $second }
report-ruled-out = These passed on small cases of their own: { $list }.
report-no-cause = No experiment found the cause.
report-unfinished = These experiments ran out of time, so they neither passed nor failed: { $list }.

# The report as a page.
report-page-title = { $contest }: { $file }
report-findings = What was found
report-whole-input = The whole input, and the answers
report-lines-left-out = { $count ->
    [one] 1 line is left out.
   *[other] { $count } lines are left out.
}
report-first-error = The compiler's first error names this line.
report-to-line = Show line { $line } in the source
report-play = Play the smallest input that breaks it
report-player-grid = This is the right run of the smallest input that breaks your program. It is not a run of your program.
report-player-dslr = This is a right route for the smallest input that breaks your program.
report-right-answer-is = The right answer is { $answer }
report-next = What to do next
report-copy = Copy
report-copied = Copied

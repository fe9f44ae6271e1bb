## Findings (judge)

# What a solution did with an input. Each completes "For this input, …".
seen-right = it rightly answers { $got }
seen-wrong = it answers { $got }, not { $right }
seen-nothing = it prints no answer, not { $right }
seen-exception = it crashes with { $exception }
seen-crash = it crashes
seen-code = it exits with code { $code }
seen-slow = it is still running after { $seconds } s
seen-out-of-memory = it runs out of memory
seen-flood = it writes more than the limit
seen-count = it prints { $given ->
    [one] 1 answer
   *[other] { $given } answers
}, not { $count }
seen-cost = { $length } commands take { $seconds } s and { $mib } MiB
seen-cost-over = { $length } commands are not found in { $seconds } s and { $mib } MiB
seen-time = it takes { $seconds } s
seen-time-of-copies = { $count } copies of it take { $seconds } s
seen-time-of-many = { $count } such cases take only { $seconds } s, though together they have more states
seen-reach = it finds an `@` on { $found } of its cells, and should on { $due }
seen-watched = its lines were watched
seen-as-case = as case { $case } of { $count }, { $outcome }
seen-with-file = with that file, { $outcome }
seen-without-file = without that file, { $outcome }
seen-with-blank-lines = with blank lines after it, { $outcome }
seen-with-zero = with a line `0` after it, { $outcome }
seen-with-spaces = with spaces after each row, { $outcome }
seen-with-stack = on a stack of { $mib } MiB, { $outcome }
seen-checked = built with checks, { $outcome }
seen-but-for-layout = apart from its layout, { $outcome }
seen-state = heading { $way } with memory { $memory }

# Each finding's headline. Its advice is in advice.ftl.
finding-own-input = It reads its input from { $path }, a file that the contest's judge does not have.
finding-own-output = It writes its answers to { $path }, where the contest's judge does not look.
finding-exit-code = Its answer is right, but it exits with code { $code }.
finding-waits = It goes on reading after the input has ended.
finding-other-format = It solves the other contest's format, `{ $form }`.
finding-no-count = It does not read the number of cases.
finding-first-case-only = It answers only the first case.
finding-one-case-short = It leaves out the last case.
finding-one-case-over = It answers one case more than the file has.
finding-fixed-count = It takes every file to have { $count } cases.
finding-output = The right answer is in its output, but the output is not in the contest's layout.
finding-random = The same case gets different answers.
finding-case-number = A case is wrong when it is number { $case } in the file, whatever stands before it.
finding-left-over = { $count ->
    [one] A case is right alone, but wrong after another.
   *[other] A case is right alone, but wrong after { $count } others.
}
finding-crash-at = It crashes on line { $line } with { $exception }.
finding-crash = It crashes with { $exception }.
finding-crash-detail = Its own words: { $detail }
finding-large-index = Before you make the table larger, see where that index comes from, and whether the rules allow such a value. { $advice }
finding-negative-index = The index is below 0, so look for a step down from 0 that does not wrap. `%` alone does not wrap it: `-1 % n` is -1 in this language, so write `(x + n) % n`. { $advice }
finding-bad-access = Line { $line } does something undefined: { $exception }.
finding-bad-index = Line { $line } uses an index outside a string or a container, or takes from an empty one.
finding-output-line = Line { $line } prints { $text }, which does not belong there: remove or change it. { $advice }
finding-skipped = `{ $command }` works on { $from } when the target is { $other }, but is not used there when the target is { $to }.
finding-bad-access-detail = Without checks this can pass on one machine and fail on the next. The check says: { $detail }
finding-no-return = The function on line { $line } can end without returning a value.
finding-recursion = Its recursion goes too deep: { $exception }.
finding-contest-stack = It overflows a stack of { $mib } MiB, which is what { $contest } is likely to give it.
finding-superlinear = The more states it has seen, the longer each new one takes.
finding-confined = It ran in confinement, and was refused something: `{ $said }`
finding-confined-start = It tries to start another process or program, which confinement refuses.
finding-confined-next = A confined program can use only its own folder and its language's library, and cannot start a process or connect to anything. Do without that, as a contest's judge would ask. If you trust the program, `{ $flag }` lifts these limits.
finding-spacing = It fails when a row ends in spaces, as one in the real data of { $contest } does.

finding-move = `{ $command }` does not take { $from } to { $to }.
finding-move-invented = It answers as if `{ $command }` turned { $from } into { $to }.
finding-with-code = { $advice } In { $language }: `{ $code }`.
finding-backwards = Its answers are right when they are read from right to left.
finding-first-lost = Its answers lack their first command.
finding-last-lost = Its answers lack their last command.
finding-doubled = Its answers are right routes with each letter written twice.
finding-half-reversed = Its long answers are right once one end of them is reversed. Here that gives `{ $route }`.
finding-revisit = An answer passes through { $value } twice.
finding-backward = `{ $command }` takes { $from } to { $to } on its own, but not at the end of a longer route.
finding-backward-odd = At the end of a route, it answers as if `D` could give an odd number.
finding-late-step = Of { $count } long routes it gets { $wrong } wrong, and each of those has { $step } late in it. Early in a route, that step works.
step-rotation = an `L` or an `R`
step-command = `{ $command }`
step-large-double = a `D` on 5000 or more
finding-depth-first = Its answers arrive, but by a long way round, even where one command would do.
finding-detour = It knows each step of the shortest route, and still answers with a longer one.
finding-long-route = It knows each step of a route of { $length } commands, but finds no route that long.
finding-growth = Its time or memory multiplies with each further command.

finding-symbol = A small grid that depends on `{ $symbol }` is answered wrongly.
finding-always-zero = A branch acts as if memory were 0, whatever was stored before it.
finding-start = `{ $symbol }` works on the second cell, but not on the first.
finding-shape = A plain run is right in a grid of 3 x 3, but not in one of { $rows } x { $columns }.
finding-loop = It says YES for a grid that only goes round in a loop.
finding-endless = It keeps going on a grid with only { $states } states.
finding-key-memory = A run fails when it comes back to a cell with another value in memory.
finding-key-heading = A run fails when it crosses a cell again in another direction.
finding-lost-state = It misses a halting run that comes to { $cell }, { $state }, where that cell is also reached { $other }. It is right on an edit in which those two visits do not meet.
finding-spoiling = Each way out of `?` works alone, but trying one spoils another.
finding-second-choice = One `?` works, but not a second that the first leads straight to.
finding-edge-left = Crossing the left edge goes wrong.
finding-edge-right = Crossing the right edge goes wrong.
finding-edge-top = Crossing the top edge goes wrong.
finding-edge-bottom = Crossing the bottom edge goes wrong.
finding-far-cells = It loses a run of { $long } steps in a large grid, though it follows one of { $longer } in a small grid.
finding-gives-up = It follows a run of { $short } steps, but not one of { $long }.
finding-unreached = Its answer depends on neighbours of the `@` that no run reaches.
finding-room = Its answer changes when a blank row and column are put beside the `@`, which changes no run.

# What experiments found nothing wrong with. Each is an item of a list.
ruled-out-layout = the layout of the output
ruled-out-left-over = resetting between cases
ruled-out-moves = each command alone
ruled-out-loops = noticing a loop
ruled-out-edges = the edges
ruled-out-symbol = `{ $symbol }`
ruled-out-digits = the digits

# Evidence, which names no cause. A message that ends in `-next` says what to do with it.
finding-reach-late = After the `{ $symbol }` at { $cell }, it goes { $ahead } once more, and not { $way }.
finding-reach-late-next = Check the order within one step: first run the symbol, and then move by the new heading. If that is so, check that this symbol changes the heading at all.
finding-reach-not-taken = It comes to the `{ $symbol }` at { $cell }, but does not go { $way } from there.
finding-reach-not-taken-next = Check which way each heading moves the cursor, and that this way is queued. Then check what ends the search: a state that was seen before ends only that way, and the other ways go on.
finding-reach-stops = It comes to { $cell }, but does not go on { $way } from there, as the run does.
finding-reach-stops-next = Check that the heading stored with a state is the way that the cursor has just moved, and how it wraps at an edge. Then check what ends the search: a state that was seen before ends only that way.
finding-reach-extra = It finds an `@` at { $cell }, which no run reaches.
finding-reach-extra-next = Check that a step moves one cell, in the one heading that the cursor has, and that only coming to an `@` gives YES.
finding-line-counts = Line { $line } runs { $count } times for an input that has { $states } states.
finding-line-counts-over = Line { $line } runs over { $count } times for an input that has only { $states } states.
finding-line-counts-even = No line runs more than { $count } times for an input that has { $states } states.
finding-count-takings-next = No one line explains the time. Count how many states it takes from the queue on this input. Over { $states } means that some are queued again, so test and set each one's mark when you queue it, not when you take it. If it is fewer, the search is sound. { $advice }
finding-line-counts-few = It was stopped on an input that has { $states } states, though no line had run more than { $count } times.
finding-hidden-work-next = So one of these lines is slow in itself. Look for one that searches a list (`in`, `find`, `index`), copies one, or removes its first item. Keep the marks in an array, and the states in a real queue.
finding-line-samples = It was running line { $line } in { $percent }% of the samples, more than any other.
finding-queued-again-next = Line { $line } takes { $count } states from the queue, so the same ones are queued again and again. Check each place that queues a state: it must test that state's mark, and then set it. Check too that nothing clears the marks during a search.
finding-slow-step-next = That is { $times } times for each state. Replace the loop round line { $line } with a lookup in an array, or move it out of the search.
finding-busiest-next = Start there. Look for a search through a list, a copy, or a string that is built, and do that once or not at all.
finding-compiler = The compiler warns of line { $line }: { $said }
finding-missing-return-next = Return a value on every path, or make the function `void`. Once optimised, it can otherwise do anything.
finding-overwritten-next = `memset` and `memcpy` break a `string` or a container. Assign to each one in a loop, or use `std::fill`.
finding-uninitialised-next = Give the variable a value where it is declared.
finding-fall-through-next = Unless that `case` is meant to run on into the next, end it with `break`.
finding-shadowing-next = From there on, that name means the new variable. Rename it, and see whether any later use meant the outer one.
finding-stuck = When it should long have ended, it is still running { $count ->
    [one] line
   *[other] lines
} { $lines }, again and again.
finding-stuck-next = Check what should end that loop. Print the values that its condition tests, on this input.
finding-nothing-passes = No input that was tried passes, not even the simplest.
finding-nothing-passes-next = Follow it by hand on this input: what it reads, its first step, and what it prints.
finding-contrast-next = Run it on both, and find the first place at which they go different ways.
finding-contrast-far = No input close to the counterexample was found to pass, but a simple one does.
finding-contrast-cases = These { $count } cases fail together, and with one case fewer they pass.
finding-contrast-target = The target { $good } works, and { $bad } does not, from any start that was tried.
finding-contrast-target-next = Look at what is done with that value: how it is compared with the target{ $language ->
    [java] {" "}(as text, or as two `Integer` objects with `==`)
   *[other] {" "}(as text, with or without leading zeros)
}, and whether each table and each check of range has room for it.
finding-contrast-start = The start { $good } works, and { $bad } does not, for any target that was tried.
finding-contrast-length = A route of { $length ->
    [one] 1 command
   *[other] { $length } commands
} works, but none of { $longer } that was tried.
finding-contrast-one-step-next = Check that each new value is put in the queue, that the loop goes on to take it, and how a second command is added to the first.
finding-contrast-step = From { $from } it is right as far as { $good }, but not one `{ $command }` further, at { $bad }. Another route as long does work.
finding-contrast-value = The pair that `{ $command }` joins works from { $good }, but not from { $bad }.
finding-contrast-next-step = It finds an `@` at { $from }, but not one step on, at { $to }. That step runs `{ $symbol }`, and leaves { $state }.
finding-contrast-later-step = It finds an `@` at { $from }, but not { $steps } steps on, at { $to }. In between, the run only passes cells again.
finding-contrast-run-next = Print each state that it takes on this grid, and see where it leaves the run between those two cells.
finding-contrast-cell = It is right with `{ $new }` in place of the `{ $old }` at { $cell }.
finding-contrast-same-paths = { $edit } Runs take the same paths in both.
finding-contrast-unreached = { $edit } No run reaches that cell.
finding-contrast-unreached-next = Either its cursor goes where no run can, or it misreads that row, or it answers by the look of the grid.

## Explaining routes and runs (explain)

column-step = step
column-command = command
column-register = register
column-cell = cell
column-symbol = symbol
column-heading = heading
column-memory = memory

route-is-empty = { $from } is already { $to }: the answer is the empty string
route-takes = { $from } to { $to } takes { $length ->
    [one] 1 command
   *[other] { $length } commands
}: { $route }
route-is-alone = No other string is as short.
route-is-the-first = { $count } strings are that short; this is the first in the order D < S < L < R.
route-goes-on = and { $count } more
routes-all = All shortest strings:
routes-legend = { $count ->
    [one] 1 shortest string
   *[other] { $count } shortest strings
}; the first is in blue

effect-double = double
effect-double-and-wrap = double, modulo 10000
effect-subtract = subtract 1
effect-subtract-and-wrap = subtract 1, and wrap
effect-rotate-left = rotate left
effect-rotate-right = rotate right

attempt-empty = empty string
attempt-is-right = Your { $answer } is right: it is one of the shortest.
attempt-is-long = Your { $answer } arrives, but is { $extra ->
    [one] 1 command
   *[other] { $extra } commands
} too long.
attempt-is-short = Your { $answer } is on a shortest route, but stops at { $end }, { $missing ->
    [one] 1 command
   *[other] { $missing } commands
} short.
attempt-misses = Your { $answer } ends at { $end }, not at { $target }.
attempt-overshoots = leaves every shortest route: the target was already reached
attempt-strays = leaves every shortest route; { $instead } stays on one
either = { $first } or { $second }

halts-answer = { $answer }: { $why }
halts-never = it never halts
halts-sometimes = it halts sometimes
halts-almost-surely = it halts almost surely
halts-always = it always halts
why-never-absent = There is no `@`.
why-never-cut-off = No `@` is reached: no way leads to one, whatever memory holds.
why-never-missed = No `@` is reached.
why-sometimes = Some choices lead to an `@`, and others to where none can be reached.
why-almost-surely = A run can go on for ever, but an `@` always stays within reach: probability 1.
why-always = Every run comes to an `@`.
near-miss =
    The `{ $symbol }` at { $branch } never goes { $way }, towards the `@` at { $halt }:
    memory here is only ever { $memories }.
near-misses-more = The same holds for { $count } more.
guard = From the `{ $symbol }` at { $cell }, runs only go { $ways }.
guards-more = { $count ->
    [one] 1 more cell of the fence also leads away or past.
   *[other] { $count } more cells of the fence also lead away or past.
}
line-halts = { $answer }; the shortest run takes { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}
line-missed = { $answer }; the `{ $symbol }` at { $branch } never goes { $way }
line-cut-off = { $answer }; no way leads to an `@`
line-absent = { $answer }; there is no `@`
laps = The run passes the `{ $symbol }` at { $cell } on { $count } laps.
laps-even = The run passes the `{ $symbol }` at { $cell } on { $count } laps, { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} apart.
row-lap = lap
row-leaves = leaves
way-left = left
way-right = right
way-up = up
way-down = down
edge-left = left
edge-right = right
edge-top = top
edge-bottom = bottom
grid-cell = row { $row }, column { $column }
grid-reach = Runs reach { $states ->
    [one] 1 state
   *[other] { $states } states
}, on { $reached } of the { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
}.
grid-replay = Replay it:

halting-run = Shortest halting run: { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}
endless-run = Endless run: a lead-in of { $lead_in ->
    [one] 1 step
   *[other] { $lead_in } steps
}, then a cycle of { $cycle ->
    [one] 1 step
   *[other] { $cycle } steps
}
legend-run = the run
legend-lead-in = lead-in
legend-cycle = cycle
legend-unreached = reached by no run
legend-cropped = This is the part where the run ends.
legend-cropped-fence = This is the part where runs come nearest.
legend-goal = out of reach
legend-guard = keeps runs from it
legend-wall = No run crosses a thick line. Arrows show every way out of a framed cell.
legend-laps = For each lap: memory at the framed cell, and the way out.
legend-colours = The cycle is round and orange, and other steps are blue.
legend-rings = Rings mark a wrap. No run reaches a grey cell.

trace-folded = { $steps } steps not shown, on `{ $symbols }`
trace-folded-crossings = { $folded }, with { $count ->
    [one] 1 more wrap
   *[other] { $count } more wraps
}
trace-returns = first revisit
trace-chooses = chooses { $way }
trace-branches = goes { $way }
trace-memory-wraps = memory wraps to { $memory }
trace-crosses = wraps at the { $edge } edge
trace-cycle-starts = the cycle starts
trace-cycle-ends = as at step { $step }
outcome-halted = Halted after { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}, at { $cell }, heading { $heading }, with memory { $memory }.
outcome-max-steps = Not halted after the limit of { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}, at { $cell }, heading { $heading }, with memory { $memory }.
outcome-no-choice = Not halted: the choices ran out on a `?` after { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}, at { $cell }, heading { $heading }, with memory { $memory }.

## The search, level by level (explain)

search-of-registers = Breadth-first search: a state is a register, and a level is one more command.
search-of-cursors = Breadth-first search: a state is a cell, a heading and a memory value.
column-level = level
column-new = new
column-repeats = already seen
column-visited = visited
column-queue = longest queue
column-unchecked = with no visited set
search-beyond-count = over 10^{ $power }
search-columns =
    A move that leads to a state already seen is dropped. With no visited set none is,
    and the queue holds one entry for every way of taking that many steps.
search-found-target = The target is in level { $level }, so no shorter string exists.
search-found-halt = An `@` is in level { $level }, so no shorter run halts.
search-exhausted = Level { $level } leads to nothing new, so the queue empties with no `@` found.
search-endless = With no visited set, the search would never end.

## The page (explain)

page-fault-in-case = case { $case }: { $fault }
page-too-wide = the program is { $rows } x { $columns }, but a page draws at most { $most } a side
page-too-large = the page would be over the limit of { $most } MB
page-needs-script = To play this step by step, open the file in a web browser with JavaScript on.
page-keys = Keys: `Space` plays and pauses, `←` and `→` step, `Home` and `End` jump. With the picture in focus, the arrows pick a cell.
page-dslr-title = DSLR: { $from } to { $to }
page-grid-title = Can it halt? { $file }
page-case = Case { $case }. { $line }
page-choose = Choose what to show
page-previous = Previous
page-next = Next

play = Play
play-pause = Pause
play-first = To the start
play-back = One step back
play-forward = One step on
play-last = To the end
play-position = Position
play-speed = Speed
play-rate = { $count } a second

view-choose = View
view-fence = The fence
view-halting = Halting run
view-endless = Endless run
view-routes = Routes
view-search = Search

board-label = The program. Arrow keys pick a cell.
board-cursor = cursor, with its memory
board-passed = passed
board-ahead = still to come
board-cycle = the cycle, which is also shaded in the chart
board-pocket = the area around an `@` that no run enters
board-wall = no run crosses
board-guard = keeps runs from the `@`
board-new = new in this level
board-seen = seen, with its number of states
board-unseen = not seen yet
chart-memory = Memory through the run
chart-queue = The queue in each level, on a logarithmic scale
picked-title = Pick a cell: what reaches it?
picked-states = states
picked-reached = some run arrives like this
picked-now = the cursor now
picked-seen = seen
picked-new = new
picked-later = by a longer run
lap-buttons = Its memory there, and the way out:
lap-button = Lap { $lap }: memory { $memory }, leaves { $way }
fence-title = Why no run gets in
fence-rule-across = `_` sends a run right if memory is 0, and left otherwise.
fence-rule-upright = `|` sends a run down if memory is 0, and up otherwise.

step-blank = An empty cell: carry on { $way }.
step-turn = An arrow: head { $way }.
step-branch-zero = Memory is 0, so head { $way }.
step-branch-other = Memory is { $memory }, not 0, so head { $way }.
step-choice = Any of the four ways is possible. This run goes { $way }.
step-store = Store { $after } in memory.
step-add = Add 1: memory goes from { $memory } to { $after }.
step-subtract = Subtract 1: memory goes from { $memory } to { $after }.
step-halt = The program halts.
step-repeat = The same state as at step { $step }, so this can repeat for ever.
level-start = The search starts with one state in the queue.
level-next = Each state of the last level makes its moves. Only new states join the queue.
level-past-target = A solution stops at the target, in level { $level }. The search goes on here to show the rest.
level-all-registers = All { $count } registers have been seen.

lane-shortest = A shortest route
lane-attempt = Your string
lane-choose = Choose a shortest route
lane-count = { $count ->
    [one] No other string is as short.
   *[other] { $count } strings are that short.
}
lane-start = the start
lane-command = { $command }: { $effect }
lane-distance = { $count ->
    [0] At the target.
    [one] 1 command from the target.
   *[other] { $count } commands from the target.
}
lane-strays = Step { $step }, { $command }, { $remark }.
lane-cut = The first { $shown } of its { $count } commands are shown.
map-label = All registers: the first two digits give the row, and the last two the column. Arrow keys pick one.
map-start = start
map-target = target
map-found = target, once found
map-route = the chosen route
map-seen = seen
map-picked = Pick or type a register, 0 to 9999
map-level = first seen in level

## Advice on findings (judge)
##
## A test gives each of these to a solution that has the bug, and mends that.

finding-own-file-served = That was allowed here. Before you submit, change or remove line { $line }, and use standard input and output.
finding-own-file-outside = Change or remove line { $line }, and use standard input and output. The rest cannot be judged until then.
finding-exit-code-advice = Judges take any code but 0 for a crash. Look for an `exit`, or the end of `main`, that gives another.
finding-waits-advice = Read only as many cases as the count says. Look for a pause for a key at the end, or a loop over the cases that runs twice.
finding-other-format-needs-count = Here the input starts with the number of cases, and each answer is numbered: `#1 YES`.
finding-other-format-has-no-count = Here the input is one case with no count, and the answer is a bare `YES` or `NO`.
finding-no-count-advice = The first line is that number. Read it, and then that many cases.
finding-case-count-advice = Check the bounds of the loop over the cases, and any `return`, `break` or `exit` that leaves it.
finding-output-advice = Print the answers in that layout, and nothing else. The judge's complaint: { $fault }.
finding-random-advice = Do not draw a way at random: search every way. If you draw none, look for a value that is never set.
finding-case-number-advice = Look for an answer that is hard-coded for case { $case }, a table that is full by then, or a counter or a visited stamp too small to count that far.
finding-left-over-advice = Look for a visited table, a queue or another variable that is not wholly reset for each case. If there is none, check that reading one case takes exactly its own lines.
finding-crash-advice = Run it on this input in a debugger, or print the values that are used there.
finding-bad-access-advice = Without checks this can pass on one machine and fail on the next. Look for an index outside its array, or a pointer or an object that is not valid there.
finding-no-return-advice = That can work in your editor, and do anything once a judge optimises it. Return a value on every path, or make the function `void`.
finding-recursion-advice = A search can be thousands of calls deep. Keep the waiting states in a queue or a list, and loop.
finding-superlinear-advice = Look for a visited list that is searched from end to end, or is copied, and for states that are queued again. Use an array indexed by the state, and mark each as it is queued.
finding-spacing-advice = Read each row as a word, or strip the line before you use it.
finding-move-d = `D` doubles modulo 10000, so 5000 gives 0.
finding-move-s = `S` takes 0 to 9999, and any other n to n - 1, so 1 gives 0.
finding-move-l = `L` rotates four digits, leading zeros included.
finding-move-r = `R` rotates four digits, leading zeros included.
finding-move-from-zero = { $advice } If yours does that, look for 0 being taken for "none", or for a check that shuts out 0 or 9999.
finding-skipped-advice = So its formula is right there. Try all four commands from every value, whatever the target: look for a condition that compares the value with the target, or an `else` between commands. If there is none, check how reaching the target is noticed after this command.
finding-backwards-advice = Commands that are collected from the target back to the start must be reversed before they are printed.
finding-lost-advice = Check where the string is put together: when a command is added, and where the walk back stops.
finding-doubled-advice = Each command is added to the string, or printed, in two places. Keep one of them.
finding-half-reversed-advice = Where two halves of a route are joined, one is in the wrong order. Commands that are collected while walking backwards must be reversed.
finding-revisit-start = That is the start, whose empty route has been replaced. Either it is not marked as visited before the search begins (an empty string cannot also mean "not visited"), or a route is stored before the visited test.
finding-revisit-advice = A shortest route never does. Mark each value as visited when it is put in the queue, and never overwrite its route.
finding-backward-d = Searching back from the target, an odd n comes from no `D`. An even n comes from two values: its half, and its half plus 5000.
finding-backward-s = Searching back from the target, n comes from n + 1, and 9999 comes from 0.
finding-backward-rotation = Searching back from the target, `L` is undone by rotating four digits right, and `R` left, and each keeps its own letter.
finding-depth-first-advice = Look for a search that goes deep first: take states from the front of the queue, not from its back or by recursion. Or the commands of other routes may be ending up in the answer.
finding-detour-advice = Look for a route that a later one overwrites, as when values are marked only as they leave the queue; for a queue that is not first in, first out; or for a move that is sometimes skipped. A search from both ends must take a whole level at a time.
finding-long-route-advice = Routes have up to 14 commands, and a search may visit all 10,000 values. Look for a cap on the depth or the queue.
finding-growth-advice = There are only 10,000 values, so some are being queued again and again. Mark each new value itself when you queue it, and test that mark first. If you do, look for a place that clears the marks during a search.
rule-arrow = `{ $symbol }` turns the cursor that way, and it keeps that heading until something else turns it. If yours does that, check the step that follows: which way each heading moves the cursor.
rule-horizontal-branch = `_` heads right if memory is 0, and otherwise left.
rule-vertical-branch = `|` heads down if memory is 0, and otherwise up.
rule-plus = `+` adds 1 to memory. Memory runs up to 15, and then wraps to 0.
rule-minus = `-` subtracts 1 from memory. Memory runs down to 0, and then wraps to 15.
rule-digit = `{ $symbol }` stores the number { $symbol } in memory, as every digit from 0 to 9 stores its own.
rule-choice = `?` can turn the cursor any of the four ways, straight on and back included. The answer is YES if any of them halts. If yours tries all four, check that each starts from the `?` itself, with no row, column or memory left from the way before. Check too the heading that is stored with each, and that a state which was seen before ends only its own way.
finding-always-zero-advice = Check that the new value of memory is passed on to the next state, and the other way out of `_` and `|`.
finding-start-advice = The symbol on the first cell runs too, before the first move.
finding-shape-advice = Look for the number of rows where the number of columns belongs, or the other way round.
finding-size-advice = Sides go up to 20. Check the size of each table and of the text of a row, and any cap on steps.
finding-loop-advice = The answer is YES only if a run comes to an `@`. Coming back to a state means that this run never will.
finding-endless-advice = Some state is searched again and again. Mark each (row, column, heading, memory) when it is first met, test the same entry that you mark, and never unmark it.
finding-key-advice = That is a new state, but it is treated as seen. Either the visited key lacks one of row, column, heading and memory; or two keys share one entry{ $language ->
    [python] , as the rows of `[[False] * 16] * 4` do
    [pypy] , as the rows of `[[False] * 16] * 4` do
   *[other] {""}
}; or a mark is set with the wrong values; or visits to a cell are counted in place of states.
finding-lost-state-advice = One visit gets in the way of the other. Look for a visited mark that is not one entry for all four of row, column, heading and memory; for a mark that is set with values from before a turn or a store; or for a variable or an early exit that the ways out of `?` share.
finding-spoiling-advice = Each way needs its own copy of memory, so look for a variable or an object that they share. If there is none, look for a visited mark that one way sets for another.
finding-way-missed-advice = Every way must be tried from every new state. Look for a way that is skipped, or a limit on tries.
finding-edge-advice = The cursor comes back in on the opposite side, with the same heading. Rows wrap at their number, and columns at theirs. If symbols have their own code for moving, check the one that stands at the edge here.
finding-far-cells-advice = Two cells may share a visited key: look for numbers joined with no separator, or a factor that is too small. Or a cap on steps may depend on the size.
finding-gives-up-advice = Runs can pass 11,000 steps, and cross a cell 64 times. Look for a cap on steps, depth or visits, and stop only when a whole state repeats. If there is no cap, two values of memory may share a visited mark.
finding-appearance-advice = Look for a shortcut that goes by the neighbours of `@` or by the size of the grid, and remove it. If there is none, check the last step of the run, on to the `@`.

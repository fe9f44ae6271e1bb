## Verdicts and their reasons (judge)

fault-no-output = there is no output
fault-ends-early = the output ends before the answer to case { $case }
fault-blank-line = case { $case }: there is a blank line in place of the answer
fault-in-case = case { $case }: { $fault }
fault-extra = { $line } follows the last answer: the input has only { $count ->
    [one] 1 case
   *[other] { $count } cases
}
fault-ends-elsewhere = from { $from }, { $given } ends at { $end }, not at { $to }
fault-too-long = from { $from } to { $to }, { $given } is { $extra ->
    [one] 1 command
   *[other] { $extra } commands
} too long
fault-can-halt = it says NO, but the grid can halt
fault-never-halts = it says YES, but the grid never halts
reason-compile = the source does not compile
reason-code = it ends with exit status: { $code }
reason-signal = it ends with { $signal }
reason-fault = it ends with { $fault } (Windows' code { $code })
# Each of these is the fault of `reason-fault`.
fault-stack = a stack overflow: its calls go too deep, or a local array is too large
fault-access = a bad access to memory, such as an index outside an array
fault-division = a division by zero
fault-abort = an abort, as after a failed check or an uncaught exception
fault-exception = an uncaught exception
fault-heap = damage to its heap, as after a write outside an array
fault-instruction = an illegal instruction, as when a function ends without its `return`
fault-memory = an error because Windows has no more memory to give it
fault-other = a crash
reason-time = one case alone takes more than { $seconds } s
reason-idle = it sleeps or waits, and has not ended after { $seconds } s
reason-hang = these { $count } cases take { $seconds } s apart, but together they hang: something is left over from an earlier case
reason-memory = { $count ->
    [one] it needs more than { $mib } MiB of memory
   *[other] it needs more than { $mib } MiB of memory for these { $count } cases, so it may keep memory from one case to the next
}
reason-output = it prints, or writes to files, more than { $mib } MiB
reason-long-line = line { $line } of its output is over { $kib } KiB long, which no right answer is
reason-budget = the budget of { $seconds } s ended before the tests did
reason-untimed = its answers are right so far, but the full-size test could not be finished
reason-hopeless = it is many times too slow, so the tests were not finished
reason-set-aside = { $count ->
    [0] the tests could not be run here
    [one] 1 case was answered correctly and none failed, but other tests could not be run here
   *[other] { $count } cases were answered correctly and none failed, but other tests could not be run here
}: { $why }. The command line can run them
reason-by-chance = { $reason }; the program is not deterministic, and may pass this input too
input-ruled-out = case { $case } is outside the contest's limits, so a right solution may fail on it
input-too-many = it has { $count } cases, but the judge tries at most { $most } from one file
advice-faster = { $language } runs the same source, and may be fast enough. Judge it as that to see.
advice-own-stack = On Windows a command keeps its own stack, often only 1 MiB. Give the source file in its place, and it gets a larger one.
advice-both-ends = Search from both ends, a whole level at a time, until the two meet: that visits a few hundred values in place of thousands. Backwards, n comes from n + 1 by `S`, from its right rotation by `L`, and from its left rotation by `R`. An even n also comes by `D` from its half, and from its half plus 5000.
advice-visited-table = If the states that were seen are in a list or a map, keep them in one array, indexed by row, column, heading and memory.

## Known mistakes (judge)

cure-unpadded-rotation = L and R rotate four digits, leading zeros included: L takes 123 to 1230, and R takes it to 3012.
cure-s-wraps-at-one = S gives 9999 when the register is 0, not when the result is: S takes 1 to 0.
cure-s-never-wraps = S takes 0 to 9999: it must neither be skipped there nor go negative.
cure-d-wraps-late = D is always modulo 10000, so 5000 doubles to 0: reduce at 10000 too, not only above it.
cure-d-modulo-9999 = D is modulo 10000, not 9999: 5000 doubles to 0.
cure-rotations-swapped = L moves the first digit to the end (1234 to 2341), and R moves the last to the front.
cure-state-without-memory = It answers as if visits to a cell with different values in memory were one state. Each needs its own entry in the visited table.
cure-state-without-heading = It answers as if visits to a cell in different directions were one state. Each needs its own entry in the visited table.
cure-state-is-cell-only = It answers as if all visits to a cell were one state. Each heading and each value in memory needs its own entry in the visited table.
cure-choice-keeps-heading = `?` turns the cursor: each of the four neighbours must be entered with its own new heading.
cure-choice-never-straight = `?` can go all four ways, including straight on.
cure-choice-never-back = `?` can go all four ways, including back the way it came.
cure-no-wrap = The cursor wraps: off one edge it comes back in on the opposite one, with the same heading.
cure-memory-modulo-ten = Memory runs from 0 to 15: `+` takes 9 to 10 and 15 to 0, and `-` takes 0 to 15.
cure-memory-modulo-fifteen = Memory has 16 values, so it wraps modulo 16, not 15.
cure-memory-never-wraps = Memory wraps: `+` takes 15 to 0, and `-` takes 0 to 15.
cure-branch-swapped = With memory 0, `_` heads right and `|` heads down; otherwise they head left and up.
cure-start-cell-skipped = The symbol on the first cell runs too, before the first move.

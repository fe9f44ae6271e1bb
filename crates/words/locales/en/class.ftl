## A class's results (explain)

class-solution = Solution
class-student = Student
class-verdict = Verdict
class-speed = Full size
class-first-finding = First finding
class-not-judged = not judged
# The time of a full-size test, and the limit.
class-measured = { $seconds } s of { $limit }
class-estimated = about { $seconds } s of { $limit }
class-accepted = Accepted: { $accepted } of { $judged }.
class-unjudged = Not judged: { $count }.
class-slow = Too slow among those: { $count }.
class-absent = No work: { $count }.
class-commonest = The commonest findings
# $kind is the finding as scripts know it, such as `left-over-state`.
class-kind = { $kind }
# The part of a state that a visited set leaves out: `heading` or `memory`.
class-subject = { $subject }
class-topic = { $kind }: { $count ->
    [one] 1 solution
   *[other] { $count } solutions
}
class-topic-about = { $kind } ({ $subjects }): { $count ->
    [one] 1 solution
   *[other] { $count } solutions
}
class-list = { $first }, { $rest }
class-example = In { $name }: { $headline }
class-page-title = { $contest }: the class's results
class-whole = The whole class
class-choice = { $name }: { $verdict }
class-back = Back to the whole class
class-counted = Judged: { $file }
class-counted-among = Counted: { $file }. Also handed in: { $others }
class-handed-in = Handed in: { $files }
class-feedback-title = { $contest }: { $name }

## Grading a class (cli)

# Each of these is why a row has no verdict.
grade-archive = it is an archive: unpack it first
grade-link = it is a link to a folder, which is followed only if you name it
grade-no-source = this folder has no source file
grade-not-a-source = it is not a source file in a known language
grade-unreadable = it cannot be read: { $cause }
grade-unfinished = grading was stopped before it was finished
grade-not-a-file = it is a link or a device, and not a plain file
grade-unknown-language = its name does not tell its language: name that with `{ $flag }`
grade-no-program = there is no source file in a known language
grade-several-programs = it holds several programs, so name the file of one: { $names }
grade-handed-in-nothing = nothing was handed in
grade-perhaps-nothing = no entry matches this student, but one of the unmatched entries may be theirs
grade-bad-zip = it is not a zip, is damaged, or is packed in an unusual way
grade-password = it is locked with a password
grade-too-many-files = it is over the limit of { $most } files in zips
grade-too-deep = it is over the limit of { $most } zips, one inside the other
grade-too-large = it is over the limit of { $mib } MiB of zips
grade-too-much-source = it is over the limit of { $most } source files, or { $mib } MiB of them

grade-nothing = there is nothing to grade
grade-skipped = skipped { $count ->
    [one] 1 stray file or folder
   *[other] { $count } stray files or folders
}: { $paths }
grade-crowded = { $count ->
    [one] 1 folder has
   *[other] { $count } folders have
} several sources, and each source is judged alone: { $paths }
grade-more-budget = `incomplete` means that nothing failed, but time ran out; allow more with `{ $flag }`
grade-stopped = stopped: { $missing } of { $total } rows { $missing ->
    [one] is
   *[other] are
} unfinished
grade-files-left = the files of an earlier run are left as they were
grade-perhaps-more = the mark is empty, because one of the unmatched entries may be theirs too
grade-repeated-name = the zip holds two files of one name, and only the last was read; unpack it, keeping both
grade-other-pages = { $count ->
    [one] 1 page is
   *[other] { $count } pages are
} left from an earlier run: { $paths }
grade-held-back = Moodle could give these pages to the wrong student, so they are named for it to skip. Hand them back yourself: { $paths }
grade-changed-grades = { $file } changes { $count ->
    [one] 1 grade that was
   *[other] { $count } grades that were
} in the roster
progress-grading = grading
grade-other-unjudged = { $file } was not judged: { $why }
grade-too-many-programs = only the { $most } likeliest programs were judged

## The roster (class)

roster-not-text = it is not a text file: save the roster as CSV
roster-no-columns = no students were found in it: give the columns the headings `name` and `id`
roster-rounded = line { $line }: a spreadsheet has rounded the ID to `{ $id }`; format that column as text, and save it again
roster-same-id = lines { $other } and { $line } give the ID `{ $id }` to different names
roster-unclosed = line { $line }: a quote (") is opened and never closed

# Each of these is why an entry stays apart, and what to do.
roster-nobody = this matches nobody on the roster. Start its name with its owner's ID and name
roster-nobody-on-site = this matches nobody on the roster. If it is a group's work, use a roster with a `Group` column. Otherwise use the site's own list, or start its name with its owner's ID and name
roster-blind = it is marked blind, so its name has only Moodle's number. Use this assignment's grading worksheet as the roster
roster-anonymous = Canvas hides whose it is. Download the class again with anonymous grading turned off
roster-several = this matches several on the roster: { $names }. Start its name with its owner's ID, or use the site's own list as the roster
roster-conflict = `{ $one }` in its name stands for { $names }, but `{ $other }` for { $other_names }. Correct the one that is wrong
roster-longer-name = its name is longer than that of { $names }, so it may be someone else's. Start it with its owner's ID
roster-contested = entries with different numbers match { $names }. Start the name of the right one with that ID, and have the ID in no other
roster-other-site-name = the roster gives its number { $number } to { $names }, whose name it lacks. It may be a group's work. Use this assignment's own list as the roster, with a `Group` column
roster-other-site-number = it has the name of { $names }, whose number on the roster is { $own } and not { $number }. Use this assignment's own list as the roster
roster-shared-number = other entries have { $number } too, with other names, so it is not taken for an ID. Give a roster, or put one student's files in one folder

roster-other-id = matched by name alone: the entry's number { $id } is not on the roster

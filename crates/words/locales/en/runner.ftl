## Building and running (runner)

runner-unknown-language = { $path } has none of the known extensions: { $extensions }
runner-unreadable = cannot read { $path }: { $error }
runner-notebook = { $path } is not a Jupyter notebook, or is damaged
part-file = { $file }
part-cell = { $file }, code cell { $cell }
part-line = { $part }, line { $line }
part-says = In { $part }: { $words }
runner-missing-tool = `{ $tool }` is needed, but is not installed or does not work
runner-get-tool = { $missing }. To get it: { $source }
runner-broken-tool =
    `{ $tool }` is needed, but fails even on a correct program, so yours is not at fault:
    { $said }
runner-unconfinable =
    `{ $tool }` works, but not in confinement, so nothing can be said of this program:
    { $said }
runner-compile =
    the source does not compile:
    { $said }
runner-endless-build = `{ $tool }` ran out of time or memory
runner-start = cannot start `{ $program }`: { $error }
runner-store-placeholder = Python is needed, but is not installed: this `{ $tool }` only points to the Microsoft Store. Install it from python.org.
runner-missing-library = cannot start `{ $program }`: a DLL that it needs is missing, or is the wrong version
runner-interrupted = interrupted
runner-io = cannot set up a run: { $error }
runner-temporary-folder = cannot use the temporary folder { $path }: { $error }; `{ $variable }` can name another
advice-is-cpp = This is C++ in a file for C: give it the extension `.cpp`.
advice-absent-header = Remove line { $line }: judges have no header `{ $header }`.
advice-missing-header = Add `#include <{ $header }>` at the top.
advice-microsoft-only = Only Microsoft's library has `{ $name }_s`: use `{ $name }`, and leave out any buffer size.
advice-no-main = There is no `main` to start from: add one that reads the input and prints the answers.
advice-java-main = This Java finds no `main` to start from. Declare it as `public static void main(String[] args)`.
advice-java-heap = On its default flags Java lets garbage grow far past the limit: give it `{ $flags }`.
unportable-microsoft = It uses `{ $name }_s`, which a judge on Linux does not compile.
unportable-pause = It calls `system("pause")`, which on Windows prints "Press any key to continue" after the answers.
unportable-pause-advice = Remove that call before you submit. A judge presses no key, and may forbid `system`.
unportable-main = Its `main` takes no arguments, which Java accepts only from version 25 on.
unportable-main-advice = For an older judge, declare it as `public static void main(String[] args)`.

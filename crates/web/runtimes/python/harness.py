"""Runs a program as if in a process of its own.

worker.js calls one function here in a fresh interpreter, and throws that interpreter away. So nothing
is undone or freed, and a run ends by exiting on the spot, which no `except` can catch.
"""

import ast
import atexit
import gc
import importlib
import io
import json
import linecache
import os
import random
import signal
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import CodeType, ModuleType, TracebackType
from typing import Any, NoReturn, Protocol

import differences
from one_thread import Scheduler
from tracing import Recorder, Watcher

REQUEST, OUTCOME = Path("/tmp/request.json"), Path("/tmp/outcome.json")
FOLDER = Path("/tmp/run")
STREAMS = [Path("/tmp/stdin"), Path("/tmp/stdout"), Path("/tmp/stderr")]
# A report shows only the start of a flood, and the end of a traceback.
KEPT_BYTES = 1 << 16
KEPT_FRAMES = 30
# Sleeping uses no CPU, so it has a looser limit.
SLEEP_FACTOR = 2
# Room for our own calls, however deep the program's are.
DEEPEST_RECURSION = 2**30
RECURSION_LIMIT = 1000
BUFFERED_FILES = {io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom}
# The exceptions of threads: see `Run.execute`.
KEPT_FROM_FREEING: list[BaseException] = []
exit_at_once = os._exit


class Limits(Protocol):
    """See limits.js. It sends SIGXCPU once the run has passed a limit."""

    def start(self) -> None: ...
    def stop(self) -> None: ...


limits: Limits
program: CodeType


def set_up(given: Limits) -> None:
    """Does once what every run needs."""
    global limits
    limits = given
    differences.provide_resource()
    open_streams(b"")
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        os.unlink(f"/dev/{name}")
        os.symlink(STREAMS[number], f"/dev/{name}")
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})
    for path in STREAMS:
        path.unlink()
    sys.setrecursionlimit(RECURSION_LIMIT)


def open_streams(data: bytes) -> None:
    for number, path in enumerate(STREAMS):
        path.write_bytes(b"" if number else data)
        opened = os.open(path, os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)


def answer(**outcome: object) -> None:
    OUTCOME.write_text(json.dumps(outcome))


def build() -> None:
    """Compiles the program. Importing is slow here, so its standard modules are imported now."""
    global program
    request = json.loads(REQUEST.read_bytes())
    name, source = request["name"], request["source"]
    try:
        program = compile(source, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        answer(code=1, stderr="".join(traceback.format_exception_only(error)))
        return
    linecache.cache[name] = (len(source), None, [f"{it}\n" for it in source.split("\n")], name)
    for module in imported_modules(source):
        if module.partition(".")[0] in sys.stdlib_module_names:
            # The run meets the same error, at its own line.
            with suppress(Exception):
                importlib.import_module(module)
    # A run then searches only its own objects for open files.
    gc.freeze()
    answer()


def imported_modules(source: str) -> list[str]:
    modules = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.append(node.module)
    return modules


def run() -> None:
    Run(json.loads(REQUEST.read_bytes())).execute()


class Run:
    """One run of a `Task`: see ../types.d.ts."""

    def __init__(self, task: dict[str, Any]) -> None:
        self.task = task
        self.name: str = task["name"]
        self.slept = 0.0
        self.errors = ""
        self.threads = Scheduler(self.run_thread, self.sleep, lambda: self.set_aside("threads"))
        self.watcher = Watcher(task, self.cut_short)
        self.recorder = Recorder(self.name, STREAMS[1], self.cut_short)

    def lay_out(self) -> None:
        """Makes the folder and the standard streams."""
        data = self.task["input"].encode()
        FOLDER.mkdir()
        os.chdir(FOLDER)
        with suppress(OSError, ValueError):
            Path(self.name).write_text(self.task["source"])
        for name in self.task["files"]:
            # Not every literal is a name that a file can have.
            with suppress(OSError, ValueError):
                Path(name).parent.mkdir(parents=True, exist_ok=True)
                Path(name).write_bytes(data)
        open_streams(data)

    def stand_in(self) -> ModuleType:
        """Gives the program what a process has and WebAssembly lacks, and returns its module."""
        started = time.perf_counter()
        vars(sys).update(argv=[self.name], path=[str(FOLDER), *sys.path])
        vars(time).update(sleep=self.sleep, process_time=lambda: time.perf_counter() - started)
        vars(os).update(_exit=self.finish)
        self.threads.install()
        differences.forbid(lambda what: self.set_aside("lacks", what))
        signal.signal(signal.SIGXCPU, lambda *_: self.cut_short())
        random.seed()
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = str(FOLDER / self.name)
        return main

    def execute(self) -> NoReturn:
        self.lay_out()
        main = self.stand_in()
        tracers = {"count": self.watcher.trace, "watch": self.watcher.trace, "trace": self.recorder.trace}
        limits.start()
        sys.settrace(tracers.get(self.task["mode"]))
        # The run ends inside each handler. Leaving one would free its traceback, which Python does
        # by recursion, and a long one would overflow the browser's stack.
        try:
            exec(program, vars(main))  # noqa: S102
        except SystemExit as ending:
            if isinstance(ending.code, int | None):
                self.shut_down((ending.code or 0) % 256)
            self.errors += f"{ending.code}\n"
            self.shut_down(1)
        except BaseException as error:  # noqa: BLE001
            self.report(error)
            self.shut_down(1)
        self.shut_down(0)

    def run_thread(self, name: str, body: Callable[[], None]) -> None:
        """A thread's crash sets no exit code."""
        try:
            body()
        except SystemExit as ending:
            KEPT_FROM_FREEING.append(ending)
        except Exception as error:  # noqa: BLE001
            KEPT_FROM_FREEING.append(error)
            self.errors += f"Exception in thread {name}:\n"
            self.report(error)

    def sleep(self, seconds: float) -> None:
        self.threads.require_alone()
        most = SLEEP_FACTOR * self.task["seconds"] / self.task["slowdown"] + 1
        self.slept = min(self.slept + seconds, most)
        if self.slept == most:
            self.finish(limit="time")

    def report(self, error: BaseException) -> None:
        """Notes an exception that nothing caught, unless it may be the browser's doing."""
        sys.setrecursionlimit(DEEPEST_RECURSION)
        if isinstance(error, MemoryError):
            # Without this, there may be no room to write the report in.
            limits.stop()
        self.threads.require_alone()
        frames: deque[TracebackType] = deque(maxlen=KEPT_FRAMES)
        frame, line = error.__traceback__, None
        while frame is not None:
            if frame.tb_frame.f_code.co_filename == self.name:
                line = frame.tb_lineno
            if line is not None:
                frames.append(frame)
            frame = frame.tb_next
        if why := differences.explain(error):
            self.set_aside(why, f"{type(error).__name__}: {error}", line)
        first = frames[0] if frames else None
        self.errors += "".join(traceback.format_exception(type(error), error, first))
        if isinstance(error, MemoryError):
            self.finish(1, limit="memory")

    def shut_down(self, code: int) -> NoReturn:
        """Does what Python does after a program's last line."""
        self.threads.run_the_rest()
        atexit._run_exitfuncs()
        sys.settrace(None)
        left_open = [it for it in gc.get_objects() if type(it) in BUFFERED_FILES]
        for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__, *left_open):
            with suppress(Exception):
                stream.flush()  # type: ignore[union-attr]
        self.finish(code)

    def cut_short(self) -> NoReturn:
        sys.setrecursionlimit(DEEPEST_RECURSION)
        self.threads.require_alone()
        self.finish(limit="time")

    def set_aside(self, why: str, what: str = "", line: int | None = None) -> NoReturn:
        sys.setrecursionlimit(DEEPEST_RECURSION)
        limits.stop()
        answer(setAside={"why": why, "what": printable(what), "line": line})
        exit_at_once(0)

    def finish(self, code: int = 0, limit: str | None = None) -> NoReturn:
        sys.setrecursionlimit(DEEPEST_RECURSION)
        limits.stop()
        sys.settrace(None)
        stdout, output_file = self.output()
        is_whole = len(stdout) < self.task["output"] and limit is None
        stderr = STREAMS[2].read_bytes()[-KEPT_BYTES:].decode(errors="replace") + self.errors
        answer(
            limit=limit,
            code=code,
            stdout=(stdout if is_whole else stdout[:KEPT_BYTES]).decode(errors="replace"),
            stderr=printable(stderr),
            idleSeconds=self.slept,
            outputFile=output_file,
            lineCounts=list(self.watcher.counts.items()),
            steps=self.recorder.steps,
            isCut=limit is not None,
        )
        exit_at_once(0)

    def output(self) -> tuple[bytes, str | None]:
        """What it printed, or else what it wrote over a copy of the input, and where."""
        printed = STREAMS[1].read_bytes()
        for name in [] if printed else self.task["files"]:
            with suppress(OSError, ValueError):
                written = (FOLDER / name).read_bytes()
                if written and written != self.task["input"].encode():
                    return written, name
        return printed, None


def printable(text: str) -> str:
    """`text` without lone surrogates, which Rust cannot read."""
    return text.encode(errors="replace").decode()


def sample_search() -> None:
    """Times a typical search."""
    start = time.perf_counter()
    for first in range(1, 5):
        ways, queue = {first: ""}, [first]
        for value in queue:
            turns = (value % 1000 * 10 + value // 1000, value % 10 * 1000 + value // 10)
            for after, letter in zip((value * 2 % 10000, (value - 1) % 10000, *turns), "DSLR"):
                if after not in ways:
                    ways[after] = ways[value] + letter
                    queue.append(after)
    answer(seconds=time.perf_counter() - start)

"""Two ways of following a program's lines: to count them, and to step through it."""

import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NoReturn

from variables import Observer

# As on the command line: a search of one case has done its sound part by this time.
WATCH_SECONDS = 0.75
# Asking the clock costs several lines' time.
LINES_A_CHECK = 200

MOST_STEPS = 4000
# Without this, a loop that fills a table would use up the whole trace.
MOST_STEPS_ON_A_LINE = 150
MOST_VARIABLES = 40


class Watcher:
    """Counts lines: from the start, or only those that still run after a while."""

    def __init__(self, task: dict[str, Any], stop: Callable[[], NoReturn]) -> None:
        self.name, self.stop = task["name"], stop
        now, seconds = time.perf_counter(), WATCH_SECONDS * task["slowdown"]
        self.is_counting = task["mode"] == "count"
        self.start = now if self.is_counting else now + seconds
        self.end = self.start + (seconds if self.is_counting else WATCH_SECONDS / 3)
        self.counts: Counter[int] = Counter()
        self.events = 0

    def trace(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != self.name:
            return None
        if self.is_counting and event == "line":
            self.counts[frame.f_lineno] += 1
        self.events += 1
        if self.events % LINES_A_CHECK == 0:
            now = time.perf_counter()
            self.is_counting = now > self.start
            if now > self.end:
                self.stop()
        return self.trace


class Recorder:
    """Keeps the line and the variables of each step: see `Step` in ../types.d.ts."""

    def __init__(self, name: str, stdout: Path, stop: Callable[[], NoReturn]) -> None:
        self.name, self.stdout, self.stop = name, stdout, stop
        self.observer = Observer()
        self.steps: list[dict[str, Any]] = []
        self.visits: Counter[tuple[str, int]] = Counter()
        self.left_out = 0

    def trace(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != self.name:
            return None
        # A crash is shown even on a line that is otherwise left out.
        if event == "line" or (event == "exception" and self.left_out):
            self.visits[event, frame.f_lineno] += 1
            if self.visits[event, frame.f_lineno] > MOST_STEPS_ON_A_LINE:
                self.left_out += 1
            else:
                self.record(frame, frame.f_lineno)
        elif event == "return" and frame.f_code.co_name == "<module>":
            self.record(frame, None)
        return self.trace

    def record(self, frame: FrameType, line: int | None) -> None:
        if len(self.steps) == MOST_STEPS:
            self.stop()
        with suppress(Exception):
            sys.stdout.flush()
        named = {**frame.f_locals}
        named.update({name: it for name, it in frame.f_globals.items() if name not in named})
        shown = [
            (name, value)
            for name, value in named.items()
            if not name.startswith(("__", "."))
            and not (callable(value) or isinstance(value, ModuleType))
        ]
        self.steps.append(
            {
                "line": line,
                "scope": frame.f_code.co_qualname,
                "variables": self.observer.look_at(shown[:MOST_VARIABLES]),
                "hasMore": len(shown) > MOST_VARIABLES,
                "printed": self.stdout.stat().st_size,
                "leftOut": self.left_out,
            }
        )
        self.left_out = 0

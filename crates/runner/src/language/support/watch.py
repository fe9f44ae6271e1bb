"""Runs a script, and lists how often it executes each line: `watch.py SCRIPT`.

With STATEWALK_WATCH, it waits for that many milliseconds of CPU time, and then counts for a third as
long. With STATEWALK_COUNT, it counts from the start, until the script ends or that time has gone.
"""

import atexit
import os
import runpy
import sys
import threading
import time
from collections import Counter
from types import FrameType
from typing import Any

STILL_RUNNING = 99
# Asking the clock costs several lines' time.
LINES_BETWEEN_CLOCKS = 200


def watch(script: str, waiting: float, counting: float) -> None:
    counts: Counter[int] = Counter()
    start = time.process_time() + waiting
    lines = 0
    is_counting = not waiting

    def tell() -> None:
        listed = " ".join(f"{line}={count}" for line, count in counts.items())
        os.write(2, f"\nstatewalk-watch {listed}\n".encode())

    def trace(frame: FrameType, event: str, _: object) -> Any:
        nonlocal lines, is_counting
        if frame.f_code.co_filename != script:
            return None
        if is_counting and event == "line":
            counts[frame.f_lineno] += 1
        lines += 1
        if lines % LINES_BETWEEN_CLOCKS == 0:
            is_counting = time.process_time() >= start
            if time.process_time() > start + counting:
                tell()
                os._exit(STILL_RUNNING)
        return trace

    sys.argv[:], sys.path[0] = [script], os.getcwd()
    atexit.register(tell)
    threading.settrace(trace)
    sys.settrace(trace)
    runpy.run_path(script, run_name="__main__")


if "STATEWALK_COUNT" in os.environ:
    watch(sys.argv[1], 0, int(os.environ["STATEWALK_COUNT"]) / 1000)
else:
    seconds = int(os.environ["STATEWALK_WATCH"]) / 1000
    watch(sys.argv[1], seconds, seconds / 3)

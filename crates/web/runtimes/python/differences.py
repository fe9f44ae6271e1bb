"""Where this Python is not the contest's: it is newer, has 32 bits, and has no system under it.

A run that meets such a difference is set aside, since it says nothing of the program.
"""

import _thread
import asyncio
import difflib
import errno
import os
import re
import signal
import sys
import time
from collections.abc import Callable, Iterable
from types import ModuleType, SimpleNamespace
from typing import NoReturn

# These are there, but would fail, or quietly do nothing.
FORBIDDEN = [
    (_thread, "start_new_thread"),
    (asyncio, "get_event_loop"),
    (asyncio, "new_event_loop"),
    (asyncio, "run"),
    (os, "fork"),
    (signal, "alarm"),
    (signal, "setitimer"),
]
# `colections` is this like `collections`, and the dropped `asyncore` is less like `asyncio`.
LIKENESS_OF_A_TYPO = 0.85


def forbid(set_aside: Callable[[str], NoReturn]) -> None:
    for module, name in FORBIDDEN:
        setattr(module, name, refusal(f"{module.__name__}.{name}", set_aside))


def refusal(name: str, set_aside: Callable[[str], NoReturn]) -> Callable[..., NoReturn]:
    return lambda *_, **__: set_aside(name)


def provide_resource() -> None:
    """Programs import it to ask for a larger stack, and to print what they have used."""
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1, RUSAGE_SELF=0)
    vars(resource).update(getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None)
    vars(resource).update(
        getrusage=lambda _: SimpleNamespace(ru_utime=time.process_time(), ru_stime=0.0, ru_maxrss=0)
    )


def explain(error: BaseException) -> str | None:
    """Why another Python might not raise `error`, as `setAside.why` of ../types.d.ts."""
    match error:
        case RecursionError() if "Stack overflow" in str(error):
            return "stack"
        case ModuleNotFoundError(name=str(name)) if is_typo(name, sys.stdlib_module_names):
            return None
        case ImportError(name=str(module), name_from=str(name)):  # type: ignore[misc]
            return None if is_typo(name, dir(sys.modules.get(module))) else "lacks"
        case ImportError():
            return "lacks"
        case AttributeError(obj=ModuleType() as module, name=str(name)):
            return None if is_typo(name, dir(module)) else "lacks"
        case AttributeError(name=str(name)) if name.startswith("ru_"):
            return "lacks"
        case OSError(errno=errno.ENOSYS | errno.ENOTSUP):
            return "lacks"
        case OverflowError() if re.search("C ssize_t|C long|index-sized", str(error)):
            return "lacks"
    return None


def is_typo(name: str, known: Iterable[str]) -> bool:
    nearest = difflib.get_close_matches(name, known, n=1, cutoff=LIKENESS_OF_A_TYPO)
    return nearest not in ([], [name])

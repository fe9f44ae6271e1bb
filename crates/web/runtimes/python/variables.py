"""What the stepper says of a variable: what it holds, and what has changed inside it.

Each container is copied when it is first seen. Comparing it with its copy is done in C, so a step
that leaves a large table alone costs little.
"""

import queue
import reprlib
from array import array
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, product
from typing import Any

# Three dots would look like the row of a grid.
CUT = "…"
LONGEST_TEXT = 240
MOST_CHANGES = 8
MOST_EXCEPTIONS = 12
# Deeper than this, a change is not looked for. It also ends the copying of a list that holds itself.
DEEPEST = 6
SEQUENCES = (list, deque, bytearray, array)
PLAIN = {int, bool, float, str, bytes, type(None), tuple, frozenset, range}


class Fields(dict[str, Any]):
    """The attributes of an object."""


def contents(value: Any) -> Any:
    """What `value` holds, if Python would show only its address."""
    if isinstance(value, queue.Queue):
        return value.queue
    if not any("__repr__" in vars(kind) for kind in type(value).__mro__[:-1]):
        slots = [name for name in getattr(value, "__slots__", ()) if hasattr(value, name)]
        fields = Fields(getattr(value, "__dict__", {}))
        fields.update({name: getattr(value, name) for name in slots})
        return fields
    return value


class Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.fillvalue = CUT
        self.maxlevel, self.maxstring, self.maxother = 4, 80, 80
        self.maxlist = self.maxtuple = self.maxdeque = self.maxarray = 12
        self.maxset = self.maxdict = 8

    def repr1(self, x: Any, level: int) -> str:
        if type(x) in PLAIN:
            return super().repr1(x, level)
        held, kind = contents(x), type(x).__name__
        if isinstance(held, Fields):
            shown = islice(held.items(), self.maxdict if level > 0 else 0)
            fields = [f"{name}={self.repr1(it, level - 1)}" for name, it in shown]
            return f"{kind}({', '.join(fields + [CUT] * (len(fields) < len(held)))})"
        if held is not x:
            return f"{kind}({self.repr1(list(held), level)})"
        if isinstance(x, dict) and type(x) is not dict:
            return self.repr_dict(x, level)
        return super().repr1(x, level)


BRIEF = Brief()


def brief(value: object) -> str:
    text = BRIEF.repr(value)
    text = text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + CUT
    return text.encode(errors="replace").decode()


def describe(value: Any) -> dict[str, str]:
    """The `text` and `others` of a `Variable`: see ../types.d.ts."""
    text, held = brief(value), contents(value)
    if CUT not in text or isinstance(held, Fields) or not hasattr(held, "__len__"):
        return {"text": text}
    return describe_table(value) or {"text": f"{text}  (len {len(held)})"}


def describe_table(table: Any) -> dict[str, str] | None:
    """If `table` is mostly one value: its size, and its other entries by their indexes."""
    sides: list[int] = []
    entries = [table]
    while len(sides) < DEEPEST and isinstance(entries[0], (list, bytearray, array)):
        if not entries[0] or not all(type(it) is type(entries[0]) for it in entries):
            return None
        if len(set(map(len, entries))) > 1:
            return None
        sides.append(len(entries[0]))
        entries = list(chain.from_iterable(entries))
    if not sides or not set(map(type, entries)) <= PLAIN:
        return None
    [(usual, count)] = Counter(entries).most_common(1)
    if count * 2 <= len(entries):
        return None
    places = zip(product(*map(range, sides)), entries)
    unusual = islice(((at, it) for at, it in places if it != usual), MOST_EXCEPTIONS)
    lines = ["".join(f"[{index}]" for index in at) + f" = {brief(it)}" for at, it in unusual]
    if len(entries) - count > len(lines):
        lines.append(f"{CUT} (+{len(entries) - count - len(lines)})")
    size = " × ".join(map(str, sides))
    return {"text": "\n".join([f"len {size}", *lines]), "others": brief(usual)}


def copy(value: Any, depth: int = DEEPEST) -> Any:
    """A copy that later changes do not reach, and that equals `value` if it is a plain container."""
    if type(value) in PLAIN or depth == 0:
        return value
    held = contents(value)
    if isinstance(held, dict):
        kind = Fields if isinstance(held, Fields) else dict
        if set(map(type, held.values())) <= PLAIN:
            return kind(held)
        return kind({key: copy(it, depth - 1) for key, it in held.items()})
    if isinstance(held, list | deque):
        items = held if set(map(type, held)) <= PLAIN else [copy(it, depth - 1) for it in held]
        return list(items) if isinstance(held, list) else deque(items)
    if isinstance(held, bytearray | array):
        return held[:]
    return set(held) if isinstance(held, set) else held


def changes(path: str, old: Any, new: Any) -> Iterator[str]:
    """What makes the copy `old` into the copy `new`. `+` is for what came, and `-` for what went."""
    if old is new or old == new:
        return
    if type(old) is not type(new) or not isinstance(new, (*SEQUENCES, dict, set)):
        yield f"{path}: {brief(old)} → {brief(new)}"
    elif isinstance(new, set):
        yield from (f"{path} + {brief(it)}" for it in new - old)
        yield from (f"{path} - {brief(it)}" for it in old - new)
    elif isinstance(new, dict):
        for key, value in new.items():
            if key in old and old[key] == value:
                continue
            at = f"{path}.{key}" if isinstance(new, Fields) else f"{path}[{brief(key)}]"
            yield from changes(at, old[key], value) if key in old else [f"{at} = {brief(value)}"]
        yield from (f"{path} - {brief(key)}" for key in old.keys() - new.keys())
    elif len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new)):
            if before != after:
                yield from changes(f"{path}[{index}]", before, after)
    else:
        yield from comings_and_goings(path, list(old), list(new))


def comings_and_goings(path: str, old: list[Any], new: list[Any]) -> Iterator[str]:
    sign, short, long = ("+", old, new) if len(old) < len(new) else ("-", new, old)
    extra = len(long) - len(short)
    if long[: len(short)] == short:
        yield from (f"{path} {sign} {brief(it)}" for it in long[len(short) :])
    elif long[extra:] == short:
        yield from (f"{path} {sign} {brief(it)}" for it in long[:extra])
    else:
        yield f"len({path}): {len(old)} → {len(new)}"


@dataclass
class Seen:
    # Holding it keeps its id from going to another value.
    value: object
    copy: object
    description: dict[str, str]


class Observer:
    """Remembers each container as it was last shown, under whatever name."""

    def __init__(self) -> None:
        self.seen: dict[int, Seen] = {}

    def look_at(self, named: list[tuple[str, object]]) -> list[dict[str, object]]:
        """A `Variable` for each name."""
        now: dict[int, Seen] = {}
        variables = [self.variable(name, value, now) for name, value in named]
        self.seen.update(now)
        return variables

    def variable(self, name: str, value: object, now: dict[int, Seen]) -> dict[str, object]:
        try:
            if type(value) in PLAIN:
                return {"name": name, "changes": [], **describe(value)}
            before = self.seen.get(id(value))
            if before and before.copy == contents(value):
                return {"name": name, "changes": [], **before.description}
            after = now[id(value)] = Seen(value, copy(value), describe(value))
            found = changes(name, before.copy, after.copy) if before else iter([])
            listed = list(islice(found, MOST_CHANGES)) + [CUT for _ in islice(found, 1)]
            return {"name": name, "changes": listed, **after.description}
        except Exception:  # noqa: BLE001
            # The program's own `__eq__` or `__repr__` has failed.
            return {"name": name, "changes": [], "text": f"<{type(value).__name__}>"}

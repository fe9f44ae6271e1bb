"""Threads, where there is only one.

A thread that is started waits for its turn, and then runs to its end: when it is joined, when another
waits for a lock, or when the program ends. That serves the usual thread, which is only there for its
larger stack. If a run waits, hangs or crashes while another thread could have gone on, real threads
might have done better, and the run is given up.
"""

import math
import queue
import threading
from collections.abc import Callable
from typing import NoReturn


class Scheduler:
    def __init__(
        self,
        run: Callable[[str, Callable[[], None]], None],
        sleep: Callable[[float], None],
        give_up: Callable[[], NoReturn],
    ) -> None:
        self.run, self.sleep, self.give_up = run, sleep, give_up
        self.waiting: list[threading.Thread] = []
        self.running: list[threading.Thread] = []
        # How many threads have let the current one run, and might go on before it ends.
        self.interrupted = 0

    def install(self) -> None:
        vars(threading).update(stack_size=lambda size=0: 0, _allocate_lock=lambda: Lock(self))
        # The one in C waits on a lock that we cannot replace.
        vars(queue).update(SimpleQueue=vars(queue)["_PySimpleQueue"])
        methods: dict[str, Callable[..., object]] = {
            "start": lambda thread: self.waiting.append(thread),
            "join": lambda thread, timeout=None: self.join(thread, timeout),
            "is_alive": lambda thread: self.is_alive(thread),
        }
        for name, method in methods.items():
            setattr(threading.Thread, name, method)

    def require_alone(self) -> None:
        if self.waiting or self.interrupted:
            self.give_up()

    def join(self, thread: threading.Thread, timeout: float | None = None) -> None:
        if thread in self.running or thread is threading.main_thread():
            self.give_up()
        if thread in self.waiting:
            self.take_turn(thread, interrupts=timeout is not None)

    def is_alive(self, thread: threading.Thread) -> bool:
        self.let_others_run()
        return thread in self.running or thread is threading.main_thread()

    def let_others_run(self) -> None:
        while self.waiting:
            self.take_turn(self.waiting[0], interrupts=True)

    def run_the_rest(self) -> None:
        while self.waiting:
            # Python does not wait for a daemon, so how far one gets is a matter of chance.
            if self.waiting[0].daemon:
                self.give_up()
            self.join(self.waiting[0])

    def take_turn(self, thread: threading.Thread, interrupts: bool) -> None:
        self.waiting.remove(thread)
        self.running.append(thread)
        self.interrupted += interrupts
        self.run(thread.name, thread.run)
        self.interrupted -= interrupts
        self.running.pop()


class Lock:
    """What a `Condition` waits on, and so a `Queue`, an `Event` and a `Future`."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.scheduler = scheduler
        self.is_held = False

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if self.is_held and blocking:
            self.scheduler.let_others_run()
        if self.is_held and blocking:
            self.scheduler.sleep(math.inf if timeout < 0 else timeout)
        was_free, self.is_held = not self.is_held, True
        return was_free

    def release(self) -> None:
        self.is_held = False

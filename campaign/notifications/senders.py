"""A pool of threads that post to other servers, so that a slow receiver holds up nobody else."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from django.db import connection

_log = logging.getLogger(__name__)


class Senders:
    """Runs `send` on the ids that it is handed, and never twice at once on one id."""

    def __init__(self, name: str, send: Callable[[int], None], *, threads: int) -> None:
        self._name, self._send = name, send
        self._pool = ThreadPoolExecutor(max_workers=threads, thread_name_prefix=name)
        self._busy: dict[int, Future[None]] = {}

    def hand_out(self, due: Iterable[int]) -> None:
        for each in [each for each, sending in self._busy.items() if sending.done()]:
            if error := self._busy.pop(each).exception():
                _log.warning("%s %s will be tried again: %r", self._name, each, error)
        for each in set(due) - self._busy.keys():
            self._busy[each] = self._pool.submit(self._in_a_thread, each)

    def _in_a_thread(self, each: int) -> None:
        try:
            self._send(each)
        finally:
            connection.close()

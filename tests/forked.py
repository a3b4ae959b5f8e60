"""A process that is forked from one that has loaded the code. It has what the tests use of a `Popen`."""

import multiprocessing
import os
import tempfile
from pathlib import Path
from subprocess import CompletedProcess

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.preloaded"])


def _become(*arguments):
    from tests import preloaded  # Never in the tests' own process, where Django has other settings.

    preloaded.become(*arguments)


class Forked:
    """Runs `code` as `python -c` would, with its errors added to the file `log`."""

    def __init__(self, code, arguments, environment, folder, log):
        reader, writer = _CONTEXT.Pipe(duplex=False)
        self._process = _CONTEXT.Process(
            target=_become, args=(code, arguments, environment, folder, writer, log)
        )
        with reader, writer:
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()))
        self.pid = self._process.pid

    def send_signal(self, number):
        os.kill(self.pid, number)

    def kill(self):
        self._process.kill()

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self._process.exitcode

    def communicate(self):
        self.wait()
        self.stdout.close()


def run(code, arguments, environment, folder):
    """As `subprocess.run` does, with the output captured."""
    with tempfile.NamedTemporaryFile() as log:
        process = Forked(code, arguments, environment, folder, Path(log.name))
        with process.stdout:
            printed = process.stdout.read()
        return CompletedProcess(arguments, process.wait(), printed, Path(log.name).read_text())

"""Reading the file that a command is given."""

import sys
from pathlib import Path

from longbox.command_error import CommandError
from saga.statblock import LARGEST_IMPORT, StatBlockError, decode


def read_bytes(name: str) -> bytes:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            content = file.read(LARGEST_IMPORT + 1)
        if len(content) > LARGEST_IMPORT:
            raise CommandError(f"{name}: a file may be at most {LARGEST_IMPORT // 1_000_000} MB.")
        return content
    except OSError as error:
        raise CommandError(f"{name}: {error.strerror}") from error


def read_text(name: str) -> str:
    try:
        return decode(read_bytes(name))
    except StatBlockError as error:
        raise CommandError(f"{name}: {error}") from error

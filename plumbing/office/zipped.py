"""Unpacks an office file, which is a zip of XML, within a limit."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from plumbing.problems import Invalid, Problem

LARGEST_UNPACKED = 10_000_000
MOST_MEMBERS = 1000

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_PASSWORD = "This file has a password. Save a copy without one."
_DAMAGED = "This file is damaged. Open it in the program that made it, and save it again."


def is_office_file(content: bytes) -> bool:
    return content.startswith((_ZIP, _COMPOUND_FILE))


@contextmanager
def refusing_damage() -> Iterator[None]:
    """The libraries raise errors of many kinds for a damaged file, and a panic in Rust is no `Exception`."""
    try:
        yield
    except (Problem, KeyboardInterrupt, SystemExit, ImportError):
        raise
    except BaseException as error:
        raise Invalid(_DAMAGED) from error


def unpack(content: bytes) -> dict[str, bytes]:
    """Returns each member by its name."""
    if content.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise Invalid(_PASSWORD)
        raise Invalid("This is an old Word or Excel file (.doc or .xls). Save it as .docx or .xlsx.")
    with refusing_damage(), zipfile.ZipFile(io.BytesIO(content)) as archive:
        listed = archive.infolist()
        if len(listed) > MOST_MEMBERS or sum(each.file_size for each in listed) > LARGEST_UNPACKED:
            raise Invalid(
                f"A file may unpack to at most {LARGEST_UNPACKED // 1_000_000} MB in {MOST_MEMBERS:,} parts. "
                "Copy what you need into a new file."
            )
        if any(each.flag_bits & 1 for each in listed):
            raise Invalid(_PASSWORD)
        if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in listed):
            raise Invalid(_DAMAGED)
        members = {each.filename: archive.open(each).read(each.file_size) for each in listed}
    if b"encryption-data" in members.get("META-INF/manifest.xml", b""):
        raise Invalid(_PASSWORD)
    if any(b"<!ENTITY" in xml for name, xml in members.items() if not name.endswith(".svg")):
        raise Invalid(_DAMAGED)
    return members


def repack(members: dict[str, bytes]) -> io.BytesIO:
    """Gives a library exactly what was measured, whatever else the original may hold."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    packed.seek(0)
    return packed

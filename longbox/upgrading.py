"""Bringing the database to this version's layout."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaign.notifications import sealing
from longbox import backups
from longbox.command_error import CommandError

_ADVISORY_LOCK = 0x10B0


def layout() -> Literal["empty", "older", "current"]:
    executor = MigrationExecutor(connection)
    loader = executor.loader
    replaced = {name for migration in loader.replacements.values() for name in migration.replaces}
    if loader.applied_migrations.keys() - loader.disk_migrations.keys() - replaced:
        raise CommandError("This data is from a newer Longbox. Upgrade, or restore an earlier backup.")
    if not loader.applied_migrations:
        return "empty"
    return "older" if executor.migration_plan(loader.graph.leaf_nodes()) else "current"


def migrate() -> None:
    """Migrates the database if it needs it, and gives it its keys for pushes if it has none."""
    backups.clear_leftovers()
    with _migration_lock():
        found = layout()
        if found == "older" and connection.vendor == "sqlite":
            kept = backups.keep("before-upgrade")
            print(f"Upgrading the database. It is backed up in {kept}.", file=sys.stderr)
        if found != "current":
            call_command("migrate", verbosity=0, interactive=False)
        if sealing.is_installed():
            sealing.site_key()


@contextmanager
def _migration_lock() -> Iterator[None]:
    """Makes servers that start together on one PostgreSQL take turns. Closing the connection ends a turn."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = 0")
            cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
    try:
        yield
    finally:
        connection.close()

"""`longbox import --check`."""

import json
from argparse import Namespace

from longbox.command_error import CommandError
from longbox.commands.files import read_bytes
from plumbing.office import imports
from plumbing.problems import Invalid
from saga import statblock
from saga.abilities import Ability


def run(arguments: Namespace) -> None:
    try:
        text, remarks = imports.stat_blocks(read_bytes(arguments.check))
        reading = imports.with_remarks(statblock.read(text), remarks)
    except (statblock.StatBlockError, Invalid) as error:
        raise CommandError(f"{arguments.check}: {error}") from error
    if arguments.json:
        print(json.dumps(statblock.report(reading), indent=2))
        return
    for found in reading.characters:
        sheet = found.sheet
        scores = ", ".join(f"{each.label} {sheet.abilities.of(each)}{sheet.letter(each)}" for each in Ability)
        print(f"{sheet.name}: {scores}, Edge {sheet.edge}, Health {sheet.full_health}")
        for notice in found.warnings:
            print(f"  line {notice.line}: {notice.message}")

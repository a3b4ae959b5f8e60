"""Makes the world once for each worker, and gives each test a copy. Copying takes a tenth of the time."""

import copy
import functools

import pytest
from django.apps import apps
from django.db import transaction

from combat.fights import services
from tests.world import World


@functools.cache
def _original():
    """Gives a world, its deck's shuffler, and the rows that it added to the database."""
    with transaction.atomic(), pytest.MonkeyPatch.context() as patch:
        empty = [model for model in apps.get_models() if not model.objects.exists()]
        made = World(patch), services.chance, {model: list(model.objects.all()) for model in empty}
        transaction.set_rollback(True)
    return made


def fresh_world(monkeypatch):
    world, chance, rows = copy.deepcopy(_original())
    monkeypatch.setattr(services, "chance", chance)
    with transaction.atomic():  # Foreign keys are checked at its end, so the order doesn't matter.
        for model, made in rows.items():
            model.objects.bulk_create(made)
    return world

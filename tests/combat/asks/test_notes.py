import json

import pytest

from campaign.models import Role
from combat.asks import notes
from combat.models import Encounter, EncounterNote
from tests.forms import form_fields, say_yes

pytestmark = pytest.mark.one_pass


def add(world, at=None, **fields):
    note = {"title": "The butler", "text": "The door *creaks*.", "aloud": True} | fields
    return world.gm.api("POST", f"{at or world.fight}notes/", note).json()["id"]


def everything(person, world):
    pages = (world.fight, f"{world.fight}log/", f"{world.at}search/?q=creaks")
    return "".join(person.browser.get(f"/{each}").text for each in pages) + json.dumps(person.get(pages[1]))


def test_notes_reach_no_player(world):
    path = f"{world.fight}notes/{add(world)}/"
    for person, status in ((world.alice, 403), (world.watcher, 403), (world.stranger, 404)):
        assert person.api("GET", f"{world.fight}notes/").status_code == status
        assert person.api("POST", f"{path}readings/").status_code == status
        assert person.browser.get(f"/{path}").status_code == status
    assert "The door" not in everything(world.alice, world)


def test_a_note_is_reached_only_through_its_own_encounter(world, thread):
    assert world.gm.api("GET", f"encounters/{thread.pk}/notes/{add(world)}/").status_code == 404


def test_one_tap_reads_a_passage_once_and_without_its_title(world):
    note = add(world)
    tap = {"seen": notes.state_of(EncounterNote.objects.get()), "key": "one"}
    path = f"/{world.fight}notes/{note}/read/"
    assert [world.gm.browser.post(path, tap).status_code for _ in range(2)] == [204, 204]
    assert world.gm.browser.post(path, tap | {"key": "another device"}).status_code == 409
    assert world.encounter.posts.count() == EncounterNote.objects.get().readings == 1
    seen = everything(world.alice, world)
    assert "The door <em>creaks</em>" in seen and "butler" not in seen


def test_a_passage_is_prepared_while_hidden_and_read_once_it_is_run(world, thread):
    at = f"encounters/{thread.pk}/"
    Encounter.objects.update(hidden=True)
    passage, private = add(world, at), add(world, at, aloud=False)
    assert world.gm.api("POST", f"{at}notes/{passage}/readings/").status_code == 409
    Encounter.objects.update(hidden=False)
    assert world.gm.api("POST", f"{at}notes/{private}/readings/").status_code == 409
    assert world.gm.api("POST", f"{at}notes/{passage}/readings/").status_code == 201
    assert thread.posts(world.alice)[-1]["text"] == "The door *creaks*."


def test_two_gms_edits_merge_and_a_clash_is_shown(world):
    other, path = world.member("other", Role.GM), f"/{world.fight}notes/{add(world)}/"
    opened = form_fields(world.gm.browser.get(path).text, "note")
    world.gm.api("PATCH", path[1:], {"text": "It slams."})
    assert other.browser.post(path, opened | {"once": "", "title": "The maid"}).status_code == 302
    clash = other.browser.post(path, opened | {"once": "", "text": "It sighs."})
    assert clash.status_code == 400 and "It slams." in clash.text and "It sighs." in clash.text
    assert list(EncounterNote.objects.values_list("title", "text")) == [("The maid", "It slams.")]


def test_an_edit_through_the_api_can_quote_what_it_began_from(world):
    path = f"{world.fight}notes/{add(world)}/"
    headers = {"Authorization": f"Bearer {world.gm.token}", "If-Match": world.gm.api("GET", path)["ETag"]}
    replies = [
        world.gm.browser.patch(f"/api/v1/{path}", {"text": text}, "application/json", headers=headers)
        for text in ("First", "Second")
    ]
    assert [each.status_code for each in replies] == [200, 412]


def test_notes_have_limits_and_a_refused_one_keeps_its_text(world, monkeypatch):
    path = f"/{world.fight}notes/"
    assert world.gm.api("POST", path[1:], {"title": "Long", "text": "a" * 4001}).status_code == 400
    monkeypatch.setattr(notes, "MOST_NOTES", 1)
    assert world.gm.browser.post(path, {"title": "One", "text": "Fits"}).status_code == 302
    refused = world.gm.browser.post(path, {"title": "Two", "text": "One too many"})
    assert refused.status_code == 400 and "at most 1 notes" in refused.text and "One too many" in refused.text


def test_deleting_asks_first(world):
    question = world.gm.browser.post(f"/{world.fight}notes/{add(world)}/", {"delete": "yes"})
    assert EncounterNote.objects.exists()
    say_yes(world.gm.browser, question)
    assert not EncounterNote.objects.exists()


def test_a_note_is_jotted_down_at_the_table_once_and_leads_back_there(world, thread):
    note = {"title": "Names", "text": "The cabbie is Moss."}
    path = f"/{world.fight}notes/"
    assert [world.gm.browser.post(path, note | {"key": "k"}).status_code for _ in range(2)] == [204, 204]
    assert world.encounter.notes.count() == 1
    assert "Write the note" in world.gm.browser.post(path, {"title": "Empty", "text": "", "key": "j"}).text
    assert world.gm.browser.post(f"/encounters/{thread.pk}/notes/?at=table", note).url == thread.page


def test_a_pasted_passage_that_is_too_long_is_refused_whole_and_not_cut_short(world):
    path, long = f"/{world.fight}notes/", "x" * 4001
    refused = world.gm.browser.post(path, {"title": "Hall", "text": long})
    assert "at most 4,000 characters long, and this has 4,001" in refused.text and long in refused.text
    assert 'maxlength="4000"' not in refused.text
    assert "Give the note a title" in world.gm.browser.post(path, {"text": "x", "key": "k"}).text
    assert not world.encounter.notes.exists()

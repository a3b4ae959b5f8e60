import base64
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from combat.models import Encounter, TablePicture
from tests.pictures import picture

pytestmark = pytest.mark.one_pass

PICTURE = base64.b64encode(picture()).decode()


def handout(world):
    text = {"title": "Ransom note", "text": "Bring *gold*.", "gm_text": "A forgery"}
    page = world.gm.api("POST", f"{world.at}pages/", text | {"kind": "handout", "hidden": True}).json()["id"]
    for caption, gm_only in (("The stamp", False), ("The forger", True)):
        added = {"picture": PICTURE, "caption": caption, "gm_only": gm_only}
        assert world.gm.api("POST", f"pages/{page}/pictures/", added).status_code == 201
    return page


def show(world, **what):
    return world.gm.api("POST", f"{world.fight}exhibit/", what)


def screens(world, person):
    return json.dumps(person.get(f"{world.fight}exhibit/")) + person.browser.get(f"/{world.fight}").text


def test_a_hidden_page_shows_its_public_part_and_stays_hidden(world):
    page, before = handout(world), world.gm.get(world.fight)["version"]
    assert show(world, page=page).status_code == 201
    world.gm.api("PATCH", f"pages/{page}/", {"text": "A later draft"})
    for person in (world.alice, world.watcher):
        seen = screens(world, person)
        assert "Bring <em>gold</em>" in seen and "The stamp" in seen
        assert "forger" not in seen and "later draft" not in seen
        assert person.api("GET", f"pages/{page}/").status_code == 404
    assert world.alice.get(world.fight)["version"] == before + 1


def test_taking_it_down_leaves_nothing_and_undo_passes_over_both(world):
    world.do(do="shuffle")
    shown = show(world, page=handout(world)).json()["exhibit"]
    address = f"/{world.fight}pictures/{shown['pictures'][0]['key']}/"
    assert world.watcher.browser.get(address).status_code == 200
    assert [world.gm.api("DELETE", f"{world.fight}exhibit/").status_code for _ in range(2)] == [204, 204]
    assert world.watcher.browser.get(address).status_code == 404
    assert "Ransom" not in screens(world, world.alice)
    assert world.do(do="undo").undoes.do == "shuffle"


def test_an_npc_shows_a_face_a_name_and_a_description_and_no_numbers(world):
    path = f"characters/{world.lurker.pk}/"
    sheet = world.gm.get(path)["sheet"] | {"description": "Tall <i>and</i> thin", "notes": "A mole"}
    assert world.gm.api("POST", f"{path}revisions/", {"based_on": 1, "sheet": sheet}).status_code == 200
    show(world, npc=world.lurker.pk)
    shown = world.alice.get(f"{world.fight}exhibit/")["exhibit"]
    assert (shown["title"], shown["html"]) == ("Lurker", "<p>Tall &lt;i&gt;and&lt;/i&gt; thin</p>")
    assert world.alice.browser.get(shown["face"]).status_code == 200
    assert "A mole" not in screens(world, world.alice)
    assert world.alice.api("GET", path).status_code == 404


def test_a_new_exhibit_replaces_the_last_and_a_stale_page_takes_nothing_down(world):
    path = f"{world.fight}exhibit/"
    first = world.gm.api("POST", f"{path}pictures/", {"picture": PICTURE}).json()["exhibit"]
    show(world, npc=world.brute.pk)
    stale = world.gm.browser.post(f"/{world.fight}take-down/", {"number": first["number"], "key": "k"})
    assert (stale.status_code, TablePicture.objects.count()) == (409, 0)
    assert world.alice.get(path)["exhibit"]["title"] == "Brute"


def test_only_a_gm_shows_and_only_the_campaigns_own_once_it_is_run(world):
    theirs = world.stranger.api("POST", f"campaigns/{world.elsewhere.pk}/pages/", {"title": "Theirs"})
    assert show(world, page=theirs.json()["id"]).status_code == 400
    assert [show(world, **what).status_code for what in ({}, {"npc": world.ada.pk})] == [400, 400]
    assert world.alice.api("POST", f"{world.fight}exhibit/", {"npc": world.brute.pk}).status_code == 403
    assert world.alice.browser.get(f"/{world.fight}show/").status_code == 403
    Encounter.objects.update(hidden=True)
    assert show(world, npc=world.brute.pk).status_code == 409


def test_the_forms_show_once_in_the_tracker_and_in_a_scene(world, thread):
    sent = {"what": f"page {handout(world)}", "key": "k"}
    replies = [world.gm.browser.post(f"/{world.fight}show/", sent) for _ in range(2)]
    assert [each.status_code for each in replies] == [204, 204]
    assert world.encounter.steps.filter(do="show").count() == 1

    def upload(content):
        form = {"title": "The vault", "picture": SimpleUploadedFile("a.png", content)}
        return world.gm.browser.post(f"/encounters/{thread.pk}/show/", form)

    refused = upload(b"Not a picture")
    assert refused.status_code == 400 and "damaged" in refused.text and "The vault" in refused.text
    assert upload(picture()).url == thread.page
    assert 'alt="The vault"' in world.watcher.browser.get(thread.page).text


def test_a_page_that_they_may_keep_is_unhidden_but_for_the_gms_part(world):
    page = handout(world)
    Encounter.objects.update(hidden=True)
    assert show(world, page=page, keep=True).status_code == 409
    assert world.alice.api("GET", f"pages/{page}/").status_code == 404
    Encounter.objects.update(hidden=False)
    assert (
        world.gm.browser.post(f"/{world.fight}show/", {"what": f"page {page}", "keep": "on"}).status_code
        == 302
    )
    kept = json.dumps(world.alice.get(f"pages/{page}/"))
    assert "Bring *gold*" in kept and "forger" not in kept


def test_after_a_lost_reply_something_else_can_be_shown_under_the_same_key(world):
    def shown_after(**form):
        assert world.gm.browser.post(f"/{world.fight}show/", form | {"key": "k"}).status_code == 204
        return world.alice.get(f"{world.fight}exhibit/")["exhibit"]

    for npc in (world.brute, world.lurker):
        assert shown_after(what=f"npc {npc.pk}")["title"] == npc.name
    for width in (30, 60, 60):
        upload = SimpleUploadedFile("a.png", picture((width, 20)))
        assert shown_after(title="", picture=upload)["pictures"][0]["width"] == width
    assert world.encounter.steps.filter(do="show").count() == 4

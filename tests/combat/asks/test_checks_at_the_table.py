import json
import re

import pytest

from campaign.models import Delivery
from combat import attention, audit
from combat.models import Encounter

pytestmark = pytest.mark.one_pass

SECRET = {"do": "call_check", "ability": "intellect", "difficulty": "unfathomable", "secret": True}
FORM = {
    "command": "call_check",
    "check-ability": "willpower",
    "check-difficulty": "easy",
    "check-description": "Listen <b>hard</b>",
}


def outcomes(view):
    return [each["outcome"] for check in view["checks"] for each in check["answers"]]


def test_the_form_asks_everyone_unless_some_are_picked(world):
    page = world.gm.browser.post(f"/{world.fight}command/", FORM | {"check-heroes": world.ids["Bo"]})
    assert "Listen &lt;b&gt;hard" in page.text and "Answer for Bo" in page.text
    assert [each.who for each in world.state().prompts] == [world.ids["Bo"]]
    again = world.gm.browser.post(f"/{world.fight}command/", FORM)
    assert again.status_code == 422 and "still waiting for Bo" in again.text
    assert world.alice.browser.post(f"/{world.fight}command/", FORM).status_code == 403


def test_a_secret_check_is_the_gms_alone_and_undo_asks_again(world):
    world.do(**SECRET)
    (prompt,) = world.alice.get(world.fight)["table"]["prompts"]
    assert world.send(world.bob, do="answer", prompt=prompt["id"]).status_code == 403
    reply = world.send(world.alice, do="answer", prompt=prompt["id"])
    seen = [reply.text] + [
        text
        for person in (world.alice, world.watcher)
        for text in (
            json.dumps(person.get(f"{world.fight}log/")),
            person.browser.get(f"/{world.fight}log/").text,
            person.browser.get(f"/{world.fight}").text.replace("Unfathomable 28</option>", ""),
        )
    ]
    assert not [word for word in ("Unfathomable", "Ada fails", '"failed"') for text in seen if word in text]
    assert outcomes(world.alice.get(world.fight)["table"]) == ["answered", "waiting"]
    assert outcomes(world.gm.get(world.fight)["table"]) == ["failed", "waiting"]
    world.do(do="undo")
    assert world.alice.get(world.fight)["table"]["prompts"] == [prompt]
    encounter = Encounter.objects.get(pk=world.encounter.pk)
    assert audit.replayed(encounter) == encounter.state()


def everywhere(world, at):
    """All that a player, a spectator and a webhook can learn of an encounter, less the difficulty menus."""
    entries, other_page = ("log", "log") if at == world.fight else ("posts", "copy")
    seen = [str(list(Delivery.objects.values_list("body", flat=True)))]
    for person in (world.alice, world.bob, world.watcher):
        paths = (at, f"{at}{entries}/", f"{world.at}search/?q=Ada", "me/turns/")
        seen += [json.dumps(person.get(each)) for each in paths]
        pages = (f"/{at}", f"/{at}{other_page}/", "/inbox/")
        seen += [person.browser.get(each).text for each in pages]
    return re.sub(r"<option.*?</option>", "", "".join(seen), flags=re.S)


@pytest.mark.parametrize("rules", ["cards", "d20"])
def test_a_secret_check_leaks_on_no_route_even_once_undone(world, rules, request, receiver, settings):
    settings.PRIVATE_WEBHOOKS = True
    world.gm.api("POST", f"{world.at}webhooks/", {"url": receiver.url})
    thread = request.getfixturevalue("thread") if rules == "d20" else None
    do, at = (thread.do, thread.at) if thread else (world.do, world.fight)
    do(**SECRET, heroes=[(thread or world).ids["Ada"]], description="Read the runes")
    if thread:
        question = thread.view()["questions"][0]
        do(world.alice, 3, do="answer_check", by=question["who"], question=question["id"])
    else:
        do(world.alice, do="answer", prompt=world.state().prompts[0].id)
    assert "Ada fails" in world.gm.browser.get(f"/{at}").text
    for undoing in (False, True, True):
        if undoing:
            do(do="undo")
        seen = everywhere(world, at)
        assert "Read the runes" in seen
        assert not re.findall(r"[Uu]nfathomable|Ada fails|failed\"|>Fails<|success\W+[Ff]alse", seen)


def test_no_check_is_called_before_the_encounter_or_scene_is_run(world, thread):
    Encounter.objects.update(hidden=True)
    assert world.send(world.gm, **SECRET).status_code == 409
    assert thread.post(world.gm, action=SECRET).status_code == 409


def test_a_scenes_check_is_called_and_rolled_from_its_page(world, thread):
    assert world.gm.browser.post(thread.page, FORM).status_code == 302
    assert "Roll the check" in world.alice.browser.get(thread.page).text
    assert "Roll the check" not in world.watcher.browser.get(thread.page).text
    assert [each.your_turn for each in attention.calls(user=world.alice.user)] == [True]
    question = thread.view()["questions"][0]
    answer = {"do": "answer_check", "by": question["who"], "question": question["id"]}
    assert world.alice.browser.post(thread.page, {"command": json.dumps(answer)}).status_code == 302
    assert outcomes(thread.view(world.bob)) == ["succeeded", "waiting"]
    assert "Roll for Bo" in world.gm.browser.get(thread.page).text


def test_a_scenes_secret_check_is_the_gms_alone(world, thread):
    thread.do(**SECRET)
    question = thread.view()["questions"][0]
    thread.do(world.alice, 3, do="answer_check", by=question["who"], question=question["id"])
    thread.do(do="undo")
    seen = json.dumps(thread.posts(world.alice)) + world.gm.browser.get(f"{thread.page}copy/").text
    assert "Ada rolls 3" in seen and "nfathomable" not in seen and "Ada fails" not in seen
    assert "Ada fails" in json.dumps(thread.posts(world.gm))


def test_withdrawing_a_call_erases_its_words(world, thread):
    call = thread.do(**SECRET, description="Mind the marmalade")
    assert world.gm.api("POST", f"{thread.at}posts/{call['number']}/withdrawal/", {}).status_code < 300
    assert "marmalade" not in world.alice.browser.get(thread.page).text
    encounter = Encounter.objects.get(pk=thread.pk)
    assert audit.replayed_scene(encounter) == encounter.scene()


def test_a_scenes_undo_says_that_it_would_bring_a_check_back(world, thread):
    thread.do(**SECRET, heroes=[thread.ids["Ada"]])
    question = thread.view()["questions"][0]
    thread.do(world.alice, do="answer_check", by=question["who"], question=question["id"])
    thread.do(do="close_check", check=thread.view()["checks"][0]["id"])
    assert "A check is put away." in world.gm.browser.get(thread.page).text
    thread.do(do="undo")
    assert outcomes(thread.view(world.alice)) == ["answered"]

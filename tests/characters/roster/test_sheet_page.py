"""What the page of a sheet says."""

import base64
import re
from html import unescape

from django.utils.html import strip_tags

from tests.characters.pages import edit
from tests.pictures import picture


def read(person, character):
    return " ".join(strip_tags(person.browser.get(f"/characters/{character.pk}/").text).split())


def test_the_notice_follows_a_change_and_offers_the_next_step(world):
    edit(world.alice, world.ada.pk, "later")
    assert "You have a draft" not in read(world.alice, world.ada)
    edit(world.alice, world.ada.pk, "later", strength="10")
    assert "You have a draft of a change. Check and submit" in read(world.alice, world.ada)
    edit(world.alice, world.ada.pk)
    assert "A change is waiting for the GM. See it" in read(world.alice, world.ada)
    assert "A change is waiting for the GM. Review it" in read(world.gm, world.ada)
    assert "waiting for the GM" not in read(world.bob, world.ada)


def test_lists_keep_their_spaces_and_punctuation(world):
    world.gm.api("PATCH", f"characters/{world.ada.pk}/", {"tags": ["flier", "night"]})
    for title in ("<b>One", "Two"):
        world.gm.api("POST", f"{world.at}pages/", {"title": title, "text": "[[Ada]]"})
    page = read(world.alice, world.ada)
    assert "#flier #night" in page and "In the journal: &lt;b&gt;One; Two." in page
    assert "without the ability: physical 0; energy 0; mental 0." in page


def test_the_card_comes_before_the_tabs_and_its_face_loads_for_a_stranger(world, client):
    page = world.alice.browser.get(f"/characters/{world.ada.pk}/").text
    assert page.index("<h1>Ada") < page.index('class="page-tabs')
    link = world.alice.api("POST", f"characters/{world.ada.pk}/share/").json()["url"]

    def face():
        return client.get(
            unescape(re.search(r'card-art">\s*<img[^>]*src="([^"]*)', client.get(link).text)[1])
        )

    assert face()["Content-Type"] == "image/svg+xml"
    world.alice.api(
        "PUT", f"characters/{world.ada.pk}/portrait/", {"picture": base64.b64encode(picture()).decode()}
    )
    assert face()["Content-Type"] == "image/webp"

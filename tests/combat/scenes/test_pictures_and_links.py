"""What a scene shares with talk at a card table, and scenes in a card campaign."""

import base64
import re

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import strip_tags

from characters.faces.addresses import face_of
from combat.models import Post, TablePicture
from tests.pictures import picture


def test_a_post_has_a_face_links_and_a_picture_until_it_is_withdrawn(world, thread):
    sent = {
        "text": "See [[Bo]].",
        "voice": thread.ids["Ada"],
        "picture": SimpleUploadedFile("a.png", picture()),
    }
    assert world.alice.browser.post(thread.page, sent).status_code == 302
    post, page = thread.posts(world.bob)[-1], world.bob.browser.get(thread.page).text
    assert post["face"] and f"/pictures/{post['picture']['key']}/" in page and "link/?title=Bo" in page
    world.alice.api("POST", f"{thread.at}posts/{post['number']}/withdrawal/", {})
    assert thread.posts(world.bob)[-1]["picture"] is None and not TablePicture.objects.exists()


def test_a_whispers_picture_is_kept_from_those_who_see_its_roll(world, thread):
    action = {"do": "roll", "by": thread.ids["Ada"], "using": "Agility"}
    sent = thread.post(world.alice, whisper=True, action=action, picture=base64.b64encode(picture()).decode())
    key, seen = sent.json()["post"]["picture"]["key"], thread.posts(world.bob)[-1]
    assert seen["lines"] and (seen["picture"], seen["face"]) == (None, "")
    assert world.bob.api("GET", f"encounters/{thread.pk}/pictures/{key}/").status_code == 404


def test_a_hidden_npcs_whisper_has_no_portrait(world, thread):
    thread.post(world.gm, text="Psst", voice=thread.ids["Lurker"], recipient=world.alice.user.pk)
    assert Post.objects.get(text="Psst").character is None


def test_a_card_campaign_holds_a_scene_that_leaves_its_table_alone(world):
    before = world.state()
    assert "New scene" in world.alice.browser.get(f"/{world.at}encounters/").text
    page = world.alice.browser.post(f"/{world.at}scenes/new/", {"name": "Coffee", "with_heroes": "on"}).url
    assert "A d20 stands in for the cards" in world.bob.browser.get(page).text
    (ada,) = world.alice.get(page[1:])["scene"]["participants"]
    roll = {"action": {"do": "roll", "by": ada["id"], "using": "Agility"}}
    assert world.alice.api("POST", f"{page[1:]}posts/", roll).json()["post"]["lines"]
    assert world.state() == before


def test_the_cast_is_sorted_by_side_with_the_fallen_last_and_nobody_hidden(world, thread):
    thread.do(do="adjust", who=thread.ids["Ada"], status="dead")
    thread.do(do="add", characters=[{"character": world.lurker.pk, "ally": True}])
    cast = re.search(r'<section id="cast".*?</section>', world.bob.browser.get(thread.page).text, re.S)[0]
    listed = re.findall(r'(?:<h3>|class="name">)([^<]+)', cast)
    assert listed == ["Heroes", "Bo", "Lurker", "Ada", "Opposition", "Brute"]
    assert cast.count('class="face"') == 4
    seen = world.bob.get(thread.at)
    assert set(seen["faces"]) == {each["id"] for each in seen["scene"]["participants"]}
    assert (
        seen["faces"][thread.ids["Brute"]] == face_of(world.brute)
        and thread.ids["Lurker"] not in seen["faces"]
    )


def test_a_result_is_one_line_with_its_declaration_sums_and_rules_inside(world, thread):
    thread.do(world.alice, 20, 1, do="attack", by=thread.ids["Ada"], target=thread.ids["Brute"])
    page = world.bob.browser.get(thread.page).text
    first, *_, last = re.findall(
        r'<details class="result">\s*<summary>(.*?)</summary>(.*?)</details>', page, re.S
    )
    assert strip_tags(first[0]).strip() == "Ada and Bo enter the scene."
    line, inside = last
    assert "Ada hits Brute" in line and "Brute takes" in line and not re.search("attacks|D2", line)
    assert all(each in inside for each in ("Ada attacks Brute, using", "Damage", "D2"))

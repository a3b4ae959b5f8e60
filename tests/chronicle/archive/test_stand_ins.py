import pytest

from campaign.models import Campaign, User
from chronicle.archive import stand_ins
from chronicle.models import Complaint
from combat.models import Post, Step
from tests.chronicle.archive.full_campaign import fill
from tests.forms import say_yes


@pytest.fixture
def copy(world, thread):
    fill(world, thread)
    archive = world.gm.api("GET", f"{world.at}archive/").getvalue()
    made = Campaign.objects.get(pk=world.gm.api("POST", "campaigns/import/", archive).json()["campaign"])
    made.memberships.create(user=world.alice.user, role="player")
    return made


def test_handing_over_asks_first_and_says_what_they_will_read(world, copy):
    bob = User.objects.get(stands_for="bob")
    path, complaints = f"/campaigns/{copy.pk}/members/{bob.pk}/hand-over/", Complaint.objects.all()
    asked = world.gm.browser.post(path, {"to": world.alice.user.pk})
    assert asked.status_code == 200 and complaints.filter(author=bob).count() == 1
    assert "Is alice really bob?" in asked.text
    assert "1 complaint" in asked.text and "private notes of Bo" in asked.text
    assert say_yes(world.gm.browser, asked).status_code == 302
    assert complaints.filter(campaign=copy, author=world.alice.user).get().text == "Unfair"


def test_the_question_counts_whispers_and_hidden_posts(world, copy):
    alice, to = User.objects.get(stands_for="alice"), world.alice.user.pk
    Post.objects.filter(author=alice, whisper=False).update(hidden=True)
    _, words = stand_ins.question(user=world.gm.user, campaign_id=copy.pk, user_id=alice.pk, to=to)
    assert "2 whispers to or from alice; 4 posts that a GM has hidden; 1 complaint" in words


def test_a_player_is_refused_before_being_told_anything(world, copy):
    bob = User.objects.get(stands_for="bob")
    path = f"/campaigns/{copy.pk}/members/{bob.pk}/hand-over/"
    refused = world.alice.browser.post(path, {"to": world.alice.user.pk})
    assert refused.status_code == 403 and "1 complaint" not in refused.text


def test_every_step_goes_to_the_member(world, copy, monkeypatch):
    monkeypatch.setattr("plumbing.batches.ROWS", 1)
    alice, steps = User.objects.get(stands_for="alice"), Step.objects.filter(encounter__campaign=copy)
    hers = set(steps.filter(author=alice))
    stand_ins.hand_over(user=world.gm.user, campaign_id=copy.pk, user_id=alice.pk, to=world.alice.user.pk)
    assert len(hers) == 7 and set(steps.filter(author=world.alice.user)) == hers


def test_names_that_differ_only_in_case_get_different_stand_ins(db):
    names = [stand_ins.create(name).username for name in ("Émile", "émile", "ÉMILE")]
    assert names == ["Émile (away)", "émile (away 2)", "ÉMILE (away 3)"]

"""The builder and the sheet say what entries do, and a campaign's definitions stay the campaign's."""

from campaign.models import Campaign
from tests.characters.builder.test_builder import autosave, finish, opened
from tests.characters.pages import words
from tests.characters.points.test_stunts import win


def glue(condition):
    imposes = {"outcome": "impose", "condition": condition}
    return {"section": "power", "name": "Glue", "uses": [{"on_success": [imposes]}], "stunts": ["Disarm"]}


def define(world, condition):
    Campaign.objects.filter(pk=world.campaign.pk).update(stored_hero_rules={"definitions": [glue(condition)]})


def first_power(name, intensity):
    return {"powers-0-name": name, "powers-0-intensity": str(intensity)}


def test_typing_gets_what_each_entry_does_and_its_stunts(world):
    typed = {
        "powers-0-DELETE": "on",
        "powers-TOTAL_FORMS": "2",
        "powers-1-name": "ensnarement",
        "powers-1-intensity": "9",
        "skills-TOTAL_FORMS": "1",
        "skills-0-name": "Taunting",
        "skills-0-level": "skilled",
        "hindrances": "susceptible (Fire)\n<b>Owes</b>",
    }
    parts = autosave(world.alice, world.ada, opened(world.alice, world.ada) | typed).json()["parts"]
    assert "Held 9." in parts["does-powers-1"] and "does-powers-0" not in parts
    assert 'value="Blinding"' in parts["picks-powers-1"] and "Distracted" in parts["does-skills-0"]
    assert "against fire attacks" in parts["hindrances"] and "&lt;b&gt;Owes" in parts["hindrances"]
    assert "Held 9." in world.alice.browser.get(f"/characters/{world.ada.pk}/edit/").text


def test_the_sheet_says_what_powers_and_hindrances_do(world):
    hero = world.character("Moth (Str 3, Agi 8, Int 5, Will 6, Edge 1; Mind Control 9; Hindrance: Frail)")
    page = " ".join(words(world.gm.browser.get(f"/characters/{hero.pk}/")).split())
    assert "Controlled for an aura" in page and "Strength counts as 0" in page and "<dd> None </dd>" in page


def test_a_campaigns_own_power_survives_a_merge_and_is_no_change_of_its_own(world):
    define(world, "Prone")
    at = f"characters/{world.ada.pk}/"
    form = opened(world.alice, world.ada) | first_power("Glue", 3)
    assert "Prone" in autosave(world.alice, world.ada, form).json()["parts"]["does-powers-0"]
    finish(world.gm, world.ada, opened(world.gm, world.ada) | {"calling": "Soldier"})
    draft = world.alice.get(f"{at}draft/")
    assert [each["name"] for each in draft["sheet"]["definitions"]] == ["Glue"]
    assert {each["what"] for each in draft["changes"]} == {"Power"}


def test_a_sheet_follows_the_campaigns_definition_with_no_revision(world):
    define(world, "Prone")
    at = f"characters/{world.ada.pk}/"
    finish(world.gm, world.ada, opened(world.gm, world.ada) | first_power("Glue", 3))
    define(world, "Blinded")
    assert "vs Agility: Blinded" in world.bob.browser.get(f"/{at}").text
    assert "Saved." in finish(world.alice, world.ada, opened(world.alice, world.ada)).text
    assert world.alice.get(at)["revision"] == 2


def test_a_player_cannot_bring_a_definition(world):
    at = f"characters/{world.ada.pk}/"
    sheet = world.alice.get(at)["sheet"] | {"powers": [{"name": "Glue", "intensity": 3}]}
    reply = world.alice.api("PUT", f"{at}draft/", {"sheet": sheet | {"definitions": [glue("Paralysed")]}})
    assert reply.status_code == 200
    world.ada.refresh_from_db()
    assert [each.sheet.definitions for each in world.ada.drafts.all()] == [()]


def test_a_form_with_no_rows_at_all_is_answered(world):
    assert world.alice.browser.post(f"/characters/{world.ada.pk}/draft/", {}).status_code < 500


def test_a_stunt_won_in_play_is_offered_and_needs_no_consent(world):
    def with_blinding():
        form = opened(world.alice, world.ada) | {"powers-0-stunts": "blinding"}
        return autosave(world.alice, world.ada, form).json()["parts"]

    assert "list Blinding as a stunt" in with_blinding()["sums"]
    world.begin()
    win(world)
    parts = with_blinding()
    assert "Won in play." in parts["picks-powers-0"] and "list Blinding as a stunt" not in parts["sums"]

"""The editor's page, with no script."""

import pytest

from characters.rules.editor.fields import Menus
from characters.rules.editor.parts import Draft
from saga.building.house_definitions import SECTIONS, DefinedEntry
from saga.building.rules import HeroRules
from saga.catalogue.definitions import DEFINITIONS
from tests.characters.rules.entries import GLUE_GUN, GLUED, GLUER, define, own
from tests.forms import say_yes
from tests.longbox.form_walk import _Page

pytestmark = pytest.mark.one_pass


class Editor:
    """An open page, whose fields are named by the end of their names. Of several, the last is meant."""

    def __init__(self, world, path):
        self.browser, self.address = world.gm.browser, f"/{world.at}rules/catalogue/{path}"
        self.show(self.browser.get(self.address))

    def show(self, response):
        self.response = response
        if "plain-words" in response.text:
            (self.form,) = _Page(self.address, response.text).forms
            self.sent = self.form.filled_in({})
            self.sent |= {
                each["name"]: each["value"] for each in self.form.controls if each["type"] == "textarea"
            }
        return response

    def put(self, ending, value):
        self.sent[[each["name"] for each in self.form.controls if each["name"].endswith(ending)][-1]] = value

    def press(self, name, ending=""):
        buttons = [
            each for each in self.form.buttons if each["name"] == name and each["value"].endswith(ending)
        ]
        return self.show(self.browser.post(self.form.address, self.sent | {name: buttons[-1]["value"]}))


def test_every_entry_of_ours_comes_back_from_the_forms_as_it_went_in():
    menus = {section: Menus(section, HeroRules()) for section in SECTIONS}
    for entry in (DefinedEntry(definition=each) for each in DEFINITIONS if each.section in SECTIONS):
        draft = Draft.of(entry, menus[entry.definition.section])
        assert Draft.sent(draft.shape, draft.typed, draft.menus).root().entry() == entry


def test_a_power_is_built_part_by_part_and_a_refusal_loses_nothing(world):
    editor = Editor(world, "new/?start=power")
    editor.put("entry-name", "Sleep <b>Gas</b>")
    refused = editor.press("to", "save")
    assert refused.status_code == 400 and "Use 1: it does nothing" in refused.text
    for condition in ("Prone", "Stunned"):
        editor.press("add", "on_success")
        editor.put("-condition", condition)
    editor.press("add", "rules")
    editor.press("remove")
    assert "Dummy is Stunned" in editor.press("to", "try").text and "<b>Gas" not in editor.response.text
    assert own(world.gm, world.at) == []
    assert editor.press("to", "save").status_code == 302
    (saved,) = world.gm.get(f"{world.at}definitions/")["results"]
    assert (saved["definition"]["name"], saved["definition"]["rules"]) == ("Sleep <b>Gas</b>", [])
    assert [each["condition"] for each in saved["definition"]["uses"][0]["on_success"]] == [
        "Prone",
        "Stunned",
    ]


def test_every_kind_of_part_can_be_added_and_is_valid_as_it_comes():
    menus = Menus("power", HeroRules())
    for field, kinds in (
        ("rules", menus.lists("Definition")["rules"]),
        ("at_once", menus.lists("Use")["at_once"]),
    ):
        for kind in kinds:
            draft = Draft.of(
                DefinedEntry(definition=next(each for each in DEFINITIONS if each.name == "Ensnarement")),
                menus,
            )
            place = f"{'entry' if field == 'rules' else draft.slots[0].id}-{field}"
            draft.typed[f"{place}-kind"] = kind
            draft.add(place)
            definition = draft.root().entry().definition
            assert type((*definition.rules, *definition.uses[0].at_once)[-1]).__name__ == kind


def test_a_copy_of_a_blast_works_as_it_under_a_name_of_its_own(world):
    Editor(world, "new/?start=power:Energy Blast").press("to", "save")
    (power,) = world.character("Zapper (Strength 3X, Agility 8X; Energy Blast copy 9)").revision.sheet.powers
    assert (power.name, power.works_as) == ("Energy Blast copy", "Energy Blast")


def test_a_second_gm_is_shown_the_first_ones_change_before_replacing_it(world):
    define(world, GLUED)
    first, second = Editor(world, "condition/glued/"), Editor(world, "condition/glued/")
    first.put("-deed", "attack")
    first.press("to", "save")
    second.put("-deed", "dodge")
    assert "Theirs says: Can&#x27;t attack." in second.press("to", "save").text
    assert world.gm.get(f"{world.at}definitions/condition/glued/")["does"] == ["Can't attack."]
    second.press("to", "save")
    assert world.gm.get(f"{world.at}definitions/condition/glued/")["does"] == ["Can't dodge."]


def test_a_reloaded_page_does_not_drop_a_part_that_another_gm_has_added(world):
    define(world, GLUED)
    first, second = Editor(world, "condition/glued/"), Editor(world, "condition/glued/")
    first.press("to", "read")
    second.put("rules-kind", "Forbids")
    second.press("add", "rules")
    second.put("-deed", "dodge")
    second.press("to", "save")
    first.show(first.browser.get(first.form.attributes["data-back"]))
    assert "Someone else has changed Glued" in first.press("to", "save").text
    assert len(world.gm.get(f"{world.at}definitions/condition/glued/")["definition"]["rules"]) == 2


def test_renaming_asks_first_and_names_who_loses_the_effect(world):
    define(world, GLUED, GLUE_GUN)
    world.character(GLUER)
    needed, editor, stale = (Editor(world, at) for at in ("condition/glued/", *["power/gluegun/"] * 2))
    needed.put("entry-name", "Stuck")
    assert "Glue Gun would break" in needed.press("to", "save").text
    editor.put("entry-name", "Paste Gun")
    question = editor.press("to", "save")
    assert "Rename Glue Gun to Paste Gun?" in question.text and "Gluer will keep the name" in question.text
    assert own(world.gm, world.at) == ["Glue Gun", "Glued"]
    say_yes(world.gm.browser, question)
    assert "already been deleted, or renamed" in world.gm.browser.get(stale.press("to", "delete").url).text
    assert own(world.gm, world.at) == ["Glued", "Paste Gun"]


def test_saving_says_when_it_replaces_ours_or_leaves_a_sheets_suit_as_it_was(world):
    def save_as(path, name):
        editor = Editor(world, path)
        editor.put("entry-name", name)
        return world.gm.browser.get(editor.press("to", "save").url).text

    assert "Brute had it already" in save_as("new/?start=power:Energy Blast", "Zymurgy")
    assert "takes the place of our Grab" in save_as("manoeuvre/disarm/", "Grab")


def test_deleting_asks_first_unless_it_is_refused(world):
    define(world, GLUED, GLUE_GUN)
    assert "Glued is still needed" in Editor(world, "condition/glued/").press("to", "delete").text
    question = Editor(world, "power/gluegun/").press("to", "delete")
    assert own(world.gm, world.at) == ["Glue Gun", "Glued"]
    say_yes(world.gm.browser, question)
    assert own(world.gm, world.at) == ["Glued"]


def test_a_damaged_form_or_one_part_too_many_is_refused_with_the_cause(world):
    new = f"/{world.at}rules/catalogue/new/"
    for damage in (
        {"shape": "x"},
        {"shape": "entry.uses.Heal.a"},
        {"shape": "a.uses.Use.a"},
        {"add": "entry-name"},
    ):
        refused = world.gm.browser.post(new, damage)
        assert refused.status_code == 400 and "This form is damaged" in refused.text
    full = {
        "start": "condition",
        "shape": "-".join(f"entry.rules.Grants.{n}" for n in range(8)),
        "add": "entry-rules",
    }
    assert "One list has at most 8 parts." in world.gm.browser.post(new, full).text
    assert world.gm.browser.get(f"{new}?start=skill").status_code == 404

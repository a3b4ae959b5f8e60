"""Exports that people have edited, and those that the first release wrote."""

import csv
import io
from dataclasses import replace
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from saga.building.archetypes import archetypes
from saga.exports.writing import as_csv, write
from saga.sheet import Power, Sheet
from saga.statblock import decode, read

SAMPLES = Path(__file__).parents[2] / "samples"
RELEASED = SAMPLES / "exports-format-1"


def read_file(path):
    return read(decode(path.read_bytes()))


SMITH, PILOT = (found.sheet for found in read_file(RELEASED / "sheets.json").characters)


def edited(sheet, **cells):
    (row,) = csv.DictReader(io.StringIO(as_csv([(sheet, {})])))
    out = io.StringIO()
    csv.writer(out).writerows([row, (row | cells).values()])
    (found,) = read(out.getvalue()).characters
    return found.sheet, [notice.message for notice in found.warnings]


@pytest.mark.parametrize("name", ["text.txt", "markdown.md", "bbcode.txt", "roster.csv"])
def test_what_the_first_release_wrote_imports_exactly(name):
    assert [found.sheet for found in read_file(RELEASED / name).characters] == [SMITH, PILOT]


def test_text_is_written_as_it_was_typed():
    for export in (write(SMITH, "text"), as_csv([(SMITH, {"Tags": "Rock & roll"})])):
        assert "\\u" not in export and "R&D" in export and "Hit & run" in export
    assert "Name: Smith & Sons\nReal Name: <Classified> #7\n" in write(SMITH, "text")
    assert "\r\nSmith & Sons," in as_csv([(SMITH, {})])


def test_a_forum_shows_the_text_as_it_was_typed():
    assert write(SMITH, "markdown").startswith("**Name:** Smith & Sons  \n")
    (paragraph,) = (token for token in MarkdownIt().parse(write(SMITH, "markdown")) if token.children)
    shown = "".join("\n" if part.type == "hardbreak" else part.content for part in paragraph.children)
    assert shown + "\n" == write(SMITH, "text")
    bbcode = write(SMITH, "bbcode")
    assert bbcode.startswith("[b]Name:[/b] Smith & Sons\n") and "[b]credits" not in bbcode


def test_a_roster_of_the_first_release_edited_in_a_spreadsheet():
    bulwark, kestrel = read_file(SAMPLES / "edited-export.csv").characters
    assert [skill.name for skill in bulwark.sheet.skills] == ["Brawling", "Mechanics"]
    assert bulwark.sheet.powers == (Power(name="Flight", intensity=8), Power(name="Body Armor", bonus=2))
    assert bulwark.sheet.description.startswith("A crane driver, poured") and not bulwark.sheet.notes
    (warning,) = kestrel.warnings
    assert (warning.line, warning.message.endswith("Did you mean Energy Blast?")) == (3, True)


def test_a_total_row_is_reported_and_is_no_character():
    reading = read_file(SAMPLES / "export-with-total-row.csv")
    assert len(reading.characters) == 7
    assert [(notice.line, notice.message[:6]) for notice in reading.warnings] == [(9, "“Total")]


def test_an_edited_cell_is_read_as_any_stat_block_is_and_the_rest_stay_exact():
    sheet, warnings = edited(SMITH, Powers='Resistance to Fire +4, Zorp 3, "Mk 2 Ray" 5', Agility="7")
    powers = (
        Power(name="Mk 2 Ray", intensity=5),
        Power(name="Resistance", bonus=4, stunts=("Fire",)),
        Power(name="Zorp", intensity=3),
    )
    assert sheet == replace(SMITH, powers=powers, abilities=replace(SMITH.abilities, agility=7))
    assert [each[:8] for each in warnings] == ["Mk 2 Ray", "Zorp isn"]


@pytest.mark.parametrize(
    ("cells", "changes", "warning"),
    [
        ({"Agility": "lots"}, {}, "lots"),
        ({"Agility": ""}, {}, "Agility is missing"),
        ({"Agility": "4.0", "Edge": "1.0", "Wealth": "comfortable"}, {}, None),
        ({"Wealth": "Loaded"}, {}, "Loaded"),
        ({"Calling": "Gred"}, {"calling": "Gred"}, "Did you mean Greed?"),
        ({"Hindrances": "Phobic (Fire)"}, {"hindrances": ("Phobic (Fire)",)}, None),
        ({"Description": '"Stop!"\n\n- he says'}, {"description": '"Stop!"\n\n- he says'}, None),
        ({"Name": ""}, {"name": "Unnamed"}, "No name"),
    ],
)
def test_a_cell_that_is_odd_warns_and_does_not_refuse_the_file(cells, changes, warning):
    base = replace(PILOT, edge=1, abilities=replace(PILOT.abilities, agility=4))
    sheet, warnings = edited(base, **cells)
    assert replace(sheet, notes="") == replace(base, **changes)
    assert any(warning in each for each in warnings) if warning else warnings == []


def test_an_edited_suit_keeps_its_slots():
    sheet, _ = edited(PILOT, Suits="Battlesuit: Rig 12\nSlots: Flight; Sonar 4")
    (suit,) = sheet.battlesuits
    assert (suit.name, [power.name for power in suit.powers]) == ("Rig", ["Flight", "Sonar"])


def test_a_roster_mixes_with_added_rows_and_pasted_blocks():
    block = "Moth (Strength 3X, Agility 8X, Intellect 5X, Willpower 6X)\n"
    text = (
        block + as_csv([(PILOT, {})]) + "Slug,,,9,1,1,1\nTotal,,,13,7,9,5\n" + block.replace("Moth", "Wasp")
    )
    assert [found.sheet.name for found in read(text).characters] == ["Moth", "Suit Pilot", "Slug", "Wasp"]


def test_a_roster_whose_last_columns_were_deleted():
    rows = [row[:19] for row in csv.reader(io.StringIO(as_csv([(SMITH, {}), (PILOT, {})])))]
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    assert [found.sheet for found in read(out.getvalue()).characters] == [SMITH, PILOT]


@pytest.mark.parametrize("style", ["text", "markdown", "bbcode"])
def test_an_edited_copy_is_read_as_any_stat_block_is(style):
    text = write(PILOT, style)
    (found,) = read(text.replace("Marksmanship,", "Marksmanship;")).characters
    assert (found.sheet, found.warnings) == (PILOT, ())
    (found,) = read(text.replace("Energy Blast", "Enrgy Blast")).characters
    assert "Did you mean Energy Blast?" in found.warnings[0].message


@pytest.mark.parametrize("prose", ["x,name,strength,format", '{"longbox"', "```", "{", "Name: Other"])
def test_prose_that_looks_like_an_export_is_still_prose(prose):
    sheet = Sheet(name="Odd", description=f"First\n{prose}\n{prose}")
    for text in (write(sheet, "text"), as_csv([(sheet, {}), (archetypes()["Feral"], {})])):
        assert read(text).characters[0].sheet == sheet


@pytest.mark.parametrize(
    ("written", "stunts", "area"),
    [("(Area)", ("Area",), False), ("(Disarm, Area)", ("Disarm", "Area"), False), ("[Area]", (), True)],
)
def test_the_stunt_area_stays_a_stunt_in_an_edited_cell(written, stunts, area):
    sheet, warnings = edited(PILOT, Powers=f"Ensnarement 12 {written}, flight: 8")
    net = Power(name="Ensnarement", intensity=12, stunts=stunts, area=area)
    assert (sheet.powers, warnings) == ((net, Power(name="Flight", intensity=8)), [])

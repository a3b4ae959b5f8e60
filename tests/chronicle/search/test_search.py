from hypothesis import given, settings
from hypothesis import strategies as st

from characters.faces.addresses import face_of
from chronicle.search import selectors as search
from combat.models import Post
from plumbing.folding import for_search
from tests.chronicle.journal.journalling import write


def found(world, person, words):
    return person.get(f"{world.at}search/?q={words}")["results"]


def test_plain_letters_find_accents_and_curly_quotes_in_everything(world, thread):
    words = "Jäger’s Café O’Dell"
    write(world, world.gm, "Notes", text=f"{'Filler. ' * 50}{words} is shut.")
    world.character(f"{words} (Strength 3X, Agility 8X)")
    world.gm.api("POST", f"{world.at}adventures/", {"name": "Rust", "pitch": words})
    world.gm.api("POST", f"{world.at}bases/", {"owner": world.ada.pk, "name": words})
    world.gm.api("PATCH", world.fight, {"name": words})
    thread.post(world.bob, text=words)
    for query in ("jager", "cafe", "O'Dell", "JÄGER’S"):
        hits = {each["kind"]: each["excerpt"] for each in found(world, world.gm, query)}
        assert sorted(hits) == ["adventure", "base", "character", "encounter", "page", "post"]
        assert hits["page"].startswith("…") and hits["page"].endswith(f"{words} is shut.")


def test_results_are_ranked_before_they_are_cut_and_then_in_natural_order(world):
    for number in range(1, 24):
        write(world, world.bob, f"Drone {number}", text="At the mill")
    for title in ("The old mill", "Mill race", "Mill"):
        write(world, world.bob, title)
    titles = [each["title"] for each in found(world, world.bob, "mill")]
    assert titles == ["Mill", "Mill race", "The old mill", *(f"Drone {number}" for number in range(1, 18))]


def test_a_player_finds_no_post_that_is_hidden_and_nobody_one_that_is_withdrawn(world, thread):
    hidden, withdrawn = (thread.post(world.bob, text="zebra").json()["post"]["number"] for _ in range(2))
    Post.objects.filter(number=hidden).update(hidden=True)
    assert world.bob.api("POST", f"{thread.at}posts/{withdrawn}/withdrawal/", {}).status_code < 300
    assert [len(found(world, each, "zebra")) for each in (world.gm, world.alice)] == [1, 0]


@settings(max_examples=200)
@given(
    st.text(st.characters(max_codepoint=0x3100, exclude_categories=["Cs"]) | st.sampled_from("aB `\u0301"))
)
def test_the_quick_folding_gives_the_words_that_the_shared_one_does(text):
    assert search.folded(text).split() == for_search(text).split()


def test_a_character_is_found_with_their_face(world):
    write(world, world.gm, "Notes", text="Ada was here.")
    hits = found(world, world.bob, "ada")
    assert [(each["kind"], each["face"]) for each in hits] == [
        ("character", face_of(world.ada)),
        ("page", ""),
    ]

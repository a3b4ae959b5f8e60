"""How a post's words are shown, in a scene's thread and in a card table's log."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.safestring import SafeString

from combat.posts import Words
from combat.talk.writing import ONLY_A_PICTURE
from plumbing import prose


def as_html(text: str, campaign_id: int) -> SafeString:
    """Renders Markdown. A `[[link]]` is looked up when it is followed, so the page tells of no secret."""

    def resolve(title: str) -> tuple[str, bool]:
        return reverse("follow_link", args=[campaign_id], query={"title": title}), True

    return prose.to_html(text, resolve, window="journal")


@dataclass(frozen=True)
class Speech:
    words: Words
    campaign_id: int
    encounter_id: int

    @property
    def kind(self) -> str:
        words = self.words
        if not (words.text and words.in_character):
            return "aside"
        return "speech" if words.voice else "narration"

    @property
    def html(self) -> str:
        if self.words.picture and self.words.text == ONLY_A_PICTURE:
            return ""
        return as_html(self.words.text, self.campaign_id)

    @property
    def picture_path(self) -> str:
        picture = self.words.picture
        return reverse("table_picture", args=[self.encounter_id, picture.key]) if picture else ""

    @property
    def shows_hidden_words(self) -> bool:
        return bool(self.words.text) and self.words.hidden

    @property
    def why_wordless(self) -> str:
        if self.words.withdrawn:
            return f"These words were withdrawn by {self.words.withdrawn.label}."
        return "A GM has hidden these words." if self.words.hidden and not self.words.text else ""

"""Reads a card table's composer, and a picture that comes with a post."""

from django import forms
from django.http import HttpRequest

from combat.forms import cleaned
from combat.talk.requests import LONGEST_TALK, NewTalk
from combat.talk.writing import A_VOICE
from plumbing.pages import LineField, ProseField

NARRATOR, YOURSELF, SOMEONE_ELSE = "narrator", "yourself", "someone-else"
UNSEEN = "unseen-"
"""Comes before the id of an NPC who was hidden when chosen. It stays a whisper if they come into sight."""
EVERYONE, GMS = "everyone", "gms"


class TalkForm(forms.Form):
    text = ProseField(
        max_length=LONGEST_TALK,
        error_messages={
            "max_length": f"Talk may be at most {LONGEST_TALK:,} characters long, and this has "
            "%(show_value)d. Send it in parts."
        },
    )
    voice = LineField(error_messages={"required": "Choose again who speaks."})
    name = LineField(required=False)
    audience = forms.RegexField(
        rf"\A({EVERYONE}|{GMS}|[1-9][0-9]{{0,13}})\Z",
        error_messages=dict.fromkeys(("required", "invalid"), "Choose again who reads it."),
    )

    def wanted(self) -> NewTalk:
        chosen = cleaned(self)
        voice, audience = chosen["voice"], chosen["audience"]
        return NewTalk(
            text=chosen["text"],
            voice=None if voice in (NARRATOR, YOURSELF, SOMEONE_ELSE) else voice.removeprefix(UNSEEN),
            name=(chosen["name"] or A_VOICE) if voice == SOMEONE_ELSE else None,
            in_character=voice != YOURSELF,
            whisper=audience != EVERYONE or voice.startswith(UNSEEN),
            recipient=int(audience) if audience.isdecimal() else None,
        )


class _UploadForm(forms.Form):
    picture = forms.FileField(required=False)


def upload_in(request: HttpRequest) -> bytes | None:
    upload = cleaned(_UploadForm(request.POST, request.FILES))["picture"]
    return upload.read() if upload else None

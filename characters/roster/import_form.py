"""The importer's form."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Annotated, Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, QueryDict
from pydantic import Field, ValidationError

from campaign.access import keeping
from campaign.models import User
from characters.models import Kind
from characters.sheets.fields import KeptForm, values_of
from plumbing.office import files, imports
from plumbing.pages import NumberField
from plumbing.problems import Problem
from saga import statblock
from saga.values import from_json

_Names = Annotated[list[str], Field(max_length=statblock.MOST_BLOCKS)]


def uploaded_text(upload: "UploadedFile[bytes] | None", largest: int) -> str:
    if upload is None:
        return ""
    if (upload.size or 0) > largest:
        raise forms.ValidationError(f"A file may be at most {largest / 1_000_000:g} MB.")
    try:
        return statblock.decode(upload.read())
    except statblock.StatBlockError as error:
        raise forms.ValidationError(str(error)) from error


class UploadForm(forms.Form):
    """A form with a `file`, which may be an office file."""

    account: int = 0
    """Whose allowance of long work it is read under."""
    remarks: tuple[str, ...] = ()
    """What in the file was passed over."""

    def text_of_file(self, reader: files.Reader) -> str:
        if not (upload := self.cleaned_data["file"]):
            return ""
        try:
            text, self.remarks = files.read_for(self.account, reader, upload.read())
        except Problem as error:
            raise forms.ValidationError(error.message) from error
        return text


def into_the_box(request: HttpRequest, user: User, form: forms.Form, text: str) -> None:
    """Puts a file's text in the form's box, as if it had been pasted. A browser can't be handed a file."""
    sent = request.POST.copy()
    sent["text"] = text
    form.data = request.POST = sent  # type: ignore[assignment]
    # Or what was kept of the box would replace it.
    keeping.forget(user=user, place=values_of(KeptForm(sent))["kept"] or "")


class _PlacesField(forms.Field):
    """Several numbers. One that isn't valid is passed over, and the rest still count."""

    widget = forms.MultipleHiddenInput

    def clean(self, value: Any) -> set[int]:
        places = set()
        for sent in value:
            with suppress(forms.ValidationError):
                places.add(NumberField().clean(sent))
        return {place for place in places if place is not None}


class _TicksForm(forms.Form):
    leave_out = _PlacesField()
    previewed = forms.CharField(strip=False)

    def clean_previewed(self) -> list[str]:
        try:
            names: list[str] = from_json(_Names, self.cleaned_data["previewed"])
        except ValidationError as error:
            raise forms.ValidationError("This isn't a list of names.") from error
        return names


class Ticks:
    """The characters to be left out. The page sends places in its preview, and the names that it showed."""

    def __init__(self, sent: QueryDict) -> None:
        ticked = values_of(_TicksForm(sent))
        self.places: set[int] = ticked["leave_out"]
        self.names: list[str] = ticked["previewed"] or []

    @property
    def previewed(self) -> str:
        return json.dumps(self.names)

    def follow(self, names: Sequence[str]) -> None:
        """Moves each tick to its character's place in a new preview, even if they have been renamed."""
        before, after = _numbered(self.names), _numbered(names)
        moved = {place: after.index(each) for place, each in enumerate(before) if each in after}
        for change, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
            if change == "replace" and end - start == new_end - new_start:
                for old, new in zip(range(start, end), range(new_start, new_end), strict=True):
                    if after[new] not in before:
                        moved.setdefault(old, new)
        self.places, self.names = {moved[place] for place in self.places if place in moved}, list(names)


def _numbered(names: Sequence[str]) -> list[tuple[str, int]]:
    """Numbers the names, so that namesakes can be told apart."""
    seen: Counter[str] = Counter()
    numbered = []
    for name in names:
        seen[name] += 1
        numbered.append((name, seen[name]))
    return numbered


class ImportForm(UploadForm):
    text = forms.CharField(
        label="Stat blocks",
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"rows": 10, "spellcheck": "false", "class": "mono", "data-largest": statblock.LARGEST_IMPORT}
        ),
    )
    file = forms.FileField(
        label="Or a file: text, CSV, JSON, .xlsx, .ods or .docx",
        required=False,
        widget=forms.FileInput({"data-largest": statblock.LARGEST_IMPORT}),
    )
    kind = forms.TypedChoiceField(
        label="They are", choices=[("npc", "NPCs"), ("hero", "Heroes")], coerce=Kind
    )

    def clean_file(self) -> str:
        return self.text_of_file(imports.stat_blocks)

    def all_text(self) -> str:
        """Joins what was pasted and then the file."""
        parts = (self.cleaned_data["text"], self.cleaned_data["file"].rstrip("\0"))
        return "\n\n".join(part for part in parts if part.strip())

    def show(self, text: str) -> None:
        """Puts this text in the box."""
        self.data = {"text": text, "kind": self.data.get("kind")}

    @staticmethod
    def mark(text: str) -> str:
        """Identifies a text, whatever a browser does to its line endings."""
        return hashlib.sha256("\n".join(text.strip().splitlines()).encode(errors="replace")).hexdigest()

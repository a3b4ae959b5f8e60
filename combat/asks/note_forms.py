"""The forms of an encounter's notes."""

from django import forms

from combat.asks.notes import LONGEST_NOTE
from plumbing import prose
from plumbing.edits import EditForm
from plumbing.pages import LineField, ProseField
from plumbing.problems import Invalid


class NoteForm(forms.Form):
    title = LineField(
        help_text="Only the GMs ever see this.", error_messages={"required": "Give the note a title."}
    )
    text = ProseField(rows=5, help_text=f"Markdown, up to {LONGEST_NOTE:,} characters.")
    aloud = forms.BooleanField(label="It is a passage to read aloud", required=False)

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        if not text:
            raise forms.ValidationError("Write the note.")
        if len(text) > LONGEST_NOTE:  # As the box's own limit, it would cut a pasted passage short.
            raise forms.ValidationError(
                f"A note may be at most {LONGEST_NOTE:,} characters long, and this has {len(text):,}."
            )
        try:
            prose.check(text)
        except Invalid as problem:
            raise forms.ValidationError(problem.message) from problem
        return text


class NoteEditForm(NoteForm, EditForm):
    pass

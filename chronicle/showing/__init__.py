"""Shows a journal page, an NPC or a picture at a table. It is here because the journal is."""

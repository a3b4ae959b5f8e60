"""Narration, speech, table talk and whispers: the words that card tables and scenes share."""

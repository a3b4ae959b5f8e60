"""Faces: the portrait of a character, or else an emblem that is drawn for them."""

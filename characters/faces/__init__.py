"""Faces: a character's portrait, or else an emblem that is drawn for them, and the address of each."""

"""Turns spreadsheets and word processors' files into text. Each library is imported when a file needs it."""

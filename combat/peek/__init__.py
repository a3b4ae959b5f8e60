"""Sheets, opened without leaving the table."""

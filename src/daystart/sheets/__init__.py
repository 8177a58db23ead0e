"""A whole game as plain text: see docs/sheets.md."""

"""A whole game as plain text: see docs/sheets.md."""

from daystart.sheets.lines import MAX_BYTES
from daystart.sheets.quoting import sheet_name
from daystart.sheets.reader import Sheet, open_sheet, read_sheet
from daystart.sheets.result import result_of
from daystart.sheets.writer import move_line, write_sheet

__all__ = [
    "MAX_BYTES",
    "Sheet",
    "move_line",
    "open_sheet",
    "read_sheet",
    "result_of",
    "sheet_name",
    "write_sheet",
]

"""A whole game as plain text: see docs/sheets.md."""

from daystart.sheets.fairness import Check, check_deal
from daystart.sheets.header import read_hash
from daystart.sheets.lines import MAX_BYTES
from daystart.sheets.quoting import sheet_name
from daystart.sheets.reader import Sheet, open_sheet, read_sheet
from daystart.sheets.result import result_of
from daystart.sheets.writer import move_line, write_sheet

__all__ = [
    "MAX_BYTES",
    "Check",
    "Sheet",
    "check_deal",
    "move_line",
    "open_sheet",
    "read_hash",
    "read_sheet",
    "result_of",
    "sheet_name",
    "write_sheet",
]

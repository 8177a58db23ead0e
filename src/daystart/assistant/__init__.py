"""Hosting on somebody else's forum. The commands and the host's desk both work through here."""

from daystart.assistant.briefing import Briefing, brief, briefings
from daystart.assistant.deal_messages import opening
from daystart.assistant.dealing import read_numbers, roll, sheet_for
from daystart.assistant.messages import Message

__all__ = [
    "Briefing",
    "Message",
    "brief",
    "briefings",
    "opening",
    "read_numbers",
    "roll",
    "sheet_for",
]

"""The host's lines. They begin with `Host:`, so that they cannot be a player's moves."""

import re

from daystart import user_text
from daystart.errors import BadInput
from daystart.rules import Game
from daystart.rules.events import Closing, HostAct
from daystart.sheets.lines import content, unlisted
from daystart.sheets.players import TWO_READINGS, Names, new_name
from daystart.sheets.quoting import masked, read_free_text

NOTES: dict[HostAct, str] = {
    "extend": "extends",
    "pause": "pauses",
    "resume": "resumes",
    "announce": "announces",
}
CLOSINGS: dict[Closing, str] = {"host": "closes early", "ready": "closes with everyone ready"}
ABANDONS = "abandons the game"

_CLOSING = re.compile(
    r"(?:the (?:day|night|phase) ?)?(?:early|(with everyone ready))?\.?", re.IGNORECASE
)
_ABANDONING = re.compile(r"(?:the game)?\.?", re.IGNORECASE)
_VERBS = ("replaces", "modkills", "closes", "abandons", *NOTES.values())
_HOST = re.compile(r"host ?: ?", re.IGNORECASE)
_MAX_WITHS = 4
_WITH = re.compile(r"(?= with )", re.IGNORECASE)


def host_act(text: str) -> str | None:
    """What follows `Host:`, if this is a host's line."""
    text = unlisted(text)
    found = _HOST.match(text)
    return text[found.end() :] if found else None


def play_host(game: Game, names: Names, text: str) -> None:
    word, _, rest = text.partition(" ")
    word = word.rstrip(":.")
    verb = user_text.pick(
        "act of the host", f"{word}s" if f"{word.lower()}s" in _VERBS else word, _VERBS
    )
    for act, written in NOTES.items():
        if verb == written:
            game.note(act, read_free_text(rest))
            return
    rest = content(f"{verb} {rest}").removeprefix(verb).strip()
    if verb == "replaces":
        _replace(game, names, rest)
    elif verb == "modkills":
        game.modkill(names.find(rest))
    elif verb == "closes" and (closing := _CLOSING.fullmatch(rest)):
        game.close("ready" if closing[1] else "host")
    elif verb == "abandons" and _ABANDONING.fullmatch(rest):
        game.abandon()
    else:
        usual = CLOSINGS["host"] if verb == "closes" else ABANDONS
        raise BadInput(f'Write this as "Host: {usual}".')


def _replace(game: Game, names: Names, text: str) -> None:
    places = [found.start() for found in _WITH.finditer(masked(text))]
    if len(places) > _MAX_WITHS:
        raise BadInput(TWO_READINGS)
    if not places:
        raise BadInput('Write a replacement as in "Host: replaces Ann with Zed".')
    fitting = [place for place in places if names.fitting(text[:place])] or places[:1]
    if len(fitting) > 1:
        raise BadInput(TWO_READINGS)
    seat = names.find(text[: fitting[0]])
    name = new_name(text[fitting[0] + len(" with ") :])
    game.replace(seat, name)
    names.replace(seat, name)

"""The lines of a game that was written down late, as in "Host: recalls that Bob was killed"."""

import re
from collections.abc import Mapping

from daystart import user_text
from daystart.errors import BadInput
from daystart.rules import Game, events
from daystart.rules.recalling import limits_of
from daystart.sheets.players import Names
from daystart.sheets.quoting import masked

SKIPS = "skips the rest"
_FATES: dict[str, events.Fate] = {"eliminated": "vote", "killed": "night"}
_DEATH = re.compile(r"(?:that )?(.+) was (eliminated|killed)\.?", re.IGNORECASE)
_USE = re.compile(r"(?:that )?(.+) used (?:an? )?([\w -]+)\.?", re.IGNORECASE)


def play_recalled(game: Game, names: Names, text: str) -> None:
    """`text` is what follows "Host: recalls"."""
    found = _DEATH.fullmatch(masked(text)) or _USE.fullmatch(masked(text))
    if not found:
        raise BadInput(
            'Write this as "Host: recalls that Bob was eliminated", "was killed", or'
            ' "used investigate".'
        )
    seat = names.find(text[slice(*found.span(1))])
    if found.re is _DEATH:
        fate = _FATES[found[2].lower()]
        game.recall_death(seat, "day" if (fate, game.phase.kind) == ("night", "day") else fate)
        return
    limits = {use_words(one.kind, one.name): one for one in limits_of(game.seats[seat])}
    if not (limit := limits.get(user_text.fold(found[2]))):
        left = f" They have: {', '.join(limits)}." * bool(limits)
        raise BadInput(f'{game.names[seat]} has no limited use left of "{found[2][:40]}".{left}')
    game.recall_use(seat, limit.kind, limit.name)


def recalled_line(names: Mapping[int, str], event: events.Event) -> str | None:
    match event:
        case events.DeathRecalled(seat, fate):
            return f"recalls that {names[seat]} was {'eliminated' if fate == 'vote' else 'killed'}"
        case events.UseRecalled(seat, kind, name):
            return f"recalls that {names[seat]} used {use_words(kind, name)}"
    return None


def use_words(kind: events.UseKind, name: str) -> str:
    return f"{name} on themself" if kind == "self" else name

"""From a list of players to a dealt game and its sheet."""

import re
import secrets
from collections.abc import Sequence

from daystart import user_text
from daystart.counting.roster import ListedPlayer
from daystart.errors import BadInput
from daystart.narration.wording import aimed
from daystart.rules import Game, Setup
from daystart.rules.deal import check_size, deal
from daystart.rules.mechanics import Trait, does, effect_of, is_by_day
from daystart.rules.setup import Ability
from daystart.setups.checks import check_playable
from daystart.sheets.writer import write_sheet

MAX_POT = 10**12
MAX_SEED = 200


def roll(
    setup: Setup,
    players: Sequence[ListedPlayer],
    *,
    seed: str | None = None,
    numbers: Sequence[int] | None = None,
    pot: int = 0,
) -> Game:
    if dead := [player.name for player in players if player.dead]:
        raise BadInput(f"{dead[0]} is marked as dead, and a new game has only living players.")
    if not 0 <= pot <= MAX_POT:
        raise BadInput(f"The pot must be from 0 to {MAX_POT:,} tokens.")
    if seed is not None and not (0 < len(seed) <= MAX_SEED and seed.isprintable()):
        raise BadInput(f"A seed is one line of 1 to {MAX_SEED} characters.")
    check_size(setup, len(players))
    check_playable(setup, len(players))
    names = [player.name for player in players]
    dealt = deal(setup, names, seed or secrets.token_hex(16), numbers=numbers, pot=pot)
    return Game.start(setup, dealt)


def sheet_for(game: Game, players: Sequence[ListedPlayer], title: str = "") -> str:
    """A new game's sheet, with a reminder on top of how it goes on."""
    abilities = list(
        {(a.verb, is_by_day(a)): a for r in game.setup.roles.values() for a in r.abilities}.values()
    )
    at_night = [_example(game.setup, ability) for ability in abilities if not is_by_day(ability)]
    by_day = [_example(game.setup, ability) for ability in abilities if is_by_day(ability)]
    hints = [
        "# Keep this sheet to yourself until the game ends: it holds every role.",
        f"# Add each phase at the end, from {game.phase_name(1)} on, with its moves under it.",
        f"# At night: {', '.join([*at_night, 'NAME passes'])}",
        *[f"# By day, with its place in the thread: {', '.join(by_day)} at post 35"] * bool(by_day),
    ]
    sheet = write_sheet(game, title=title, nicknames=[player.aliases for player in players])
    return "\n".join([*hints, sheet])


def _example(setup: Setup, ability: Ability) -> str:
    line = f"NAME {aimed(setup, ability.verb, ['NAME'] * effect_of(ability).targets, ability.does)}"
    return f"{line}: TEXT" if does(ability, Trait.BY_HAND) else line


def read_numbers(text: str) -> list[int]:
    parts = re.findall(r"[^\s,;]+", user_text.fold(text).strip("[]()"))
    for part in parts:
        if not re.fullmatch("[0-9]{1,9}", part):
            raise BadInput(f'The numbers must be whole, as in 3,55,70, and "{part[:20]}" is not.')
    return [int(part) for part in parts]

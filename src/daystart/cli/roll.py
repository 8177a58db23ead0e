"""`daystart roll`: deal a game, write its sheet, and give the host everything to send."""

import json
import os
import re
import sys
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from daystart import user_text
from daystart.assistant.deal_messages import opening
from daystart.assistant.dealing import read_numbers, roll, sheet_for
from daystart.assistant.messages import Message
from daystart.assistant.printing import as_data, fenced
from daystart.cli.flags import AsJson
from daystart.counting.roster import ListedPlayer
from daystart.errors import BadInput, within
from daystart.lists.players.seats import MAX_PLAYERS_BYTES, PlayerList, read_player_list
from daystart.lists.reading import ItemKind, Reading
from daystart.lists.roles.files import role_list_in
from daystart.narration import Doc, Format, render
from daystart.narration.hindsight import the_deal
from daystart.rules import Game, Setup
from daystart.rules.deal import check_size, letters_of, seed_hash
from daystart.setups import find_setup, likely_slips, read_options, with_options


def run(
    setup: Annotated[
        str, typer.Argument(help="A built-in setup, a setup file, or a role list (.txt).")
    ],
    players: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A list or a table. Writes the sheet.")
    ] = None,
    size: Annotated[int | None, typer.Option(help="How many seats, without --players.")] = None,
    numbers: Annotated[
        str | None, typer.Option(metavar="3,55,...", help="The roll, if you make it yourself.")
    ] = None,
    seed: Annotated[
        str | None, typer.Option(help="The same seed and players give the same deal.")
    ] = None,
    pot: Annotated[int, typer.Option(help="Tokens for the winners to share.")] = 0,
    mafia: Annotated[
        int | None, typer.Option(help="How many Mafia, where that goes by size.")
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Change a rule. May be repeated.")
    ] = None,
    title: Annotated[str, typer.Option(help="The game's name, for the opening post.")] = "",
    sheet: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where the sheet goes, in place of SETUP-sheet.txt."),
    ] = None,
    form: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TEXT,
    as_json: AsJson = False,
) -> None:
    """Deal a game. With --players: its sheet, the opening post and every role message."""
    changes = read_options([*(option or ()), *([] if mafia is None else [f"mafia={mafia}"])])
    roles = role_list_in(setup)
    rules = with_options(roles.playable() if roles else find_setup(setup), changes)
    if roles:
        _show(setup, roles.reading, as_json=as_json)
    _warn(likely_slips(rules))
    listed = _read(players, rules, size, as_json=as_json) if players else None
    seats = listed.players if listed else _numbered(rules, size)
    rolled = None if numbers is None else read_numbers(numbers)
    game = roll(rules, seats, seed=seed, numbers=rolled, pot=pot)
    title = user_text.tidy(title)
    messages = opening(game, title) if players else []
    path = _save(sheet_for(game, seats, title), sheet, rules) if players or sheet else None
    if as_json:
        written = {"sheet": path and str(path), "messages": as_data(messages, form)}
        lists = {"roles": roles, "players": listed}
        read = {name: one.reading.as_data() for name, one in lists.items() if one}
        print(json.dumps(_deal_data(game) | written | {"reading": read}))
    elif messages:
        print(fenced([*messages, Message("host", "The deal", _deal_doc(game, path))], form))
    else:
        print(render(_deal_doc(game, path), form))


def _show(file: str, reading: Reading, *, as_json: bool) -> None:
    """On standard error. A program gets the whole reading in its JSON, and here only the gaps."""
    if as_json:
        lines = [item.note for item in reading.items if item.kind is ItemKind.LEFT_OUT]
    else:
        lines = [f"How {file} is read:", reading.as_text(), ""]
    sys.stderr.writelines(f"{line}\n" for line in lines)


def _read(path: Path, setup: Setup, size: int | None, *, as_json: bool) -> PlayerList:
    with within(path):
        listed = read_player_list(user_text.read_text(path, MAX_PLAYERS_BYTES), new_game=True)
        # Before the size is checked, since a line that was left out may be why it is wrong.
        _show(str(path), listed.reading, as_json=as_json)
        _warn(listed.reading.warnings)
        if size is not None and size != len(listed.players):
            raise BadInput(f"names {len(listed.players)} players, but --size is {size}.")
        check_size(setup, len(listed.players))
    return listed


def _warn(warnings: list[str]) -> None:
    sys.stderr.writelines(f"Warning: {warning}\n" for warning in warnings)


def _numbered(setup: Setup, size: int | None) -> list[ListedPlayer]:
    size = setup.usual_size if size is None else size
    check_size(setup, size)
    return [ListedPlayer(f"Seat {seat + 1}") for seat in range(size)]


def _save(text: str, chosen: Path | None, setup: Setup) -> Path:
    """Never over another file: a name that was asked for is refused, and our own is numbered."""
    stem = re.sub(r"\W+", "-", setup.name) + "-sheet"
    for attempt in count(1):
        path = chosen or Path(f"{stem}.txt" if attempt == 1 else f"{stem}-{attempt}.txt")
        try:
            _create(path, text)
            break
        except FileExistsError:
            if chosen:
                cause = "exists already, and a sheet is never overwritten. Give another --sheet."
                raise BadInput(cause, str(path)) from None
        except OSError as error:
            raise BadInput(f"cannot be written: {error.strerror}", str(path)) from None
    return path


def _create(path: Path, text: str) -> None:
    # For its owner alone, since it holds every role.
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
    except OSError:
        path.unlink()
        raise


def _deal_data(game: Game) -> dict[str, object]:
    dealt = game.dealt
    return {
        "setup": game.setup.name,
        "players": dealt.names,
        "roles": dealt.roles,
        "groups": dealt.groups,
        "numbers": dealt.numbers,
        "letters": letters_of(game.setup, dealt.numbers),
        "seed": dealt.seed,
        "seed_hash": seed_hash(dealt.seed or ""),
    }


def _deal_doc(game: Game, path: Path | None) -> Doc:
    doc = the_deal(game).paragraph(f"Seed: {game.dealt.seed}")
    return doc.paragraph(f"The sheet of this deal is {path}. Keep it to yourself." if path else "")

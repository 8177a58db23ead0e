"""`daystart count`: a vote count, ready to post."""

import json
import stat
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from daystart import user_text
from daystart.cli.flags import AsJson
from daystart.cli.posts import Pause, Threads, load_thread
from daystart.counting.conventions import Conventions
from daystart.counting.notes import count_notes, difference_line, ignored_line, worth_a_look
from daystart.counting.report import count_data, count_post
from daystart.counting.result import VoteCount
from daystart.counting.roster import ListedPlayer, Roster
from daystart.counting.sheet import SheetDay, add_day, day_to_count
from daystart.counting.sheet_count import count_day
from daystart.errors import BadInput, within
from daystart.lists.players.seats import MAX_PLAYERS_BYTES, read_player_list
from daystart.lists.roles.files import open_setup
from daystart.narration import render
from daystart.sheets.sheet_lines import MAX_BYTES

_PLACING = 'End its line on the sheet with the post, as in "Host: modkills Ann at post 35".'
_SKIPPING = "Give their pages, or --skip-unread if they hold no vote."


def run(
    threads: Threads,
    players: Annotated[
        Path | None, typer.Option(help='One seat a line: "Name | nickname", then "(dead)" if so.')
    ] = None,
    sheet: Annotated[
        Path | None, typer.Option(help="Take the players and the vote rules from a game sheet.")
    ] = None,
    setup: Annotated[
        str | None, typer.Option(help="Whose vote rules to follow. By default a majority hammers.")
    ] = None,
    from_post: Annotated[int | None, typer.Option(min=0, help="The day's first post.")] = None,
    to_post: Annotated[int | None, typer.Option(min=0, help="The last post to count.")] = None,
    settle: Annotated[
        list[str] | None,
        typer.Option(
            metavar="POST=NAME", help='Rule on a post: "12=Ann", or "12=void". Repeatable.'
        ),
    ] = None,
    vote_word: Annotated[
        list[str] | None, typer.Option(help="This table's own word for a vote. Repeatable.")
    ] = None,
    unvote_word: Annotated[
        list[str] | None, typer.Option(help="Its own word for an unvote. Repeatable.")
    ] = None,
    plain: Annotated[bool, typer.Option("--plain-votes", help="Count votes without bold.")] = False,
    coloured: Annotated[
        bool,
        typer.Option(
            "--coloured-votes", "--colored-votes", help="Count a vote or a name in colour."
        ),
    ] = False,
    final: Annotated[bool, typer.Option("--final", help="The deadline has come.")] = False,
    add: Annotated[
        bool, typer.Option("--add-day", help="End the day, and add its votes to the sheet.")
    ] = False,
    skip_unread: Annotated[
        bool, typer.Option("--skip-unread", help="The day's posts that are not given hold no vote.")
    ] = False,
    form: Annotated[
        Literal["text", "bbcode", "markdown"] | None,
        typer.Option("--format", case_sensitive=False, help="By default, what the forum takes."),
    ] = None,
    as_json: AsJson = False,
    pause: Pause = 1,
) -> None:
    """Count a day's votes from a forum thread."""
    if sheet and (players or setup):
        raise BadInput("A sheet has its own players and setup: leave out --players and --setup.")
    if add and not sheet:
        raise BadInput("--add-day needs --sheet, the file to add the day to.")
    day, notes = _day(players, sheet, setup)
    settled = dict(_ruling(text, day.players) for text in settle or ())
    conventions = Conventions(tuple(vote_word or ()), tuple(unvote_word or ()), plain, coloured)
    day = replace(
        day,
        first_post=day.first_post if from_post is None else from_post,
        last_post=day.last_post if to_post is None else to_post,
        meant={**day.meant, **settled},
        conventions=day.conventions | conventions,
    )
    notes += _sheet_notes(day, add)
    thread = load_thread(threads, pause)
    missing = [posts for _, posts in thread.gaps]
    counted = count_day(day, thread.posts, missing)
    if skip_unread and counted.unread:
        day = replace(day, notes=counted.without_unread(day.notes))
        counted = count_day(day, thread.posts)
    # Without a sheet, the day may be any stretch of posts, so only a hole in it is sure to matter.
    numbers = [post.number for post in thread.posts]
    holes = [gap for gap in missing if gap and min(numbers) < gap.start <= max(numbers)]
    withheld = counted.unread and (sheet or any(map(counted.lacks, holes)))
    unread = [counted.unread_note, _SKIPPING] if withheld else []
    count = counted.count
    notes += [*counted.unplaced, *[_PLACING] * bool(counted.unplaced), *counted.notes]
    elsewhere = {words for words, posts in thread.gaps if not counted.lacks(posts)}
    notes += [*unread, *(doubt for doubt in thread.doubts if doubt not in elsewhere)]
    if add and sheet:
        if counted.unplaced:
            raise BadInput(" ".join([f"{day.name} was not added.", *counted.unplaced, _PLACING]))
        if unread:
            raise BadInput(" ".join([f"{day.name} was not added.", *unread]))
        with within(sheet):
            text = user_text.read_text(sheet, MAX_BYTES)
            _rewrite(sheet, add_day(text, count, sheet.parent))
    if as_json:
        print(json.dumps(count_data(count, notes, verdict=not unread)))
        return
    post = count_post(count, day.name, final=final or add, verdict=not unread)
    print(render(post, form or thread.markup or "text"))
    notes += _checks(count)
    if add:
        notes.append(f"{day.name} was added to {sheet}.")
    for note in notes:
        print(note, file=sys.stderr)


def _checks(count: VoteCount) -> list[str]:
    lines = count_notes(count) + [difference_line(count, one) for one in count.differences]
    if ignored := worth_a_look(count):
        lines.append("These look like votes, and were not counted:")
        lines += [f"- {ignored_line(one)}" for one in ignored]
    if count.unclear:
        post = count.unclear[0].post
        lines.append(f"Settle an unclear vote with --settle {post}=NAME or --settle {post}=void.")
    return lines


def _day(players: Path | None, sheet: Path | None, setup: str | None) -> tuple[SheetDay, list[str]]:
    if sheet:
        with within(sheet):
            return day_to_count(user_text.read_text(sheet, MAX_BYTES), sheet.parent), []
    if not players:
        raise BadInput("Say who is playing, with --players FILE or --sheet FILE.")
    with within(players):
        listed = read_player_list(user_text.read_text(players, MAX_PLAYERS_BYTES))
    seats = tuple(listed.players)
    day = SheetDay("", open_setup(setup or "c9pp"), seats, first=True, written=False)
    return day, list(listed.notes)


def _sheet_notes(day: SheetDay, add: bool) -> list[str]:
    if day.written:
        return [f"This is {day.name} again. For the next day, first add the night to the sheet."]
    if day.first or day.first_post is not None:
        return []
    advice = f"Give --from-post, the first post of {day.name}, so that no earlier vote is counted."
    if add:
        raise BadInput(advice)
    return [advice]


def _ruling(text: str, players: Sequence[ListedPlayer]) -> tuple[int, int | None]:
    post, _, name = (part.strip() for part in text.removeprefix("#").partition("="))
    if not (post.isdecimal() and len(post) < 10 and name):
        raise BadInput(f'--settle takes a post and a name, such as "12=Ann", not "{text}".')
    if name == "void":
        return int(post), None
    seat = Roster(players).resolve(name).seat
    if seat is None:
        raise BadInput(user_text.unknown("player", name, [player.name for player in players]))
    return int(post), seat


def _rewrite(path: Path, text: str) -> None:
    """With the line endings that it had."""
    old = user_text.read_bytes(path, MAX_BYTES)
    newline = "\r\n" if b"\r\n" in old.replace(b"\0", b"") else "\n"
    try:
        mode = stat.S_IMODE(path.stat().st_mode)
        user_text.replace_file(path.resolve(), text.replace("\n", newline).encode(), mode)
    except OSError as error:
        raise BadInput(f"cannot be written: {error.strerror}", str(path)) from None

"""A count as a post for the thread, as notes for the host, and as data."""

from daystart.counting.count import Unclear, VoteCount
from daystart.narration import Bold, Doc
from daystart.narration.counts import day_outcome, tally, what_decides
from daystart.narration.words import choice_among, listed
from daystart.rules import NOBODY
from daystart.rules.events import Closing, DayEnded
from daystart.user_text import nearest

_SHOWN = 5


def count_post(count: VoteCount, day: str = "", *, final: bool = False) -> Doc:
    """Unclear votes come first. `final` says that the deadline has come, as a hammer also does."""
    setup, names = count.setup, [player.name for player in count.players]
    living = tuple(seat for seat, player in enumerate(count.players) if not player.dead)
    votes = tuple(
        (voter, cast.choice) for voter, cast in count.votes.items() if cast.choice is not None
    )
    posts = {voter: cast.post for voter, cast in count.votes.items()}
    hammered = count.hammer_post is not None
    doc = Doc()
    if count.unclear:
        doc.paragraph(Bold("Unclear, so not counted below:"))
        doc.bullets(_question(count, names, question) for question in count.unclear)
    kind = "final count" if (final or hammered) and not count.unclear else "vote count"
    doc.heading(f"{day} {kind}, as of post {count.last_post}".strip().capitalize())
    doc.add(tally(setup, names, votes, living, posts))
    if final or hammered:
        how: Closing = "hammer" if hammered else "deadline"
        ended = DayEnded(0, votes, living, count.needed, count.carried, how)
        doubt = "Unless an unclear vote changes it: " if count.unclear else ""
        doc.paragraph(doubt + day_outcome(setup, names, ended, posts))
    else:
        doc.paragraph(what_decides(setup, len(living), count.needed))
    asked = {question.post for question in count.unclear}
    if void := [void for void in count.void if void.post not in asked]:
        doc.paragraph("Void:").bullets(
            f"{names[voter]} (#{post}), {_quoted(text) if text else 'unvote'}: {reason}"
            for post, voter, text, reason in void
        )
    return doc


def count_notes(count: VoteCount) -> list[str]:
    """What the host should check before posting."""
    notes = []
    if count.gaps:
        gaps = ", ".join(f"{first} to {last}" for first, last in count.gaps[:_SHOWN])
        more = ", and more" if len(count.gaps) > _SHOWN else ""
        notes.append(f"These posts were not given: {gaps}{more}. Is a page missing?")
    dead = {player.name for player in count.players if player.dead}
    notes += [
        f"{player.name} is listed as dead and as alive, and is counted as a living replacement."
        for player in count.players
        if not player.dead and player.name in dead
    ]
    silent = [count.players[seat].name for seat in count.not_voting]
    for author, post in list(count.outsiders.items())[:_SHOWN]:
        guess = nearest(author, silent)
        hint = f" If that is a player, such as {guess}, add it as a nickname." if guess else ""
        notes.append(f"{_quoted(author)} voted in post {post} but is not listed as a player.{hint}")
    return notes


def count_data(count: VoteCount) -> dict[str, object]:
    def name(choice: int | None) -> str | None:
        if choice is None:
            return None
        return "(nobody)" if choice == NOBODY else count.players[choice].name

    return {
        "votes": {name(voter): name(cast.choice) for voter, cast in count.votes.items()},
        "vote_posts": {name(voter): cast.post for voter, cast in count.votes.items()},
        "not_voting": [name(seat) for seat in count.not_voting],
        "needed": count.needed,
        "eliminated": None if count.hammer_post is None else name(count.carried),
        "hammer_post": count.hammer_post,
        "at_deadline": name(count.carried),
        "unclear": [
            {"post": post, "author": name(voter), "text": text, "candidates": [*map(name, fits)]}
            for post, voter, text, fits in count.unclear
        ],
        "void": [
            {"post": post, "author": name(voter), "text": text, "reason": reason}
            for post, voter, text, reason in count.void
        ],
        "last_post": count.last_post,
        "notes": count_notes(count),
    }


def _question(count: VoteCount, names: list[str], question: Unclear) -> str:
    fits = [
        choice_among(count.setup, names, seat)
        + (" (dead)" if seat != NOBODY and count.players[seat].dead else "")
        for seat in question.candidates
    ]
    could = f"could be {listed(fits, 'or')}" if fits else "fits no player"
    return f"{names[question.voter]} (#{question.post}): {_quoted(question.text)} {could}"


def _quoted(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else " " for letter in text)
    return f'"{shown if len(shown) <= 60 else shown[:59] + "…"}"'

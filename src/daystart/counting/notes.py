"""What a host should check before posting a count, in words."""

from collections.abc import Sequence

from daystart.counting import flaws
from daystart.counting.result import CountDifference, Ignored, VoteCount
from daystart.narration.words import choice_among, counted, listed
from daystart.question import Question
from daystart.rules import Setup
from daystart.user_text import nearest

_SHOWN = 5
_A_QUIET_START = 10  # posts that may well pass without a vote


def count_notes(count: VoteCount) -> list[str]:
    return [*_about_the_thread(count), *_about_the_players(count), *_learned(count)]


def question_line(count: VoteCount, question: Question) -> str:
    who = question.author if question.voter is None else count.players[question.voter].name
    start = f"{who} (#{question.post}): {in_quotes(question.text)}"
    if question.reason:
        return f"{start} could change the outcome. {question.reason}"
    fits = [count.name_of(seat) + " (dead)" * count.is_dead(seat) for seat in question.candidates]
    return f"{start} could be {listed(fits, 'or')}" if fits else f"{start} fits no player"


def doubt_in_words(setup: Setup, names: Sequence[str], question: Question) -> str:
    """A question as a sentence for its voter."""
    text = in_quotes(question.text)
    if question.presumed:
        return f"{text} could change how the day ends. {question.reason}"
    if question.reason:
        return f"{text} is not counted, and could change how the day ends. {question.reason}"
    fits = [choice_among(setup, names, choice) for choice in question.candidates]
    return f"{text} could mean {listed(fits, 'or')}." if fits else f"{text} fits no player."


def difference_line(count: VoteCount, difference: CountDifference) -> str:
    post, voter, ours, theirs = difference
    there, here = ("not voting" if c is None else f"on {count.name_of(c)}" for c in (theirs, ours))
    name = count.players[voter].name
    return f"The count in post {post} has {name} {there}. Daystart had {name} {here} then."


def ignored_line(ignored: Ignored) -> str:
    return f"{ignored.author} (#{ignored.post}), {in_quotes(ignored.text)}: {ignored.reason}"


def worth_a_look(count: VoteCount) -> list[Ignored]:
    """What was ignored, less the many votes in quotes and what is a question already."""
    asked = {question.post for question in count.unclear}
    routine = flaws.OF_PLACE["quote"].reason
    return [one for one in count.ignored if one.reason != routine and one.post not in asked]


def in_quotes(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else " " for letter in text)
    return f'"{shown if len(shown) <= 60 else shown[:59] + "…"}"'


def _about_the_thread(count: VoteCount) -> list[str]:
    notes = []
    if count.gaps:
        gaps = ", ".join(f"{first} to {last}" for first, last in count.gaps[:_SHOWN])
        more = ", and more" if len(count.gaps) > _SHOWN else ""
        notes.append(f"These posts were not given: {gaps}{more}. Is a page missing?")
    enough = min(_A_QUIET_START, count.needed)
    if count.posts_read >= enough and not (count.history or count.void or count.unclear):
        notes.append(
            f"No vote was read in {counted(count.posts_read, 'post')}. If this table votes in its"
            " own words, in colour or without bold, say so and count again."
        )
    return notes


def _about_the_players(count: VoteCount) -> list[str]:
    dead = {player.name for player in count.players if player.dead}
    notes = [
        f"{player.name} is listed as dead and as alive, and is counted as a living replacement."
        for player in count.players
        if not player.dead and player.name in dead
    ]
    if count.host_alive:
        post, theirs = count.host_alive
        ours = sum(not player.dead for player in count.players)
        notes.append(f"The count in post {post} has {theirs} alive, and the players have {ours}.")
    silent = [count.players[seat].name for seat in count.not_voting]
    for author, post in list(count.outsiders.items())[:_SHOWN]:
        guess = nearest(author, silent)
        hint = f" If that is a player, such as {guess}, add it as a nickname." if guess else ""
        notes.append(
            f"{in_quotes(author)} voted in post {post} but is not listed as a player.{hint}"
        )
    return notes


def _learned(count: VoteCount) -> list[str]:
    return [
        f"{in_quotes(one.text)} in post {one.post} is read as {count.name_of(one.choice)},"
        f" as in the count of post {one.count_post}."
        for one in count.learned
    ]

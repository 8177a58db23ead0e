"""Answers to a newcomer's questions about the game itself. They rest on public facts alone."""

import re
from collections.abc import Callable

from daystart.bots.voice import Voice, catalogue
from daystart.narration.counts import what_decides
from daystart.narration.roles import powers, win_condition
from daystart.narration.words import counted, listed, the
from daystart.rules import NOBODY
from daystart.statements.kinds import Query
from daystart.statements.standard import standard_role

_MOST_ROLES = 10  # named in one answer


def answer(voice: Voice, asked: Query, asker: int) -> None:
    """`asked.topic` is one of `TOPICS`."""
    TOPICS[asked.topic](voice, asked, asker)


def sum_up(voice: Voice) -> None:
    """Who has the most votes."""
    table = voice.table
    most = max(table.counts.values())
    leaders = [choice for choice, votes in table.counts.items() if votes == most]
    kind = "no votes yet" if not most else "standing" if len(leaders) == 1 else "standing level"
    voice.say(kind, leaders[0], names=_names(voice, leaders), votes=counted(most, "vote"))
    if most and table.hammers:
        voice.say("it takes", needed=str(table.view.needed))


def list_claims(voice: Voice) -> bool:
    """Who of the living has claimed which role. False if nobody has."""
    table = voice.table
    claims = [f"{table.view.names[n]} ({r})" for n, r in table.claimed.items() if n in table.living]
    return bool(claims) and voice.say("the claims", names=listed(claims))


def _count(voice: Voice, asked: Query, asker: int) -> None:
    table, about = voice.table, asked.about
    if table.view.phase.kind != "day":
        voice.say("no vote now")
    elif about is None or about not in table.living:
        sum_up(voice)
    else:
        voters = [voter for voter, choice in table.votes.items() if choice == about]
        voice.say("voters" if voters else "no voters", about, names=_names(voice, voters))
        if about in table.votes:
            voice.say("their vote", about, table.votes[about])


def _rules(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("how to play")
    _how_to_vote(voice, asked, asker)
    setup = voice.table.facts.setup
    voice.say("how to win", side=the(setup.town), condition=win_condition(setup, setup.town))


def _how_to_vote(voice: Voice, asked: Query, asker: int) -> None:
    if asker in voice.table.votes:
        voice.say("your vote", asker, voice.table.votes[asker])
    voice.say("how to vote")
    _what_decides(voice)


def _what_decides(voice: Voice) -> None:
    table, view = voice.table, voice.table.view
    day = view.phase.number + (view.phase.kind != "day")
    voice.say("fact", fact=what_decides(table.setup, len(table.living), view.needed, day))


def _hammer(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("by majority" if voice.table.hammers else "by plurality")
    _what_decides(voice)


def _change_vote(voice: Voice, asked: Query, asker: int) -> None:
    options = voice.table.setup.options
    voice.say("votes change" if options.change_votes else "votes are final")
    if options.withdraw_votes:
        voice.say("votes withdraw")


def _time(voice: Voice, asked: Query, asker: int) -> None:
    left, phase = voice.hearing.seconds_left, voice.table.view.phase.name
    if left is None:
        voice.say("no clock", phase=phase)
        return
    units = (("day", 86_400), ("hour", 3600), ("minute", 60))
    unit, size = next((one for one in units if left >= 2 * one[1]), ("second", 1))
    voice.say("time left", phase=phase, left=counted(max(1, round(left / size)), unit))


def _ready(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("how to hurry")
    if voice.table.setup.options.nobody_votes and voice.table.view.phase.kind == "day":
        voice.say("how to abstain")


def _alive(voice: Voice, asked: Query, asker: int) -> None:
    table = voice.table
    dead = [seat for seat in range(len(table.view.players)) if seat not in table.living]
    voice.say("the living", count=str(len(table.living)), names=_names(voice, table.living))
    voice.say("the dead", names=_names(voice, dead))


def _setup(voice: Voice, asked: Query, asker: int) -> None:
    table, setup = voice.table, voice.table.facts.setup
    if setup.options.closed:
        voice.say("closed setup")
        return
    if teams := [name for name, side in setup.sides.items() if side.kind == "mafia"]:
        voice.say("enemies left", side=listed(map(the, teams)), count=str(table.mafia_left))
    if len(setup.roles) > _MOST_ROLES or not voice.say("the roles", names=listed(setup.roles)):
        voice.say("see the rules")


def _term(voice: Voice, asked: Query, asker: int) -> None:
    """A role is told from the public setup, so that a bot's own card shows in no answer."""
    setup = voice.table.facts.setup
    role = setup.roles.get(asked.term) or (
        standard_role(asked.term) if setup.options.closed else None
    )
    spoken = vars(setup.words)
    terms = [
        (words.format_map({key: re.escape(word) for key, word in spoken.items()}), text)
        for words, text in catalogue("terms.toml").items()
    ]
    meaning = next(
        (text for words, text in terms if re.search(rf"\b(?:{words})s?\b", asked.term)), ""
    )
    if role:
        setup = setup.with_roles([role], setup.known_sides)
        card = " ".join(
            part for line in powers(setup, role) for part in line[-1:] if isinstance(part, str)
        )
        voice.say("role card", name=role.name, side=role.side, card=" ".join(card.split()))
    elif meaning:
        voice.say("fact", fact=meaning.format_map(spoken))
    elif named := standard_role(asked.term):
        voice.say("no such role", asker, claimed=named.name)
    else:
        voice.say("unknown word")


def _names(voice: Voice, seats: list[int]) -> str:
    names, nobody = voice.table.view.names, voice.table.setup.words.nobody
    return listed(nobody if seat == NOBODY else names[seat] for seat in seats) if seats else ""


TOPICS: dict[str, Callable[[Voice, Query, int], object]] = {
    "count": _count,
    "rules": _rules,
    "how to vote": _how_to_vote,
    "hammer": _hammer,
    "change vote": _change_vote,
    "time": _time,
    "ready": _ready,
    "alive": _alive,
    "setup": _setup,
    "term": _term,
    "card": lambda voice, _, asker: voice.say("your card", asker),
    "bots": lambda voice, *_: voice.say("we are bots"),
}

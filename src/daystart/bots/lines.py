"""A bot's decisions in words."""

import tomllib
from functools import cache
from importlib import resources

from daystart.bots.claims import Story
from daystart.bots.reads import CLEARED, STRONG, Reads
from daystart.bots.results import is_power, vouch
from daystart.bots.table import GameTable
from daystart.bots.turn import Claim, whim
from daystart.bots.votes import Vote
from daystart.narration import finding_text
from daystart.rules import NOBODY
from daystart.rules.effects import Trait, has
from daystart.rules.findings import NO_RESULT, NOWHERE


@cache
def _catalogue() -> dict[str, list[str]]:
    return tomllib.loads(resources.files(__package__).joinpath("lines.toml").read_text("utf-8"))


def line(
    table: GameTable,
    kind: str,
    place: int,
    target: int | None = None,
    other: int | None = None,
    **more: str,
) -> str:
    """Lines are taken in turn, by `place`, so that neighbouring posts differ."""
    names, words = table.view.names, table.setup.words
    fields = dict(vars(words))
    if target is not None:
        fields["target"] = words.nobody if target == NOBODY else names[target]
        fields["role"] = table.known.get(target) or table.claimed.get(target, "")
    if other is not None:
        fields["other"] = words.nobody if other == NOBODY else names[other]
        fields["flip"] = table.known.get(other, "")
    options = _catalogue()[kind]
    start = int(whim(names, table.view.phase.step, kind) * len(options))
    return options[(start + place) % len(options)].format_map(fields | more)


def order(table: GameTable, me: int, kind: str, verb: str, target: int, partner: int | None) -> str:
    return line(table, kind, me + target, target, partner, verb=verb)


def claim(table: GameTable, me: int, story: Story) -> list[str]:
    said = []
    if role := story.claims[0].role:
        kind, rival = story.occasion, table.rivals.get(me)
        if kind == "cornered" and not is_power(table.setup.roles[role]):
            kind = "cornered plain"
        elif kind == "counter" and (rival is None or table.claimed[rival] != role):
            kind = "news" if rival is None else "clash"
        said.append(line(table, kind, len(table.claimed), me, rival))
    for made in story.claims:
        if made.result:
            text = finding_text(made.result)
            said.append(line(table, _result_kind(table, made), 0, made.target, result=text))
    return said


def _result_kind(table: GameTable, made: Claim) -> str:
    if made.role is None:
        return "visited"
    if table.setup.roles[made.role].grouped and made.result == vouch(table.setup):
        return "partner"
    if made.result == NO_RESULT:
        return "no result"
    if made.result == NOWHERE:
        return "stayed home"
    tracks = has(table.setup.roles[made.role], Trait.WATCHES) and made.result and made.result.seats
    return "tracked" if tracks else "checked"


def small_talk(reads: Reads) -> str:
    """Something to open the day with, for a bot that is holding its vote."""
    table, view, me = reads.table, reads.table.view, reads.me
    step = view.phase.step
    bots = [seat for seat in table.living if seat == me or seat not in reads.humans]
    # A few voices, each on a topic of its own, drawn by a lot that ignores roles.
    place = sorted(bots, key=lambda seat: whim(view.names, step, seat, "talk")).index(me)
    dead = [death.seat for death in view.deaths if death.step == step - 1]
    saved = [save.seat for save in view.saves if save.step == step - 1 and save.seat is not None]
    waiting = sorted(reads.humans.intersection(table.living) - dict(view.votes).keys())
    topics: list[tuple[str, int | None]] = []
    if dead:
        topics.append(("mourn" if table.is_town(dead[0]) else "good riddance", dead[0]))
    if saved:
        topics.append(("saved", saved[0]))
    if not table.setup.options.change_votes:
        topics.append(("holding", None))
    if waiting:
        topics.append(("ask", waiting[step // 2 % len(waiting)]))
    if place >= len(topics) or topics[place][1] == me:
        return ""
    kind, about = topics[place]
    return line(table, kind, 0, about)


def vote(reads: Reads, cast: Vote) -> list[str]:
    table, view = reads.table, reads.table.view
    old = dict(view.votes).get(reads.me)
    said = []
    backs_off = old is not None and cast.why == "case" and reads.score.get(old, 0) <= CLEARED
    if old is not None and (backs_off or cast.target is None):
        said.append(line(table, "back_off", table.counts[old], other=old))
    if cast.target is not None:
        kind, other = _reason(reads, cast.target, cast.why, old)
        size = table.counts[cast.target]
        place = size + cast.target
        if kind in ("hunch", "voted out", "voted out too"):
            place = len(view.votes) + (0 if old is None else reads.me)
        said.append(line(table, kind, place, cast.target, other))
        if table.setup.options.hammer and size + 1 >= view.needed:
            said.append(line(table, "hammer", 0))
    return said


def _reason(reads: Reads, target: int, why: str, old: int | None) -> tuple[str, int | None]:
    view, case = reads.table.view, reads.case(target)
    wagon = [voter for voter, choice in view.votes if choice == target]
    if why == "park":
        return "park", None
    if why == "gather":
        return "gather", old
    # A thin case bears repeating once, and no more.
    if case and (reads.score[target] >= STRONG or len(wagon) < 2):
        mine = {dict(day.votes).get(reads.me) for day in view.days if day.choice == case.other}
        if case.kind == "voted out" and case.other in mine:
            # When most of the table shares the blame, one confession after another gets dull.
            return ("follow", wagon[0]) if wagon else ("voted out too", case.other)
        if case.kind != "off the wagon" or case.other in mine:
            return case.kind, case.other
    if wagon:
        return "follow", next((voter for voter in wagon if voter in reads.humans), wagon[0])
    return "hunch", None

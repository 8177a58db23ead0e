"""A bot's decisions in words."""

from typing import NamedTuple

from daystart.bots.claims import Story
from daystart.bots.listener import Listener
from daystart.bots.reads import CLEARED, STRONG, Reason
from daystart.bots.results import is_power
from daystart.bots.table import GameTable
from daystart.bots.turn import Claim, steady_random
from daystart.bots.voice import Voice
from daystart.bots.votes import Vote
from daystart.narration import finding_text
from daystart.rules.findings import NO_RESULT, NOWHERE
from daystart.rules.mechanics import Trait, has
from daystart.statements.kinds import Query

_BEFORE_A_NUDGE = 4  # bots that have spoken today


def claim(voice: Voice, story: Story) -> None:
    table, me = voice.table, voice.me
    if story.occasion != "update":
        voice.note("claimed")
    if role := story.claims[0].role:
        kind, rival = story.occasion, table.rivals.get(me)
        if kind == "cornered" and not is_power(table.setup.roles[role]):
            kind = "cornered plain"
        elif kind == "counter" and (rival is None or table.claimed[rival] != role):
            kind = "news" if rival is None else "clash"
        voice.say(kind, me, rival)
    for made in story.claims:
        if made.result:
            voice.note("reported")
            voice.say(_result_kind(table, made), made.target, result=finding_text(made.result))


def _result_kind(table: GameTable, made: Claim) -> str:
    if made.role is None:
        return "visited"
    if table.setup.roles[made.role].grouped and made.result == table.facts.vouch:
        return "partner"
    if made.result == NO_RESULT:
        return "no result"
    if made.result == NOWHERE:
        return "stayed home"
    if table.stakes_out(made.role):
        return "checked"
    tracks = has(table.setup.roles[made.role], Trait.WATCHES) and made.result and made.result.seats
    return "tracked" if tracks else "checked"


class SmallTalk(NamedTuple):
    kind: str
    about: int | None


def small_talk(bot: Listener) -> SmallTalk | None:
    """Something to open the day with."""
    table, view, me = bot.table, bot.table.view, bot.me
    step = view.phase.step
    bots = [seat for seat in table.living if seat == me or seat not in bot.humans]
    # A few voices, each on a topic of its own, drawn by a lot that ignores roles.
    place = sorted(bots, key=lambda seat: steady_random(view.names, step, seat, "talk")).index(me)
    dead = [death.seat for death in view.deaths if death.step == step - 1]
    saved = [save.seat for save in view.saves if save.step == step - 1 and save.seat is not None]
    waiting = _silent(bot)
    topics: list[tuple[str, int | None]] = []
    if dead and table.is_town(dead[0]) is not None:
        topics.append(("mourn" if table.is_town(dead[0]) else "good riddance", dead[0]))
    if saved:
        topics.append(("saved", saved[0]))
    if not table.setup.options.change_votes:
        topics.append(("holding", None))
    if waiting:
        topics.append(("ask", waiting[step // 2 % len(waiting)]))
    if place >= len(topics) or topics[place][1] == me:
        return None
    topic = SmallTalk(*topics[place])
    return None if topic.kind == "holding" and me in table.votes else topic


def prompt(voice: Voice, bot: Listener, *, last_call: bool) -> None:
    """A word for a person who is in trouble or quiet, or for itself. Each is said once a day."""
    table, today = bot.table, bot.hearing.said(bot.table.view.phase.step)
    if bot.spares is not None:
        ask(voice, "intent", bot.spares, point=f"intent {bot.spares}")
    elif table.in_danger(bot.me) and "claimed" not in voice.lines:
        if voice.made_today("claimed") is None and voice.once_today("pleaded"):
            voice.say("plead", bot.me, cite=bot.hearing.claim_post(bot.me))
    elif voice.to is None and not last_call:  # by then there is no time for an answer
        for seat in sorted(bot.humans.intersection(table.living)):
            if table.in_danger(seat) and seat not in table.claimed | table.known:
                ask(voice, "your claim", seat, point=f"pressed {seat}")
        if len({remark.seat for remark in today}) >= min(_BEFORE_A_NUDGE, len(table.living) // 2):
            for seat in _silent(bot) if voice.to is None else ():
                ask(voice, "quiet", seat, point=f"asked {seat}")


def _silent(bot: Listener) -> list[int]:
    spoken = {remark.seat for remark in bot.hearing.said(bot.table.view.phase.step)}
    return sorted(bot.humans.intersection(bot.table.living) - spoken - bot.table.votes.keys())


def ask(voice: Voice, kind: str, seat: int, *, point: str) -> None:
    if voice.to is None and voice.once_today(point, by_anyone=True):
        voice.say(kind, seat, votes=str(voice.table.counts[seat]))
        voice.statements.append(Query("role" if kind == "your claim" else "reads", seat))
        voice.to = seat


def vote(voice: Voice, bot: Listener, cast: Vote, old: int | None) -> None:
    """The table already has the vote. `old` is the one that it replaces."""
    table, target = bot.table, cast.target
    backs_off = old is not None and cast.why == "case" and bot.reads.score.get(old, 0) <= CLEARED
    if old is not None and (backs_off or target is None):
        voice.say("back_off", other=old)
    if target is None:
        return
    if target == bot.me and cast.why == "own win":
        voice.say("plain vote", target)
    else:
        kind, other, cite = _reason(bot, target, cast.why, old)
        voice.note(f"cast|{kind}|{'' if other is None else other}")
        is_due = voice.note(f"case {target}")
        if not (is_due and voice.say(kind, target, other, cite=cite)) and (
            is_due or not voice.text
        ):
            voice.say("plain vote", target)
    if table.hammers and table.counts[target] >= table.view.needed:
        voice.say("hammer", target)


def _reason(
    bot: Listener, target: int, why: str, old: int | None
) -> tuple[str, int | None, int | None]:
    """Its kind, the player that it mentions, and the post that bears it out."""
    reads = bot.reads
    case, won = reads.case(target), bot.convictions.get(target)
    wagon = [n for n, choice in bot.table.votes.items() if choice == target and n != bot.me]
    if why == "park":
        return "park", None, None
    if won and not won.suspects and reads.score[target] < STRONG:
        return "reluctant", None, None
    if why == "gather":
        return "gather", old, None
    if won and won.suspects and reads.score[target] < STRONG:
        return "as I said" if won.speaker == bot.me else "swayed", won.speaker, won.post
    # A thin case bears repeating once, and no more.
    if case and (reads.score[target] >= STRONG or len(wagon) < 2):
        was_on_it = bot.helped_eliminate(case.other)
        cite = evidence(bot, target, case) if len(wagon) < 3 else None
        if case.kind == "voted out" and was_on_it:
            # When most of the table shares the blame, one confession after another gets dull.
            return ("follow", wagon[0], None) if wagon else ("voted out too", case.other, None)
        if case.kind != "off the wagon" or was_on_it:
            return case.kind, case.other, cite
    if wagon:
        return "follow", next((voter for voter in wagon if voter in bot.humans), wagon[0]), None
    return "hunch", None, None


def evidence(bot: Listener, target: int, case: Reason) -> int | None:
    """The post of the vote, flip or claim that a case rests on."""
    hearing, other = bot.hearing, case.other
    match case.kind:
        case "voted out":
            return hearing.vote_post(target, other)
        case "victim's vote":
            return None if other is None else hearing.vote_post(other, target)
        case "off the wagon":
            return hearing.flip_post(other)
        case "guilty" | "seen" | "my guilty" | "my seen":
            return hearing.claim_post(other, target)
        case "framed":
            return hearing.claim_post(target, bot.me)
        case "wrong result":
            return hearing.claim_post(target, other)
    return hearing.claim_post(target)

"""A bot's answer to each topic. Those on the game itself are in `guide`."""

from collections.abc import Callable
from dataclasses import replace
from itertools import permutations

from daystart.bots import guide, own_play, recap, verdicts
from daystart.bots.facts import is_cleared
from daystart.bots.listener import Listener
from daystart.bots.reads import STRONG
from daystart.bots.voice import Voice
from daystart.rules.day import wagons
from daystart.statements.kinds import Opinion, Query


def answer(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    if asked.topic in guide.TOPICS:
        guide.answer(voice, asked, asker)
        if asked.topic in ("lying", "spotting") and asked.about not in (None, asker):
            _player(voice, bot, asked, asker)
    elif asked.topic in _BRIEF:
        kind, then = _BRIEF[asked.topic]
        voice.say(kind, asker)
        then(voice, bot)
    else:
        _TOPICS[asked.topic](voice, bot, asked, asker)


def _player(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    if asked.about is None:
        verdicts.give_reads(voice, bot)
    elif asked.about == bot.me:
        own_play.defend(voice, bot, asked, asker)
    else:
        verdicts.on_player(voice, bot, asked.about)


def _what_if(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    voice.say("what if", asker)
    if asked.about in bot.table.living and asked.about != asker:
        _player(voice, bot, asked, asker)


def _voting(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    if bot.table.votes.get(bot.me) == asker:
        verdicts.for_vote(voice, bot, asker)
    else:
        own_play.whom_it_votes(voice, bot)


def _me_too(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    voice.say("me too", asker)
    verdicts.on_player(voice, bot, asker)


def _uncleared(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    table = bot.table
    cleared = [seat for seat in table.living if is_cleared(table, seat)]
    rest = [seat for seat in table.living if seat not in cleared]
    if not voice.say("the cleared", names=recap.names_of(voice, cleared)):
        voice.say("none cleared")
    else:
        voice.say("the uncleared", names=recap.names_of(voice, rest))
    verdicts.give_reads(voice, bot)


def _argued(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    """It says what it makes of the player who is named, or whom the asker last accused."""
    voice.say("argued", asker)
    seats = [
        *(read.target for _, read in bot.hearing.reads_by(asker) if read.suspects),
        asked.about,
    ]
    for seat in [n for n in seats if n in bot.table.living and n not in (bot.me, asker)][-1:]:
        _player(voice, bot, replace(asked, about=seat), asker)


def _misheard(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    if voice.note("apology"):
        voice.say("misheard", asker)
    if asked.about in bot.table.living and asked.about != asker:
        _player(voice, bot, asked, asker)
    else:
        voice.say("try again")


def _trust(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    if bot.table.rivals:
        _clash(voice, bot, asked, asker)
    elif not verdicts.name_a_friend(voice, bot):
        voice.say("trust nobody")


def _advice(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    if not bot.table.view.days and voice.once_today("the goal", by_anyone=True):
        voice.say("how to play")
    recap.sum_up(voice)
    voice.say("what to do next" if asker in bot.table.votes else "what to do")
    verdicts.give_reads(voice, bot)


def _role(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    if asked.to is None:
        recap.list_claims(voice)
    own_play.its_role(voice, bot, asker, everybody=asked.to is None)


def _threat(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    recap.voters_for(voice, asker)
    verdicts.on_player(voice, bot, asker)


def _night_target(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    """For a check: the most suspicious player of whom nothing is known."""
    table, score = bot.table, bot.reads.score
    settled = {bot.me, asker, *table.known, *(report.target for report in table.reports)}
    unknown = [seat for seat in table.living if seat not in settled]
    if unknown and not table.setup.options.nightless:
        voice.say("worth a check", max(unknown, key=lambda n: (score[n], table.counts[n])))
    voice.say("night target")


def _clash(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    """Whom it believes least, of those whose stories are at odds or are the same."""
    table = bot.table
    accused = {seat: by for seat in table.living for by in table.accusers(seat)}
    powers = [pair for pair in table.standing.items() if pair[1] in table.facts.powers]
    twins = {a: b for (a, role), (b, same) in permutations(powers, 2) if role == same}
    doubted = [*table.rivals, *table.lies, *accused] or [*twins]
    others = [seat for seat in doubted if seat != bot.me]
    worst = verdicts.most_doubted(bot, others) if others else None
    if worst is None:
        if doubted:
            own_play.defend(voice, bot, Query("defence"), asker)
        elif voice.say("no clash") and recap.list_claims(voice):
            voice.say("some claim is false")
    elif table.rivals.get(worst, bot.me) != bot.me:
        voice.say("clash of", worst, table.rivals[worst])
        voice.say("doubt more", worst)
        voice.statements.append(Opinion(worst, True))
    elif worst in (*table.rivals, *table.lies, *accused):
        if accused.get(worst, bot.me) != bot.me:
            voice.say("word against word", worst, accused[worst])
        verdicts.on_player(voice, bot, worst)
    else:
        voice.say("may both be true", worst)


def _framed(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    about = asked.about
    is_firm = about is not None and about != bot.me and bot.reads.score.get(about, 0) >= STRONG
    voice.say("no frame" if is_firm else "may be framed", asker)
    if is_firm and about is not None:
        verdicts.give(voice, about, verdicts.against(bot, about))


def _on_wagon(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    """Who is left of a wagon, and its own pick among them."""
    table = bot.table
    every: dict[int | None, list[int]] = {**dict(wagons(table.votes.items())[::-1])}
    for day in table.view.days:
        every |= {seat: voters for seat, voters in wagons(day.votes) if seat == day.choice}
    seat = asked.about if asked.about in every else next(reversed(every), None)
    voters = every.get(seat, [])
    left = [voter for voter in voters if voter in table.living and voter != asker]
    voice.say("wagon left", seat, asker, names=recap.names_of(voice, left))
    if others := [voter for voter in left if voter != bot.me]:
        voice.say("wagon pick", pick := max(others, key=bot.reads.score.__getitem__))
        voice.statements.append(Opinion(pick, True))
    else:
        verdicts.give_reads(voice, bot)


def _ally(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    """Asked to join in, it says what it makes of the asker's suspect, if there is one."""
    table = bot.table
    accused = [read.target for _, read in bot.hearing.reads_by(asker) if read.suspects]
    picks = (*accused, table.votes.get(asker))
    pick = next((n for n in reversed(picks) if n in table.living and n != bot.me), None)
    if pick is None:
        voice.say("ally", asker)
        own_play.whom_it_votes(voice, bot)
    elif voice.note(f"weighed {pick}"):
        if table.votes.get(bot.me) == pick:
            voice.say("with you", pick, asker)
        elif bot.suspect() == pick:
            voice.say("agree pick", pick, asker)
            verdicts.why_not_on(voice, bot, pick)
        else:
            voice.say("not with you", pick, asker)
            own_play.standing(voice, bot)


def _thanks(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    if voice.note("thanked"):
        voice.say("welcome", asker)


def _unclear(voice: Voice, bot: Listener, asked: Query, asker: int) -> None:
    """It says so, and offers what it has on a role or a player that the question names."""
    if asked.term in bot.table.facts.setup.roles:
        voice.say("only about", name=asked.term)
        guide.answer(voice, Query("term", term=asked.term), asker)
    elif asked.about is not None and asked.about != bot.me:
        voice.say("only about", name=bot.table.view.names[asked.about])
        verdicts.on_player(voice, bot, asked.about)
    else:
        voice.say("puzzled", asker)
        voice.say("asking")


_TOPICS: dict[str, Callable[[Voice, Listener, Query, int], None]] = {
    **dict.fromkeys(("reads", "player", "suggestion", "remark"), _player),
    "what if": _what_if,
    "argued": _argued,
    "misheard": _misheard,
    "trust": _trust,
    "advice": _advice,
    "role": _role,
    "threat": _threat,
    "night target": _night_target,
    "clash": _clash,
    "unclear": _unclear,
    "framed": _framed,
    "on wagon": _on_wagon,
    "thanks": _thanks,
    "bus": _what_if,
    "ally": _ally,
    "voting": _voting,
    "me too": _me_too,
    "uncleared": _uncleared,
    "absent": own_play.why_it_stayed_off,
    "shield": own_play.why_it_shields,
    "vote": own_play.why_it_voted,
    "switch": own_play.why_it_switched,
    "silent": own_play.why_it_is_quiet,
    "challenge": own_play.challenged,
    "defence": own_play.defend,
    "result": own_play.its_results,
    "why checked": own_play.why_that_target,
}
# A line for the asker, and what follows it.
_BRIEF: dict[str, tuple[str, Callable[[Voice, Listener], None]]] = {
    "agree": ("agreed with", own_play.whom_it_votes),
    "disagree": ("disagreed with", own_play.standing),
    "why ask": ("why ask", own_play.standing),
    "unsure": ("unsure", verdicts.give_reads),
}

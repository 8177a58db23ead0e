"""Answers to questions about the game so far. They rest on the public record alone."""

from collections.abc import Callable, Iterable

from daystart.bots import verdicts
from daystart.bots.voice import Voice
from daystart.narration import finding_text
from daystart.narration.words import counted, listed, the
from daystart.rules import NOBODY
from daystart.rules.day import wagons
from daystart.statements.kinds import Query

_MOST_VOTES = 3  # named in one answer


def sum_up(voice: Voice) -> None:
    """Who has the most votes."""
    table = voice.table
    most = max(table.counts.values())
    leaders = [choice for choice, votes in table.counts.items() if votes == most]
    kind = "no votes yet" if not most else "standing" if len(leaders) == 1 else "standing level"
    voice.say(kind, leaders[0], names=names_of(voice, leaders), votes=counted(most, "vote"))
    if most:
        _short_by(voice, most)


def _short_by(voice: Voice, votes: int) -> None:
    needed = voice.table.view.needed
    if voice.table.hammers and votes < needed:
        voice.say("it takes", needed=str(needed), more=str(needed - votes))


def list_claims(voice: Voice) -> bool:
    """Who of the living has claimed which role. False if nobody has."""
    table = voice.table
    claims = [f"{table.view.names[n]} ({r})" for n, r in table.claimed.items() if n in table.living]
    return bool(claims) and voice.say("the claims", names=listed(claims))


def count(voice: Voice, asked: Query, asker: int) -> None:
    table, about = voice.table, asked.about
    if table.view.phase.kind != "day":
        voice.say("no vote now")
    elif about is None or about not in table.living:
        sum_up(voice)
        if table.counts[asker]:
            voters_for(voice, asker)
    else:
        voters_for(voice, about)
        _short_by(voice, table.counts[about])


def voters_for(voice: Voice, seat: int) -> None:
    voters = wagon_on(seat, voice.table.votes.items())
    voice.say("voters" if voters else "no voters", seat, names=names_of(voice, voters))


def _not_voted(voice: Voice, asked: Query, asker: int) -> None:
    table = voice.table
    waiting = [seat for seat in table.living if seat not in table.votes]
    if table.view.phase.kind != "day":
        voice.say("no vote now")
    else:
        voice.say("not voted" if waiting else "all voted", names=names_of(voice, waiting))


def _my_vote(voice: Voice, asked: Query, asker: int) -> None:
    if asker in voice.table.votes:
        voice.say("your vote", asker, voice.table.votes[asker])
        if voice.table.setup.options.change_votes:
            voice.say("votes move")
    else:
        voice.say("no vote of yours", asker)
        voice.say("how to vote")


def _night(voice: Voice, asked: Query, asker: int) -> None:
    """Who died in the last night, or what became of the player who is asked about."""
    table, view, about = voice.table, voice.table.view, asked.about
    dead = [death.seat for death in view.deaths if death.step in table.nights[-1:]]
    if about is not None and about not in dead:
        if about in table.living and any(save.seat == about for save in view.saves):
            voice.say("was saved", about)
            return
        if about in table.living and table.nights and asked.topic == "why killed":
            voice.say("why spared", about)
            return
        if view.players[about].fate != "night" and about != asker:
            _fate(voice, about)
            return
        dead = dead if about == asker else [about]
    elif about is not None and asked.topic == "why killed":
        dead = [about]
    for seat in [seat for seat in dead if f"dead {seat}" not in voice.lines]:
        if voice.say("died", seat, cite=voice.hearing.flip_post(seat)):
            voice.note(f"dead {seat}")
        verdicts.on_the_dead(voice, seat)
    if not dead:
        voice.say("nobody died" if table.nights else "no night yet")
    if asked.topic == "why killed" and table.nights:
        voice.say("many dead" if dead[1:] else "killer unknown" if dead else "why no kill")
        if about is None and len(dead) == 1 and _lone_enemies(voice):
            voice.say("one kill of two")
        last_votes = dict(view.days[-1].votes) if view.days else {}
        for seat in dead[:1]:
            if (choice := last_votes.get(seat)) in table.living:
                voice.say("last vote", seat, choice, cite=voice.hearing.vote_post(seat, choice))


def _fate(voice: Voice, seat: int) -> None:
    if seat in voice.table.living:
        voice.say("still alive", seat)
        return
    for day in voice.table.view.days:
        if day.choice == seat:
            voters = wagon_on(seat, day.votes)
            voice.say("voted for by", seat, names=names_of(voice, voters))
    verdicts.on_the_dead(voice, seat)


def last_voters(voice: Voice, seat: int) -> None:
    """Who was voting for a player when the last day ended."""
    if not (days := voice.table.view.days):
        voice.say("no day yet")
        return
    voters = wagon_on(seat, days[-1].votes)
    voice.say("last voters" if voters else "no last voters", seat, names=names_of(voice, voters))


def _yesterday(voice: Voice, asked: Query, asker: int) -> None:
    table, about = voice.table, asked.about
    if not table.view.days:
        voice.say("no day yet")
        return
    choice = table.view.days[-1].choice
    if choice is None or choice == NOBODY:
        voice.say("no choice carried" if choice is None else "nobody chosen")
    elif about not in table.living:
        _fate(voice, choice if about is None else about)
    if about in table.living and about is not None:
        last_voters(voice, about)


def _record(voice: Voice, asked: Query, asker: int) -> None:
    """A player's latest votes and their claim, and who began the wagon on them or the largest."""
    table, hearing, about = voice.table, voice.hearing, asked.about
    if about is not None:
        picks = [seat for seat in hearing.picks(about) if hearing.vote_post(about, seat)]
        for seat in picks[-_MOST_VOTES:]:
            voice.say("did vote", about, seat, cite=hearing.vote_post(about, seat))
        if picks[:-_MOST_VOTES]:
            voice.say("more votes")
        if not picks:
            voice.say("has not voted", about)
        if about in table.claimed and about in table.living:
            voice.say("has claimed", about, cite=hearing.claim_post(about))
        for report in [one for one in table.reports if one.seat == about][-2:]:
            cite, found = hearing.claim_post(about, report.target), finding_text(report.result)
            voice.say("their report", report.target, about, cite=cite, result=found)
    today = wagons(table.votes.items())
    ended = [one for day in table.view.days[::-1] for one in wagons(day.votes)[:1]]
    for seat, (first, *_) in [one for one in (*today, *ended) if about in (None, one[0])][:1]:
        voice.say("first on wagon", seat, first, cite=hearing.vote_post(first, seat))
    if about is None and not (today or ended):
        voice.say("no votes yet")


def _told_you(voice: Voice, asked: Query, asker: int) -> None:
    """It gives credit only where the votes and the flips bear that out."""
    table, about = voice.table, asked.about
    post = voice.hearing.vote_post(asker, about) if about is not None else None
    if post and about is not None and table.is_town(about) is False:
        voice.say("called it", about, asker, cite=post)
    elif about in table.living and about not in (None, asker):
        voice.say("you did vote" if post else "not shown yet", about, asker, cite=post)
    else:
        for day in [day for day in table.view.days if about in (None, asker, day.choice)][-1:]:
            if day.choice not in (None, NOBODY):
                was_on = (asker, day.choice) in day.votes
                voice.say("caught with you" if was_on else "lost without you", day.choice, asker)
    if not voice.sentences and about is not None and about not in table.living:
        verdicts.on_the_dead(voice, about)
    if not voice.sentences or not (asker in table.votes or about in table.living):
        voice.say("who next", asker)


def _slow_down(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("slow down" if voice.table.setup.options.change_votes else "slow and final", asker)
    sum_up(voice)


def _catch_up(voice: Voice, asked: Query, asker: int) -> None:
    table = voice.table
    if table.nights:
        _night(voice, Query("night"), asker)
    list_claims(voice)
    count(voice, Query("count"), asker)
    voice.say("how to hurry" if asker in table.votes else "what to do")


def _role_guess(voice: Voice, asked: Query, asker: int) -> None:
    is_out = asked.about in voice.table.claimed and asked.about in voice.table.living
    voice.say("has claimed" if is_out else "role guess", asked.about)


def _report(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("report" if asker in voice.table.claimed else "whose action", asker)


def _winning(voice: Voice, asked: Query, asker: int) -> None:
    table = voice.table
    if asked.about is not None and asked.about not in table.living:
        kind = "bad news" if table.is_town(asked.about) else "good news"
        voice.say(kind, asked.about, side=the(table.setup.town))
    sides = [table.is_town(n) for n, player in enumerate(table.view.players) if not player.alive]
    voice.say("still open", count=str(len(table.living)))
    if sides and None not in sides:
        ours, theirs = (str(sides.count(side) or "none") for side in (True, False))
        voice.say("the score", side=the(table.facts.setup.town), ours=ours, theirs=theirs)
    if not table.setup.options.closed:
        enemies(voice)
        voice.say("at the brink" if table.at_the_brink else "no brink", side=the(table.setup.town))


def _time(voice: Voice, asked: Query, asker: int) -> None:
    left, phase = voice.hearing.seconds_left, voice.table.view.phase.name
    if left is None:
        voice.say("no clock", phase=phase)
        return
    units = (("day", 86_400), ("hour", 3600), ("minute", 60))
    unit, size = next((one for one in units if left >= 2 * one[1]), ("second", 1))
    voice.say("time left", phase=phase, left=counted(max(1, round(left / size)), unit))


def _alive(voice: Voice, asked: Query, asker: int) -> None:
    table = voice.table
    if asked.about not in (None, asker) and asked.about is not None:
        _fate(voice, asked.about)
        return
    dead = [seat for seat in range(len(table.view.players)) if seat not in table.living]
    voice.say("the living", count=str(len(table.living)), names=names_of(voice, table.living))
    voice.say("the dead", names=names_of(voice, dead))


def enemies(voice: Voice) -> None:
    table, setup = voice.table, voice.table.facts.setup
    if setup.teams:
        kind = "enemies left" if table.mafia_unfound > 0 else "enemies gone"
        voice.say(kind, side=listed(map(the, setup.teams)), count=str(table.mafia_unfound))
    lone_enemy(voice)


def lone_enemy(voice: Voice) -> None:
    names = _lone_enemies(voice)
    is_sure = len(names) == 1 and voice.table.mafia_unfound <= 0
    for name in names:
        voice.say("lone enemy left" if is_sure else "lone enemy", name=name)


def _lone_enemies(voice: Voice) -> list[str]:
    """The roles that kill alone, and may still be in the game."""
    table, setup = voice.table, voice.table.facts.setup
    return [name for name in setup.roles if setup.kind_of(name) == "solo" and table.chance(name)]


def wagon_on(seat: int, votes: Iterable[tuple[int, int]]) -> list[int]:
    return dict(wagons(votes)).get(seat, [])


def names_of(voice: Voice, seats: list[int]) -> str:
    names, nobody = voice.table.view.names, voice.table.setup.words.nobody
    return listed(nobody if seat == NOBODY else names[seat] for seat in seats) if seats else ""


TOPICS: dict[str, Callable[[Voice, Query, int], object]] = {
    "count": count,
    "catch up": _catch_up,
    "not voted": _not_voted,
    "my vote": _my_vote,
    "night": _night,
    "why killed": _night,
    "yesterday": _yesterday,
    "record": _record,
    "told you": _told_you,
    "slow down": _slow_down,
    "role guess": _role_guess,
    "report": _report,
    "winning": _winning,
    "time": _time,
    "alive": _alive,
}

"""Answers to a newcomer's questions about the game itself. They rest on public facts alone."""

import re
from collections.abc import Callable, Iterable
from math import isclose

from daystart.bots import verdicts
from daystart.bots.voice import Voice, catalogue
from daystart.narration import finding_text
from daystart.narration.counts import what_decides
from daystart.narration.doc import Bold, Line
from daystart.narration.roles import powers, team_rules, win_condition
from daystart.narration.words import counted, listed, talk_times, the
from daystart.rules import NOBODY
from daystart.rules.day import wagons
from daystart.statements.kinds import Query
from daystart.statements.standard import standard_role

_MOST_ROLES, _MOST_VOTES = 10, 3  # named in one answer


def answer(voice: Voice, asked: Query, asker: int) -> None:
    """`asked.topic` is one of `TOPICS`. Some need only the line that bears their name."""
    if (explain := TOPICS[asked.topic]) is None:
        voice.say(asked.topic, asker)
    else:
        explain(voice, asked, asker)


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
        if table.votes:
            voters_for(voice, asker)
    else:
        voters_for(voice, about)
        if about in table.votes:
            voice.say("their vote", about, table.votes[about])


def voters_for(voice: Voice, seat: int) -> None:
    voters = _wagon_on(seat, voice.table.votes.items())
    voice.say("voters" if voters else "no voters", seat, names=_names(voice, voters))


def _not_voted(voice: Voice, asked: Query, asker: int) -> None:
    table = voice.table
    waiting = [seat for seat in table.living if seat not in table.votes]
    if table.view.phase.kind != "day":
        voice.say("no vote now")
    else:
        voice.say("not voted" if waiting else "all voted", names=_names(voice, waiting))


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
    if about is not None and about not in (*dead, asker):
        if about in table.living and any(save.seat == about for save in view.saves):
            voice.say("was saved", about)
            return
        if view.players[about].fate != "night":
            _fate(voice, about)
            if about in table.living and table.nights and asked.topic == "why killed":
                voice.say("why no kill")
            return
        dead = [about]
    for seat in [seat for seat in dead if f"dead {seat}" not in voice.lines]:
        if voice.say("died", seat, cite=voice.hearing.flip_post(seat)):
            voice.note(f"dead {seat}")
        verdicts.on_the_dead(voice, seat)
    if not dead:
        voice.say("nobody died" if table.nights else "no night yet")
    if asked.topic == "why killed" and table.nights:
        voice.say("many dead" if dead[1:] else "killer unknown" if dead else "why no kill")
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
            voters = _wagon_on(seat, day.votes)
            voice.say("voted for by", seat, names=_names(voice, voters))
    verdicts.on_the_dead(voice, seat)


def last_voters(voice: Voice, seat: int) -> None:
    """Who was voting for a player when the last day ended."""
    if not (days := voice.table.view.days):
        voice.say("no day yet")
        return
    voters = _wagon_on(seat, days[-1].votes)
    voice.say("last voters" if voters else "no last voters", seat, names=_names(voice, voters))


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
    """It gives credit only where the last day's vote bears that out."""
    table = voice.table
    for day in table.view.days[-1:]:
        if day.choice not in (None, NOBODY):
            was_on = (asker, day.choice) in day.votes
            voice.say("caught with you" if was_on else "lost without you", day.choice, asker)
    voice.say("who next", asker)


def _slow_down(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("slow down" if voice.table.setup.options.change_votes else "slow and final", asker)
    sum_up(voice)


def _role_guess(voice: Voice, asked: Query, asker: int) -> None:
    is_out = asked.about in voice.table.claimed and asked.about in voice.table.living
    voice.say("has claimed" if is_out else "role guess", asked.about)


def _power(voice: Voice, asked: Query, asker: int) -> None:
    is_mine = asked.to == voice.me and voice.table.claimed.get(voice.me) in voice.table.facts.powers
    voice.say("power of mine" if is_mine else "power", asker)


def _report(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("report" if asker in voice.table.claimed else "whose action", asker)


def _rules(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("how to play")
    _how_to_vote(voice, asked, asker)
    setup = voice.table.facts.setup
    voice.say("how to win", side=the(setup.town), condition=win_condition(setup, setup.town))


def _how_to_win(voice: Voice, asked: Query, asker: int) -> None:
    setup = voice.table.facts.setup
    for side in (setup.town, *setup.teams[:1]):
        voice.say("how to win", side=the(side), condition=win_condition(setup, side))


def _winning(voice: Voice, asked: Query, asker: int) -> None:
    table = voice.table
    sides = [table.is_town(n) for n, player in enumerate(table.view.players) if not player.alive]
    voice.say("still open", count=str(len(table.living)))
    if sides and None not in sides:
        ours, theirs = (str(sides.count(side) or "none") for side in (True, False))
        voice.say("the score", side=the(table.facts.setup.town), ours=ours, theirs=theirs)
    if not table.setup.options.closed:
        _enemies(voice)
        voice.say("at the brink" if table.at_the_brink else "no brink", side=the(table.setup.town))


def _team_talk(voice: Voice, asked: Query, asker: int) -> None:
    setup = voice.table.facts.setup
    if setup.options.closed or not setup.teams:
        voice.say("teams as a rule")
    else:
        when = talk_times(setup.options.mafia_talk)
        voice.say("team talk" if when else "no team talk", side=the(setup.teams[0]), when=when)


def _kill_rules(voice: Voice, asked: Query, asker: int) -> None:
    setup = voice.table.facts.setup
    rules = [rule for side in setup.teams[:1] for rule in team_rules(setup, side)]
    if setup.options.nightless or not voice.say("fact", fact=" ".join(rules)):
        voice.say("nights")


def _death(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("death")
    if voice.table.setup.options.graveyard:
        voice.say("graveyard")


def _wrong_vote(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("wrong vote")
    voice.say(f"flips show {voice.table.setup.options.flips}")


def _claiming(voice: Voice, asked: Query, asker: int) -> None:
    table = voice.table
    is_out = table.claimed.get(asker) in table.facts.powers
    voice.say("claim is out" if is_out else "when to claim", asker)


def _card(voice: Voice, asked: Query, asker: int) -> None:
    if role := voice.table.claimed.get(asker):
        voice.say("by your claim", asker)
        _term(voice, Query("term", term=role), asker)
    else:
        voice.say("your card", asker)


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
    if voice.table.votes:
        sum_up(voice)


def _tie(voice: Voice, asked: Query, asker: int) -> None:
    _what_decides(voice)
    if voice.table.setup.options.deadline == "majority":
        voice.say("no majority")


def _abstain(voice: Voice, asked: Query, asker: int) -> None:
    options = voice.table.setup.options
    voice.say("must vote" if options.compulsory_votes else "need not vote")
    voice.say("how to abstain" if options.nobody_votes else "no abstaining")


def _self_vote(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("self vote" if voice.table.setup.options.self_votes else "no self vote")


def _change_vote(voice: Voice, asked: Query, asker: int) -> None:
    options = voice.table.setup.options
    voice.say("votes change" if options.change_votes else "votes are final")
    voice.note("final")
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
    table = voice.table
    if table.setup.options.compulsory_votes and table.view.phase.kind == "day":
        voice.say("must vote")


def _alive(voice: Voice, asked: Query, asker: int) -> None:
    table = voice.table
    if asked.about not in (None, asker) and asked.about is not None:
        _fate(voice, asked.about)
        return
    dead = [seat for seat in range(len(table.view.players)) if seat not in table.living]
    voice.say("the living", count=str(len(table.living)), names=_names(voice, table.living))
    voice.say("the dead", names=_names(voice, dead))


def _enemies(voice: Voice) -> None:
    table, setup = voice.table, voice.table.facts.setup
    if setup.teams:
        voice.say("enemies left", side=listed(map(the, setup.teams)), count=str(table.mafia_left))
    for name, role in setup.roles.items():
        if setup.kind_of(name) == "solo" and table.chance(name):
            voice.say("lone enemy", name=role.name)


def _has_role(voice: Voice, asked: Query, asker: int) -> None:
    table, role = voice.table, asked.term
    if table.setup.options.closed:
        voice.say("closed setup")
    elif role in table.facts.setup.roles:
        chance = table.chance(role)
        kind = "role dealt" if isclose(chance, 1) else "role possible"
        voice.say(kind if chance else "role absent", name=role)
    else:
        _term(voice, asked, asker)
    for seat, held in (table.claimed | table.known).items():
        if held == role and seat in table.living:
            voice.say("trust known" if seat in table.known else "has claimed", seat)
        elif held == role and seat in table.known:
            verdicts.on_the_dead(voice, seat)


def _setup(voice: Voice, asked: Query, asker: int) -> None:
    setup = voice.table.facts.setup
    if setup.options.closed:
        voice.say("closed setup")
        return
    _enemies(voice)
    if len(setup.roles) <= _MOST_ROLES:
        voice.say("the roles", names=listed(setup.roles))
    elif not voice.table.view.days:
        voice.say("see the rules")


def _term(voice: Voice, asked: Query, asker: int) -> None:
    """A role is told from the public setup, so that a bot's own card shows in no answer."""
    setup = voice.table.facts.setup
    role = setup.roles.get(asked.term) or (
        standard_role(asked.term) if setup.options.closed else None
    )
    verb = asked.term.removesuffix("ing")
    doers = (r for r in setup.roles.values() if any(a.verb == verb for a in r.abilities))
    role = role or next(doers, None)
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
        card = " ".join(map(_plain, powers(setup, role)))
        alone = setup.sides[role.side].kind in ("solo", "neutral")
        kind = "lone role card" if alone else "role card"
        voice.say(kind, name=role.name, side=the(role.side), card=" ".join(card.split()))
        for other in [name for name in setup.roles if name.endswith(f" {role.name}")]:
            if setup.roles[other].side != role.side:
                voice.say("role twin", name=other)
        if role.grouped:
            voice.say("role grouped")
    elif re.search(r"hammer|\b[le]-\d", asked.term):
        _hammer(voice, asked, asker)
    elif meaning:
        voice.say("fact", fact=meaning.format_map(spoken))
    elif named := standard_role(asked.term):
        voice.say("no such role", asker, claimed=named.name)
    elif not voice.sentences:
        voice.say("unknown word")
        voice.say("asking")


def _plain(line: Line) -> str:
    """A line of a card, without a heading that is a sentence of its own."""
    parts = [part.text if isinstance(part, Bold) else str(part) for part in line]
    return "".join(parts[len(parts) > 1 and parts[0].endswith(".") :])


def _wagon_on(seat: int, votes: Iterable[tuple[int, int]]) -> list[int]:
    return dict(wagons(votes)).get(seat, [])


def _names(voice: Voice, seats: list[int]) -> str:
    names, nobody = voice.table.view.names, voice.table.setup.words.nobody
    return listed(nobody if seat == NOBODY else names[seat] for seat in seats) if seats else ""


TOPICS: dict[str, Callable[[Voice, Query, int], object] | None] = {
    "count": _count,
    "not voted": _not_voted,
    "my vote": _my_vote,
    "night": _night,
    "why killed": _night,
    "yesterday": _yesterday,
    "record": _record,
    "told you": _told_you,
    "slow down": _slow_down,
    "role guess": _role_guess,
    "power": _power,
    "report": _report,
    "rules": _rules,
    "how to win": _how_to_win,
    "winning": _winning,
    "team talk": _team_talk,
    "kill rules": _kill_rules,
    "death": _death,
    "wrong vote": _wrong_vote,
    "claiming": _claiming,
    "card": _card,
    "how to vote": _how_to_vote,
    "hammer": _hammer,
    "tie": _tie,
    "abstain": _abstain,
    "self vote": _self_vote,
    "change vote": _change_vote,
    "time": _time,
    "ready": _ready,
    "alive": _alive,
    "has role": _has_role,
    "setup": _setup,
    "term": _term,
    **dict.fromkeys(("nights", "partners", "privacy", "hiding", "lying", "spotting", "guessing")),
    **dict.fromkeys(("turn", "bots", "asking", "own plan", "sorry", "upset", "greeting")),
}

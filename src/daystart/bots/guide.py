"""Answers to a newcomer's questions about the rules. They rest on public facts alone."""

import re
from collections.abc import Callable
from math import isclose

from daystart.bots import recap, verdicts
from daystart.bots.results import readings
from daystart.bots.voice import Voice, catalogue
from daystart.narration.counts import what_decides
from daystart.narration.doc import Bold, Line
from daystart.narration.roles import powers, team_rules, win_condition
from daystart.narration.words import listed, talk_times, the
from daystart.rules.mechanics import Trait, in_setup
from daystart.rules.setup import Role
from daystart.statements.kinds import Query
from daystart.statements.standard import standard_role

_MOST_ROLES = 10  # named in one answer


def answer(voice: Voice, asked: Query, asker: int) -> None:
    """`asked.topic` is one of `TOPICS`. Some need only the line that bears their name."""
    if (explain := TOPICS[asked.topic]) is None:
        voice.say(asked.topic, asker)
    else:
        explain(voice, asked, asker)


def _power(voice: Voice, asked: Query, asker: int) -> None:
    is_mine = asked.to == voice.me and voice.table.claimed.get(voice.me) in voice.table.facts.powers
    voice.say("power of mine" if is_mine else "power", asker)


def _rules(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("how to play")
    _how_to_vote(voice, asked, asker)
    setup = voice.table.facts.setup
    voice.say("how to win", side=the(setup.town), condition=win_condition(setup, setup.town))


def _how_to_win(voice: Voice, asked: Query, asker: int) -> None:
    setup = voice.table.facts.setup
    for side in (setup.town, *setup.teams[:1]):
        voice.say("how to win", side=the(side), condition=win_condition(setup, side))
    if not setup.options.closed:
        recap.lone_enemy(voice)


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
    table = voice.table
    if table.at_the_brink and not table.setup.options.closed:
        voice.say("at the brink", side=the(table.setup.town))
    else:
        voice.say(f"flips show {table.setup.options.flips}")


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
    if asked.about not in voice.table.living or not voice.table.hammers:
        _what_decides(voice)
    if not voice.table.hammers:
        voice.say("by plurality")
    if voice.table.votes:
        recap.count(voice, asked, asker)


def _tie(voice: Voice, asked: Query, asker: int) -> None:
    _what_decides(voice)
    if voice.table.setup.options.deadline == "majority":
        voice.say("no majority")


def _abstain(voice: Voice, asked: Query, asker: int) -> None:
    options = voice.table.setup.options
    voice.say("must vote" if options.compulsory_votes else "need not vote")
    voice.say("how to abstain" if options.nobody_votes else "no abstaining")
    if options.nobody_votes and not options.nightless:
        is_even = len(voice.table.living) % 2 == 0
        voice.say("skip may help" if voice.table.at_the_brink and is_even else "skip seldom helps")


def _self_vote(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("self vote" if voice.table.setup.options.self_votes else "no self vote")


def _change_vote(voice: Voice, asked: Query, asker: int) -> None:
    options = voice.table.setup.options
    voice.say("votes change" if options.change_votes else "votes stay")
    voice.note("final")
    if options.withdraw_votes:
        voice.say("votes withdraw")


def _ready(voice: Voice, asked: Query, asker: int) -> None:
    voice.say("how to hurry")
    table = voice.table
    if table.setup.options.compulsory_votes and table.view.phase.kind == "day":
        voice.say("must vote")


def _has_role(voice: Voice, asked: Query, asker: int) -> None:
    table, role = voice.table, asked.term
    if table.setup.options.closed:
        voice.say("closed setup")
    elif role in table.facts.setup.roles:
        chance = table.chance(role)
        kind = "role dealt" if isclose(chance, 1) else "role possible"
        voice.say(kind if chance else "role absent", name=role)
        _may_be_two(voice, role)
        if chance and table.facts.setup.kind_of(role) == "solo":
            read_out(voice, table.facts.setup.roles[role])
    else:
        _term(voice, asked, asker)
    for seat, held in (table.claimed | table.known).items():
        if held == role and seat in table.living and seat != voice.me:
            voice.say("trust known" if seat in table.known else "has claimed", seat)
        elif held == role and seat in table.known:
            verdicts.on_the_dead(voice, seat)


def _may_be_two(voice: Voice, role: str) -> None:
    table = voice.table
    hidden = [role] if role in table.known.values() else [role, role]
    if role in table.facts.powers and not table.setup.options.closed and table.chance(*hidden):
        voice.say("may be two", name=role)


def _setup(voice: Voice, asked: Query, asker: int) -> None:
    setup = voice.table.facts.setup
    if setup.options.closed:
        voice.say("closed setup")
        return
    recap.enemies(voice)
    if len(setup.roles) <= _MOST_ROLES:
        voice.say("the roles", names=listed(setup.roles))
    elif not voice.table.view.days:
        voice.say("see the rules")


def _wrong_results(voice: Voice, asked: Query, asker: int) -> None:
    facts = voice.table.facts
    setup, checks = facts.setup, facts.checks[None]
    disguised = [
        name
        for name, role in setup.roles.items()
        if ("guilty" if name in facts.town else "clear")
        in {facts.meaning(None, one) for check in checks for one in readings(setup, check, role)}
    ]
    is_upset = in_setup(setup, Trait.MOVES) or any(
        ability.sanity != "sane" for role in setup.roles.values() for ability in role.abilities
    )
    if setup.options.closed or facts.may_be_framed or is_upset:
        voice.say("results may mislead")
    else:
        voice.say("disguises" if disguised else "results hold", names=listed(disguised))
    voice.say("results may be lies")


def _term(voice: Voice, asked: Query, asker: int) -> None:
    """A role is told from the public setup, so that a bot's own card shows in no answer."""
    setup = voice.table.facts.setup
    # "What's a Vigilante?" mostly follows a claim, which may be of a 1-Shot Vigilante.
    claimed = (name for name in reversed(voice.table.claimed.values()) if name.endswith(asked.term))
    name = next(claimed, asked.term) if asked.term in setup.roles else asked.term
    role = setup.roles.get(name) or (standard_role(name) if setup.options.closed else None)
    spoken = {key: re.escape(word) for key, word in vars(setup.words).items()}
    meanings = sorted(
        (found.start(), text)
        for words, text in catalogue("terms.toml").items()
        if (found := re.search(rf"\b(?:{words.format_map(spoken)})s?\b", asked.term))
    )
    doers = (one for one in setup.roles.values() if does_that(one, asked.term))
    if role := role or min(doers, key=lambda one: len(one.abilities), default=None):
        read_out(voice, role)
        _may_be_two(voice, role.name)
        for other in [name for name in setup.roles if name.endswith(f" {role.name}")]:
            if setup.roles[other].side != role.side:
                voice.say("role twin", name=other)
    elif meanings:
        for _, meaning in meanings[:2]:
            voice.say("fact", fact=meaning.format_map(vars(setup.words)))
    elif short := [
        r for n, r in setup.roles.items() if n.lower().split()[-1] in asked.term.split()
    ]:
        read_out(voice, short[0])  # "the child"
    elif named := standard_role(asked.term):
        voice.say("no such role", asker, claimed=named.name)
    elif not voice.sentences:
        voice.say("unknown word")
        voice.say("asking")


def does_that(role: Role, question: str) -> bool:
    """Whether a question such as "What does block do?" names an action of this role's own."""
    verbs = (re.escape(ability.verb) for ability in role.abilities if not ability.team)
    return any(
        re.search(rf"\b{verb}(?:ing)? (?:do|mean|is|work)|is {verb}", question) for verb in verbs
    )


def read_out(voice: Voice, role: Role) -> None:
    """A role's side and its card."""
    setup = voice.table.facts.setup
    setup = setup.with_roles([role], setup.known_sides)
    card = " ".join(map(_plain, powers(setup, role)))
    kind = "lone role card" if setup.sides[role.side].kind in ("solo", "neutral") else "role card"
    voice.say(kind, name=role.name, side=the(role.side), card=" ".join(card.split()))
    if role.grouped:
        voice.say("role grouped")


def _plain(line: Line) -> str:
    """A line of a card, without a heading that is a sentence of its own."""
    parts = [part.text if isinstance(part, Bold) else str(part) for part in line]
    return "".join(parts[len(parts) > 1 and parts[0].endswith(".") :])


TOPICS: dict[str, Callable[[Voice, Query, int], object] | None] = {
    **recap.TOPICS,
    "power": _power,
    "rules": _rules,
    "how to win": _how_to_win,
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
    "ready": _ready,
    "has role": _has_role,
    "setup": _setup,
    "term": _term,
    "wrong results": _wrong_results,
    **dict.fromkeys(("nights", "partners", "privacy", "hiding", "lying", "spotting", "guessing")),
    **dict.fromkeys(
        ("turn", "bots", "asking", "own plan", "sorry", "upset", "greeting", "sightings")
    ),
    **dict.fromkeys(("no power", "come out")),
}

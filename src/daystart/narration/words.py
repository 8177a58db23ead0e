"""Small pieces of English, and a setup's own words for things."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from daystart.rules import NOBODY, Setup
from daystart.rules.mechanics import Trait, does
from daystart.rules.phases import Phase, phase_at
from daystart.rules.setup import Ability

_ARTICLE = re.compile(r"(?:the|an?) ", re.IGNORECASE)
_JOINT = re.compile(r" (?:and|to|onto|with|&) |, ?", re.IGNORECASE)
_MAX_JOINTS = 8


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def two_names(text: str, searched: str | None = None) -> list[tuple[str, str]]:
    """Each way to read "Ann and Bob" or "Ann to Bob" as two names, which may hold those words.

    `searched` is the text with the parts blanked out in which no such word counts.
    """
    joints = islice(_JOINT.finditer(searched or text), _MAX_JOINTS)
    return [(text[: joint.start()].strip(), text[joint.end() :].strip()) for joint in joints]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def a_or_an(noun: str) -> str:
    if _ARTICLE.match(noun):
        return noun
    vowel = re.match(r"(?!us[eu]|uni|eu|one\b)[aeiou]|8|1[18]\b", noun, re.IGNORECASE)
    return f"{'an' if vowel else 'a'} {noun}"


def a_role(setup: Setup, role: str) -> str:
    """ "the Mod", where everyone knows that there is just one, or else "a Cop"."""
    deal = setup.deal
    fixed = not (deal.one_of or deal.letters) and role not in (deal.fill, deal.mafia_role)
    return (
        f"the {role}"
        if fixed and not _ARTICLE.match(role) and deal.always.count(role) == 1
        else a_or_an(role)
    )


def the(side: str) -> str:
    """A side as a sentence names it: "the Mafia", "the Werewolves"."""
    name = side.removesuffix("wolf") + "wolves" if side.endswith("wolf") else side
    return name if name.lower().startswith("the ") else f"the {name}"


def side_does(side: str, plural: str, singular: str) -> str:
    """ "the Users win", "the Town wins"."""
    return f"{the(side)} {plural if the(side).endswith('s') else singular}"


def team_kill(setup: Setup, side: str) -> Ability | None:
    roles = (role for role in setup.roles.values() if role.side == side)
    return next((a for role in roles for a in role.abilities if a.team), None)


def kill_word(setup: Setup) -> str:
    """What this setup calls a kill, where it has one word for all of them."""
    verbs = {ability.verb for ability in setup.abilities.values() if does(ability, Trait.KILLS)}
    return verbs.pop() if len(verbs) == 1 else "kill"


def phase_of(setup: Setup, step: int) -> Phase:
    return phase_at(step, setup.options.first)


def choice_among(setup: Setup, names: Sequence[str], choice: int) -> str:
    return setup.words.nobody if choice == NOBODY else names[choice]


def talk_times(phases: Sequence[str]) -> str:
    when = {"pregame": "in Pregame", "day": "by day", "night": "at night"}
    if set(phases) == set(when):
        return "at any time"
    return listed(text for kind, text in when.items() if kind in phases)

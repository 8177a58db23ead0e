"""The wording catalogue: what is said of each effect, each stage of the night and each fact."""

from collections.abc import Callable
from typing import NamedTuple

from daystart.narration.words import a_or_an, capital, kill_word, listed, the
from daystart.rules.effects import Stage
from daystart.rules.events import Learned
from daystart.rules.findings import NOWHERE, Finding
from daystart.rules.setup import Ability, Role, Setup

NO_RESULT_WORDS = "No Result"
FACTS = {"nowhere": "Nowhere"}


class Wording(NamedTuple):
    # On the role card, after "Each night you may ... another player."
    card: Callable[[Setup, Role, Ability], str]
    # A result, from the name that it is about, the finding in words, and the finding.
    result: Callable[[str, str, Finding], str] | None = None


def _reading(setup: Setup, role: Role, ability: Ability) -> str:
    if ability.reveals == "side":
        readings = dict.fromkeys(side.reads for side in setup.sides.values())
        return f"You learn whether they read as {listed(readings, 'or')}."
    if ability.reveals == "role":
        return "You learn their exact role."
    return "You learn their role, without its side."


def _protection(setup: Setup, role: Role, ability: Ability) -> str:
    how_many = "one" if ability.stops == "one" else "every"
    return f"That stops {how_many} {kill_word(setup)} on them that night."


EFFECT_WORDS = {
    "block": Wording(lambda *_: "Whatever they try that night fails."),
    "investigate": Wording(_reading, lambda name, text, _: f"{name} reads as {text}"),
    "jail": Wording(
        lambda setup, *_: (
            f"Whatever they try that night fails, and so does every {kill_word(setup)} on them."
        )
    ),
    "kill": Wording(
        lambda setup, _, ability: (
            "" if ability.verb == "kill" else f"If it lands, they are {setup.words.killed}."
        )
    ),
    "protect": Wording(_protection),
    "track": Wording(
        lambda *_: f"You learn whom they targeted that night, or {FACTS['nowhere']}.",
        lambda name, text, found: f"{name} went {'' if found == NOWHERE else 'to '}{text}",
    ),
    "visit": Wording(
        lambda _, role, __: f"They are told that you belong to {the(role.side)}.",
        lambda name, text, _: f"{name} is confirmed as one of {the(text)}",
    ),
}


def wording_of(source: Ability | Learned) -> Wording:
    return EFFECT_WORDS[source.effect]


def stage_words(setup: Setup, stage: Stage) -> tuple[str, str]:
    """A stage's name and its rule, for the rules page."""
    kill, winner, roles = kill_word(setup), setup.options.loop_winner, setup.roles.values()
    vests = any(role.vest or any(perk.vest for perk in role.choices.values()) for role in roles)
    loop = f", except {a_or_an(winner)}" if winner else ""
    return {
        Stage.COMMUTING: ("Commuting.", "Nothing can stop it."),
        Stage.BLOCKS: (
            "Blocks.",
            "A blocker who is blocked stops nobody. Where blockers block each other in a loop,"
            f" all of them are blocked{loop}.",
        ),
        Stage.PROTECTIONS: ("Protection.", f"It is in place before any {kill}."),
        Stage.KILLS: (
            f"{capital(kill)}s.",
            "They land together, so a player who dies tonight has still acted."
            + " Protection is used up before a vest, and no block stops a vest." * vests,
        ),
        Stage.RESULTS: ("Results.", "Only the living get them."),
    }[stage]

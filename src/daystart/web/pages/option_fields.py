"""The controls for a setup's options: which of them apply, and what each one offers."""

from dataclasses import asdict
from itertools import combinations
from typing import Literal, get_args, get_origin, get_type_hints

from daystart.narration import OPTION_HELP
from daystart.narration.words import capital, talk_times
from daystart.rules.mechanics import Trait, effect_of, has, in_setup
from daystart.rules.setup import Options, Setup
from daystart.setups import BUILT_IN, option_text

PREFIX = "option."
KINDS = {name: kind for name, kind in get_type_hints(Options).items() if name[0] != "_"}
_PHASES = ("pregame", "day", "night")
# Where an option's help would repeat its menu, or speak of roles that a setup calls otherwise.
_LABELS = {
    "mafia": "Number of {team}",
    "tie": "Who goes after a tie",
    "flips": "What a death shows",
    "team_kill": "How the {team} choose a kill",
    "own_kills_above": "Each of the {team} kills while more than this many others live",
    "mafia_talk": "When the {team} may talk in private",
    "mafia_wins": "The share of the living at which the {team} win",
    "peek": "Whoever investigates starts out knowing one innocent",
    "stalemate": "Phases without a death before a draw",
    "strikes": "Strikes before a player is replaced",
}
HINTS = {
    "mafia": "0 goes by the number of players.",
    **dict.fromkeys(("own_kills_above", "stalemate", "strikes"), "0 is never."),
}
# For values whose own word says too little.
_WORDS = {
    ("deadline", "majority"): "A majority of the living",
    ("deadline", "plurality"): "The most votes",
    ("tie", "first"): "The first to reach that count",
    ("tie", "lot"): "One drawn by lot",
    ("team_kill", "latest"): "The latest order",
    ("team_kill", "agreed"): "All must agree",
    ("saves", "named"): "With the name",
    ("saves", "anonymous"): "Without a name",
    ("saves", "silent"): "Not at all",
    ("mafia_wins", "majority"): "More than half",
    ("town_pot", "everyone"): "The whole Town",
    ("town_pot", "not killed"): "All but those killed at night",
}


def texts(options: Options) -> dict[str, str]:
    """What each option's control holds, by the control's name."""
    values = asdict(options).items()
    return {PREFIX + name: "" if value is False else option_text(value) for name, value in values}


def label(name: str, setup: Setup | None) -> str:
    team = setup.teams[0] if setup and setup.teams else "Mafia"
    return _LABELS.get(name, OPTION_HELP[name]).format(team=team)


def menu(name: str, setup: Setup | None) -> dict[str, str]:
    """The values that an option's menu offers, with their labels. Empty if it has no menu."""
    kind = KINDS[name]
    if get_origin(kind) is Literal:
        return {value: _WORDS.get((name, value), capital(value)) for value in get_args(kind)}
    if get_origin(kind) is tuple:
        return {
            option_text(phases): capital(talk_times(phases) or "never")
            for count in range(len(_PHASES) + 1)
            for phases in combinations(_PHASES, count)
        }
    if name == "loop_winner":
        return {"none": "None of them"} | {role: role for role in _blockers(setup)}
    return {}


def pointless(setup: Setup | None) -> set[str]:
    """The options that would change nothing in this setup, with its options as they stand."""
    if setup is None:
        return set(KINDS)
    options, roles, nights = setup.options, setup.roles.values(), not setup.options.nightless
    team_kills = nights and bool(setup.teams)
    recruits = any(effect_of(ability).chats for ability in setup.abilities.values())
    applies = {
        "mafia": bool(setup.deal.mafia_role),
        "closed": setup.name not in BUILT_IN,
        "hammer_from": options.hammer,
        "tie": options.deadline == "plurality",
        "first": nights,
        "one_action": nights and any(len(role.abilities) > 1 for role in roles),
        "loop_winner": nights and len(_blockers(setup)) > 1,
        "saves": nights and in_setup(setup, Trait.PROTECTS),
        "peek": in_setup(setup, Trait.READS),
        "mason_talk": recruits or any(role.has_group for role in roles),
        "traitors_leave": in_setup(setup, Trait.OUTSIDER),
        **dict.fromkeys(("team_kill", "own_kills_above", "compulsory_kill"), team_kills),
        **dict.fromkeys(("mafia_talk", "mafia_wins"), bool(setup.teams)),
    }
    return {name for name, matters in applies.items() if not matters}


def _blockers(setup: Setup | None) -> list[str]:
    return [name for name, role in setup.roles.items() if has(role, Trait.BLOCKS)] if setup else []

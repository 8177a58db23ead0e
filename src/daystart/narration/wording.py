"""The wording catalogue: what is said of each effect, each stage of the night and each fact."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from daystart.narration.words import a_or_an, capital, kill_word, listed, the
from daystart.rules.events import Learned
from daystart.rules.findings import NOWHERE, Finding
from daystart.rules.mechanics import ACTION_KINDS, EFFECTS, Stage, Trait, in_setup
from daystart.rules.setup import Ability, Role, Setup

NO_RESULT_WORDS = "No Result"
FACTS = {
    "nowhere": "Nowhere",
    "nobody": "Nobody",
    "killing": "Killing",
    "protective": "Protective",
    "investigative": "Investigative",
    "blocking": "Blocking",
    "other": "Other",
    "nothing": "Nothing",
    "motion": "Motion",
    "no motion": "No Motion",
    "gun": "Gun",
    "no gun": "No Gun",
    "vanilla townie": "Vanilla Townie",
    "not vanilla townie": "Not Vanilla Townie",
    "not vanilla": "Not Vanilla",
    "werewolf": "Werewolf",
    "not werewolf": "Not Werewolf",
    "fruit": "Fruit",
}
_KINDS = listed((FACTS[kind] for kind in ACTION_KINDS), "or")


class Wording(NamedTuple):
    # On the role card, after "Each night you may ... another player."
    card: Callable[[Setup, Role, Ability], str]
    # A result, from the name that it is about, the finding in words, and the finding.
    result: Callable[[str, str, Finding], str] | None = None
    joins: str = ""  # between the verb and its target
    action: str = ""  # what the card says you may do, where the verb alone is not clear
    between: str = "and"  # its two targets
    waiting: str = ""  # the receipt for an order that waits for a death: of {target}, or {action}
    # For the story, where it worked: if it left a status on {target}, and if not.
    story: tuple[str, str] | None = None


def _says(card: str, result: str = "", **more: Any) -> Wording:
    """For words that are the same in every setup. A result has {name} and {text}."""
    told = (lambda name, text, _: result.format(name=name, text=text)) if result else None
    return Wording(lambda *_: card, told, **more)


def _without_an_ability(name: str, text: str, finding: Finding) -> str:
    if finding.kind == "text":
        return f"The host tells you: {text}"
    return f"{text} visited you" if finding.seats else f"{name} reads as {text}"


_NO_ABILITY = Wording(lambda *_: "", _without_an_ability)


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
    "appraise": _says(
        "You learn Vanilla Townie if they are Town and have no power, or else Not Vanilla Townie.",
        "{name} reads as {text}",
    ),
    "avenge": _says(
        "Nobody else is told, and the name stands until you change it. If you are voted out,"
        " they die with you, unless they have a vest.",
        waiting="If you are voted out, you will {action}.",
    ),
    "commute": _says("Every action on you fails that night, and nothing can block you."),
    "divine": _says("You learn Werewolf or Not Werewolf.", "{name} reads as {text}"),
    "examine": _says(
        "You learn Vanilla if they have no power beyond their side's kill, or else Not Vanilla.",
        "{name} reads as {text}",
    ),
    "shadow": _says(
        f"You learn what kinds of action they took: {_KINDS}; or Nothing.",
        "The kinds of action by {name}: {text}",
    ),
    "frame": _says("That night a Cop takes them for an enemy of the Town, whatever they are."),
    "frisk": _says(
        "You learn Gun or No Gun. Members of a team have one, except Doctors and Traitors. So do"
        " Cops, Role Cops, Vanilla Cops, Gunsmiths, Vigilantes, Paranoid Gun Owners, and a Backup"
        " or JOAT of these. A Serial Killer has none.",
        "Your search of {name}: {text}",
    ),
    "gift": _says("They learn that they got Fruit, but not from whom.", "You were given {text}"),
    "guard": _says(
        "One kill on them that night comes to you instead, and meets whatever protects you."
    ),
    "shelter": _says(
        "Every kill on you fails that night, but if they die in the night, so do you.",
        joins="behind",
    ),
    "manual": Wording(
        lambda *_: "The host reads it, and resolves it.", action="give an order in your own words"
    ),
    "observe": _says(
        f"You learn what kinds of action others took on them: {_KINDS}; or Nothing.",
        "The kinds of action on {name}: {text}",
    ),
    "recruit": _says(
        "From the next phase they are in your private chat, which vouches for nobody.",
        story=("{target} joined the chat.", "{target} died before joining the chat."),
    ),
    "scan": _says(
        "You learn Motion if they acted or anyone else acted on them, or else No Motion.",
        "Around {name} there was {text}",
    ),
    "stop": _says(
        "Every action on them fails that night, even a block or a kill, but not another stop."
    ),
    "redirect": _says(
        "Whatever the first does that night lands on the second, who may be anyone. You visit the"
        " first.",
        between="to",
    ),
    "poison": _says(
        "It meets whatever stops a kill that night. If it gets through, they die as the next night"
        " ends, and nothing can stop that. Nobody is told.",
        story=("{target} was poisoned.", "{target} died before it could work."),
    ),
    "clean": _says(
        "If they die that night, their death shows nothing, and you learn their role.",
        "You cleaned up after {name}, whose role was {text}",
    ),
    "pardon": _says(
        "Nobody else is told. If the vote would eliminate them that day, it eliminates nobody.",
        story=("{target} was safe from the vote.", "{target} died first."),
    ),
    "hunt": _says(
        "Nobody else is told, and the name stands until you change it. When you die, unless by a"
        " modkill, they die with you. Only a vest stops that.",
        waiting="You have marked {target}, who dies when you do.",
    ),
    "matchmake": _says(
        "From dawn they are Lovers: each knows the other's name but not side, and dies when the"
        " other does.",
        story=("They became Lovers.", "They did not become Lovers."),
    ),
    "convert": Wording(
        lambda setup, role, _: (
            f"If they are of {the(setup.town)} and no Mason, they join {the(role.side)} from the"
            " next phase, and lose their role. Otherwise it fails, and you are not told."
        ),
        story=("{target} was converted.", "{target} died before being converted."),
    ),
    "swap": _says(
        "Every other action aimed at one of them that night lands on the other. You visit both."
        " Two swaps that share a player both fail."
    ),
    "witness": _says(
        "You learn who else visited them that night, or Nobody.", "{name} was visited by {text}"
    ),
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


# Why an action failed, by its outcome. {victim} is whom it reached, and {by} who made it fail.
FAILURES = {
    "blocked": "{by} blocked {actor}",
    "disabled": "its enabler was dead",
    "away": "{victim} was away",
    "ascetic": "{victim} is ascetic",
    "stopped": "{by} stopped what was done to {victim}",
    "loop": "it and the action of {by} undid each other",
    "loyalty": "{victim} was on the wrong side for it",
    "macho": "{victim} is too macho to be protected",
    "hidden": "{victim} was hiding",
    "protected": "{by}'s protection stopped it",
    "unconverted": "{victim} could not be converted",
    "vest": "{victim}'s vest stopped it{broke}",
}
# A danger to {name} that nobody ordered, by the mechanic behind it.
MISHAPS = {
    "paranoid": "{other} shot at {name} for visiting.{outcome}",
    "bomb": "{name} killed {other}, who was a Bomb, and died too.",
    "matchmake": "{name} died with their Lover, {other}.",
    "lover": "{name} died with their Lover, {other}.",
    "poison": "{name} died of the poison that {other} gave them.",
    "supersaint": "{name} was the last to vote for {other}, a Supersaint, and died too.",
    "shelter": "{name} was hiding behind {other}, and died with them.",
    "weak": "{name} died of being weak: {other} is not of {town}.",
}


_LOVE = "Lover", "You die when they do, whatever protects you. You do not know their side."
# The label and the text for the seats that a mechanic names on a card.
INTRODUCTIONS = {"lover": _LOVE, "matchmake": _LOVE}


def wording_of(source: Ability | Learned) -> Wording:
    return EFFECT_WORDS[source.effect] if source.effect else _NO_ABILITY


def effect_table(roles: Iterable[Role]) -> list[tuple[str, str, str]]:
    """Each effect with its stage, and the first of these roles that has it."""
    holders: dict[str, str] = {}
    for role in roles:
        for ability in role.abilities:
            holders.setdefault(ability.effect, role.name)
    in_order = sorted(EFFECTS.items(), key=lambda named: (named[1].stage, named[0]))
    return [(name, effect.stage.name.title(), holders.get(name, "")) for name, effect in in_order]


def aimed(setup: Setup, verb: str, targets: Sequence[str], written: str = "") -> str:
    """An action on these names: "kill Ann", "hide behind Ann", "swap Ann and Bob".

    `written` is another form of the verb, to write in its place.
    """
    ability = setup.abilities.get(verb) or setup.public.abilities.get(verb)
    said = wording_of(ability) if ability else _NO_ABILITY
    whom = f" {said.between} ".join(targets)
    return " ".join(filter(None, [written or verb, said.joins * bool(whom), whom]))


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
            f" all of them are blocked{loop}."
            + " Stops are settled with blocks, and fail in a loop as well."
            * in_setup(setup, Trait.STOPS)
            + " So are swaps and redirections. A moved action may land on anyone, and its result"
            " names the player who was chosen." * in_setup(setup, Trait.MOVES),
        ),
        Stage.PROTECTIONS: (
            "Protection.",
            f"It is in place before any {kill}."
            + " So are hiding and frames." * in_setup(setup, Trait.HIDES, Trait.FRAMES),
        ),
        Stage.KILLS: (
            f"{capital(kill)}s.",
            "They land together, so a player who dies tonight has still acted."
            + " Protection is used up before a vest, and no block stops a vest." * vests,
        ),
        Stage.RESULTS: ("Results.", "Only the living get them."),
    }[stage]

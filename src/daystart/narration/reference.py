"""The role reference. It follows from the catalogue, in the words of the cards."""

from daystart.narration.doc import Doc, Line
from daystart.narration.passives import backup_words, modifier_words, passive_words
from daystart.narration.roles import powers
from daystart.narration.wording import aimed, effect_table
from daystart.narration.words import listed
from daystart.rules import Setup
from daystart.rules.powers import effect_of, passives_of
from daystart.rules.setup import Ability
from daystart.setups import catalogue, read_role
from daystart.setups.catalogue import standard
from daystart.setups.role_lists import list_setup
from daystart.setups.role_words import OF_ACTIONS, SANITIES

_TIMINGS = ("Odd-Night", "Even-Night", "Night 2", "Novice", "Non-Consecutive")


def role_reference() -> Doc:
    setup, parts = list_setup([]).public, standard().parts
    doc = (
        Doc()
        .heading("Names")
        .paragraph(
            "Write a side, modifiers and roles: Mafia 2-Shot Rolecop, Macho Odd Night Cop,"
            " Mason Doctor. A modifier applies to the role after it, but passes over Macho, Miller,"
            " Godfather, Mason and Neighbor to a later role with an action. Without a side a role"
            " is Town, but a Goon, Godfather, Traitor, Framer or Janitor is Mafia, as is a Ninja or"
            " Strongman with no other role. A name that is not known is refused."
        )
    )
    doc.paragraph(
        f"The teams are {listed(setup.teams)}. Every member but a Traitor can give the team's"
        " kill, but the Cult has none. A Serial Killer kills each night, and wins alone. A"
        " Neutral role reads Town, is no threat, and has a win of its own."
    )
    doc.heading("Active roles").table(
        ("Role", "Also", "In a sheet", "Its card says"),
        (
            (name, _also(name), _in_a_sheet(setup, a), _card(setup, name))
            for name, part in parts.items()
            for a in part.abilities
        ),
    )
    doc.heading("Passive roles").table(
        ("Role", "Also", "Its card says"),
        ((name, _also(name), _passive(setup, name)) for name in parts if not parts[name].abilities),
    )
    doc.heading("Roles made of others").table(("Role", "Also", "Its card says"), _combined(setup))
    doc.heading("Modifiers").table(("Modifier", "Meaning"), _modifiers(setup))
    doc.heading("Effects").paragraph("These are what an ability in a setup file can do.")
    return doc.table(("Effect", "Stage", "As for"), effect_table(catalogue().roles.values()))


def _in_a_sheet(setup: Setup, ability: Ability) -> str:
    names = ["A", "B"] if effect_of(ability).targets == 2 else [" "]
    return aimed(setup, ability.verb, names, ability.does).strip()


def _also(name: str) -> str:
    known = standard()
    return ", ".join(
        [*known.also.get(name, ()), *(s for s, full in known.short.items() if full == name)]
    )


def _text(line: Line) -> str:
    return "".join(part for part in line if isinstance(part, str)).strip()


def _card(setup: Setup, name: str) -> str:
    role = read_role(name)
    # A team's kill comes first among the abilities, and the role's own last.
    text = _text(powers(setup, role)[max(0, len(role.abilities) - 1)])
    return text.partition(" If it fails for any reason")[0]


def _passive(setup: Setup, name: str) -> str:
    role = standard().parts[name]
    if role.grouped:
        return "You know the others of your group to be Town, and share a chat with them."
    return " ".join(passive_words(setup, passive)[1] for passive in passives_of(role))


def _combined(setup: Setup) -> list[tuple[str, str, str]]:
    backups = ("Backup Cop", "Backup Doctor", "Universal Backup")
    return [
        ("Vanilla Townie", "VT", _card(setup, "Townie")),
        ("Mafia Goon", _also("Goon"), _card(setup, "Goon")),
        ("JOAT (Cop, Doctor)", _also("JOAT"), "You have one use of each, and use one a night."),
        *((name, _also(name), backup_words(setup, read_role(name))) for name in backups),
        ("Cop Enabler", "", passive_words(setup, read_role("Cop Enabler").passives[0])[1]),
        ("Oracle (by hand)", "", _card(setup, "Oracle (by hand)")),
    ]


def _modifiers(setup: Setup) -> list[tuple[str, str]]:
    def meaning(modifier: str) -> str:
        (ability,) = read_role(f"{modifier} Cop").abilities
        return modifier_words(setup, ability, by_day=False)

    return [
        ("2-Shot", "That many uses. A use is spent even if it fails."),
        ("Day", "Used by day, and resolved at once. Only a vest stops a day kill."),
        *((modifier, meaning(modifier)) for modifier in (*_TIMINGS, *OF_ACTIONS, *SANITIES)),
    ]

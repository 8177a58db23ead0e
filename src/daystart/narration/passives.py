"""The wording catalogue's other half: what a card says of each passive and each modifier."""

from daystart.narration import words
from daystart.narration.words import a_or_an, counted, listed, sentences, times
from daystart.rules.mechanics import PASSIVES
from daystart.rules.powers import KIT, powers_of
from daystart.rules.setup import ANY_POWER, Ability, Passive, Role, Setup, When
from daystart.setups.catalogue import standard

PASSIVE_WORDS = {
    "announced": ("Confirmed", "The host tells everyone your role."),
    "ascetic": ("Ascetic", "Every action on you fails, except a kill."),
    "macho": ("Macho", "Nobody can protect or guard you."),
    "strongman": (
        "Strongman",
        "Your kill passes blocks, stops, guards, protections and vests. It still misses a player"
        " who commutes or hides.",
    ),
    "ninja": ("Ninja", "Nobody sees your actions."),
    "paranoid": ("Paranoid", "You shoot whoever visits you, even if you are blocked."),
    "neighbor": ("Neighbor", "You share a private chat, which vouches for nobody."),
    "encryptor": ("Encryptor", "While you live, your chats are open by day too."),
    "traitor": (
        "Traitor",
        "You count for your team and know who is in it, but share neither its chat nor its kill."
        " They do not know you, and may kill you.",
    ),
    "leader": ("Leader", "If you die, your team has lost."),
    "doublevoter": ("Doublevoter", "Your vote counts twice. Vote counts show it once."),
    "hated": ("Hated", "It takes one vote fewer to eliminate you. Vote counts do not show that."),
    "loved": ("Loved", "It takes one vote more to eliminate you. Vote counts do not show that."),
    "bomb": ("Bomb", "Whoever kills you at night dies too, whatever protects them."),
    "supersaint": ("Supersaint", "If you are voted out, the last player to vote for you dies too."),
    "lover": (
        "Lovers",
        "You know who the other Lovers of your group are, and die when one of them does.",
    ),
    "survivor": ("Survivor", "You need only stay alive."),
    "jester": ("Jester", "If you are voted out you have won, and the game goes on."),
    "informed": ("Informed", "The host tells you a fact about this game."),
}

# After "You win", for a passive that is a win of its own.
WINS = {
    "survivor": "if you are alive when the game ends, whoever else wins",
    "jester": "if you are voted out, whoever else wins",
}
_SANITIES = {
    "sane": "",
    "insane": "It reads the opposite of what it finds.",
    "naive": "It reads everybody as innocent.",
    "paranoid": "It reads everybody as guilty.",
}


def passive_words(setup: Setup, passive: Passive) -> tuple[str, str]:
    """Its label and its text."""
    kind, uses = passive.kind, passive.uses
    unit = "day" if passive.day or PASSIVES[kind].of_the_day else "night"
    limit = (
        f"It works on {counted(uses, unit)} at most, the first that call for it." if uses else ""
    )
    if kind == "bulletproof":
        label, text, limit = "Vest", vest_words(setup, uses), ""
    elif kind == "disguise":
        label, text = "Disguise", disguise_words(setup, passive.of)
    elif kind == "enabler":
        label = "Enabler"
        text = (
            f"From the phase after you die, the abilities of every {_holder(setup, passive.of)}"
            " fail. They are not told."
        )
    else:
        label, text = PASSIVE_WORDS[kind]
    if PASSIVES[kind].marks and passive.is_limited:
        often = f", {times(uses)} a game" if uses else ""
        limit = f'It works on an order that you mark "{kind}"{often}.'
    if kind == "traitor" and setup.options.traitors_leave:
        text += " If only Traitors are left of the team, it has lost."
    by_day = "It works by day only." * passive.day
    return label, sentences(text, limit, by_day, when_words(passive.when, unit))


def vest_words(setup: Setup, vests: int | None) -> str:
    kill = words.kill_word(setup)
    stopped = kill if vests == 1 else counted(vests or 0, kill)
    which = f"the first {stopped}" if vests else f"every {kill}"
    return f"You survive {which} to reach you, and are not told that it happened."


def disguise_words(setup: Setup, side: str) -> str:
    return f"An investigation of your side reads {setup.known_sides[side].reads}."


def when_words(when: When | None, unit: str) -> str:
    if when is None:
        return ""
    return sentences(
        f"Only on {when.parity} {unit}s." * bool(when.parity),
        f"Only on {listed(f'{unit.title()} {n}' for n in when.only)}." * bool(when.only),
        f"Not on {unit.title()} 1." * when.novice,
        f"Never two {unit}s running." * when.non_consecutive,
    )


def modifier_words(setup: Setup, ability: Ability, *, by_day: bool) -> str:
    return sentences(
        when_words(ability.when, "day" if by_day else "night"),
        "If you give no order, one is drawn for you by lot." * ability.compulsive,
        f"If you visit anyone outside {words.the(setup.town)}, you die, whatever protects you."
        * ability.weak,
        "It fails on a player of another side." * (ability.loyalty == "loyal"),
        "It fails on a player of your own side." * (ability.loyalty == "disloyal"),
        "They learn that you visited them." * ability.loud,
        "You may pick yourself." * ability.self_targeting,
        f"You cannot pick the same player two {'day' if by_day else 'night'}s running."
        * ability.indecisive,
        _SANITIES[ability.sanity],
        "Its holder's card does not say so, and its flip does." * (ability.sanity != "sane"),
    )


def backup_words(setup: Setup, role: Role) -> str:
    if role.backs_up == ANY_POWER or role.becomes is None:
        return (
            "From the phase after the first power role of your side dies, you have that role,"
            " with the uses that it had left."
        )
    dead = a_or_an(_holder(setup, role.backs_up or ""))
    return f"From the phase after {dead} of your side dies, you are {a_or_an(role.becomes.name)}."


def _holder(setup: Setup, power: str) -> str:
    """The standard role that has this power."""
    sides = Setup("", "", standard().sides, {}, setup.deal)
    fitting = (name for name, part in standard().parts.items() if power in powers_of(sides, part))
    return "Jack of All Trades" if power == KIT else next(fitting, power)

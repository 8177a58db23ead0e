"""What a host may have meant. It is offered or asked, and never taken as read."""

import re

from daystart.rules.setup import Role
from daystart.setups import role_text
from daystart.setups.role_names import role_if_any
from daystart.setups.role_words import MAX_ROLE_NAME, slip_for, words_in
from daystart.user_text import fold

# Other communities' roles, and the nearest of ours. Each differs somewhere, so the host decides.
_NEAREST = {
    "Roleblocker": "escort|prostitute|hooker|bartender|distractor|tavern keeper",
    "Mafia Roleblocker": "consort|hooker|bootlegger",
    "Cop": "investigator|inspector|police|policeman|police officer|commissioner",
    "Seer": "fortune teller",
    "Role Cop": "investigator|stalker|spy",
    "Mafia Role Cop": "consigliere|consig|stalker",
    "Doctor": "guardian angel|angel|guardian|protector|priest|paramedic",
    "Watcher": "lookout|lo",
    "Bus Driver": "transporter|driver",
    "Vigilante": "vigi|sniper|assassin|gunner|hitman",
    "Paranoid Gun Owner": "veteran|granny",
    "Godfather": "don|boss|mafia boss",
    "Goon": "maf|nilla|henchman|henchmen|grunt|thug|gangster",
    "Werewolf Godfather": "alpha wolf|alpha werewolf|alpha",
    "Traitor": "minion",
    "Miller": "lycan|suspect",
    "Serial Killer": "maniac|psychopath|psycho",
    "Jester": "tanner|village idiot",
    "Doublevoter": "mayor",
    "Vanilla Townie": "vanillager|blue|peasant|commoner|crewmate|resident",
}
# "3 Mafia (one of whom is the Godfather)" has a role that only its description names.
SOME_OF_THEM = re.compile(
    r"\b(?:includ\w*+|incl|(?:one|1) (?:is|of)|of wh(?:om|ich)|among)\b", re.IGNORECASE
)
_ON_A_SIDE = re.compile(
    r"(?:\b(?:(?:member|part|leader|head) of|belongs? to|(?:works?|sides?|sided|aligned|wins?)"
    r" (?:for|with)|is(?: an?)?|on) (?:the |team )?|^(?:an? |the )?(?=\w++(?:[ -]aligned|'s| member"
    r"| role| team| side| who| that)))(mafia|scum|(?:were)?wol(?:f|ves))\b"
)
_FINDS_OUT = re.compile(r"\b(?:if|whether|not|who is|someone is|player is|target is|appears?)\b")
_LIMITS = {
    "1-Shot": r"\b(?:once (?:per|a|in the|during the) game|only once"
    r"|(?:one|1|single)[ -](?:shot|use|bullet|time))\b|\bonce\W*+$",
    "2-Shot": r"\btwice (?:per|a|in the) game|\b(?:two|2)[ -](?:shot|use|bullet|time)s?\b",
    "3-Shot": r"\b(?:three|3)[ -](?:shot|use|bullet|time)s?\b",
    "Odd-Night": r"\bodd(?:[ -]numbered)?[ -]nights?\b",
    "Even-Night": r"\beven(?:[ -]numbered)?[ -]nights?\b",
}


def names_meant(name: str) -> list[str]:
    """Standard roles that could stand for a name that was refused."""
    if len(name) > MAX_ROLE_NAME:
        return []
    words = name.split()
    guesses = [name]  # it may only be under the wrong heading
    if not words_in(name) and len(words) < 6:
        guesses.append(
            " ".join(word if words_in(word) else slip_for(word) or word for word in words)
        )
        guesses += [
            re.sub(rf"\b(?:{theirs})s?\b", ours, fold(name)) for ours, theirs in _NEAREST.items()
        ]
    roles = map(role_if_any, dict.fromkeys(guesses))
    return list(dict.fromkeys(role_text(role) for role in roles if role))


def side_described(description: str) -> str | None:
    """The side that a description puts its role on, as in "blocks for the Mafia"."""
    words = fold(description[:MAX_ROLE_NAME])
    said = _ON_A_SIDE.search(words)
    if not said or _FINDS_OUT.search(words, 0, said.end()):
        return None
    return words_in(said[1])[0].name


def limit_described(role: Role, description: str) -> str | None:
    """The modifier that a description speaks of, and the role's name lacks."""
    words = fold(description)
    limits = (limit for limit, pattern in _LIMITS.items() if re.search(pattern, words))
    return next((limit for limit in limits if limit not in role.name), None)

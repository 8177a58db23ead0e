"""The headings that hosts put over the parts of a post."""

import re
from dataclasses import dataclass, field
from enum import Enum

from daystart.lists.players.fates import DIED, PHASE
from daystart.lists.players.rows import Row
from daystart.user_text import fold


class Holds(Enum):
    PLAYERS = "players"
    LIVING = "the living"
    DEAD = "the dead"
    OTHERS = "no seats"
    UNKNOWN = "one of your own"


_PEOPLE = r"(?:players?|people|names|members|participants)"
_LIST = r"(?: ?(?:list|queue|pool|roster))"
_HEADINGS = {
    Holds.LIVING: rf"(?:(?:still|currently) )?(?:living|alive)(?: {_PEOPLE})?{_LIST}?"
    rf"|(?:remaining|surviving) {_PEOPLE}"
    rf"|{_PEOPLE} (?:still )?(?:alive|remaining|left|living)|survivors",
    Holds.DEAD: rf"(?:dead|deceased|eliminated|fallen|departed|lynched|killed)(?: {_PEOPLE}"
    rf"| and buried| & buried)?{_LIST}?"
    rf"|{_PEOPLE} (?:dead|eliminated|killed)|graveyard|cemetery|morgue|deaths|casualties"
    r"|flips|eliminations",
    Holds.PLAYERS: r"(?:(?:current|confirmed|unconfirmed|final|full|original|starting|signed[- ]up"
    r"|main|active|late) )?"
    rf"(?:players{_LIST}?|player{_LIST}|list of players|roster"
    rf"|sign(?:ed)?[- ]?ups?{_LIST}?|names|participants|line-?up)"
    r"(?: so far| signed up)?|who's (?:in|playing)"
    r"|(?:lista de )?(?:jugadores|jogadores|giocatori)|joueurs|spielerliste|игроки",
    Holds.OTHERS: r"(?:(?:possible|potential|available|willing|informed|uninformed|game) )?"
    r"(?:replacements|reserves|subs|substitutes|substitutions|back-? ?ups|spectators"
    r"|specs|observers|viewers|onlookers|alternates"
    r"|(?:co-? ?)?(?:hosts|mods|moderators)|mentors|reviewers|narrators|drop-?outs"
    r"|not playing|replaced out|replaced players|peanut gallery|suplentes|espectadores"
    r"|remplaçants|spectateurs|ersatzspieler|zuschauer)"
    rf"{_LIST}?|(?:replacement|reserve|sub|substitute|back-?up|spectator|spec|observer"
    r"|wait(?:ing)?|stand-?by)"
    rf"(?:{_LIST}| players)|rules|ruleset",
}
# These are also names, so they head a section only with a colon, or above a numbered list.
_LABELS = {
    Holds.LIVING: r"remaining|surviving|still (?:breathing|standing|kicking|with us)",
    Holds.DEAD: rf"{DIED}(?: (?:on )?{PHASE})?|{PHASE} (?:{DIED}|kills?|deaths?)|out|graves?"
    r"|afterlife|ghosts|six feet under|muertos|morts|tote"
    r"|(?:dead|graveyard) (?:so far|pile|pool|folks?|ones|souls|townies|and gone)",
    Holds.PLAYERS: r"player|(?:user|player|forum)? ?names?|in|playing|cast|(?:un|not )?confirmed"
    r"|newbies|ses?|ics?"
    r"|(?:team|group|table) \w+",
    Holds.OTHERS: r"(?:(?:back-?up|co|list|game)-? ?)?(?:host|mod|moderator|gm|narrator"
    r"|reviewer)(?:\(s\))?"
    r"|(?:co-?)?(?:hosted|modded|moderated|reviewed|run) by|game master"
    r"|(?:replacement|reserve|sub|substitute"
    r"|back-?up|spectator|observer)s?(?: .*)?|spectating|watching|watchers|audience"
    r"|sitting out|in reserve|on deck|mentor|stand-?by"
    r"|withdrawn|dropped(?: out)?|replaced"
    r"|interested|maybes?|queue|(?:game )?(?:set-?up|roles?|role list|rules|mechanics"
    r"|info|title|status|theme|flavou?r)"
    r"|deadlines?|notes?|(?:useful |quick |important )?links?|events|timeline|schedule"
    r"|start(?:s| date| time)?|game|date"
    r"|phases?|(?:day|night|phase) lengths?|vote ?counts?|total|edit|updated?"
    r"|last updated|p\.?s\.?|key|legend|v/la|prods",
}


def heading_of(text: str, *, labelled: bool) -> Holds | None:
    words = fold(text[:100])
    bare = re.sub(r"[(\[][^()\[\]]*\d[^()\[\]]*[)\]]|:\w+:|[-:] ?[\d/ ]+$|\d+ ?/ ?\d+", "", words)
    bare = re.sub(r"^[\W_]+|[^a-z\d)]+$", "", bare)
    labelled = labelled or bool(re.search(r"\(\d+ ?(?:/ ?\d+)?\)$", words) and bare.endswith("s"))
    # "-Dead-" and "[Rules]" may be names, and "=== Dead ===" is not.
    if not labelled and re.fullmatch(r"[-_\[(~.]\w+[-_\])~.]|\w+_|_\w+", words):
        return None
    bare = re.sub("^(?:the|our) ", "", bare)
    if not labelled and bare in ("fallen", "departed", "killed", "survivors", "specs", "morgue"):
        return None
    for headings in (_HEADINGS, _LABELS)[: 1 + labelled]:
        for holds, pattern in headings.items():
            if re.fullmatch(pattern, bare) or re.fullmatch(
                pattern, re.split(r" ?[(/&]| and | - ", bare)[0] if labelled else ""
            ):
                return holds
    return None


@dataclass(slots=True)
class Section:
    holds: Holds
    heading: Row | None = None
    rows: list[Row] = field(default_factory=list)
    resumed: bool = False
    """It goes on from the section before last, after a line such as `Dead: Ann`."""

"""What hosts write beside a name, and what it means for the seat."""

import re
from enum import Enum, auto

from daystart.user_text import fold


class Fate(Enum):
    PLAYING = auto()
    DEAD = auto()
    NO_SEAT = auto()
    """A host, a spectator, a reserve, or someone who withdrew."""
    REPLACED = auto()
    """They left, and the remark does not say for whom."""
    STANDING_BY = auto()
    """A "sub": waiting before the game, and holding a seat during it."""
    ROLE_SHOWN = auto()
    """A role and no more: a flip, or the host's own record."""
    UNSURE = auto()


PHASE = (
    r"(?:(?:day|night|cycle|round|phase|turn|dusk|dawn|eo[dn]|[dn]p?|nk|d[ií]a|noche|jour|nuit|nacht)"
    r" ?#?(?:\d{1,2}|one"
    r"|two|three|four|five|six|seven|eight|nine|ten|zero)"
    r"|(?:first|second|third|\d(?:st|nd|rd|th)) (?:day|night)|c\d|last night|overnight)"
)
DIED = (
    r"(?:dead|ded|died|dies|deceased|(?:mod|night|day|venge|vig)?[- ]?kill(?:ed)"
    r"|(?:mod|night|day)[- ]?kill"
    r"|(?:mis|auto)?(?:lynch|elim)(?:ed|med|'?d|inated|ination)?|executed|exe'?d|shot"
    r"|murdered|slain"
    r"|hanged|hung|(?:voted|kicked) (?:out|off)|banished|exiled|ejected|evicted|yeeted|vigged|vig'd"
    r"|[nm]k(?:'?e?d)?|stabbed|eaten|mauled|devoured|strangled|drowned|burne[dt]|burnt|ignited"
    r"|blown up|exploded|assassinated|endgamed|flipped|suicided?|perished|condemned|hammered"
    r"|lunched|launched|limmed|chopped|guillotined|whacked|sacrificed|r\.?i\.?p|fried|hacked"
    r"|tot|getötet|gelyncht|mort[aeo]?|lynchée?|tuée?|(?:muert|linchad|eliminad)[oa]|dood|убита?)"
)
ROLE = (
    r"(?:vanilla|town(?:ie|sperson)?|villager?|mafia|mafioso|scum|goon|(?:were)?wolf|vt"
    r"|cop|doc(?:tor)?"
    r"|seer|godfather|roleblocker|vig(?:ilante)?|serial killer|sk|mason|tracker|watcher|jailkeeper"
    r"|jester|bodyguard|miller|neutral|third party|hacker)"
)
EMAIL = r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}"
PRONOUNS = (
    r"(?:he|she|they|it|xe|ze|any)(?: ?/ ?(?:he|him|his|she|hers?|they|them|theirs?"
    r"|its?|xem|zir|any|all))+"
)
CANNOT_PLAY = (
    r"(?:can(?:['’]?t|not)|won['’]t(?: be able to)?|unable to|no longer) (?:play\w*|join|make it)"
)
PHONE = r"\+\d[\d ().-]{7,}\d|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}"
ZONE = r"(?:(?:utc|gmt)(?: ?[+-] ?\d[\d:.]*)?|[ecmp][sd]t|ces?t|ees?t|bst|ist|jst|ae[sd]t|nz[sd]t)"


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)")


_PHASE = _words(PHASE)
_DIED = _words(DIED)
_ROLE = _words(ROLE)
_NO_DEATH = _words(
    r"(?:\d+|one|two|three|x)[- ]shot|(?:not|never|almost|nearly|isn't) (?:yet )?"
    + DIED
    + "(?: yet)?"
    r"|dead (?:chat|tired|line|thread|serious)|(?:a|big|long) shot|hung ?over|kill(?:ed|ing) it"
)
_LIVES = _words(r"alive|living|surviv(?:ed|es|ing)|revived|resurrected|saved|healed|protected")
_LIVES_ON = _words(r"survived|revived|resurrected|(?:alive|saved|healed|protected)(?: by .*)?$")
_FIGURE_OF_DEATH = _words(
    r"the fishes|six feet under|daisies|grave(?:yard)?|bit the dust|no longer with us|kia|fallen"
)
_OF_PLANS = _words(
    r"can(?:'t|not)?|won't|not|no|from(?= [dn])|here|only|available|game|start\w*|play\w*|post\w*"
)
_MAYBE = _words(
    r"if|will|would|might|maybe|may be|unless|please|don't|hopes?|always|usually|last game"
)
_NO_SEAT = re.compile(
    r"(?:(?:as|the|a|your|our|only|just|backup|informed|uninformed) )*"
    r"(?:(?:co-? ?)?(?:host(?:ing)?|mod(?:erator)?|gm)|narrator|game master"
    r"|spec(?:tat(?:or|ing|e))?"
    r"|observ(?:er|ing)|watching|reviewer|reserve|back-? ?up|alternate|stand-?by"
    r"|wait(?:ing)? ?list(?:ed)?"
    r"|not playing|withdr(?:ew|awn)|dropped(?: out)?|(?:backed|pulled|signed) out|/out"
    r"|cancell?ed|declined)"
    r"(?: only| #?\d| pre-?game)?"
)
_BOWS_OUT = _words(
    rf"{CANNOT_PLAY}|(?:drop|pull|back|sit)\w* (?:this one )?out|(?:to |just )spectate"
    r"|spectate only|next (?:time|game)|^out(?=,)|(?<=, )out$"
)
_FOR_A_WHILE = _words(
    rf"{PHASE}|until|till?|on|during|before|after(?! all)|much|if|may|might|\w*days?|weekends?|week"
)
_STANDING_BY = re.compile(
    r"(?:sub(?:stitute)?|replacement)(?: only| #?\d)?|maybe|if (?:needed|there.*)"
)
_REPLACED = re.compile(rf"(?:force[- ]?)?(?:replaced|subbed|repped)(?: out)?(?: (?:on )?{PHASE})?")
_GONE = re.compile(r"out|x|gone")
_LEFT = re.compile(
    r"left(?: the game)?|quit|removed|kicked|booted|banned|poisoned|[a-z]{5,}ed(?: by .*)?"
)
_OF_THE_LIVING = _words(
    r"(?:un)?confirm\w*|v/?la|loa|away|until|till?|since|back (?:on|by|in)|prod\w*|warn\w*|strikes?"
    r"|join\w*|(?:re)?plac\w*|sub(?:bed|bing)?|claim\w*|revealed|innocent child|mayor"
    r"|sheriff|silenced"
    r"|muted|jailed|blocked|voteless|absent|inactive|missed|late|busy|mentor\w*|hydra"
    r"|vacation|holiday"
    r"|verified|registered|invited|(?:in)?experienced?|interested|excited|new to|newbie|veteran"
    rf"|time ?zone|pronouns|first (?:game|time)|new player|{PRONOUNS}|{EMAIL}|{PHONE}"
    r"|(?:utc|gmt) ?[+-] ?\d+"
)
_PLAIN = re.compile(
    rf"{ZONE}|se|ic|new(?:bie)?|in|/in|yes|y|ok|paid|ready|active|playing|player|pending|tentative"
    r"|signed up|accepted|approved|he|she|they|him|her|any|\d+(?: \w+)?|\d+/\d+|https?://\S+|[?!]+"
    r"|(?:discord|e-?mail|tz|phone|steam)\b.*"
)


def fate_of(remark: str) -> Fate | None:
    """What a remark says of the seat, or None if it is nothing that hosts are known to write."""
    words = fold(remark).strip(" .,;:*_-()[]")
    said = _NO_DEATH.sub("", words)
    if _NO_SEAT.fullmatch(words) or (_BOWS_OUT.search(words) and not _FOR_A_WHILE.search(words)):
        return Fate.NO_SEAT
    if _STANDING_BY.fullmatch(words):
        return Fate.STANDING_BY
    if _REPLACED.fullmatch(words):
        return Fate.REPLACED
    if deaths := list(_DIED.finditer(said)):
        if _MAYBE.search(said, 0, deaths[0].start()) or "?" in said or "last game" in said:
            return Fate.UNSURE
        # "Shot N1, survived" lives, and "saved N1, lynched D2" does not.
        return Fate.PLAYING if _LIVES_ON.search(said, deaths[-1].end()) else Fate.DEAD
    if _LIVES.search(words) or _OF_THE_LIVING.search(words) or _PLAIN.fullmatch(words):
        return Fate.PLAYING
    # Hosts invent a verb for every death, but date little else.
    if _PHASE.search(words):
        return Fate.PLAYING if _OF_PLANS.search(words) else Fate.DEAD
    if _GONE.fullmatch(words) or _FIGURE_OF_DEATH.search(words):
        return Fate.DEAD
    if _LEFT.fullmatch(words):
        return Fate.UNSURE
    if _ROLE.search(words):
        return Fate.ROLE_SHOWN
    return Fate.PLAYING if said != words else None


def is_surely_death(text: str) -> bool:
    """Whether words that could also be a name or a note can only mean a death."""
    words = fold(text).strip(" .()[]")
    dated = _DIED.search(words) and _PHASE.search(words) and fate_of(words) is Fate.DEAD
    return bool(dated or re.fullmatch("dead|deceased|lynched|eliminated|(?:mod)?killed", words))

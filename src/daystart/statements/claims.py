"""Claims to a role. A wrong reading costs more than a miss, so a doubtful one is left out."""

import re
from collections.abc import Iterator
from itertools import pairwise

from daystart.statements.kinds import RoleClaim
from daystart.statements.sentences import EVERYDAY, SEAT, NamesInProse, Sentence
from daystart.statements.standard import JOAT, house_role
from daystart.statements.vocabulary import Vocabulary

_ADVERBS = r"(?:(?:also|already|just|still|now|hereby|actually|really|indeed|truly|hard) ?)*"
_CLAIMING = re.compile(
    rf"\b(?:i {_ADVERBS}(?:am (?:going to |just )?(?:hard ?)?claim(?:ing)?|am"
    rf"|(?:have |will )?{_ADVERBS}(?:counter-? ?)?(?:claim(?:ed)?|cc))(?: to be| as)?"
    r"|my (?:role|card|claim|(?:role )?pm)(?: is| says?(?: that)?(?: i am)?|:)"
    r"|mine says|i (?:rolled|drew|meant(?! to))|i (?:will|am going to) flip|(?<=when )i flip"
    r"|(?P<bare>(?:^(?:and |so )?|(?<=, ))(?:(?:my|for an?|full|role|hard) ?)?"
    r"(?:(?:counter-? ?)?claim(?:ing)?|cc))"
    r")(?P<mark>[:,])? (?:- |\((?:was|sadly|still|unfortunately|of course|honestly)\) )?"
)
_FILLER = re.compile(
    r"(?:(?:a|an|the|your|our|just|only|also|still|actually|really|indeed|in fact|literally|simply"
    r"|real|actual|true|full|simple|plain|regular|normal|ordinary|boring|humble|lowly|mere|old"
    r"|other|second|town's|fucking|freaking|damn|nothing but|sadly|unfortunately"
    r"|claimed|x[ -]shot),? )*"
)
_PLAIN = re.compile(r"\b(?:just|only|simple|plain|regular|normal|ordinary|boring|mere)\b")
# Roles only with an article: "I am informed that..."
_ADJECTIVE = re.compile(r"informed|loved|hated|vengeful|backup|jk")
# After these, the role's name was part of something else.
_NOT_A_CLAIM = re.compile(
    r"'s\b|/| (?:or|hunt\w*|read\w*|claims?|fishing|bait|lean\w*|material|target|checked|cleared"
    r"|confirmed|proof|out|would|then)\b"
    r"|[^,]* (?:(?:in (?:an?|an?other|that|one|some|most|every)|last|(?:won|lost) (?:an?|that))"
    r"(?: \w+)? game|at one point|one time)\b"
)
_DOUBTED = re.compile(
    r"\b(?:maybe|perhaps|probably|when(?:ever)?|where|not (?:\w+ ){0,3}(?:that|mean|think|saying)"
    r"|doubt\w*|disbelie\w+|wish|never|either|or|as (?:scum|mafia),?|means?|before|after"
    r"|until|(?:would|could|might) be|conclu\w+(?: is)?|theory(?: is)?|chance|possib\w+)"
    r" (?:that )?$"
    r"|\b(?:(?:last|another|other|previous|that|one) game|on epicmafia)\b[^,]*,? $"
)
# Words put in another's mouth: "Ann: I'm the Doctor". A label such as "Edit:" is no name.
_SCRIPT = re.compile(rf"({SEAT}|\w+): $")
_DISOWNED = re.compile(
    r"\b(?:i am not (?:really |actually )?claiming|not a (?:real |serious )?claim"
    r"|(?<!not )(?<!no )(?:kidding|joking)|not really$|sarcas\w+)|(?<!\w)/s\b"
    r"|^trust me,? i am a doctor$|(?<!the )(?<!a )(?<!am )(?<=.)\bjk(?: lol)?$"
)
_LAUGHTER = re.compile(r"\b(?:lol\w*|lawls?|lmao|rofl|(?:ha){2,}|jk|obviously|totally)\b|:p\b")
_HERE = re.compile(r"(?:^|, )([\w -]{2,30}) here(?:$|[,:]| and| with)")
_ROLE = r"([\w-]+(?: [\w-]+){0,2}?)"
_AS_ONE = re.compile(
    rf"(?:^(?:well,? |so |and )?|, )as (?:the|your) {_ROLE},? i (?!would|was|had|think)"
    rf"|\bi have (?:an?|the) {_ROLE} (?:role|ability)\b|\bi am \w+'s {_ROLE} (?:partner|buddy)"
    rf"|\b(?:me|myself) \((?:an? |the )?{_ROLE}\)"
    r"|\b(?:i am|i was|me) (?:being honest|honest|telling the truth) about being"
    r" (?:an? |the )?([\w-]+)"
)
# "If you doubt my Cop claim" takes the claim for granted, whatever else it supposes or denies.
_MINE = re.compile(
    rf"\bmy {_ROLE}[ -](?:claim|ability|role|power|result|shot|check|pm|bullet|save|guilty|inno"
    r"|partn?er|buddy)s?\b|\bmy (neighbou?r)\b"
)
_UNTRUE = re.compile(
    r"\b(?:fake\w*|lie[sd]?|retract\w*|withdraw\w*|rescind\w*|take back|gambit|joke|not my|if my"
    r"|in the past|(?:last|another|other|previous|that|one|same) game)\b"
)
JOKE = re.compile(  # it takes back the sentence before it
    r"(?:just kidding|kidding|not really|/s|just joking|(?:lol )?(?:jk|j/k)(?: lol)?$)\b"
)
_KIT = re.compile(r"(?: ?[(:,-] ?| with | i have )+([^)]+)")


def role_claim(
    post: list[Sentence], names: NamesInProse, words: Vocabulary, claimed: str | None
) -> RoleClaim | None:
    """Two unlike roles leave doubt. "I'm a Cop, a 1-Shot Cop" is one claim."""
    meant = [
        (before, one)
        for before, one in pairwise([Sentence("", False), *post])
        if not _DISOWNED.search(one.text.removeprefix("just kidding, "))
    ]
    roles = [role for before, one in meant for role in _stated(one, before, names, words)]
    # Words in passing change no claim: a JOAT may speak of "my cop shot".
    if not (roles or claimed):
        roles = [role for _, one in meant for role in _implied(one, words)]
    fullest = max(roles, key=len, default=None)
    return RoleClaim(fullest) if fullest and all(role in fullest for role in roles) else None


def _stated(
    sentence: Sentence, previous: Sentence, names: NamesInProse, words: Vocabulary
) -> Iterator[str]:
    text = sentence.text
    for found in _CLAIMING.finditer(text):
        before, rest = text[: found.start()], text[found.end() :]
        if not sentence.is_own_word(found.start()) or _DOUBTED.search(before):
            continue
        if (script := _SCRIPT.fullmatch(before)) and _is_a_speaker(script[1], rest, names):
            continue
        role = _role_at(rest, names, words)
        if found["bare"] and found["mark"] == ":":
            role = role or _house_role_in(rest, words)
        elif found["bare"] and (sentence.asks or len(before.split()) > 2 or _runs_on(rest, words)):
            continue  # with no "I", it may be anybody's: "Claiming Cop gave you away"
        # "I'm the Goon" is nearly always a joke, somebody's theory, or one case in a list of them.
        theory = len(before.split()) > 2 or previous.text.isdecimal() or _LAUGHTER.search(text)
        if role and (words.is_town(role) or not theory):
            yield role


def _implied(sentence: Sentence, words: Vocabulary) -> Iterator[str]:
    text = sentence.text
    if _UNTRUE.search(text):
        return
    asserted = (*_HERE.finditer(text), *_AS_ONE.finditer(text))
    own = [one for one in asserted if not sentence.asks and sentence.is_own_word(one.start())]
    for found in (*own, *_MINE.finditer(text)):
        role = words.role(found[found.lastindex or 0])
        if role and words.is_town(role):
            yield role


def _is_a_speaker(word: str, rest: str, names: NamesInProse) -> bool:
    """ "Ann: I'm the Cop, so unvote" may be said to Ann. A long speech is given to her."""
    return names.named(word) not in (None, names.me) and len(rest.split()) > 8


def _runs_on(text: str, words: Vocabulary) -> bool:
    """Whether the first clause holds more than a role's name."""
    clause = re.split(r",| and (?=i |my )| with | here| now$| btw| by the way", text)[0]
    return not words.role(_FILLER.sub("", clause, 1))


def _house_role_in(text: str, words: Vocabulary) -> str | None:
    """After "Claim:", a few words that are no everyday ones name a role of the host's own."""
    name = re.split(r",| - | \(", _FILLER.sub("", text, 1))[0]
    if not re.fullmatch(r"[a-z]{3,20}(?: [a-z]{3,20}){0,2}", name):
        return None
    sides = f"{words.town}|{words.scum}"
    if any(EVERYDAY.fullmatch(word) or re.fullmatch(sides, word) for word in name.split()):
        return None
    return house_role(name).name if words.setup.options.closed else None


def _role_at(text: str, names: NamesInProse, words: Vocabulary) -> str | None:
    filler = match[0] if (match := _FILLER.match(text)) else ""
    text = text[len(filler) :]
    if filler:
        text = names.spelt(text)  # "the Doc" is a role, even with a Doc among the players
    run = re.match(r"[\w-]+(?: [\w-]+){0,4}", text)
    parts = run[0].split() if run else []
    for size in range(len(parts), 0, -1):
        phrase = " ".join(parts[:size])
        if re.fullmatch(f"{words.town}|{words.scum}", phrase) and phrase not in words.own_roles:
            # "I'm town" is what everybody says. "I'm just a townie" names a role.
            plain = _PLAIN.search(filler) and re.fullmatch(words.town, phrase)
            return words.role("vanilla townie") if plain else None
        if not filler and _ADJECTIVE.fullmatch(phrase):
            return None
        if role := words.role(phrase):
            if _NOT_A_CLAIM.match(text, len(phrase)):
                return None
            return _with_kit(text[len(phrase) :], words) if role == JOAT else role
    return None


def _with_kit(text: str, words: Vocabulary) -> str:
    """Of a Jack of All Trades, as in "(cop, doc)" or "with a cop and a vig shot"."""
    listed = found[1] if (found := _KIT.match(text)) else ""
    listed = re.sub(r"\b(?:an?|one|1|shots?|each|of)\b-?", "", listed)
    items = [item.strip() for item in re.split(r",|/|&|\band\b", listed) if item.strip()]
    return (len(items) > 1 and words.role(f"joat ({', '.join(items)})")) or JOAT

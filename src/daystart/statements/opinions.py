"""Reads, and calls for a wagon or a claim."""

import re
from collections.abc import Iterator

from daystart.statements.kinds import Call, Opinion
from daystart.statements.sentences import WHO, NamesInProse, Sentence
from daystart.statements.vocabulary import Vocabulary

_SOME = rf"@?(?P<who>{WHO}(?:(?:, | and |, and | or |/| & ){WHO}){{0,3}})"
_SHADY = (
    r"scummy|scummiest|sus|suss|suspicious|suspect|guilty|shady|fishy|sketchy|shifty|lying|liar"
    r"|faking|fake|bluffing|off|weird|odd|strange|bad|wolfy|lurking|quiet|silent|defensive|it$"
)
_SOUND = r"innocent|inno|clear|cleared|clean|fine|good|ok|okay|legit|honest|genuine|trustworthy"
_IS = (
    r"(?:'s| =|:| is| are| am| was| has been| have been| seems?| looks?| feels?| sounds?| reads?"
    r"| smells?| must be| might be| could be| may be| has to be| is acting| are acting)"
)
_DEGREE = (
    r"(?: (?:an?|the|so|very|really|pretty|quite|kinda|kind of|a bit|bit|super|too|way|awfully|most"
    r"|more|definitely|probably|prob|likely|obviously|obv|clearly|totally|also|still|both|all|like"
    r"|to be|being|acting|one of|our|my|top|confirmed|lock|certainly|surely|just|last|other|100%))*"
)
_DOUBT = re.compile(r"\b(?:do not (?:really )?(?:think|believe|feel|see)|doubt|no way)\b[^,]*$")
_REASON = re.compile(
    r"\b(?:because|cause|cuz|since|voted|voting|hammered|defended|claimed|pushed|jumped|flipped"
    r"|changed|switched|dodg\w+|contradict\w+|lied|lurk\w+|quiet|silent|wagon"
    r"|post \d+|for \w+ing)\b|#\d"
)
_SUSPECTS = (
    r"suspect|distrust|scumread(?:ing)?|scumlean(?:ing)?|sus|accuse|doubt|fos:?|suspicious of"
    r"|(?:money|bet|eye) is on|(?:scumreads?|scumlean|bad feeling) (?:on|about|is|are)"
    r"|suspects? (?:is|are)|(?:think|bet|guess|sure) it is|leaning(?: towards?)?"
    r"|(?:not sure|unsure|worried|wondering) about|(?:guess|pick) is"
    r"|(?:would|will) (?:say|go with)"
)
_TRUSTS = (
    r"trust|believe|like|townread(?:ing)?|townlean(?:ing)?|vouch for"
    r"|agree with|(?:townreads?|townlean|good feeling) (?:on|about|is|are)"
)
_STANCE = re.compile(
    r"(?:\b(?:i|my)(?: (?:am|have|an?|really|still|also|do|kinda|top|main|biggest|strong|pretty"
    r"|(?P<denied>not|no longer|never)))* |^)"
    rf"(?:(?P<suspects>{_SUSPECTS})|{_TRUSTS}) {_SOME}(?! (?:is|are|was|said|has)\b)"
)
_NAMING = re.compile(
    rf"(?:^|, )(?:it is|it has to be|it must be|probably|maybe|definitely) {_SOME}(?:$|,| because)"
)
_BAD_WAGON = re.compile(
    rf"\b(?:do not (?:like|get|buy)|hate) (?:th(?:e|is|at) )(?:wagon on |case on )?(?P<who>{WHO})"
)

_DISBELIEF = re.compile(r"^(?:i (?:am |do )?)?not (?:buy|believ)(?:e|ing)? (?:it|that|this)$")


def opinions(
    sentence: Sentence, names: NamesInProse, words: Vocabulary, post: str
) -> Iterator[Opinion]:
    """`post` is all of the writer's words: a read's reason is often in another sentence."""
    text, argued = sentence.text, bool(_REASON.search(post))
    judged = (
        rf"{_SOME}(?:'s (?:claim|vote|post|story|result))?{_IS}{_DEGREE}(?P<denied> not)?{_DEGREE} "
        rf"(?:(?P<bad>{words.scum}|{_SHADY})|{words.town}|{_SOUND}|telling the truth)s?(?![\w'-])"
    )
    for found in re.finditer(judged, text):
        if sentence.is_own_word(found.start("who")):
            denials = bool(found["denied"]) + bool(_DOUBT.search(text[: found.start()]))
            suspects = bool(found["bad"]) != (denials == 1)
            yield from (Opinion(n, suspects, argued) for n in _subjects(found["who"], names))
    for found in _STANCE.finditer(text):
        if sentence.is_own_word(found.start()):
            suspects = bool(found["suspects"]) != bool(found["denied"])
            yield from (Opinion(n, suspects, argued) for n in names.seats(found["who"]))
    for found in _NAMING.finditer(text):
        if sentence.is_own_word(found.start()):
            yield from (Opinion(n, True, argued) for n in names.seats(found["who"]))
    if found_wagon := _BAD_WAGON.search(text):
        yield from (Opinion(n, False, argued) for n in names.seats(found_wagon["who"]))
    if names.you is not None and _DISBELIEF.match(text):
        yield Opinion(names.you, True, argued)


def _subjects(words: str, names: NamesInProse) -> list[int]:
    """In "Ann, Bob is scum" Ann is only spoken to, as she is not in "Ann, Bob and Cy are scum"."""
    return names.seats(words if " and " in words or " or " in words else words.split(", ")[-1])


_URGING = (
    r"(?:^|[,:] |\b(?:let us|we should|we must|we need to|we have to|should we|please|everyone"
    r"|everybody|you should|i say we|i want to|i would like to|i will|time to|help me|can we|so"
    r"|can you|will you|could you|and|why not|i am)(?: all| just| please)? )"
)
_MASS_CLAIM = re.compile(
    r"\bmass ?-?claim|\b(?:every(?:one|body)|all|you all)(?: should| please| needs? to| must|,)* "
    r"(?:role ?)?claim\b"
)
_CLAIM = re.compile(
    rf"(?:^|(?P<who>{WHO})[,:]? )(?:(?:please|should|needs? to|must|has to|have to|better|time to"
    r"|now|just) )*(?:role ?|full ?)?claim(?: now| please| or\b.*| your role| already)*(?:$|,)"
    rf"|\bclaim from (?P<whom>{WHO})|\b(?P<near>{WHO})(?: is| are)? at [le] ?- ?[12]\b"
)
_BACK_OFF = re.compile(
    rf"(?:\b(?:do not|stop|should not|let us not) (?:vot\w+|lynch\w*|elim\w*|ban\w*|hammer\w*)"
    rf"(?: for| out)?|\bunvote|\b(?:get|back|lay|votes?) off(?: of)?) (?P<who>{WHO})"
)


def calls(sentence: Sentence, names: NamesInProse, words: Vocabulary) -> Iterator[Call]:
    text = sentence.text
    if found := _BACK_OFF.search(text):
        if (seat := names.seat(found["who"])) is not None and not sentence.asks:
            yield Call("unvote", seat)
        return
    if re.search(r"\b(?:not|never|no need|if|why(?! not))\b", text.replace("why not", "")):
        return
    verbs = rf"(?:vot(?:e|ing)(?: for| out| off)?|{words.eliminate}|get rid of|pile on|go for)"
    verbs += r"|with me (?:on|for)|(?:we need )?more (?:votes|pressure) on"
    for found in re.finditer(rf"{_URGING}(?:{verbs}) @?(?P<who>{WHO})", text):
        if (seat := names.seat(found["who"])) not in (None, names.me):
            yield Call("wagon", seat)
    if _MASS_CLAIM.search(text):
        yield Call("claim", None)
    elif found := _CLAIM.search(text):
        word = found["who"] or found["whom"] or found["near"] or "you"
        seat = names.seat("you" if word in ("please", "to", "should", "so") else word)
        if seat not in (None, names.me):
            yield Call("claim", seat)

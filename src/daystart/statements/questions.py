"""Who is spoken to, and what they are asked."""

import re

from daystart.statements.kinds import Query, Topic
from daystart.statements.sentences import SEAT, WHO, NamesInProse, Sentence
from daystart.statements.vocabulary import Vocabulary

_OPENING = r"(?:(?:hey|hi|hello|so|and|but|ok|okay|well|yo|also|thanks|morning),? )*"
_SPOKEN_TO = re.compile(
    rf"^{_OPENING}@?(?P<who>{WHO}(?:(?:, | and |, and | @)@?{WHO}){{0,3}}?)"
    r"(?:[,:] (?!\w+ and \w+ are)| - |$| (?=(?:who|what|why|how|which|please|you|your|any|tell|give"
    r"|explain|claim|thoughts|i|(?:are|do|did|can|could|would|will|have) you)\b))"
)
_AT = re.compile(rf"(?<!on )(?<!of )(?<!about )(?<!vote )@(?P<who>{WHO})(?! (?:is|was|seems)\b)")
_AT_THE_END = re.compile(rf"(?:, |\babout you |\bare you )(?P<who>{WHO})$")
_REQUEST = re.compile(
    r"\b(?:tell (?:me|us)|give (?:me|us)|explain|share|talk to me|let us hear|want (?:to hear|your)"
    r"|like to (?:hear|know)|thoughts|reads please|speak up|say something|defend yourself)\b"
)
_GREETING = re.compile(
    r"^(?:hi|hello|hey|heya|hiya|yo|howdy|greetings|(?:good )?(?:morning|evening)|good luck|gl|sup)"
    r"\b|\bhow are you\b(?! (?:so|sure|voting))|\bhow is (?:it going|every\w+)"
    r"|\bany\w+ (?:here|there)"
)
_ASIDE = re.compile(
    r"(?:ok|okay|k|fine|sure|yes|yeah|yep|no|nope|thanks|thank you|ty|cool|nice|good|great|lol|haha"
    r"|hm+|oh|ah|wow|oops|sorry|gg|agreed|fair|alright|all right|sounds good|got it|whatever)\b"
)
_TO_A_ROLE = re.compile(
    r"(?:the |any |our |real )*([\w-]+),? (?:please |should |needs to |must )*"
    r"(claim|protect|save|heal|check|investigate|shoot|block)\b"
)
# The first that fits decides.
_TOPICS: dict[Topic, str] = {
    "hammer": r"\bwhat (?:is|does) (?:an? |the )?(?:[le] ?- ?\d|hammer(?:ing)?)(?: mean)?$",
    "card": r"\b(?:what|where) is my (?:role|card)\b|\bwhat (?:role )?am i$",
    "rules": r"\bhow (?:does (?:this|it|the game)(?: game)? work|(?:do|to) (?:\w+ )?(?:play|win))\b"
    r"|\b(?:what are|explain) the rules\b|\b(?:what|which) roles are\b"
    r"|\bhow many (?!votes|posts)\w+ (?:are there|are in|in this|do we have)",
    "vote": r"\b(?:why|explain|reason\w*|how come)\b.*\b(?:vot\w+|wagon|hammer\w*|pick\w*|on|me)\b"
    r"|\byour (?:case|evidence|reason\w*)|^(?:\w+,? )?why(?: \w+)?(?:, \w+)?$"
    r"|\bwhat (?:did|have) i do|\bwhat is the case",
    "defence": r"\b(?:for|defend|explain) yourself|\bwhere (?:were|have) you|\byour defen[cs]e"
    r"|\bwhy (?:are|were|should (?:i|we) \w+) you\b|\blast words",
    "night": r"\bwhat happened|\bwho (?:died|(?:was|got) \w+ed)\b|\bwhy did \w+ die",
    "trust": r"\bwhom? (?:\w+ ){1,4}trust|\btownreads?\b|\bwho is (?:town|clear\w*|innocent)$",
    "result": r"\bresults?\b|\bwho did \w+ (?:check|investigate|protect|save|target|block|track"
    r"|visit|shoot)|\bwhat did you (?:do|get|find|see)|\bany (?:info\w*|news|leads)",
    "role": r"\b(?:your|what|which) roles?\b|\bwhat are you$|\bwho is (?:the|our) \w+$",
    "advice": r"\b(?:what|who|whom) (?:should|do|shall|can|will|are) (?:i|we)\b|\bwhat now\b"
    r"|\b(?:the|our|a|any) plan\b|\bany (?:ideas?|suggestions?|advice)|\bhow do (?:i|we)\b"
    r"|\bhow does (?:this|it)\b|\bcan we start|\bhelp\b"
    r"|\bwhat is (?:going on|happening)|\bwhere (?:are we|do we stand)|\bcatch me up",
    "reads": r"\b(?:scum|town)?reads?\b|\bsuspects?\b|\bsuspicio\w+|\bthoughts\b|\bsus\b"
    r"|\bwho\b.*\b(?:think|trust|vot\w+|like|feel\w*|pick|want|scummy|did it|lying|else)\b"
    r"|\bwhat do you (?:\w+ )?(?:think|make|say|reckon)|\b(?:what|how) about you\b"
    r"|\bopinions?\b|\bspeak up|\bsay something|\btalk to me|\bso quiet|\bagree\b"
    r"|\b(?:got|have) anything\b|\banything to (?:add|say|share)\b",
}
_ABOUT = re.compile(
    r"(?=\b(?:about|of|on|is|trust|believe|suspect|think|read|like|vot\w+(?: for)?|why|with"
    rf"|hammer\w*|against|could|pick\w*) @?({WHO}))"
)


def spoken_to(sentence: Sentence, names: NamesInProse) -> list[int]:
    text = sentence.text
    found = _SPOKEN_TO.match(text) or _AT.search(text)
    seats = _named(found["who"], names) if found else []
    if not seats and (last := _AT_THE_END.search(text)) and len(names.in_full(text)) < 3:
        seats = _named(last["who"], names)
    return seats


def _named(words: str, names: NamesInProse) -> list[int]:
    seats = map(names.named, re.findall(WHO, words))
    return [seat for seat in seats if seat is not None and seat != names.me]


def question(
    sentence: Sentence, names: NamesInProse, words: Vocabulary, to: list[int]
) -> Query | None:
    """Its `to` is left to the caller, who knows whom the post has been speaking to."""
    text = sentence.text
    if not (sentence.asks or _REQUEST.search(text)):
        if _GREETING.search(text):
            return Query("greeting")
        if (call := _TO_A_ROLE.match(text)) and words.role(call[1]):
            return Query("role" if call[2].endswith("claim") else "power")
        return Query("aside") if _ASIDE.match(text) else None
    mentioned = [*map(names.seat, _ABOUT.findall(text)), *names.in_full(text)]
    about = next((seat for seat in mentioned if seat is not None and seat not in to), None)
    if about is not None and about == names.you and re.search(r"\b(?:about|of|is) you", text):
        about = None
    if own := re.search(r"\bare you (?:an? |the |really |actually )*([\w -]+?)(?:,|$| or )", text):
        side = re.fullmatch(f"(?:{words.scum}|{words.town}|guilty|innocent|lying)s?", own[1])
        if side or words.role(re.sub(f" ?{SEAT}", "", own[1])):
            return Query("role")
    if re.search(rf"\bwho (?:is|are|could be) (?:\w+ ){{0,2}}(?:{words.scum})s?\b", text):
        return Query("reads")
    topic = next((topic for topic, pattern in _TOPICS.items() if re.search(pattern, text)), None)
    if about is not None and topic in (None, "reads", "advice"):
        judging = topic or re.search(
            rf"\b(?:about|think|trust|believe|feel|{words.scum}|{words.town}|scummy|lying|guilty"
            rf"|innocent|truth|legit|real)|^(?:and |{SEAT},? )?{SEAT}$",
            text,
        )
        return Query("player" if judging else "unclear", about=about)
    if topic is None:
        return Query("greeting" if _GREETING.search(text) else "unclear")
    return Query(topic, about=about if topic == "vote" else None)

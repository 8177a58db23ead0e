"""What a sentence asks, of whom, and about whom."""

import re
from itertools import pairwise

from daystart.statements.classifier import LIKELY, POSSIBLE, SURE, ChatWord, Guess
from daystart.statements.kinds import YESTERDAY, Call, Opinion, Query, SecondThought
from daystart.statements.sentences import NamesInProse, Sentence
from daystart.statements.vocabulary import Vocabulary

Asked = Query | Call | SecondThought | Opinion

# The writer as a subject of their question, and not as in "Tell me who".
_ME = re.compile(r"(?<!tell )(?<!give )(?<!with )(?<!to )\bme\b|\b(?:thinks? i am|am i)\b")
_BOTH = re.compile(r"both of you|you (?:both|two)")
_REAL = re.compile(r"\b(?:the|our) (?:real|actual|dead)\b")
_OWN_ROLE = re.compile(r"\b(?:i am|i claimed|me)\b")
_MISTAKE = re.compile(r"\bmy (?:bad|mistake)\b")
_FOR_ONE = re.compile(r"(?!.*\b(?:we|us|all|guys|people|(?:any|every)(?:one|body))\b).*\byour?\b")
# Words of other games, as in "So Hackers are the wolves?"
_BORROWED = re.compile(r"wol(?:f|ves)|impost[eo]r|villager|crewmate")
_VOTING = re.compile(r"(?:vot|suspect|think|pick|push|switch|jump|on\b)")
_FOLLOWING = re.compile(r"follow|cop[yi]|sheep|parrot|echo|back(?:ed|ing)|second|agree|as$")
_PRONOUNS = ("he", "she", "him", "her", "his", "them")
_SMALL_TALK = {"greeting", "agree", "disagree", "unsure", "argued", "sorry", "upset", "thanks"}
SLIGHT = {
    *_SMALL_TALK,
    "unclear",
    "report",
    "told you",
    "doubt",
    "what if",
}  # answered only if alone
NO_READ = {"what if", "misheard", "denial"}  # "If Ann is scum...", "I never said that Ann is scum"
_WEIGHTY = {"yes", "no", "retract", "correct", "denial", "doubt", "mass claim"}  # never guessed
_ITS_PLAY = {"challenge", "switch", "defence", "absent", "shield"}
_REPLIES = {
    *_ITS_PLAY,
    "claim",
    "why checked",
    "why ask",
    "misheard",
    "agree",
    "disagree",
    "argued",
    "thanks",
}
# With nobody spoken to, the first player named answers these: "Why is Ann so quiet?"
_FOR_A_PLAYER = {*_SMALL_TALK, *_REPLIES, "reads", "voting", "role", "silent", "ally"} - NO_READ
_OF_A_HOLDER = {*_ITS_PLAY, "result", "why checked", "vote", "player", "why killed"}


def questions(
    sentence: Sentence,
    said: list[ChatWord],
    names: NamesInProse,
    words: Vocabulary,
    to: list[int],
    guess: Guess,
) -> list[Asked]:
    """What a sentence asks or answers. `to` are those whom the post has been speaking to."""
    topic, is_for_one = _topic(sentence, said, names, bool(to), guess), _is_for_one(sentence)
    if topic == "none":
        return []
    if topic in ("yes", "no", "retract", "correct"):
        return [] if sentence.asks else [SecondThought(topic)]
    if topic == "me too":
        return [Query(topic)]
    if topic == "mass claim":
        return [Call("claim", None)]
    if topic == "thanks" and not (to or any(one.seat is not None for one in said)):
        return []
    if topic in ("plea", "doubt"):
        seat = names.me if topic == "plea" else names.you
        return [] if seat is None else [Opinion(seat, topic == "doubt")]
    to, others = _players(topic, said, names, to)
    if topic == "silent" and others and not is_for_one:
        to = []
    # In "Why did you believe Ann?", the "you" is whoever spoke last, if anybody did.
    is_for_another = is_for_one and names.you is not None and said[0].seat is None
    meant_for = _with_company(to or others[: topic in _FOR_A_PLAYER and not is_for_another], said)
    asked: list[int | None] = [*filter(names.is_alive, meant_for)]
    if meant_for and not asked:
        return _of_the_dead(topic, meant_for[0], is_asked=bool(to) and sentence.asks)
    if topic in _OF_A_HOLDER and not (others or _OWN_ROLE.search(sentence.text)):
        # "If you're the Doctor" is said to whoever has claimed that, and "the Cop" is that player.
        holders = _holders(sentence, said, names, words, to)
        is_put = is_for_one and not to and all(map(names.is_alive, holders))
        asked, others = ([*holders], []) if is_put else (asked, holders)
    others = [*dict.fromkeys(seat for seat in others if seat not in asked)]
    about = next(iter(others), names.me if _ME.search(sentence.text) else None)
    if topic == "defence" and len(said) == 1 and names.latest not in asked:
        about = names.latest  # "You voted for Ann. Explain."
    is_reply = topic in _REPLIES or (topic in ("vote", "unsure") and about is None)
    you = names.you if names.you is not None and names.is_alive(names.you) else None
    asked = asked or [you if is_for_one or is_reply else None]
    # "I never accused Ann", or "I was defending you", takes back what was read of them.
    if topic == "denial":
        asides = [Query("aside", about=seat) for seat in others or to[:is_for_one]]
        is_of_a_claim = re.search(r" (?:said|say) i ", sentence.text) and _roles_in(said, words)
        regret = [SecondThought("retract")] if asides or is_of_a_claim else []
        return [*regret, *asides, Query("misheard", asked[0], about)]
    if topic == "claim":
        return [Call("claim", seat) for seat in asked if seat is not None]
    abouts = others[:2] if topic in ("player", "reads") and others else [about]  # "Ann or Bob?"
    term = _term(topic, said, words)
    return [Query(topic, seat, one, term) for seat in asked for one in abouts]


def _players(
    topic: str, said: list[ChatWord], names: NamesInProse, to: list[int]
) -> tuple[list[int], list[int]]:
    """Those whom a sentence is put to, and the others of whom it speaks."""
    # "Why is Ann voting Bob?" is for Ann to answer.
    doers = (one.seat for one, verb in pairwise(said) if _VOTING.match(verb.text))
    voter = next((n for n in doers if n not in (None, names.me)), None)
    to = to or ([voter] if topic == "vote" and voter is not None else [])
    # "Why follow Ann?" asks about the vote, and not about Ann.
    led = {one.seat for verb, one in pairwise(said) if _FOLLOWING.match(verb.text)}
    meant = [one.seat for one in said if topic not in ("vote", "challenge") or one.seat not in led]
    meant += [names.latest for one in said if one.text in _PRONOUNS]
    return to, [seat for seat in meant if seat is not None and seat not in (*to, names.me)]


def _with_company(seats: list[int], said: list[ChatWord]) -> list[int]:
    """In "Ann and Bob stayed off it", what is put to Ann is put to Bob."""
    joined = zip(said, said[1:], said[2:], strict=False)
    pairs = [(a.seat, b.seat) for a, word, b in joined if word.text == "and"]
    more = [seat for pair in pairs if not set(seats).isdisjoint(pair) for seat in pair]
    return [*dict.fromkeys([*seats, *(seat for seat in more if seat is not None)])]


def _holders(
    sentence: Sentence, said: list[ChatWord], names: NamesInProse, words: Vocabulary, to: list[int]
) -> list[int]:
    """Who has claimed or flipped the role that is named. "You two" both claim the same one."""
    every = names.speaker.holders
    if named := _roles_in(said, words)[:1] if every else []:
        seats = [seat for role, seat in every if role in named]
        if _BOTH.search(sentence.text) and len(living := [*filter(names.is_alive, seats)]) == 2:
            return living
        dead = [seat for seat in seats if not names.is_alive(seat) and _REAL.search(sentence.text)]
        return (dead or [seat for seat in seats if seat in to] or seats)[-1:]
    claims = [one for one in every if names.is_alive(one[1]) and _BOTH.search(sentence.text)]
    held = [role for role, _ in claims]
    return [seat for role, seat in claims if held.count(role) == 2][:2]


def _term(topic: str, said: list[ChatWord], words: Vocabulary) -> str:
    """The role that a question wants explained, or else its words. Of a vote, the day."""
    text = " ".join(one.text for one in said if one.seat is None)
    if topic not in ("term", "has role", "unclear"):
        return YESTERDAY if topic in (*_ITS_PLAY, "vote") and YESTERDAY in text else ""
    roles = [] if topic == "term" and _BORROWED.search(text) else _roles_in(said, words)
    if roles[:1] == ["Seer"] and "Seer" not in words.setup.roles:
        roles = [*filter(None, [words.role("cop")])]  # as players of Werewolf call it
    return roles[0] if roles else "" if topic == "unclear" else text[:120]


def _topic(
    sentence: Sentence, said: list[ChatWord], names: NamesInProse, to: bool, guess: Guess
) -> str:
    """The classifier's guess, put right by the state of the talk. `to`: a player is spoken to."""
    topic, named = guess.label, [one.seat for one in said if one.seat is not None]
    least = SURE if topic == "none" else LIKELY if topic in _WEIGHTY else POSSIBLE
    if guess.chance < least:
        # Whoever is told something about themselves has an answer, if only where they stand.
        is_put = to or (names.you is not None and "why " in sentence.text)
        is_put = is_put and len(said) > 4 and _is_for_one(sentence)
        topic = "challenge" if is_put else "unclear" if sentence.asks and said[2:] else "none"
    if topic in ("sorry", "retract") and named and _MISTAKE.search(sentence.text):
        # "Sorry Ann, my bad" takes a read back, unless it is too late for Ann.
        topic = "retract" if names.is_alive(named[0]) else "sorry"
    if topic == "challenge" and names.speaker.is_asked and not _is_for_one(sentence):
        topic = "argued"  # the bot has asked for this
    if topic == "term" and to and len(said) == 1:
        topic = "defence"  # "Explain."
    if topic == "term" and to and re.search(r"\byou are (?:the|an?) ", sentence.text):
        topic = "role"
    if topic == "hiding" and names.speaker.private and not sentence.asks:
        topic = "challenge"  # "Don't follow my votes" asks for no advice
    return topic


def _of_the_dead(topic: str, seat: int, *, is_asked: bool) -> list[Asked]:
    """They cannot answer, so the living say what they can."""
    if topic in _SMALL_TALK:
        return [Query(topic)] if topic in ("sorry", "upset") else []
    is_on_record = topic in ("vote", "voting", "reads", "result", "switch", "absent", "shield")
    gone = [Query("challenge" if is_asked else "remark", seat)] * (is_asked or not is_on_record)
    return [*gone, *[Query("record", about=seat)] * is_on_record]


def _is_for_one(sentence: Sentence) -> bool:
    return bool(_FOR_ONE.match(sentence.text))


def _roles_in(said: list[ChatWord], words: Vocabulary) -> list[str]:
    """The setup's own first, and of those the one with the longest name."""
    rest = [one.text for one in said if one.seat is None][:20]
    phrases = (" ".join(rest[n : n + size]) for size in (3, 2, 1) for n in range(len(rest)))
    roles = filter(None, (words.role(phrase) for phrase in phrases if len(phrase) > 1))
    return sorted(roles, key=lambda role: role not in words.setup.roles)

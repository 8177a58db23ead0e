"""Who is spoken to, and what they are asked."""

import re
from itertools import pairwise

from daystart.statements.classifier import LIKELY, POSSIBLE, ChatWord, Guess
from daystart.statements.kinds import Call, Opinion, Query, SecondThought
from daystart.statements.sentences import WHO, NamesInProse, Sentence
from daystart.statements.vocabulary import Vocabulary

_OPENING = {"HELLO", "YES", "NO", "GOOD", "BYE", "so", "wait", "then", "look"}
# After a name, these make it the subject of its sentence, unless "you" comes next.
_PREDICATE = {"SEEMS", "SAYS", "GONE", "DEAD", "SCUM", "SHADY", "ODD", "TOWN", "ROLE", "BOT"}
_PREDICATE |= {"SHOULD", "MAY", "NOT", "has", "had", "does", "did", "got", "for", "or", "too"}
_AM_I = re.compile(r"\bthinks? i am\b")
_MISTAKE = re.compile(r"\bmy (?:bad|mistake)\b")
# Words of other games, as in "So Hackers are the wolves?"
_BORROWED = re.compile(r"(?:were)?wol(?:f|ves)|impost[eo]rs?|villagers?|crewmate|tasks")
_VERB = re.compile(r"\w{2,}(?:ed|ing|[^siu]s)")
_AT = re.compile(rf"(?<!on )(?<!of )(?<!about )(?<!vote )@(?P<who>{WHO})(?! (?:is|was|seems)\b)")
_SMALL_TALK = {"greeting", "agree", "disagree", "unsure", "argued", "sorry", "upset"}
SLIGHT = {*_SMALL_TALK, "unclear", "report", "told you", "doubt"}  # answered only if alone
NO_READ = {"what if", "misheard", "denial"}  # "If Ann is scum...", "I never said that Ann is scum"
_WEIGHTY = {"yes", "no", "retract", "correct", "doubt", "mass claim"}  # never read on a guess
_REPLIES = {"claim", "challenge", "switch", "defence", "misheard", "agree", "disagree", "argued"}
# With nobody spoken to, the first player named answers these: "Why is Ann so quiet?"
_FOR_A_PLAYER = {*_SMALL_TALK, *_REPLIES, "reads", "voting", "role", "silent", "ally"} - NO_READ
GAME_TALK = {"OUT", "VOTED", "SCUM", "SHADY", "ODD", "TOWN", "SUSPECT", "TRUST", "claim", "case"}
_VOTING = {"OUT", "VOTED", "SUSPECT", "THINK", "on"}


def spoken_to(sentence: Sentence, said: list[ChatWord], names: NamesInProse) -> list[int]:
    """Those named with an @, at the start of a clause but not as its subject, or after the last."""
    shape = "".join(map(_letter, said))
    # Up to four names after the openers, and then a stop, "you", "can you" or no verb.
    runs = re.finditer(
        r"(?:^|(?<=,)|(?<=h)(?=P$))[o&]*(P(?:[,&]?P){0,3}?)(?:$|,(?!P(?:[,&y]|$))|v?y|[_o])", shape
    )
    found = [[t.word for t in said[run.start(1) : run.end(1)] if t.kind == "P"] for run in runs]
    found += [[at["who"]] for at in _AT.finditer(sentence.text)]
    seats = ([n for n in map(names.named, words) if n not in (None, names.me)] for words in found)
    return [seat for seat in next(filter(None, seats), []) if seat is not None]


def _letter(token: ChatWord) -> str:
    """A name, a comma, "and", an opening word, a verb, "you", "him", or any other word."""
    if token.kind in ("P", ",", "and"):
        return token.kind.replace("and", "&")
    if {token.kind, token.word} & _OPENING:
        return "o"
    if token.kind in ("you", "your", "i", "WE", "him", "her", "them"):
        return "h" if token.kind in ("him", "her", "them") else "y"
    return "v" if token.kind in _PREDICATE or _VERB.fullmatch(token.word) else "_"


def questions(
    sentence: Sentence,
    said: list[ChatWord],
    names: NamesInProse,
    words: Vocabulary,
    to: list[int],
    guess: Guess,
) -> list[Query | Call | SecondThought | Opinion]:
    """What a sentence asks or answers. `to` are those whom the post has been speaking to."""
    topic, kinds = _topic(sentence, said, names, bool(to), guess), {token.kind for token in said}
    if topic == "none":
        return []
    if topic in ("yes", "no", "retract", "correct"):
        return [] if sentence.asks else [SecondThought(topic)]
    if topic == "mass claim":
        return [Call("claim", None)]
    if topic in ("plea", "doubt"):
        seat = names.me if topic == "plea" else names.you
        return [] if seat is None else [Opinion(seat, topic == "doubt")]
    # "Why is Ann voting Bob?" is for Ann to answer.
    doers = (t.word for t, verb in pairwise(said) if t.kind == "P" and verb.kind in _VOTING)
    voter = names.named(next(doers, "")) if topic == "vote" else None
    to = to if voter is None or voter == names.me else [voter]
    meant = [t.word for t in said if t.kind in ("P", "me", "he", "she", "him", "her", "them")]
    meant += ["me"] * bool(_AM_I.search(sentence.text))
    named = [seat for seat in map(names.seat, meant) if seat is not None and seat not in to]
    others = [seat for seat in named if seat != names.me]
    meant_for = to or others[: topic in _FOR_A_PLAYER]
    living = [*filter(names.is_alive, meant_for)]
    if meant_for and not living and topic in ("vote", "voting", "reads", "result"):
        # The dead cannot answer.
        return [Query(kind, about=meant_for[0]) for kind in ("alive", "record")[not to :]]
    asked: list[int | None] = [*living]
    about = next((seat for seat in others + named if seat not in asked), None)
    if topic == "defence" and len(said) == 1 and names.latest not in asked:
        about = names.latest  # "You voted for Ann. Explain."
    is_reply = topic in _REPLIES or (topic in ("vote", "unsure") and about is None)
    you = names.you if names.you is not None and names.is_alive(names.you) else None
    asked = asked or [you if _is_for_one(kinds) or is_reply else None]
    # "I never accused Ann", or "I was defending you", takes back what was read of them.
    if topic == "denial":
        asides = [Query("aside", about=seat) for seat in others or to[: "you" in kinds]]
        is_of_a_claim = "ROLE" in kinds and re.search(r" (?:said|say) i ", sentence.text)
        regret = [SecondThought("retract")] if asides or is_of_a_claim else []
        return [*regret, *asides, Query("misheard", asked[0], about)]
    if topic == "claim":
        return [Call("claim", seat) for seat in asked if seat is not None]
    term = _term(said, words) if topic in ("term", "has role", "unclear") else ""
    term = "" if topic == "unclear" and "ROLE" not in kinds else term
    return [Query(topic, seat, about, term) for seat in asked]


def _topic(
    sentence: Sentence, said: list[ChatWord], names: NamesInProse, to: bool, guess: Guess
) -> str:
    """The classifier's guess, put right by the state of the talk. `to`: a player is spoken to."""
    topic, kinds = guess.label, {token.kind for token in said}
    is_for_one = _is_for_one(kinds)
    is_wild = guess.score < (LIKELY if topic in _WEIGHTY else POSSIBLE)
    if topic == "none" or (is_wild and (topic in _WEIGHTY or is_for_one or not sentence.asks)):
        # Whoever is told something about themselves has an answer, if only where they stand.
        is_put = to and len(said) > (4 if kinds & GAME_TALK else 5 if is_for_one else 7)
        topic = "challenge" if is_put else "unclear" if sentence.asks and said[2:] else "none"
    if topic in ("sorry", "retract") and "P" in kinds and _MISTAKE.search(sentence.text):
        # "Sorry Ann, my bad" takes a read back, unless it is too late for Ann.
        seat = names.named(next(token.word for token in said if token.kind == "P"))
        topic = "retract" if seat is not None and names.is_alive(seat) else "sorry"
    if topic in ("challenge", "vote") and "ROLE" in kinds and is_for_one and "OUT" not in kinds:
        topic = "defence"  # of the role that they have claimed
    if topic == "challenge" and names.speaker.is_asked and names.you == names.speaker.facing:
        topic = "argued"  # the bot has asked for this
    if topic == "term" and to and len(said) == 1:
        topic = "defence"  # "Explain."
    if topic == "hiding" and names.speaker.private and not sentence.asks:
        topic = "challenge"  # "Don't follow my votes" asks for no advice
    return topic


def _is_for_one(kinds: set[str]) -> bool:
    return kinds.isdisjoint({"WE", "anyone"}) and not kinds.isdisjoint({"you", "your"})


def _term(said: list[ChatWord], words: Vocabulary) -> str:
    """The role or the word that a question wants explained."""
    if borrowed := [token.word for token in said if _BORROWED.fullmatch(token.word)]:
        return borrowed[0]
    plain = ("ASK", "SEEMS", "THE", "HELLO", "WE", "GOOD", "MAY", "NOT", "P", ",")
    rest = [t.word for t in said if t.kind not in (*plain, t.word) and t.word[:4] != "mean"][-6:]
    phrases = (" ".join(rest[n : n + size]) for size in (3, 2, 1) for n in range(len(rest)))
    roles = [*filter(None, map(words.role, phrases))]
    return min(roles, key=lambda role: role not in words.setup.roles, default=" ".join(rest)[:60])

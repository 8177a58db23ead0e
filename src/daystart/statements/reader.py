"""Reads one post into its statements."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from daystart.counting.roster import Roster
from daystart.statements import claims, plans, questions
from daystart.statements.classifier import LIKELY, POSSIBLE, SURE, ChatWord, Guess, classify
from daystart.statements.kinds import (
    Call,
    Opinion,
    Query,
    ResultClaim,
    RoleClaim,
    SecondThought,
    Statement,
)
from daystart.statements.results import Results
from daystart.statements.sentences import NamesInProse, Sentence, Speaker, own_sentences
from daystart.statements.vocabulary import Vocabulary

MOST_STATEMENTS = 12
_REASON = re.compile(
    r"\b(?:because|cause|cuz|bc|since|quiet|silent|keeps|\w{3,}ed|for \w+ing)\b|#\d"
)
_ASSENT = ("ok", "okay", "yeah", "yes", "sure", "fine")
_LEAST_READ = 0.65  # in real chat, a read of a lower chance is wrong as often as right
_MOST_ACCUSED = 2
_WORDS_OF_A_POINT = 7  # a longer sentence is taken to make one
# Words that put a reading right must work every time, so they are not left to the classifier.
_CERTAIN = {
    "denial": re.compile(
        r"\bi (?:(?:was not|am not|did not|never) (?:accus|said|say|call)|was defending)"
    ),
    "correct": re.compile(
        r"^(?:\w+,? ){0,3}(?<!was )(?<!am )i meant\b(?! (?:it|that|every \w+)$| wh| how)"
    ),
    "retract": re.compile(
        r"^(?:(?:lol|ok|oh|wait|haha|whoa|guys),? )?"
        r"(?:jk|nvm|never ?mind|just kidding|i was (?:just |only )?(?:joking|kidding|trolling))\b"
    ),
    "yes": re.compile(r"^(?:i am )?not (?:jk|kidding|joking)\b"),
}


def read_statements(
    html: str, speaker: Speaker, roster: Roster, words: Vocabulary
) -> list[Statement]:
    """A claim to a role comes first, and the rest as they were written."""
    post = _Post([*own_sentences(html, roster)], NamesInProse(roster, speaker), words)
    return post.read()[:MOST_STATEMENTS]


class _Post:
    def __init__(self, written: list[Sentence], names: NamesInProse, words: Vocabulary) -> None:
        self.names, self.words, self.speaker = names, words, names.speaker
        pairs = pairwise([*written, Sentence("", False)])
        meant = [one for one, after in pairs if not claims.JOKE.match(after.text)]
        # A "jk" that has cancelled a sentence of this post takes back no earlier one.
        self.is_undone = len(meant) < len(written)
        self.meant = [part for one in meant for part in _parts(one)]
        self.longest = max((len(one.text.split()) for one in self.meant), default=0)
        self.argued = self.longest > _WORDS_OF_A_POINT or any(
            _REASON.search(one.text) for one in self.meant
        )
        self.addressed: list[int] = []
        self.named: dict[int, float] = {}  # each with the chance that the post has a read of them
        # Small talk, or a sentence that was only guessed at. It is answered if nothing else is.
        self.slight: list[Statement] = []

    def read(self) -> list[Statement]:
        role = claims.role_claim(self.meant, self.names, self.words, self.speaker.claimed)
        held = role.role if role else self.speaker.claimed
        results = Results(self.names, self.words, held, fresh=bool(role))
        found: list[Statement] = [role] if role else []
        for sentence in self.meant:
            found += self._sentence(sentence, results)
        found = _without_repeats(found, self.speaker.seat) or self.slight
        return found + self._to_be_heard(found)

    def _sentence(self, sentence: Sentence, results: Results) -> list[Statement]:
        names, (topic, split) = self.names, classify(sentence, self.names, self.words)
        is_chatty = (
            topic.label in (*questions.SLIGHT, "advice", "misheard") and topic.label != "what if"
        )
        if (is_chatty or topic.chance < POSSIBLE) and (question := sentence.closing_question):
            asks = classify(question, names, self.words)[0]
            topic = asks if asks.chance >= LIKELY and asks.label != "none" else topic
        certain = (Guess(n, 1) for n, words in _CERTAIN.items() if words.search(sentence.text))
        topic = next(certain, topic)
        named = [(word, word.seat) for word in split if word.seat not in (None, names.me)]
        to = [seat for word, seat in named if word.is_spoken_to and seat is not None]
        others = [seat for word, seat in named if seat not in to and seat is not None]
        if to:
            self.addressed, names.you = to, to[0]
        elif others and split[0].seat is not None and not (self.named or self.addressed):
            names.you = others[0]  # "Ann has nine lives. Who did you check?"
        reads = [*self._reads(sentence, split, topic)]
        asked = self._asked(sentence, split, topic, {one.target for one in reads})
        told = [*results.read(sentence), *reads]
        said: list[Statement] = [*told, *asked]
        planned = [*plans.plans(sentence, names, self.words, said)] if self.speaker.private else []
        self.named |= {seat: word.stance.chance for word, seat in named if seat is not None}
        subjects = [*(one.target for one in told if one.target not in to), *others]
        subjects.sort(key=lambda seat: Call("unvote", seat) in reads)  # "Not Ann, Bob. Kill him"
        names.latest = subjects[0] if subjects else names.latest
        is_a_sigh = topic.label == "advice" and not sentence.asks  # "I'm so confused"
        if topic.chance < LIKELY or is_a_sigh or topic.label in (*questions.SLIGHT, "none"):
            is_unclear = any(isinstance(one, Query) and one.topic == "unclear" for one in asked)
            self.slight = (self.slight or asked) if is_unclear else (asked or self.slight)
            said = [*told]
        # "Are you killing Ann, or am I?" asks for more than a word on Ann.
        also = [one for one in said if isinstance(one, Query) and one.topic in plans.BESIDE_A_PLAN]
        return [*planned, *also] if planned else said

    def _asked(
        self, sentence: Sentence, split: list[ChatWord], topic: Guess, judged: set[int | None]
    ) -> list[Statement]:
        """What wants an answer, beyond what the sentence has said of the `judged`."""
        has_a_name = self.named or any(word.seat is not None for word in split)
        if topic.label == "doubt" and has_a_name and not self.addressed:
            return []  # beside a name, "that's sus" is not said of the last speaker
        return [
            one
            for one in questions.questions(
                sentence, split, self.names, self.words, self.addressed, topic
            )
            if not (isinstance(one, Opinion) and one.target in judged)
            if not (isinstance(one, SecondThought) and self.is_undone)
        ]

    def _reads(
        self, sentence: Sentence, split: list[ChatWord], topic: Guess
    ) -> Iterator[Opinion | Call]:
        """The likeliest thing that the sentence makes of each player."""
        speaker = self.speaker
        if topic.label in questions.NO_READ and topic.chance >= LIKELY:
            return
        # A name alone is a pick among partners or in answer to a bot, and "Ok, Ann" among partners.
        is_bare = len(split) == 1 or (len(split) == 2 and split[0].text in _ASSENT)
        is_reply = speaker.facing is not None and len(split) == 1 and not sentence.asks
        least = LIKELY if speaker.private else _LEAST_READ
        best: dict[int, Guess] = {}
        for word in split:
            seat, guess = self.names.meant(word.text, word.seat), word.stance
            if is_bare:
                guess = Guess("suspect", (speaker.private or is_reply) and word.seat is not None)
            if seat is not None and seat != self.names.me and self.names.is_alive(seat):
                best[seat] = max(best.get(seat, guess), guess, key=lambda one: one.chance)
        for seat, (stance, chance) in best.items():
            if chance < least:
                continue
            if speaker.private and stance == "suspect" and not self.words.has_blame(sentence.text):
                stance = "wagon"  # among partners, "Ann then" picks the victim
            is_guessed = chance < SURE and not speaker.private
            if stance in ("wagon", "unvote") and not is_guessed:
                yield Call("wagon" if stance == "wagon" else "unvote", seat)
            else:
                yield Opinion(seat, stance in ("suspect", "wagon"), self.argued, is_guessed)

    def _to_be_heard(self, found: list[Statement]) -> list[Statement]:
        """What gets a post its answer where the sentences alone would not."""
        speaker, addressed = self.speaker, self.addressed
        is_reply = speaker.is_asked and addressed in ([], [speaker.facing])
        if not found and (is_reply or speaker.private) and self.longest > 3:
            return [Query("argued", next(iter(addressed), speaker.facing))]
        if all(isinstance(one, SecondThought) for one in found):
            # What may have been a point about a player still deserves a word.
            named = sorted(self.named, key=lambda n: (not self.names.is_alive(n), -self.named[n]))
            is_point = max(self.named.values(), default=0) >= POSSIBLE and self.longest > 2
            is_point |= len(named) > 1 and self.longest > _WORDS_OF_A_POINT
            is_point &= not (found or speaker.private)
            if is_point and named[0] in addressed and self.names.is_alive(named[0]):
                return [Query("challenge", named[0], next(iter(named[1:]), None))]
            return [Query("remark" if is_point else "aside", about=seat) for seat in named[:1]]
        if any(isinstance(one, Query) for one in found):
            return []
        # Whoever is spoken to is the first to answer.
        reads = [one for one in found if isinstance(one, Opinion | Call | ResultClaim)]
        for seat in addressed[:1]:
            own = [one for one in reads if one.target == seat]
            if not own or (isinstance(own[0], Opinion) and own[0].guessed and own[0].suspects):
                return [Query("challenge" if own else "aside", seat)]
        return []


def _parts(sentence: Sentence) -> list[Sentence]:
    """A closing question stands alone after another, or after "I meant Ann"."""
    question = sentence.closing_question
    if question is None:
        return [sentence]
    opening = sentence.text.removesuffix(question.text).rstrip(", ")
    if sentence.asks and question.text.startswith("and "):
        return [Sentence(opening, True), question]
    if any(words.search(sentence.text) for words in _CERTAIN.values()):
        return [Sentence(opening, False), question]
    return [sentence]


def _without_repeats(found: list[Statement], me: int) -> list[Statement]:
    checked = {one.target for one in found if isinstance(one, ResultClaim)}
    checked |= {me} if any(isinstance(one, RoleClaim) for one in found) else set()
    # Of two reads on a player the later stands, as a vote does after the words before it.
    reads = {one.target: one for one in found if isinstance(one, Opinion)}
    # "It's one of Ann, Bob and Cy" is a list of candidates, and no case against each.
    is_a_list = sum(one.suspects for one in reads.values()) > _MOST_ACCUSED
    return [
        replace(one, guessed=True) if is_a_list and isinstance(one, Opinion) else one
        for one in dict.fromkeys(found)
        if not isinstance(one, Opinion) or (one.target not in checked and one == reads[one.target])
    ]

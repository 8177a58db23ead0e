"""Reads one post into its statements."""

import re
from collections.abc import Iterator
from itertools import pairwise

from daystart.counting.roster import Roster
from daystart.statements import claims, plans, questions
from daystart.statements.classifier import (
    LIKELY,
    SURE,
    ChatWord,
    Guess,
    best_label,
    mentions,
    tokens,
    topic_features,
)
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
_WORDS_OF_A_POINT = 7  # a longer sentence is taken to make one
# Words that put a reading right must work every time, so they are not left to the classifier.
_CERTAIN = {
    "denial": re.compile(
        r"\bi (?:(?:was not|am not|did not|never) (?:accus|said|say|call)|was defending)"
    ),
    "correct": re.compile(r"^(?:\w+,? ){0,3}i meant\b(?! (?:it|that|what i said|every \w+)$)"),
    "retract": re.compile(r"^(?:(?:lol|ok|oh|wait|haha),? )?(?:jk|nvm|never ?mind|just kidding)\b"),
    "yes": re.compile(r"^(?:i am )?not (?:jk|kidding|joking)\b"),
}
_GUESS = re.compile(r"\b(?:maybe|perhaps|prob|prolly|def|obv|still)")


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
        self.meant = [one for one, after in pairs if not claims.JOKE.match(after.text)]
        # A "jk" that has cancelled a sentence of this post takes back no earlier one.
        self.is_undone = len(self.meant) < len(written)
        self.longest = max((len(one.text.split()) for one in self.meant), default=0)
        self.argued = self.longest > _WORDS_OF_A_POINT or any(
            _REASON.search(one.text) for one in self.meant
        )
        self.addressed: list[int] = []
        self.named: list[int] = []
        self.kinds: set[str] = set()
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
        names, split = self.names, tokens(sentence, self.names, self.words)
        if to := questions.spoken_to(sentence, split, names):
            self.addressed, names.you = to, to[0]
        certain = (Guess(n, SURE) for n, words in _CERTAIN.items() if words.search(sentence.text))
        topic = next(certain, None) or best_label("topic", topic_features(sentence, split))
        told = [*results.read(sentence), *self._reads(sentence, split, topic, to)]
        asked = self._asked(sentence, split, topic, {one.target for one in told})
        said: list[Statement] = [*told, *asked]
        planned = [*plans.plans(sentence, names, self.words, said)] if self.speaker.private else []
        seats = [n for t in split if t.kind == "P" for n in names.seats(t.word) if n != names.me]
        if seats and split[0].kind == "P" and not (self.named or self.addressed or told):
            names.you = seats[0]  # "Ann has nine lives. Who did you check?"
        self.named += seats
        self.kinds |= {token.kind for token in split}
        if topic.score < LIKELY or topic.label in (*questions.SLIGHT, "none"):
            is_unclear = any(isinstance(one, Query) and one.topic == "unclear" for one in asked)
            self.slight = (self.slight or asked) if is_unclear else (asked or self.slight)
            said = [*told]
        # "Are you killing Ann, or am I?" asks for more than a word on Ann.
        also = [one for one in said if isinstance(one, Query) and one.topic == "kill rules"]
        return [*planned, *also] if planned else said

    def _asked(
        self, sentence: Sentence, split: list[ChatWord], topic: Guess, judged: set[int | None]
    ) -> list[Statement]:
        """What wants an answer, beyond what the sentence has said of the `judged`."""
        has_a_name = self.named or any(token.kind == "P" for token in split)
        if topic.label == "doubt" and has_a_name and not self.addressed:
            return []  # beside a name, "that's sus" is not said of the last speaker
        asks = sentence.asks or any(token.kind == "ASK" for token in split)
        return [
            one
            for one in questions.questions(
                sentence, split, self.names, self.words, self.addressed, topic
            )
            if not (isinstance(one, Opinion) and one.target in judged)
            if not (isinstance(one, Query) and judged - {self.names.me} and not asks)
            if not (isinstance(one, SecondThought) and self.is_undone)
        ]

    def _reads(
        self, sentence: Sentence, split: list[ChatWord], topic: Guess, to: list[int]
    ) -> Iterator[Opinion | Call]:
        """The first thing that the sentence makes of each player."""
        judged: set[int | None] = {None}
        kinds, private = [token.kind for token in split], self.speaker.private
        has_topic = (
            topic.label not in ("none", "correct", "retract", "yes") and topic.score >= LIKELY
        )
        is_tangled = len(kinds) > 5 and bool(to or kinds.count("P") > 1)
        # A name alone is a guess where it answers a bot, or is called one.
        is_reply = self.speaker.facing is not None and not sentence.asks
        is_guess = kinds == ["P"] and (private or is_reply or _GUESS.search(sentence.text))
        for group, features in mentions(sentence, split):
            stance, score = ("suspect", SURE) if is_guess else best_label("stance", features)
            if private and stance == "suspect" and {"SCUM", "SHADY", "ODD"}.isdisjoint(kinds):
                stance = "wagon"  # among partners, "Ann then" picks the victim
            for seat in [self.names.seat(word) for word in group]:
                # Where a sentence could well mean something else, its read must be plainer.
                is_doubtful = score < SURE and (has_topic or (is_tangled and seat in to))
                is_doubtful |= score < LIKELY and is_tangled
                is_own = seat == self.names.me and stance in ("suspect", "wagon")
                is_supposed = has_topic and topic.label in questions.NO_READ
                if stance == "none" or seat in judged or is_doubtful or is_own or is_supposed:
                    continue
                judged.add(seat)
                is_guessed = not private and (len(group) > 3 or (score < SURE and len(kinds) > 5))
                if stance in ("wagon", "unvote") and not (is_guessed and seat is not None):
                    yield Call("wagon" if stance == "wagon" else "unvote", seat)
                elif seat is not None:
                    yield Opinion(seat, stance in ("suspect", "wagon"), self.argued, is_guessed)

    def _to_be_heard(self, found: list[Statement]) -> list[Statement]:
        """What gets a post its answer where the sentences alone would not."""
        speaker, addressed = self.speaker, self.addressed
        if not found and (speaker.is_asked or speaker.private) and self.longest > 3:
            return [Query("argued", next(iter(addressed), speaker.facing))]
        if all(isinstance(one, SecondThought) for one in found):
            # A point about a player's game that was not understood still deserves a word.
            is_long = self.named[1:] or self.longest > _WORDS_OF_A_POINT
            is_point = (is_long or self.kinds & questions.GAME_TALK) and not speaker.private
            named = sorted(self.named, key=lambda n: (not self.names.is_alive(n), n in addressed))
            topic = "remark" if is_point and not found else "aside"
            return [Query(topic, about=seat) for seat in named[:1]]
        if any(isinstance(one, Query) for one in found):
            return []
        # Whoever is spoken to is the first to answer.
        concerned = {one.target for one in found if isinstance(one, Opinion | Call | ResultClaim)}
        return [Query("aside", seat) for seat in addressed[:1] if seat not in concerned]


def _without_repeats(found: list[Statement], me: int) -> list[Statement]:
    checked = {one.target for one in found if isinstance(one, ResultClaim)}
    checked |= {me} if any(isinstance(one, RoleClaim) for one in found) else set()
    # Of two reads on a player the later stands, as a vote does after the words before it.
    reads = {one.target: one for one in found if isinstance(one, Opinion)}
    return [
        one
        for one in dict.fromkeys(found)
        if not isinstance(one, Opinion) or (one.target not in checked and one == reads[one.target])
    ]

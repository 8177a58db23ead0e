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
_GUESS = re.compile(r"\b(?:maybe|perhaps|prob|prolly|def|obv|still)")


def read_statements(
    html: str, speaker: Speaker, roster: Roster, words: Vocabulary
) -> list[Statement]:
    """A claim to a role comes first, and the rest as they were written."""
    written = [*own_sentences(html, roster), Sentence("", False)]
    meant = [one for one, after in pairwise(written) if not claims.JOKE.match(after.text)]
    # A "jk" that has cancelled a sentence of this post takes back no earlier one.
    is_undone = len(meant) < len(written) - 1
    names = NamesInProse(roster, speaker)
    role = claims.role_claim(meant, names, words, speaker.claimed)
    found: list[Statement] = [role] if role else []
    results = Results(names, words, role.role if role else speaker.claimed, fresh=bool(role))
    text = " ".join(one.text for one in meant)
    longest = max((len(one.text.split()) for one in meant), default=0)
    argued = longest > _WORDS_OF_A_POINT or bool(_REASON.search(text))
    addressed, named, heard, slight = list[int](), list[int](), set[str](), list[Statement]()
    for sentence in meant:
        split = tokens(sentence, names, words)
        if to := questions.spoken_to(sentence, split, names):
            addressed, names.you = to, to[0]
        topic = best_label("topic", topic_features(sentence, split))
        told = [*results.read(sentence), *_reads(sentence, split, names, topic, to, argued)]
        said, asked = list[Statement](told), list[Statement]()
        judged = {one.target for one in told}
        asks = sentence.asks or any(token.kind == "ASK" for token in split)
        for one in questions.questions(sentence, split, names, words, addressed, topic):
            # After a name, "that's sus" is about that player, and not about the last speaker.
            is_said = isinstance(one, Opinion) and one.target in judged
            is_said |= topic.label == "doubt" and bool(named and not addressed)
            is_said |= isinstance(one, Query) and bool(judged - {names.me}) and not asks
            if not (is_said or (is_undone and isinstance(one, SecondThought))):
                asked.append(one)
        if topic.score >= LIKELY and topic.label not in (*questions.SLIGHT, "none"):
            said += asked
        elif asked and not (slight and getattr(asked[0], "topic", "") == "unclear"):
            slight = asked
        found += (
            speaker.private and [*plans.plans(sentence, names, words, [*said, *asked])]
        ) or said
        seats = [n for t in split if t.kind == "P" for n in names.seats(t.word) if n != names.me]
        if seats and not (named or addressed or told) and split[0].kind == "P":
            names.you = seats[0]  # "Ann has nine lives. Who did you check?"
        named += seats
        heard |= {token.kind for token in split}
    # Small talk, and a sentence that was only guessed at, are answered in a post with nothing else.
    found = _without_repeats(found, speaker.seat) or slight
    if not found and (speaker.is_asked or speaker.private) and longest > 3:
        found.append(Query("argued", next(iter(addressed), speaker.facing)))
    elif all(isinstance(one, SecondThought) for one in found):
        # A point about a player's game that was not understood still deserves a word.
        is_point = (
            heard & questions.GAME_TALK or named[1:] or longest > _WORDS_OF_A_POINT
        ) and not (found or speaker.private)
        named.sort(key=lambda seat: (not names.is_alive(seat), seat in addressed))
        found += [Query("remark" if is_point else "aside", about=seat) for seat in named[:1]]
    elif not any(isinstance(one, Query) for one in found):
        # Whoever is spoken to is the first to answer.
        concerned = {getattr(one, "target", None) for one in found}
        found += [Query("aside", seat) for seat in addressed[:1] if seat not in concerned]
    return found[:MOST_STATEMENTS]


def _reads(
    sentence: Sentence,
    split: list[ChatWord],
    names: NamesInProse,
    topic: Guess,
    to: list[int],
    argued: bool,
) -> Iterator[Opinion | Call]:
    """The first thing that the sentence makes of each player."""
    judged: set[int | None] = {None}
    kinds, private = [token.kind for token in split], names.speaker.private
    is_crowded = kinds.count("P") > 1
    # A name alone is a guess where it answers a bot, or is called one.
    is_guess = _GUESS.search(sentence.text) or (
        names.speaker.facing is not None and not sentence.asks
    )
    for group, features in mentions(sentence, split):
        stance, score = best_label("stance", features)
        if topic.label != "none" and topic.score >= LIKELY:
            # A sentence that plainly wants an answer holds a read only if that is plainer still.
            stance = "none" if score < SURE or topic.label in questions.NO_READ else stance
        if kinds == ["P"] and (is_guess or private):
            stance = "suspect"
        if private and stance == "suspect" and not {"SCUM", "SHADY", "ODD"}.intersection(kinds):
            stance = "wagon"  # among partners, "Ann then" picks the victim
        for seat in [names.seat(word) for word in group]:
            # In a long sentence, a name that is spoken to or is one of several may mean no read.
            if kinds[5:] and score < (SURE if seat in to else LIKELY) and (to or is_crowded):
                continue
            is_own = seat == names.me
            if stance == "none" or seat in judged or (is_own and stance in ("suspect", "wagon")):
                continue
            judged.add(seat)
            if stance in ("wagon", "unvote"):
                yield Call("wagon" if stance == "wagon" else "unvote", seat)
            elif seat is not None:
                yield Opinion(seat, stance == "suspect", argued)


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

"""One post into its statements."""

from dataclasses import replace
from itertools import pairwise

from daystart.counting.names import Roster
from daystart.statements import claims, opinions, plans, questions
from daystart.statements.kinds import Opinion, Query, ResultClaim, RoleClaim, SpokenPlan, Statement
from daystart.statements.results import Results
from daystart.statements.sentences import NamesInProse, Sentence, Speaker, own_sentences
from daystart.statements.vocabulary import Vocabulary

MOST_STATEMENTS = 12


def read_statements(
    html: str, speaker: Speaker, roster: Roster, words: Vocabulary
) -> list[Statement]:
    """A claim to a role comes first, and the rest as they were written."""
    written = [*own_sentences(html, roster), Sentence("", False)]
    meant = [one for one, after in pairwise(written) if not claims.is_joking(after)]
    names = NamesInProse(roster, speaker)
    role = claims.role_claim(meant, names, words, speaker.claimed)
    found: list[Statement] = [role] if role else []
    results = Results(names, words, role.role if role else speaker.claimed, fresh=bool(role))
    post, addressed = " ".join(one.text for one in meant), list[int]()
    for sentence in meant:
        to = questions.spoken_to(sentence, names)
        if to:
            addressed, names.you = to, to[0]
        said = _said(sentence, names, words, results, post, private=speaker.private)
        asked = questions.question(sentence, names, words, addressed)
        if asked and not (said and _adds_nothing(asked, said)):
            you = names.you if _is_to_one(sentence) else None
            said += [replace(asked, to=seat) for seat in addressed] or [replace(asked, to=you)]
        if asked and sentence.asks and to and " " not in sentence.text:
            said = [Query("reads", to[0])]  # "Ann?"
        found += said
        others = [seat for seat in names.in_full(sentence.text) if seat not in (*to, names.me)]
        names.latest = others[-1] if others else names.latest
    if all(isinstance(one, Query) and one.topic == "aside" for one in found):
        found = _last_resort(meant, names, addressed, aside=bool(found)) or found
    return _without_repeats(found, speaker.seat)[:MOST_STATEMENTS]


def _last_resort(
    meant: list[Sentence], names: NamesInProse, addressed: list[int], *, aside: bool
) -> list[Statement]:
    """What the names make of a post in which nothing else was understood."""
    if len(meant) == 1 and addressed and " " not in meant[0].text:
        return [Opinion(addressed[0], True)]  # a name alone answers "Who do you suspect?"
    named = [n for one in meant for n in names.in_full(one.text) if n not in (*addressed, names.me)]
    if named:
        return [Query("player", next(iter(addressed), None), named[0])]
    return [] if aside else [Query("unclear", seat) for seat in addressed]


def _said(
    sentence: Sentence,
    names: NamesInProse,
    words: Vocabulary,
    results: Results,
    post: str,
    *,
    private: bool,
) -> list[Statement]:
    if private and (planned := list(plans.plans(sentence, names, words))):
        return [*planned]
    return [
        *results.read(sentence),
        *opinions.opinions(sentence, names, words, post),
        *opinions.calls(sentence, names, words),
    ]


def _adds_nothing(asked: Query, said: list[Statement]) -> bool:
    return asked.topic in ("unclear", "greeting", "aside") or any(
        isinstance(one, SpokenPlan) for one in said
    )


def _is_to_one(sentence: Sentence) -> bool:
    """Whether a question with no name on it is for whoever last spoke to the writer."""
    words = set(sentence.text.replace(",", "").split())
    to_all = words & {"all", "guys", "everyone", "everybody", "anyone", "anybody", "folks", "we"}
    return not to_all and bool(words & {"you", "your", "why"})


def _without_repeats(found: list[Statement], me: int) -> list[Statement]:
    checked = {one.target for one in found if isinstance(one, ResultClaim)}
    vague = [o for o in found if isinstance(o, Query) and o.topic in ("unclear", "aside")]
    checked |= {me} if any(isinstance(one, RoleClaim) for one in found) else set()
    return [
        one
        for one in dict.fromkeys(found)
        if not (isinstance(one, Opinion) and one.target in checked)
        and (one not in vague or len(vague) == len(found))
    ]

"""A count as a post for the thread, and as data."""

from collections.abc import Sequence

from daystart.counting.host_counts import UNCLEAR_HEADING
from daystart.counting.notes import count_notes, in_quotes, question_line
from daystart.counting.result import Ignored, VoteCount
from daystart.narration import Bold, Doc
from daystart.narration.counts import day_outcome, tally, what_decides
from daystart.rules import NOBODY
from daystart.rules.events import Closing, DayEnded


def count_post(
    count: VoteCount, day: str = "", *, final: bool = False, verdict: bool = True
) -> Doc:
    """The count as a post, with its unclear votes first.

    `final` says that the deadline has come. Without `verdict`, it never says how the day ends.
    """
    setup, names = count.setup, [player.name for player in count.players]
    living = tuple(seat for seat, player in enumerate(count.players) if not player.dead)
    votes = tuple(
        (voter, cast.choice) for voter, cast in count.votes.items() if cast.choice is not None
    )
    posts = {voter: cast.post for voter, cast in count.votes.items() if count.posts_read}
    hammered = count.hammer_post is not None
    final = verdict and (final or hammered)
    doc = Doc()
    if count.unclear:
        doc.paragraph(Bold(UNCLEAR_HEADING))
        doc.bullets(question_line(count, question) for question in count.unclear)
    kind = "final count" if final and not count.unclear else "vote count"
    as_of = f", as of post {count.last_post}" if count.posts_read else ""
    doc.heading(f"{day} {kind}{as_of}".strip().capitalize())
    doc.add(tally(setup, names, votes, living, posts))
    if final:
        how: Closing = "hammer" if hammered else "deadline"
        ended = DayEnded(0, votes, living, count.needed, count.carried, how)
        doubt = "Unless an unclear vote changes it: " if count.unclear else ""
        doc.paragraph(doubt + day_outcome(setup, names, ended, posts))
    else:
        doc.paragraph(what_decides(setup, len(living), count.needed))
    asked = {question.post for question in count.unclear}
    if void := [void for void in count.void if void.post not in asked]:
        doc.paragraph("Void:").bullets(
            f"{names[voter]} (#{post}), {in_quotes(text) if text else 'unvote'}: {reason}"
            for post, voter, text, reason in void
        )
    return doc


def count_data(
    count: VoteCount, notes: Sequence[str] = (), *, verdict: bool = True
) -> dict[str, object]:
    """The count as JSON. Without a `verdict` it does not say how the day ends."""
    hammer_post = count.hammer_post if verdict else None

    def name(choice: int | None) -> str | None:
        if choice is None:
            return None
        return "(nobody)" if choice == NOBODY else count.players[choice].name

    void = [
        Ignored(post, count.players[voter].name, "Unvote" if text is None else text, reason)
        for post, voter, text, reason in count.void
    ]
    return {
        "votes": {name(voter): name(cast.choice) for voter, cast in count.votes.items()},
        "vote_posts": {name(voter): cast.post for voter, cast in count.votes.items()},
        "not_voting": [name(seat) for seat in count.not_voting],
        "needed": count.needed,
        "eliminated": None if hammer_post is None else name(count.carried),
        "hammer_post": hammer_post,
        "at_deadline": name(count.carried) if verdict else None,
        "unclear": [
            {
                "post": question.post,
                "author": name(question.voter) or question.author,
                "text": question.text,
                "candidates": [*map(name, question.candidates)],
            }
            | ({"reason": question.reason} if question.reason else {})
            for question in count.unclear
        ],
        "void": [
            {"post": post, "author": name(voter), "text": text, "reason": reason}
            for post, voter, text, reason in count.void
        ],
        "ignored": [one._asdict() for one in sorted(count.ignored + void, key=lambda o: o.post)],
        "differences": [
            {"post": post, "voter": name(voter), "ours": name(ours), "theirs": name(theirs)}
            for post, voter, ours, theirs in count.differences
        ],
        "learned": [
            {"post": one.post, "text": one.text, "means": name(one.choice), "from": one.count_post}
            for one in count.learned
        ],
        "last_post": count.last_post,
        "notes": [*notes, *count_notes(count)],
    }

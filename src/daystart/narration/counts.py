"""Vote counts. They never show a role, so each vote shows once, whatever it counts for."""

from collections.abc import Iterator, Mapping, Sequence

from daystart.narration import words
from daystart.narration.doc import Bold, Doc, Link, Part
from daystart.narration.words import counted, sentences
from daystart.rules import NOBODY, Setup, View
from daystart.rules.day import wagons
from daystart.rules.events import DayEnded

# Each is a voter, their choice, and the address of the post with that vote.
VoteLinks = Sequence[tuple[int, int, str]]


def vote_count(view: View, *, links: VoteLinks = ()) -> Doc:
    setup, names = view.setup, view.names
    doc = Doc().heading(f"{view.phase.name} vote count")
    doc.add(tally(setup, names, view.votes, view.living, {}, links))
    return doc.paragraph(
        sentences(what_decides(setup, len(view.living), view.needed, view.phase.number), _gap(view))
    )


def tally(
    setup: Setup,
    names: Sequence[str],
    votes: Sequence[tuple[int, int]],
    living: Sequence[int],
    posts: Mapping[int, int],
    links: VoteLinks = (),
) -> Doc:
    addresses = {(voter, choice): address for voter, choice, address in links}

    def wagon(choice: int, voters: Sequence[int]) -> Iterator[Part]:
        yield Bold(words.choice_among(setup, names, choice))
        for place, seat in enumerate(voters):
            name, address = _voter(names, seat, posts), addresses.get((seat, choice))
            yield ", " if place else f" ({len(voters)}): "
            yield Link(name, address) if address else name

    doc = Doc().bullets(tuple(wagon(choice, voters)) for choice, voters in wagons(votes))
    voted = dict(votes)
    if idle := [names[seat] for seat in living if seat not in voted]:
        doc.paragraph(f"Not voting ({len(idle)}): {', '.join(idle)}")
    return doc


def what_decides(setup: Setup, alive: int, needed: int, day: int | None = None) -> str:
    options, verb = setup.options, setup.words.eliminate
    hammer = options.hammer if day is None else options.hammers_on(day)
    takes = f"With {alive} alive, it takes {counted(needed, 'vote')} to {verb}"
    if options.deadline == "majority":
        return f"{takes}." if hammer else f"{takes} when the day ends."
    tie = f"a tie means no {setup.words.elimination}"
    if options.tie == "first":
        tie = "a tie goes to the choice that got there first"
    elif options.tie == "lot":
        tie = "a tie is drawn by lot"
    most = f"hen the day ends the most votes decide, and {tie}."
    return f"{takes} at once. W{most}" if hammer else f"{alive} are alive. W{most}"


def day_outcome(setup: Setup, names: Sequence[str], day: DayEnded, posts: Mapping[int, int]) -> str:
    said, ranked = setup.words, wagons(day.votes)
    spared = f"nobody is {said.eliminated}"
    if day.choice is None:
        if not ranked:
            return f"There were no votes, so {spared}."
        majority, most = setup.options.deadline == "majority", len(ranked[0][1])
        # A secret role can make the votes count otherwise than they look.
        if most >= day.needed if majority else not (ranked[1:] and len(ranked[1][1]) == most):
            return f"No choice carried, so {spared}."
        if majority:
            return f"No choice had the {counted(day.needed, 'vote')} needed, so {spared}."
        return f"The lead was tied, so {spared}."
    score = f"with {len(dict(ranked)[day.choice])} of {counted(len(day.living), 'possible vote')}"
    voter, last_choice = day.votes[-1]
    hammered = day.how == "hammer" and last_choice == day.choice
    hammer = f"The hammer: {_voter(names, voter, posts)}." if hammered else ""
    if day.choice == NOBODY:
        return sentences(f"{said.nobody} carries {score}, so {spared}.", hammer)
    return sentences(f"{names[day.choice]} is {said.eliminated} {score}.", hammer)


def _voter(names: Sequence[str], seat: int, posts: Mapping[int, int]) -> str:
    return f"{names[seat]} (#{posts[seat]})" if seat in posts else names[seat]


def _gap(view: View) -> str:
    ranked = wagons(view.votes)
    options = view.setup.options
    hammer = options.hammers_on(view.phase.number)
    if not (ranked and hammer) or len(ranked[0][1]) >= view.needed:
        return ""
    most = len(ranked[0][1])
    leaders = [words.choice_among(view.setup, view.names, c) for c, v in ranked if len(v) == most]
    are = "is" if len(leaders) == 1 else "are each"
    return f"{words.listed(leaders)} {are} {counted(view.needed - most, 'vote')} away."

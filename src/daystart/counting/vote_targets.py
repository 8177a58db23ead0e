"""Whom one written vote means at a table, or why it means nobody."""

import re
import unicodedata
from typing import NamedTuple

from rapidfuzz.distance import OSA

from daystart.counting import flaws, idioms
from daystart.counting.flaws import Doubt, Flaw
from daystart.counting.roster import Match, Roster
from daystart.counting.written import StressedLine, WrittenVote
from daystart.rules import NOBODY
from daystart.user_text import fold

_ONESELF = re.compile(r"(?:me|myself|self)[.!]*", re.IGNORECASE)
_WORD_AND_NAME = re.compile(r"\W*([^\W\d_]{1,20})(?:\s*[:\]]\s*|\s+)(\S.{0,63})")
_SIGN_AND_NAME = re.compile(r"(\+{1,2}|--) ?(\w.*)")
_SHORT_WORD = re.compile(r"(?!no )\w{1,4} ", re.IGNORECASE)  # as in "Voto por Ann"
_NO_MATCH = Match(None)


class Ballot(NamedTuple):
    """A name as written in a vote, and whom it fits."""

    text: str
    match: Match


class Unvote(NamedTuple):
    text: str
    named: int | None
    names_someone: bool = False  # or is otherwise of an earlier vote; the name may fit no player

    def may_be_of(self, vote: Ballot) -> bool:
        return not self.names_someone or self.named in vote.match.candidates


class NearVote(NamedTuple):
    """Something like a vote that does not count.

    `choices` are what it may have meant, with None for an unvote. Without any, it may mean anyone.
    """

    text: str
    flaw: Flaw
    choices: tuple[int | None, ...]
    name: str = ""


Meaning = Ballot | Unvote | NearVote | None


def meaning(vote: WrittenVote | StressedLine, roster: Roster, author: str) -> Meaning:
    if isinstance(vote, StressedLine):
        signs_off = vote.meant and not vote.counts and vote.text == author
        return None if signs_off else _stressed_line(vote, roster, author)
    if _is_about_votes(vote, roster):
        return None
    if vote.flaw is flaws.ABOUT_VOTES and roster.exactly(vote.name) is not None:
        vote.flaw = None
    found = _written_vote(vote, roster, author)
    if not vote.mark or isinstance(found, Ballot | Unvote) or (found and found.flaw.doubt):
        return found
    # The rules that read English can be wrong, so they never dismiss a marked vote unasked.
    if vote.mark == "opens":
        named = found.choices if found else roster.resolve(vote.name).candidates
    else:
        named = _named_first(vote.name, roster).candidates
        if not (named or vote.unvote):
            return found
    # Words that deny a vote may be taking it back.
    choices = (None,) if vote.unvote else (*named, None) if named else ()
    reason = (found.flaw if found else flaws.NOT_UNDERSTOOD).reason
    return NearVote(vote.text, Flaw(reason, Doubt.SOME), tuple(dict.fromkeys(choices)))


def _is_about_votes(vote: WrittenVote, roster: Roster) -> bool:
    """As "Vote count" is, unless that may be a player's name."""
    noun = vote.form != "firm" and idioms.ABOUT_VOTES.match(vote.name)
    return bool(noun) and not roster.plainly(vote.name).candidates


def _written_vote(vote: WrittenVote, roster: Roster, author: str) -> Meaning:
    if vote.addressee and not _is_the_counter(vote.addressee, roster):
        vote.flaw = vote.flaw or flaws.ADDRESSED
    if vote.spoken_to and _is_a_third_player(vote.spoken_to, (vote.name, author), roster):
        vote.flaw = vote.flaw or flaws.ADDRESSED
    if vote.unvote or (
        idioms.TAKEN_BACK.fullmatch(vote.name) and roster.exactly(vote.name) is None
    ):
        return _unvote(vote, roster)
    name = _name_in(vote, roster)
    if roster.exactly(name) is None and idioms.CALLED_OFF.search(name):
        return NearVote(vote.text, vote.flaw or flaws.WORDS_AFTER, (None,))
    if idioms.ABSTAINING.fullmatch(name) and roster.exactly(name) is None:
        return NearVote(vote.text, vote.flaw or flaws.ABSTAINS, (None, NOBODY))
    if vote.form == "firm" and _ONESELF.fullmatch(name) and roster.exactly(name) is None:
        name = author
    weighed = _weigh(vote, name, roster)
    if weighed is None:
        return None
    match, flaw = weighed
    if not (vote.flaw or flaw):
        return Ballot(name, match)
    if not _is_worth_listing(vote, name, match, flaw):
        return None
    least = min(filter(None, (vote.flaw, flaw)), key=lambda one: one.doubt)
    # Words that are not understood may as well take the vote back: "End vote: Ann".
    or_none = (None,) if least is flaws.WORDS_BEFORE and match.candidates else ()
    return NearVote(vote.text, least, (*match.candidates, *or_none), name)


def _is_the_counter(addressee: str, roster: Roster) -> bool:
    return bool(idioms.A_BOT.search(addressee)) and roster.exactly(addressee) is None


def _is_a_third_player(name: str, two: tuple[str, str], roster: Roster) -> bool:
    return roster.exactly(name) not in (None, *map(roster.exactly, two))


def _name_in(vote: WrittenVote, roster: Roster) -> str:
    for name in (vote.name, *vote.other_extents):
        if roster.exactly(name) is not None:
            return name
    if idioms.NOT_TO_ELIMINATE.fullmatch(f"{vote.name} {vote.after}".strip()):
        return "no elimination"
    name = idioms.AFTERTHOUGHT.sub("", vote.name)
    holders = [part.strip() for part in name.split("/", 3)]
    seats = {roster.plainly(holder).seat for holder in holders} if holders[1:] else {None}
    if len(seats) == 1 and None not in seats:
        return holders[0]  # "Old/New", for a seat that has changed hands
    if (slip := idioms.CORRECTED.match(name)) and roster.exactly(name[slip.end() :]) is not None:
        return name[slip.end() :]
    if filler := idioms.FILLER.match(name) or (vote.own_word and _SHORT_WORD.match(name)):
        rest = name[filler.end() :]
        if roster.exactly(rest) is not None or not roster.plainly(name).candidates:
            return rest
    return name


def _weigh(vote: WrittenVote, name: str, roster: Roster) -> tuple[Match, Flaw | None] | None:
    """Whom the words after the vote word fit, and what is wrong with them. None: it is no vote."""
    exact = roster.exactly(name) is not None
    if not exact:
        if not name.strip(" .,!?"):
            return (_NO_MATCH, flaws.NAME_MISSING) if vote.form == "firm" else None
        if idioms.NO_ONE_NAME.match(name) and not _is_a_short_form(name, roster):
            return roster.resolve(name), flaws.PROSE
    ends = None if exact and name[-1] != "?" else idioms.NAME_ENDS.search(name, 1)
    head = name[: ends.start()] if ends else name
    tail = name[len(head) :] + vote.after
    if idioms.REJECTED.match(tail):
        return roster.resolve(head), flaws.DENIED
    if idioms.JOKING.match(tail) or (not exact and idioms.ON_CONDITION.search(name)):
        flaw = flaws.WORDS_AFTER if vote.form == "firm" else flaws.IN_A_SENTENCE
        return roster.resolve(name), flaw
    if not exact and (whose := idioms.SOMEONE_ELSES.search(head)):
        owner, other = roster.exactly(head[: whose.start()]), roster.plainly(head)
        if owner is not None and len(head) > len(roster.players[owner].name) + 3:
            return other if other.seat not in (None, owner) else _NO_MATCH, flaws.WORDS_AFTER
    if not exact and idioms.GOES_ON.search(name) and (vote.form != "firm" or not ends):
        return roster.resolve(name), flaws.WORDS_AFTER if vote.form == "firm" else flaws.PROSE
    if not exact and idioms.ANOTHER_BALLOT.search(name):
        return roster.resolve(head), flaws.IN_A_SENTENCE
    after_a_filler = vote.form == "bare" and vote.name != name
    if after_a_filler and not exact and idioms.IS_DISCUSSED.search(head):
        return roster.resolve(name), flaws.PROSE
    if vote.form != "firm":
        return _weigh_as_prose(vote, name, head, roster)
    plain = vote.formatted or roster.plainly(head).candidates
    return roster.resolve(name), None if plain else flaws.IN_A_SENTENCE


def _weigh_as_prose(
    vote: WrittenVote, name: str, head: str, roster: Roster
) -> tuple[Match, Flaw | None] | None:
    exact = roster.exactly(head) is not None
    initials = head.isupper() and len(head) < 4 and not vote.text.isupper()
    ordinary = idioms.ORDINARY_WORD.match(head) and not (exact or initials)
    if ordinary and not _is_a_short_form(head, roster):
        return _NO_MATCH, flaws.NO_NAME if vote.form == "apart" else flaws.PROSE
    if (
        exact
        or _is_a_short_form(head, roster)
        or (" " not in head and roster.plainly(head).candidates)
    ):
        rest = name[len(head) :]
        listing = rest[:1] == "," and roster.plainly(rest.split(",")[1].strip()).candidates
        if listing and vote.form == "verb":
            return roster.plainly(head), flaws.PROSE
        return roster.plainly(head), flaws.IN_A_SENTENCE if rest.startswith("?") else None
    loose = roster.resolve(name)
    if vote.form == "verb" or not vote.formatted:
        short = loose.candidates and head.count(" ") < 2
        return loose, flaws.IN_A_SENTENCE if short else flaws.PROSE
    if vote.form == "apart" and (first := _named_first(head, roster)).seat is not None:
        return first, None
    if loose.candidates:
        return loose, flaws.WORDS_AFTER if " " in head else flaws.LOOSE_NAME
    return loose, flaws.NO_NAME if vote.form == "apart" or head.count(" ") < 2 else flaws.PROSE


def _is_a_short_form(words: str, roster: Roster) -> bool:
    """Several words that are all of a name, and not a name with a short word after it."""
    start, _, _ = words.rpartition(" ")
    return bool(start and roster.plainly(words).candidates) and roster.exactly(start) is None


def _named_first(text: str, roster: Roster) -> Match:
    words = text.split()[:4]
    starts = (roster.plainly(" ".join(words[:size])) for size in range(len(words), 0, -1))
    return next((match for match in starts if match.candidates), _NO_MATCH)


def _is_worth_listing(vote: WrittenVote, name: str, match: Match, flaw: Flaw | None) -> bool:
    """Talk that only uses the word would bury the posts that a host should look at."""
    if vote.flaw is flaws.BROKEN_TAG or (vote.formatted and vote.flaw is None):
        return vote.form != "verb" or bool(match.candidates)
    if vote.form in ("firm", "apart"):
        return bool(match.candidates) and (vote.formatted or flaw is None)
    return flaw is None and (vote.formatted or not idioms.NAME_ENDS.search(name.rstrip(".!"), 1))


def _unvote(vote: WrittenVote, roster: Roster) -> Unvote | NearVote | None:
    name = idioms.AROUND_AN_UNVOTE.sub("", vote.name) if vote.unvote else ""
    if not name and roster.exactly(after := idioms.NAME_ENDS.split(vote.after)[0]) is not None:
        name = after.strip(" :")  # as in "**Unvote** Ann"
    ends = idioms.NAME_ENDS.search(name, 1) if roster.exactly(name) is None else None
    head = name[: ends.start()] if ends else name
    ordinary = idioms.ORDINARY_WORD.fullmatch(head) and roster.exactly(head) is None
    named = roster.plainly(head).seat if head and not ordinary else None
    if vote.flaw is None:
        names_someone = named is not None or (vote.form == "firm" and bool(head))
        return Unvote(vote.text, named, names_someone or vote.formality)
    talk = vote.flaw.doubt == Doubt.NONE or (name and named is None)
    return None if talk and not vote.formatted else NearVote(vote.text, vote.flaw, (None,))


def _named_at_an_end(text: str, roster: Roster) -> int | None:
    """Some languages put the name first, and some put no space beside it."""
    ends = [text[cut:] for cut in range(1, len(text) - 1)]
    ends += [text[:cut] for cut in range(len(text) - 1, 1, -1)]
    return next((seat for seat in map(roster.seat_of, ends) if seat is not None), None)


def _stressed_line(line: StressedLine, roster: Roster, author: str) -> Meaning:
    bare = unicodedata.normalize("NFKC", line.text).strip(" #!/.")
    if near := _vote_word_out_of_shape(line, bare, roster, author):
        return near
    if (line.command or line.counts or line.meant) and idioms.FOR_NOBODY.fullmatch(bare):
        return Ballot(bare, roster.resolve("no elimination"))
    if (seat := roster.exactly(bare)) is not None:
        if line.counts:
            return Ballot(bare, Match(seat, (seat,)))
        addressed = bare.startswith("@") or bare.endswith(":")
        flaw = flaws.NAME_AS_A_VOTE if line.meant else flaws.NAME_ALONE
        return None if addressed else NearVote(line.text, flaw, (seat,), bare)
    if (signed := _SIGN_AND_NAME.fullmatch(bare)) and roster.exactly(signed[2]) is not None:
        choice = None if signed[1] == "--" else roster.exactly(signed[2])
        return NearVote(line.text, flaws.UNKNOWN_WORD, (choice,), signed[2])
    if line.counts and (fits := roster.plainly(bare).candidates):
        return NearVote(line.text, flaws.LOOSE_NAME, fits, bare)
    parts = _WORD_AND_NAME.fullmatch(bare)
    word = (parts[1] if parts else bare).lower()
    if OSA.distance(word, "unvote", score_cutoff=1) == 1 and word[-1] not in "ds":
        return NearVote(line.text, flaws.MISSPELT, (None,))
    if idioms.HINTS_AT_AN_UNVOTE.fullmatch(word) or idioms.HINTS_AT_AN_UNVOTE.fullmatch(bare):
        return NearVote(line.text, flaws.UNKNOWN_WORD, (None,))
    ends_it = (line.meant or line.command) and bare.lower() in ("cancel", "not voting")
    if ends_it or idioms.UNVOTE_BY_ITSELF.fullmatch(bare):
        return NearVote(line.text, flaws.UNKNOWN_WORD, (None,))
    if idioms.NOT_A_VOTE_WORD.fullmatch(word):
        return None
    if idioms.HINTS_AT_A_VOTE.search(bare) and (seat := _named_at_an_end(bare, roster)) is not None:
        return NearVote(line.text, flaws.UNKNOWN_WORD, (seat,), roster.players[seat].name)
    return _word_and_name(line, bare, roster)


def _vote_word_out_of_shape(
    line: StressedLine, bare: str, roster: Roster, author: str
) -> NearVote | None:
    if "vote" not in bare.lower() and (typed := idioms.DISGUISED.fullmatch(bare)):
        choices = (None,) if typed[1] else roster.resolve(typed[2]).candidates
        return NearVote(line.text, flaws.MISSPELT, choices, typed[2])
    if first := idioms.NAME_AND_WORD.fullmatch(bare):
        if (seat := roster.exactly(first[1])) is not None:
            return NearVote(line.text, flaws.NAME_FIRST, (seat,), first[1])
        of_a_vote = bare.lower().rstrip("!").endswith("vote") and bare.count(" ") < 3
        return NearVote(line.text, flaws.ABOUT_ONES_VOTE, (None,)) if of_a_vote else None
    if (told := idioms.OWN_NAME_VOTES.fullmatch(bare)) and fold(told[1]) == fold(author):
        return NearVote(line.text, flaws.UNKNOWN_WORD, roster.resolve(told[2]).candidates, told[2])
    return None


def _word_and_name(line: StressedLine, bare: str, roster: Roster) -> Meaning:
    """A word that is not known, before a name, may be this table's vote word."""
    if not (parts := _WORD_AND_NAME.fullmatch(bare)):
        return None
    word, name = parts[1].lower(), parts[2]
    if len(word) == 1 and word not in "vx":
        return None
    if idioms.WITHDRAWING.fullmatch(word) and (seat := roster.exactly(name)) is not None:
        return Unvote(line.text, seat, names_someone=True)
    if idioms.SLIP_FOR_VOTE.fullmatch(word):
        return NearVote(line.text, flaws.MISSPELT, roster.resolve(name).candidates, name)
    seat, an_action = roster.exactly(name), idioms.AN_ACTION.fullmatch(word)
    if seat is None and line.command:
        seat = _named_first(name, roster).seat
    elif seat is None and an_action:
        seat = roster.plainly(name).seat
    if seat is None and (short := _SHORT_WORD.match(name)):
        seat = roster.exactly(name[short.end() :])
    flaw = flaws.MAY_BE_AN_ACTION if an_action else flaws.UNKNOWN_WORD
    return None if seat is None else NearVote(line.text, flaw, (seat,), name)

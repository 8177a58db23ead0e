"""What the thread's posts do to a game: the new ones, and those that grew, changed or came late."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from daystart.counting.notes import in_quotes
from daystart.errors import BadInput
from daystart.hosting.at_venue import (
    codes,
    identity,
    outbox,
    post_text,
    seat_codes,
    sign_ups,
    voting,
)
from daystart.hosting.at_venue.comparing import Differences, Found
from daystart.hosting.at_venue.host_notes import plain, remark, tell_hosts
from daystart.hosting.at_venue.post_text import Said
from daystart.hosting.at_venue.relay import DayUnread
from daystart.hosting.at_venue.state import PostLink, ThreadState
from daystart.hosting.at_venue.voting import Arrival
from daystart.hosting.changes import house, prods
from daystart.hosting.changes.edits import Edit
from daystart.store import threads
from daystart.store.rows import Member, SeatCode, SeenPost

_OUTSIDERS = 20  # of whom the host gets a notice


class HammerCameFirst(DayUnread):
    """New posts end the day, so the changes that were found with them come too late."""


def take(edit: Edit, state: ThreadState, news: Differences, too_late: Iterable[int] = ()) -> None:
    """Play what was found, in the order in which it was made.

    A change to an old post is made when it is first seen, so it follows the new posts. The changes
    in `too_late` were first seen once the day was over, and only the host can let them count.
    """
    edit.from_venue = True
    intake = _Intake(edit, state, news)
    found = [news.found[key] for key in sorted(news.found)]
    changes = [one for one in found if intake.is_a_change(one)]
    for row in news.gone.values():
        intake.report(row, "deleted")
        intake.rows.append(row._replace(counted=False))
    doubtful = set(too_late)
    for one in changes:
        if one.post.id in doubtful:
            intake.take(one, after_the_end=True)
    for one in found:
        if not intake.is_a_change(one):
            intake.take(one)
    changes = [one for one in changes if one.post.id not in doubtful]
    if changes and not doubtful and voting.is_hammered(edit):
        raise HammerCameFirst(state.count)
    for one in changes:
        intake.take(one)
    voting.ask_what_matters(edit, state)
    edit.also.append(partial(threads.save_seen_posts, edit.record.id, intake.rows))


class _Intake:
    def __init__(self, edit: Edit, state: ThreadState, news: Differences) -> None:
        self.edit, self.state = edit, state
        self.codes = dict(news.codes)
        self.newest = state.newest_id  # before this reading
        self.rows: list[SeenPost] = []

    def is_a_change(self, found: Found) -> bool:
        """Whether it is out of its place. What is merged into the last post is not."""
        merged = found.post.id == self.newest and found.text.added is not None
        return found.post.id <= self.newest and not merged

    def take(self, found: Found, *, after_the_end: bool = False) -> None:
        edit, state, (post, text, before) = self.edit, self.state, found
        link = PostLink(post.id, post.address)
        if post.id > state.newest_id:
            state.newest = link
        if state.watch_from is None and post.at_latest >= state.phase.at:
            state.watch_from = link
        if text.marks:
            # Where the page gives no exact time, a pasted phase is never cut short.
            at = edit.now if before else post.at_latest if state.pasted else post.at
            outbox.shown(edit, state, text.marks, post.id, at)
        if post.id == state.phase.opened_by and (edit.record.phase or "").startswith("Day"):
            state.days.setdefault(edit.record.phase or "", post.address)
        counted = bool(before and before.counted)
        if not (post.own or edit.record.status == "over"):
            arrival = Arrival(post, self.is_a_change(found), after_the_end=after_the_end)
            try:
                if before:
                    counted = self._take_again(found, before, arrival._replace(edited=True))
                elif post.id > state.taken_up_to:
                    counted = self._take_new(found, arrival._replace(late=arrival.out_of_place))
                else:
                    counted = not arrival.is_before_the_phase(state)
            except BadInput as refusal:
                remark(edit, state, post.author, post.address, refusal.cause)
        self.rows.append(found.as_seen(counted))

    def report(self, row: SeenPost, what: str) -> None:
        """Tell everyone that a vote which was counted no longer shows as it did."""
        if votes := post_text.in_form(row.votes):
            text = f"The post with {in_quotes(votes[-1])} has been {what}. It stands as first seen."
            remark(self.edit, self.state, row.author, row.address, text)
            tell_hosts(self.edit, f"{row.author}: {text}")
            how = "A vote is changed only by a new post."
            self.edit.tell(f"{row.author}: {text} {how} {row.address}")

    def _take_new(self, found: Found, arrival: Arrival) -> bool:
        if found.unreadable:
            voting.take_unreadable(self.edit, self.state, arrival)
            return False
        return self._take_words(arrival, found.text.whole)

    def _take_again(self, found: Found, before: SeenPost, arrival: Arrival) -> bool:
        """Take a post that has changed. Returns whether a vote of its has gone to the count."""
        edit, (post, text, _) = self.edit, found
        if found.unreadable:
            if before.digest:
                voting.take_unreadable(edit, self.state, arrival)
            return before.counted
        added = list(text.added.votes) if text.added else []
        kept = list(text.whole.votes)
        if added and kept[-len(added) :] == added:
            del kept[-len(added) :]
        counted = before.counted
        if counted and not _are_all_in(post_text.in_form(before.votes), kept):
            self.report(before, "edited")
        elif not added and _last(kept) != _last(before.votes):
            votes_alone = Said(text.whole.vote_html)
            counted |= self._take_words(arrival._replace(late=True), votes_alone)
        if text.added:
            made_now = replace(post, at=edit.now, at_latest=edit.now)
            counted |= self._take_words(arrival._replace(post=made_now, grown=True), text.added)
        return counted

    def _take_words(self, arrival: Arrival, said: Said) -> bool:
        """Returns whether the words went to the count."""
        edit, state, post = self.edit, self.state, arrival.post
        errand = bool(said.sign_up and sign_ups.take(edit, state, post, said.sign_up))
        errand |= said.pasted
        member = identity.author_of(edit, state, post)
        for typed in said.codes:
            errand |= typed in self.codes
            if not (code := self.codes.get(typed)):
                continue
            if refusal := seat_codes.take_code(edit, state, member, post.at, code):
                remark(edit, state, post.author, post.address, refusal)
            else:
                self._forget_older(code)
        if said.stray_code and member:
            remark(edit, state, post.author, post.address, codes.STRAY)
        state.count_asked |= bool(member and said.wants_count)
        if edit.game is None or edit.game.ending:
            return False
        return self._during_play(arrival, member, said.vote_html, errand)

    def _forget_older(self, used: SeatCode) -> None:
        older = [c for c in self.codes.values() if c.name == used.name and c.at < used.at]
        for code in (*older, used):
            del self.codes[code.code]

    def _during_play(
        self, arrival: Arrival, member: Member | None, html: str, errand: bool
    ) -> bool:
        edit, state, post, game = self.edit, self.state, arrival.post, self.edit.play
        seat = member.seat if member and member.standing == "player" else None
        votes = voting.votes_in(edit, state, post, html, member.name if member else post.author)
        is_a_vote = bool(votes.vote or votes.unvote)
        why = voting.why_not(edit, state, seat, arrival, votes)
        if member and (arrival.grown or not arrival.edited):
            if seat in game.living:
                prods.heard_from(edit, member)
            if not arrival.is_before_the_phase(state):
                why = None if member.last_word and not is_a_vote else why
                house.count_post(edit, member)
        if why is None and seat is not None and seat in game.living:
            if voting.take_in_doubt(edit, state, seat, arrival, votes) or not votes:
                return is_a_vote
            # Within one reading, their new post is later than whatever they added to an old one.
            last = state.count.last.get(seat)
            outranked = arrival.out_of_place and last is not None and last.post > self.newest
            voting.take(edit, state, seat, arrival._replace(late=arrival.late or outranked), votes)
            return is_a_vote
        if why and is_a_vote:
            remark(edit, state, post.author, post.address, f"This vote does not count. {why}")
            if arrival.out_of_place and seat is not None and game.phase.step:
                text = f"A vote by {game.names[seat]} has turned up in an old post, and was not"
                tell_hosts(edit, f"{text} counted. {why} If it should be, put that right.")
            elif member is None:
                self._report_outsider(post.author)
        elif why and not errand and game.phase.kind != "pregame" and not arrival.out_of_place:
            remark(edit, state, post.author, post.address, why)
        return False

    def _report_outsider(self, author: str) -> None:
        """They may be a player who took a new name before we had seen a post of theirs."""
        known, name = self.state.outsiders, plain(author)
        if name not in known and len(known) < _OUTSIDERS:
            known.append(name)
            text = f"{name} has voted, and has no seat. The vote does not count."
            advice = "If that is a player's new name, add it as a reserve and replace them with it."
            tell_hosts(self.edit, f"{text} {advice}")


def _are_all_in(old: Sequence[str], new: Sequence[str]) -> bool:
    """Whether each of the old votes is still there, in its order."""
    rest = (vote.casefold() for vote in new)
    return all(vote.casefold() in rest for vote in old)


def _last(votes: Sequence[str]) -> list[str]:
    """What decides a post: its last vote in form, and anything like a vote after it."""
    counting = post_text.in_form(votes)[-1:]
    return [vote.casefold() for vote in (*counting, *votes[-1:])]

"""What a post's votes come to. The site, the desk, the counter and the venues all ask here."""

from dataclasses import dataclass, field

from daystart.counting import flaws
from daystart.counting.conventions import Conventions
from daystart.counting.flaws import Doubt, Flaw
from daystart.counting.roster import Roster
from daystart.counting.vote_targets import Ballot, NearVote, Unvote, meaning
from daystart.counting.votes import read_votes


@dataclass(slots=True)
class PostVotes:
    """An `unvote` beside a `vote` was written first."""

    vote: Ballot | None = None
    unvote: Unvote | None = None
    near: list[NearVote] = field(default_factory=list)
    earlier: list[NearVote] = field(default_factory=list)  # what the post itself then changed

    @property
    def plain_choice(self) -> tuple[int | None] | None:
        """The one choice that the post plainly makes, where None is an unvote."""
        if self.vote:
            return None if self.vote.match.seat is None else (self.vote.match.seat,)
        return (None,) if self.unvote else None

    @property
    def text(self) -> str:
        return f"Vote: {self.vote.text}" if self.vote else "Unvote" * bool(self.unvote)

    def __bool__(self) -> bool:
        return bool(self.vote or self.unvote or self.near)

    def stray_unvote(self, standing: int | None) -> NearVote | None:
        """An unvote by itself that names somebody else does not touch the vote that stands."""
        if self.vote or self.unvote is None or standing is None:
            return None
        stray = self.unvote.named not in (None, standing)
        return NearVote(self.unvote.text, flaws.OLD_TARGET, (None,)) if stray else None


def read_post(html: str, roster: Roster, author: str, conventions: Conventions) -> PostVotes:
    """The last vote stands. An unvote takes it back, unless it names somebody else."""
    post = PostVotes()
    overruled = 0
    for written in read_votes(html, conventions):
        found, standing = meaning(written, roster, author), post.vote
        if isinstance(found, NearVote):
            post.near.append(_after_a_good_vote(found) if post.vote else found)
        elif isinstance(found, Ballot):
            post.vote, overruled = found, len(post.near)
        elif found and (post.vote is None or found.may_be_of(post.vote)):
            # Taking back this post's own vote does not bring back the one before it.
            post.vote, post.unvote = None, Unvote(found.text, None) if post.vote else found
        if standing and standing is not post.vote:
            text, fits = f"Vote: {standing.text}", standing.match.candidates
            post.earlier.append(NearVote(text, flaws.OVERTAKEN, fits))
    # What came before a good vote can matter only by hammering first.
    for place, near in enumerate(post.near[:overruled]):
        post.earlier += [near] * bool(near.flaw.doubt and near.flaw is not flaws.NAME_ALONE)
        post.near[place] = near._replace(flaw=Flaw(near.flaw.reason, Doubt.NONE))
    return post


def _after_a_good_vote(near: NearVote) -> NearVote:
    """Whoever has just voted in form knows how, so a bare "lynch Bob" below is likely talk."""
    bare = near.flaw is flaws.UNFORMATTED and ":" not in near.text and None not in near.choices
    return near._replace(flaw=flaws.UNFORMATTED_TALK) if bare else near

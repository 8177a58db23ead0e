"""What one viewer may know of a game. Pages, the API, streams and bots see nothing else.

This is an allow-list: a fact reaches a viewer only by being copied here.
"""

from dataclasses import dataclass
from typing import NamedTuple

from daystart.rules import day, endings, events, orders, talk
from daystart.rules.game import Game
from daystart.rules.phases import Phase
from daystart.rules.setup import PhaseKind, Role, Setup
from daystart.rules.state import NOBODY


class Move(NamedTuple):
    verb: str
    targets: tuple[int | str, ...] = ()


class Order(NamedTuple):
    step: int
    seat: int
    verb: str
    target: int | None


class PlayerView(NamedTuple):
    name: str
    alive: bool
    role: str | None  # only where everybody knows it
    fate: events.Fate | None


class ChatView(NamedTuple):
    name: str
    members: tuple[int, ...]
    opens: tuple[PhaseKind, ...]
    may_post: bool


@dataclass(frozen=True, slots=True)
class You:
    seat: int
    role: Role
    choice: str | None
    allies: tuple[int, ...]
    chats: tuple[ChatView, ...]  # those that you are a member of
    results: tuple[events.Learned, ...]
    moves: tuple[Move, ...]  # legal now
    night_moves: tuple[Move, ...]  # legal on a night with the players as they stand
    orders: tuple[Order, ...]  # tonight's: your own, and your partners' for the team's kill
    past_orders: tuple[Order, ...]  # your own, without what came of them
    uses_left: dict[str, int]  # limited abilities only
    own_kills: bool  # tonight each partner has a kill of their own
    ready: bool
    strikes: int


@dataclass(frozen=True, slots=True)
class View:
    setup: Setup  # its public part
    phase: Phase
    players: tuple[PlayerView, ...]
    votes: tuple[tuple[int, int], ...]  # (voter, choice), in the order cast
    needed: int
    days: tuple[events.DayEnded, ...]
    deaths: tuple[events.Died, ...]
    saves: tuple[events.Saved, ...]
    claims: tuple[events.Claimed, ...]
    draw_in: int | None  # phases without a death, once a draw is near
    pot: int
    ending: events.Ended | None
    you: You | None

    @property
    def living(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.alive]

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]


def view(game: Game, seat: int | None) -> View:
    """The game as a seat sees it, or with None as the public does."""
    over = game.ending is not None
    left = endings.quiet_phases_left(game)
    return View(
        setup=game.setup.public,
        phase=game.phase,
        players=tuple(
            PlayerView(s.name, s.alive, s.role.name if _is_known(game, n) else None, s.fate)
            for n, s in enumerate(game.seats)
        ),
        votes=() if over else tuple(game.votes.items()),
        needed=game.needed,
        days=tuple(game.days),
        deaths=tuple(game.deaths),
        saves=tuple(game.saves),
        claims=tuple(game.claims),
        draw_in=left if left is not None and left <= endings.DRAW_WARNING and not over else None,
        pot=game.dealt.pot,
        ending=game.ending,
        you=None if seat is None else _you(game, seat),
    )


def _is_known(game: Game, seat: int) -> bool:
    return game.ending is not None or not game.seats[seat].alive or seat in game.announced


def _you(game: Game, seat: int) -> You:
    me = game.seats[seat]
    step = game.phase.step
    night_moves = () if game.ending else _night_moves(game, seat)
    return You(
        seat=seat,
        role=me.role,
        choice=me.choice,
        allies=tuple(game.allies(seat)),
        chats=tuple(
            ChatView(name, chat.members, chat.opens, not talk.post_refusal(game, seat, name, False))
            for name, chat in talk.chats_read_by(game, seat).items()
            if seat in chat.members
        ),
        results=tuple(result for result in game.results if result.seen_by(seat)),
        moves=tuple(_moves(game, seat, night_moves)),
        night_moves=night_moves,
        orders=tuple(
            Order(step, giver, verb, target)
            for (giver, verb), target in sorted(game.orders.items())
            if not game.ending and seat in (giver, *orders.team_told(game, giver, verb))
        ),
        past_orders=tuple(
            Order(a.step, seat, a.verb, a.target) for a in game.acts if a.seat == seat
        ),
        uses_left={a.verb: n for a in me.role.abilities if (n := me.uses_left(a)) is not None},
        own_kills=me.role.side in game.own_kills,
        ready=seat in game.ready,
        strikes=me.strikes,
    )


def _night_moves(game: Game, seat: int) -> tuple[Move, ...]:
    return tuple(
        Move(verb, tuple(target for target in legal if target is not None))
        for verb in game.seats[seat].role.by_verb
        if (legal := orders.legal_targets(game, seat, verb))
    )


def _moves(game: Game, seat: int, night_moves: tuple[Move, ...]) -> list[Move]:
    if game.idle_refusal(seat):
        return []
    moves: list[Move] = []
    if game.phase.kind == "pregame":
        if choices := game.seats[seat].role.choices:
            moves.append(Move("choose", tuple(choices)))
    elif game.phase.kind == "day":
        if legal := [n for n in (*game.living, NOBODY) if not day.vote_refusal(game, seat, n)]:
            moves.append(Move("vote", tuple(legal)))
        if seat in game.votes and not day.unvote_refusal(game, seat):
            moves.append(Move("unvote"))
    elif night_moves:
        moves += [*night_moves, Move("pass")]
    if seat in game.ready:
        moves.append(Move("unready"))
    elif not game.ready_refusal(seat):
        moves.append(Move("ready"))
    return moves

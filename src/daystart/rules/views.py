"""What one viewer may know of a game. Pages, the API, streams and bots see nothing else.

This is an allow-list: a fact reaches a viewer only by being copied here.
"""

from typing import NamedTuple

from msgspec import Struct

from daystart.rules import claims, day, endings, events, knowledge, orders, talk
from daystart.rules.game import Game
from daystart.rules.hooks import MECHANICS, PASSIVES, Trait
from daystart.rules.phases import Phase
from daystart.rules.powers import does, effect_of
from daystart.rules.setup import PhaseKind, Role, Setup, SideKind
from daystart.rules.state import NOBODY


class Move(NamedTuple):
    verb: str
    targets: tuple[int | str, ...] = ()


class Order(NamedTuple):
    step: int
    seat: int
    verb: str
    targets: tuple[int, ...]
    marks: tuple[str, ...] = ()
    text: str = ""

    @property
    def target(self) -> int | None:
        """The first of its targets, if it has any."""
        return self.targets[0] if self.targets else None


class PlayerView(Struct, frozen=True):
    name: str
    alive: bool
    role: str | None  # only where everybody knows it
    fate: events.Fate | None
    side: str | None = None  # where a death shows that alone


class ChatView(NamedTuple):
    name: str
    members: tuple[int, ...]
    opens: tuple[PhaseKind, ...]
    may_post: bool


class Secrets(Struct, frozen=True):
    """What a seat knows and the public does not."""

    seat: int
    role: Role
    kind: SideKind
    allies: tuple[int, ...]
    results: tuple[events.Learned, ...]
    past_orders: tuple[Order, ...]  # your own, without what came of them
    introduced: dict[str, tuple[int, ...]]  # by mechanic, such as Lovers: no side is vouched for

    @property
    def bound_to(self) -> list[int]:
        """Those whose death would be this seat's too."""
        met = self.introduced
        return [n for name in met if Trait.BINDS in MECHANICS[name].traits for n in met[name]]


class You(Secrets, frozen=True):
    choice: str | None
    chats: tuple[ChatView, ...]  # those that you are a member of
    moves: tuple[Move, ...]  # legal now
    night_moves: tuple[Move, ...]  # legal on a night with the players as they stand
    orders: tuple[Order, ...]  # tonight's: your own, and your partners' for the team's kill
    uses_left: dict[str, int]  # limited abilities only
    own_kills: bool  # tonight each partner has a kill of their own
    ready: bool
    strikes: int
    note: str  # what the host wrote on the card
    marks: dict[str, tuple[str, ...]]  # by verb, those that its order may bear
    marks_left: dict[str, int]  # for those with shots
    free_text: tuple[str, ...]  # the verbs that take a text, and no target
    new_card: bool  # it changed as the last phase ended


class View(Struct, frozen=True):
    setup: Setup  # its public part, with your own role and any that was shown or claimed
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

    def second_targets(self, move: Move) -> list[int]:
        """Whom the second target of one of your moves may be. Empty unless it takes two."""
        ability = self.you.role.ability(move.verb) if self.you else None
        if ability is None or effect_of(ability).targets < 2:
            return []
        return [n for n in self.living if n in move.targets or effect_of(ability).visits < 2]


def view(game: Game, seat: int | None) -> View:
    """The game as a seat sees it, or with None as the public does."""
    over = game.ending is not None
    left = endings.quiet_phases_left(game)
    setup = claims.common_setup(game)
    if seat is not None:
        setup = setup.with_roles([knowledge.known_role(game, seat)], game.setup.known_sides)
    return View(
        setup=setup,
        phase=game.phase,
        players=_players(game),
        votes=() if over else tuple(game.votes.items()),
        needed=game.needed,
        days=tuple(game.days),
        deaths=tuple(game.deaths),
        saves=tuple(game.saves),
        claims=tuple(game.claims),
        draw_in=left if left is not None and left <= endings.DRAW_WARNING and not over else None,
        pot=game.dealt.pot,
        ending=game.ending,
        you=None if seat is None else own_view(game, seat),
    )


def _players(game: Game) -> tuple[PlayerView, ...]:
    # As they were shown, since a seat may have changed its role in secret.
    roles = game.announced | {death.seat: death.role for death in game.deaths if death.role}
    sides = {death.seat: death.side for death in game.deaths if death.side}
    if game.ending:
        roles = {n: seat.role.name for n, seat in enumerate(game.seats)}
    seats = enumerate(game.seats)
    return tuple(
        [PlayerView(s.name, not s.fate, roles.get(n), s.fate, sides.get(n)) for n, s in seats]
    )


def secrets(game: Game, seat: int) -> Secrets:
    me = game.seats[seat]
    results = [result for result in game.results if result.seat == seat]
    past = [Order(a.step, seat, a.verb, a.targets) for a in game.acts if a.seat == seat]
    return Secrets(
        seat,
        knowledge.known_role(game, seat),
        me.kind,
        tuple(knowledge.allies(game, seat)),
        tuple(results),
        tuple(past),
        knowledge.introduced(game, seat) if game.hooks.introduces else {},
    )


def own_view(game: Game, seat: int, *, with_chats: bool = True) -> You:
    """The seat's part of its view. The lab's bots do not talk, and go without the chats."""
    me, known = game.seats[seat], secrets(game, seat)
    limited = [p for p in me.role.passives if p.is_limited and PASSIVES[p.kind].marks]
    has_nights = not (game.ending or game.options.nightless)
    night_moves = tuple(_actions(game, seat, by_day=False)) if has_nights else ()
    return You(
        seat=seat,
        role=known.role,
        choice=me.choice,
        kind=known.kind,
        allies=known.allies,
        chats=_chats(game, seat) if with_chats else (),
        results=known.results,
        moves=tuple(_moves(game, seat, night_moves)),
        night_moves=night_moves,
        orders=tuple(
            Order(game.phase.step, o.seat, o.verb, o.targets, o.marks, o.text)
            for o in orders.standing(game)
            if not game.ending and o.seen_by(seat)
        ),
        past_orders=known.past_orders,
        uses_left={a.verb: n for a in me.role.abilities if (n := me.uses_left(a)) is not None},
        own_kills=me.role.side in game.own_kills,
        ready=seat in game.ready,
        strikes=me.strikes,
        note=game.note_of(seat),
        marks=_marks(game, seat) if limited else {},
        marks_left={p.kind: n for p in limited if (n := me.passive_uses_left(p)) is not None},
        free_text=tuple(a.verb for a in me.role.abilities if does(a, Trait.BY_HAND)),
        introduced=known.introduced,
        new_card=knowledge.has_new_card(game, seat),
    )


def _chats(game: Game, seat: int) -> tuple[ChatView, ...]:
    return tuple(
        ChatView(name, chat.members, chat.opens, not talk.post_refusal(game, seat, name, False))
        for name, chat in talk.chats_read_by(game, seat).items()
        if seat in chat.members
    )


def _marks(game: Game, seat: int) -> dict[str, tuple[str, ...]]:
    role = game.seats[seat].role
    return {
        verb: marks
        for verb in role.by_verb
        if (
            marks := tuple(
                k for k in orders.marks_for(game, seat, verb) if role.by_kind[k].is_limited
            )
        )
    }


def _actions(game: Game, seat: int, *, by_day: bool) -> list[Move]:
    """The seat's own actions that are legal by day, or else at night."""
    return [
        Move(verb, tuple([target for target in legal if target is not None]))
        for verb in game.seats[seat].role.by_verb
        if (legal := orders.legal_targets(game, seat, verb, by_day))
    ]


def _actions_now(game: Game, seat: int, night_moves: tuple[Move, ...]) -> list[Move]:
    """Those of the open phase, and the pass where it would do anything."""
    kind = game.phase.kind
    moves = _actions(game, seat, by_day=True) if kind == "day" or game.hooks.by_day else []
    if kind != "day":
        moves = [move for move in moves if orders.goes_any_time(game, seat, move.verb)]
    if kind == "night" and night_moves:
        return [*night_moves, *moves, Move("pass")]
    return [*moves, Move("pass")] if moves and orders.withdrawn_by_a_pass(game, seat) else moves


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
    moves += _actions_now(game, seat, night_moves)
    if seat in game.ready:
        moves.append(Move("unready"))
    elif not game.ready_refusal(seat):
        moves.append(Move("ready"))
    return moves

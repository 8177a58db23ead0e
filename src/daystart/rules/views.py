"""What one viewer may know of a game. Pages, the API, streams and bots see nothing else.

This is an allow-list: a fact reaches a viewer only by being copied here.
"""

from typing import NamedTuple, cast

from msgspec import Struct
from msgspec.structs import asdict, astuple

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


class Order(Struct, frozen=True):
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


class Means(Secrets, frozen=True):
    """With what the seat's role can do now."""

    choice: str | None
    ready: bool
    day_moves: tuple[Move, ...]  # legal now, and not a part of the night
    night_moves: tuple[Move, ...]  # legal on a night with the players as they stand
    orders: tuple[Order, ...]  # tonight's: your own, and your partners' for the team's kill
    own_kills: bool  # tonight each partner has a kill of their own
    marks: dict[str, tuple[str, ...]]  # by verb, those that its order may bear
    marks_left: dict[str, int]  # for those with shots


class You(Means, frozen=True):
    chats: tuple[ChatView, ...]  # those that you are a member of
    moves: tuple[Move, ...]  # legal now
    uses_left: dict[str, int]  # limited abilities only
    strikes: int
    note: str  # what the host wrote on the card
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
        you=None if seat is None else _own_view(game, seat),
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
    me, past = game.seats[seat], []
    for act in game.acts:
        if act.seat == seat:
            past.append(Order(act.step, seat, act.verb, act.targets))
    return Secrets(
        seat,
        knowledge.known_role(game, seat),
        me.kind,
        tuple(knowledge.allies(game, seat)),
        me.results,
        tuple(past),
        knowledge.introduced(game, seat) if game.hooks.introduces else {},
    )


def means(game: Game, seat: int) -> Means:
    me, has_nights = game.seats[seat], not (game.ending or game.options.nightless)
    seen = () if game.ending or not (game.orders or game.lasting) else _orders_seen(game, seat)
    marks, marks_left = _marks(game, seat) if me.role.passives else ({}, {})
    return Means(  # type: ignore[misc]  # by name, the first fields would cost far more
        *astuple(secrets(game, seat)),
        choice=me.choice,
        ready=seat in game.ready,
        day_moves=_day_moves(game, seat) if game.phase.kind == "day" or game.hooks.by_day else (),
        night_moves=_actions(game, seat, by_day=False) if has_nights else (),
        orders=seen,
        own_kills=me.role.side in game.own_kills,
        marks=marks,
        marks_left=marks_left,
    )


def _own_view(game: Game, seat: int) -> You:
    me, own = game.seats[seat], means(game, seat)
    return You(
        **asdict(own),
        chats=_chats(game, seat),
        moves=tuple(_moves(game, own)),
        uses_left={a.verb: n for a in me.role.abilities if (n := me.uses_left(a)) is not None},
        strikes=me.strikes,
        note=game.note_of(seat),
        free_text=tuple(a.verb for a in me.role.abilities if does(a, Trait.BY_HAND)),
        new_card=knowledge.has_new_card(game, seat),
    )


def _chats(game: Game, seat: int) -> tuple[ChatView, ...]:
    return tuple(
        ChatView(name, chat.members, chat.opens, not talk.post_refusal(game, seat, name, False))
        for name, chat in talk.chats_read_by(game, seat).items()
        if seat in chat.members
    )


def _orders_seen(game: Game, seat: int) -> tuple[Order, ...]:
    seen = [order for order in orders.standing(game) if order.seen_by(seat)]
    return tuple([Order(game.phase.step, o.seat, o.verb, o.targets, o.marks, o.text) for o in seen])


def _marks(game: Game, seat: int) -> tuple[dict[str, tuple[str, ...]], dict[str, int]]:
    me = game.seats[seat]
    limited = {p.kind: p for p in me.role.passives if p.is_limited and PASSIVES[p.kind].marks}
    return {
        verb: marks
        for verb in me.role.by_verb
        if (marks := tuple(kind for kind in orders.marks_for(game, seat, verb) if kind in limited))
    }, {kind: n for kind, p in limited.items() if (n := me.passive_uses_left(p)) is not None}


def _actions(game: Game, seat: int, *, by_day: bool) -> tuple[Move, ...]:
    """The seat's own actions that are legal by day, or else at night."""
    moves: tuple[Move, ...] = ()
    for verb in game.seats[seat].role.by_verb:
        if legal := orders.legal_targets(game, seat, verb, by_day):
            moves += (Move(verb, () if legal[0] is None else tuple(cast("list[int]", legal))),)
    return moves


def _day_moves(game: Game, seat: int) -> tuple[Move, ...]:
    moves = () if game.ending else _actions(game, seat, by_day=True)
    is_day = game.phase.kind == "day"
    return tuple(move for move in moves if is_day or orders.goes_any_time(game, seat, move.verb))


def _moves(game: Game, own: Means) -> list[Move]:
    seat = own.seat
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
    tonight = own.night_moves if game.phase.kind == "night" else ()
    moves += tonight + own.day_moves
    if tonight or (own.day_moves and orders.withdrawn_by_a_pass(game, seat)):
        moves.append(Move("pass"))
    if seat in game.ready:
        moves.append(Move("unready"))
    elif not game.ready_refusal(seat):
        moves.append(Move("ready"))
    return moves

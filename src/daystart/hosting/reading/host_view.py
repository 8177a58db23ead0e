"""What an informed host sees: each seat as its player does, and how the night would end."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from daystart import user_text
from daystart.accounts.tokens import Account
from daystart.assistant import ruling_form
from daystart.hosting.game import host_channels, rights
from daystart.hosting.game.rooms import Room
from daystart.narration import Doc, order_line, result_line, role_card, story
from daystart.narration.doc import Heading
from daystart.rules import Game, View, view
from daystart.rules.setup import SideKind
from daystart.service.refusals import NotNow


class SeatForHost(NamedTuple):
    name: str
    alive: bool
    role: str  # the true one, which the player's card may not tell
    kind: SideKind
    view: View  # the player's own
    line: str | None  # the channel to them

    @property
    def orders(self) -> list[str]:
        """Their own in this phase, in the third person."""
        you, onlooker = self.view.you, replace(self.view, you=None)
        own = [order for order in you.orders if order.seat == you.seat] if you else []
        return [f"“{order.text}”" if order.text else order_line(onlooker, order) for order in own]

    @property
    def may_order(self) -> bool:
        you = self.view.you
        return you is not None and any(you.role.ability(move.verb) for move in you.moves)

    @property
    def card(self) -> Doc:
        return role_card(self.view)

    @property
    def results(self) -> Doc:
        learned = self.view.you.results if self.view.you else ()
        return Doc().bullets(result_line(self.view, one) for one in learned)


@dataclass(frozen=True)
class HostView:
    seats: tuple[SeatForHost, ...]
    dawn: Doc  # as the orders stand. Empty but at night
    story: Doc
    rulings: dict[str, list[str]]  # those still to take effect, by player
    sides: list[str]  # that the game could be ended for

    def seat(self, player: str) -> SeatForHost:
        by_name = {seat.name: seat for seat in self.seats}
        return by_name[user_text.pick("player", player, by_name)]


def host_view(room: Room, account: Account | None) -> HostView:
    seats, game = seats_for_host(room, account), room.game
    if game is None:
        raise NotNow("The game has not started.")
    return HostView(
        seats, _coming_dawn(game), story(game), ruling_form.waiting(game), ruling_form.winners(game)
    )


def seats_for_host(room: Room, account: Account | None) -> tuple[SeatForHost, ...]:
    """There are none before the deal."""
    rights.require_informed(room, account)
    if (game := room.game) is None:
        return ()
    return tuple(
        SeatForHost(
            member.name,
            game.seats[seat].alive,
            game.seats[seat].role.name,
            game.seats[seat].kind,
            view(game, seat),
            host_channels.line_of(member) if member.is_person else None,
        )
        for seat, member in enumerate(room.players)
    )


def _coming_dawn(game: Game) -> Doc:
    if game.ending or game.phase.kind != "night":
        return Doc()
    trial = game.copy()
    trial.close()
    blocks = story(trial).blocks
    start = blocks.index(Heading(game.phase.name)) + 1
    end = len(blocks) if trial.ending else blocks.index(Heading(trial.phase.name))
    return Doc(blocks[start:end])

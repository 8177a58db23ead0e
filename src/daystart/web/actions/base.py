"""What an act on a game is made of, and how one is performed."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar, get_type_hints

from daystart import user_text
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.at_venue import read_first
from daystart.hosting.at_venue.read_first import ReadFirst
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.service import limits
from daystart.service.base import Once
from daystart.web import bodies

Reply = dict[str, int | str | None]
Act = TypeVar("Act", bound=Callable[..., "Reply | Risky | None"])
Question = Callable[[Edit, Any], str | None]
Preparation = Callable[[Site, Room, Account, Any], object]


class AreYouSure(BadInput):
    """A page asks first. The act that raised this was tried, and dropped."""


class Risky(NamedTuple):
    """The reply of an act that learns only by being tried that a page should ask first."""

    reply: Reply
    question: str | None


@dataclass(frozen=True)
class GameAct:
    # Takes an edit, an account, a body, and what was prepared.
    act: Callable[..., Reply | Risky | None]
    body: type[bodies.Body]
    tag: str
    rate: limits.Rate
    question: Question | None
    prepare: Preparation | None
    thread: ReadFirst | None

    def perform(
        self,
        site: Site,
        game_id: str,
        account: Account,
        body: bodies.Body,
        once: Once | None,
        *,
        sure: bool = True,
    ) -> Future[Reply]:
        def act(prepared: tuple[object, ...], edit: Edit) -> Reply:
            done = self.act(edit, account, body, *prepared) or {}
            if not isinstance(done, Risky):
                done = Risky(done, self.question(edit, body) if self.question else None)
            if done.question and not sure:
                raise AreYouSure(done.question)
            return done.reply | {"phase": edit.game.phase.name if edit.game else None}

        def change(*prepared: object) -> Future[Reply]:
            invitation = body.invitation if isinstance(body, bodies.Joining) else None
            return site.change(game_id, account, partial(act, prepared), once, invitation)

        site.limiter.spend(self.rate, account.id)
        if self.thread and read_first.may_be_at_a_venue(site, game_id):
            is_ready = isinstance(body, bodies.NewMove) and user_text.fold(body.verb) == "ready"
            need = ReadFirst.READY if is_ready else self.thread
            read = partial(read_first.after_reading, site, account, need, change)
            return site.prepare(game_id, account, read)
        if prepare := self.prepare:
            return site.prepare(
                game_id, account, lambda room: change(prepare(site, room, account, body))
            )
        return change()


class Group(dict[str, GameAct]):
    """The acts that the API's reference lists under one heading, by name."""

    def __init__(self, tag: str) -> None:
        self.tag = tag

    def add(
        self,
        name: str,
        question: Question | None = None,
        rate: limits.Rate = limits.MOVES,
        prepare: Preparation | None = None,
        thread: ReadFirst | None = None,
    ) -> Callable[[Act], Act]:
        def register(act: Act) -> Act:
            body = get_type_hints(act)["body"]
            self[name] = GameAct(act, body, self.tag, rate, question, prepare, thread)
            return act

        return register

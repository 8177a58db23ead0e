"""One change to a game: worked out on a snapshot, and then saved whole."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import partial
from operator import attrgetter

from daystart.hosting.game import recruits, signalled
from daystart.hosting.game.rooms import Room
from daystart.narration import Doc, Format, render
from daystart.notices import inbox
from daystart.rules import Game, events
from daystart.rules.talk import THREAD
from daystart.service import text_checks
from daystart.service.base import Service
from daystart.service.refusals import NotNow
from daystart.store import games, posts, remarks, signals
from daystart.store.rows import Holder, Member, Notice, NoticeKind, PostKind, Standing, StoredPost
from daystart.store.writers import Transaction

_OF_A_ROOM = attrgetter(*(field.name for field in fields(Room)))


class Edit(Room):
    """A working copy of a room. A refusal simply drops it."""

    def __init__(self, room: Room, service: Service, step: int = 0) -> None:
        super().__init__(*_OF_A_ROOM(room))
        self.record, self.new_posts = games.copied(room.record), []
        self.members = list(map(games.copied, room.members))
        self.before = room
        self.service = service
        self.now = service.clock()
        # A long act says that it is unfinished, and is run again on what this step has saved.
        self.step, self.unfinished = step, False
        self.quiet = False  # no notice or webhook call but that of the game's end
        self.also: list[Callable[[Transaction], None]] = []  # to write with the change
        self.told: dict[int, Doc] = {}  # the thread's new posts as a venue gets them, by number
        self.from_venue = False  # its votes come from a venue's thread
        self.own_posts: dict[int, int] = {}  # with several votes, each one's post by its event

    @property
    def unsettled(self) -> list[events.Event]:
        """The events that have yet to be followed up."""
        return self.game.log[len(self.event_posts) :] if self.game else []

    @property
    def play(self) -> Game:
        """The game, to change. Most edits are posts, which need no copy of it."""
        if self.game is None:
            raise NotNow("The game has not started.")
        if self.game is self.before.game:
            self.game = self.game.copy()
        return self.game

    def add_member(
        self,
        holder: Holder,
        name: str,
        standing: Standing,
        account_id: str | None = None,
    ) -> Member:
        """Put someone at the end of the list, from wherever they were on it."""
        number = max((member.number for member in self.members), default=0) + 1
        self.members = [m for m in self.members if not account_id or m.account_id != account_id]
        member = Member(number, holder, account_id, name, standing)
        if self.plan.anonymous and member.is_person:
            self.record.aliases += 1
            member.name, member.real_name = f"Anon {self.record.aliases}", name
        self.members.append(member)
        return member

    def post(self, author: str, kind: PostKind, text: str, html: str, key: str = THREAD) -> int:
        for kept in (key, *recruits.other_copies(self.game, key)):
            number = self.last_post(kept) + 1
            self.record.last_posts = self.record.last_posts | {kept: number}
            self.new_posts.append(
                StoredPost(kept, number, author, kind, self.record.phase, self.now, text, html)
            )
        return self.last_post(key)

    def tell(self, news: Doc | str, kind: PostKind = "news") -> None:
        """Post in the thread as the site."""
        news = Doc().paragraph(news) if isinstance(news, str) else news
        html = render(news, Format.HTML, heading_level=3)
        number = self.post(text_checks.SITE_NAME, kind, render(news, Format.TEXT).strip(), html)
        self.told[number] = news

    def notify(
        self, members: Iterable[Member], kind: NoticeKind, text: str, path: str = ""
    ) -> None:
        if not self.record.practice:
            notice = Notice(kind, self.plan.title, text, self._link + path, self.now)
            with_an_inbox = [member.account_id for member in members if member.account_id]
            by_mail = bool(self.service.settings.smtp_url)
            self.also.append(lambda tx: inbox.send(tx, with_an_inbox, notice, by_mail))

    def confide(self, member: Member, kind: NoticeKind, text: str) -> None:
        """Put a secret into the member's inbox. No mail or push tells of it."""
        if (account_id := member.account_id) and not self.record.practice:
            notice = Notice(kind, self.plan.title, text, self._link, self.now)
            self.also.append(lambda tx: inbox.put(tx, [account_id], notice))

    def proclaim(self, text: str) -> None:
        """Tell the operator's webhook, which anyone may be reading."""
        if self.record.listed and self.service.settings.webhook_url:
            title = self.plan.title
            self.also.append(lambda tx: inbox.webhook(tx, self.now, title, text, self._link))

    def save(self, tx: Transaction) -> Room:
        """The game's lock must be held, and its revision be that of `before`."""
        connection, record, before = tx.connection, self.record, self.before
        record.revision += 1
        if self.plan is not before.plan or self.setup is not before.setup:
            record.edition += 1
            games.save_settings(connection, record.id, self.plan, self.setup)
        room = Room(*_OF_A_ROOM(self))
        games.save_record(connection, before.record, record)
        games.save_members(connection, record.id, before.members, self.members)
        posts.add_posts(connection, record.id, self.new_posts)
        if self.game:
            start = len(before.event_posts)
            new = list(zip(self.event_posts[start:], self.game.log[start:], strict=True))
            games.add_events(connection, record.id, start, new)
        describe = partial(signalled.describe, before, room)
        signals.signal(connection, record.id, record.revision, describe)
        known = len(before.remarks)
        remarks.add_remarks(connection, record.id, known, self.remarks[known:])
        for write in self.also:
            write(tx)
        return room

    @property
    def _link(self) -> str:
        return f"/games/{self.record.id}"

"""What a game knows of its private messages. Only `obstacles` and `unreachable` are ever shown."""

from pydantic import BaseModel

from daystart.written_orders.menu import Wanted


class GroupChat(BaseModel):
    """A private chat's conversation at the venue. A new one takes over when its members change."""

    key: str  # of the chat
    members: list[str]
    conversation: str | None = None  # until its first message has gone
    retired: bool = False
    open: bool = True  # by the rules, just now
    locked: bool | None = None  # at the venue; None until the lock has been tried


class Offer(BaseModel):
    """An order that a player was asked about, and that "yes" gives."""

    step: int
    order: Wanted


class PrivateState(BaseModel):
    """Players are keyed by their names. Stored as JSON, so a missing field takes its default."""

    written: int = 0  # how many messages have been queued
    taken: int = 0  # the number of the last message that was answered
    awaited: list[int] = []  # the phase's time starts once these have gone
    briefed: dict[str, int] = {}  # the step of the last phase that each was told of
    cards: dict[str, str] = {}  # a digest of the card that each has been sent
    offers: dict[str, Offer] = {}
    stopped: list[str] = []  # who want no nudges
    undone: list[tuple[float, float]] = []  # when other phases were played, before a restore

    user_names: dict[str, str] = {}  # at the venue now, where that is not the listed name
    checked: list[str] = []  # for obstacles
    obstacles: dict[str, str] = {}  # known beforehand
    unreachable: dict[str, str] = {}  # shown by a message that everyone gets

    conversations: dict[str, str] = {}  # each player's own
    joined: list[str] = []  # every conversation, to leave at the end
    groups: list[GroupChat] = []
    seen_by_group: tuple[str, int] | None = None  # the channel and post of the last words in one
    no_groups: bool = False  # the account could not open or lock one

    def forget(self, name: str) -> None:
        """Another user may take the name of one who has left the list."""
        for known in (self.user_names, self.obstacles, self.unreachable, self.conversations):
            known.pop(name, None)
        self.checked = [other for other in self.checked if other != name]

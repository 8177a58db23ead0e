"""The holder shares a chat with the others of its group, and it vouches for nobody."""

from daystart.rules.hooks import PassiveMechanic, Trait
from daystart.rules.state import State
from daystart.rules.talk import NEIGHBORS, Chat, group_chats


def _chats(state: State) -> list[Chat]:
    return group_chats(state, NEIGHBORS, "neighbor", lambda role: "neighbor" in role.by_kind)


MECHANIC = PassiveMechanic(traits={Trait.GROUPED}, chats=_chats)

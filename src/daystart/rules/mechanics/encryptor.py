"""While the holder lives, its chats are open by day."""

from daystart.rules.hooks import PassiveMechanic, Trait

MECHANIC = PassiveMechanic(traits={Trait.OPENS_CHATS}, of_the_day=True)

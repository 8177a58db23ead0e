"""The holder's card has a fact that the host writes."""

from daystart.rules.hooks import PassiveMechanic, Trait

MECHANIC = PassiveMechanic(traits={Trait.NOTED})

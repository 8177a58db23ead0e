"""The actor learns whether the target is one of the Werewolves."""

from daystart.rules.effects.base import role_test
from daystart.rules.findings import facts_found

EFFECT = role_test(
    lambda _, role: role.side in ("Werewolf", "Werewolves"),
    facts_found("werewolf"),
    facts_found("not werewolf"),
)

"""The actor learns whether the target is one of the Werewolves."""

from daystart.rules.findings import facts_found
from daystart.rules.investigations import role_test

MECHANIC = role_test(
    lambda _, role: role.side in ("Werewolf", "Werewolves"),
    facts_found("werewolf"),
    facts_found("not werewolf"),
)

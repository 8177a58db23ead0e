"""The actor learns whether the target is of the Town, and has no power."""

from daystart.rules.findings import facts_found
from daystart.rules.investigations import role_test
from daystart.rules.powers import powers_of

MECHANIC = role_test(
    lambda setup, role: setup.sides[role.side].kind == "town" and not powers_of(setup, role),
    facts_found("vanilla townie"),
    facts_found("not vanilla townie"),
)

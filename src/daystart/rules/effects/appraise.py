"""The actor learns whether the target is of the Town, and has no power."""

from daystart.rules.effects.base import is_plain, role_test
from daystart.rules.findings import facts_found

EFFECT = role_test(
    lambda setup, role: setup.sides[role.side].kind == "town" and is_plain(setup, role),
    facts_found("vanilla townie"),
    facts_found("not vanilla townie"),
)

"""The actor learns whether the target has no power beyond its side's kill."""

from daystart.rules.findings import facts_found, role_found
from daystart.rules.investigations import role_test
from daystart.rules.powers import powers_of
from daystart.rules.setup import VANILLA

MECHANIC = role_test(
    lambda setup, role: not powers_of(setup, role), role_found(VANILLA), facts_found("not vanilla")
)

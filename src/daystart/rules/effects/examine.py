"""The actor learns whether the target has no power beyond its side's kill."""

from daystart.rules.effects.base import is_plain, role_test
from daystart.rules.findings import facts_found, role_found
from daystart.rules.setup import VANILLA

EFFECT = role_test(is_plain, role_found(VANILLA), facts_found("not vanilla"))

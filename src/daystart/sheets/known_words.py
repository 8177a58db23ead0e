"""The verbs and role names that a sheet knows, in the forms that people type."""

import re
from collections import defaultdict

from daystart import user_text
from daystart.errors import BadInput
from daystart.rules import Setup
from daystart.rules.setup import Ability, Role
from daystart.setups import role_text
from daystart.setups.role_names import role_if_any

# Each verb of every game, as a sheet writes it.
COMMON = {
    "vote": "votes",
    "unvote": "unvotes",
    "choose": "chooses",
    "pass": "passes",
    "claim": "claims",
    "ready": "is ready",
    "unready": "is not ready",
}
# Never a player, even in a game where somebody is called Nobody.
SURELY_NOBODY = "(nobody)"
BY_LOT = "by lot"
_NOBODY = ("nobody", "no one", "no-one", "no ban", "no elimination", "no elim", "no lynch")


def abilities_of(setup: Setup) -> dict[str, Ability]:
    """In a closed game the standard ones too, so that no sheet's words tell which it holds."""
    return setup.public.abilities | setup.abilities


def written_verbs(setup: Setup) -> dict[str, str]:
    """Each verb of the setup, and how a sheet writes it."""
    return {verb: ability.does for verb, ability in abilities_of(setup).items()} | COMMON


def verbs_of(setup: Setup) -> dict[str, str]:
    """Each way to type a verb, and the verb."""
    written = written_verbs(setup)
    return {verb: verb for verb in written} | {does: verb for verb, does in written.items()}


def nobody_words(setup: Setup) -> set[str]:
    return {*_NOBODY, user_text.fold(setup.words.nobody)}


class RoleNames:
    """Finds a role by its name, or by a short form that fits no other role of the setup."""

    def __init__(self, setup: Setup) -> None:
        self._names = {user_text.fold(name): name for name in setup.roles}
        self._exact = {role_text(role): name for name, role in setup.roles.items()}
        self._sides = set(map(user_text.fold, setup.sides))
        self._full: dict[str, list[str]] = defaultdict(list)
        self._short: dict[str, list[str]] = defaultdict(list)
        for name, role in setup.roles.items():
            self._full[_key(name)].append(name)
            words = name.split()
            forms = [f"{role.side} {name}", name.removeprefix(f"{role.side} ")]
            if len(words) > 1:
                forms.append("".join(word[0] for word in words))
            if name == setup.deal.fill:
                forms += [*words, name.replace("Townie", "Town")]
            forms += [f"{name} ({role.side})", name.replace("Doctor", "Doc")]
            forms.append(name.replace("Vigilante", "Vig"))
            if setup.kind_of(name) == "town":
                forms += [f"Town {form}" for form in (name, *forms)]
            for key in set(map(_key, forms)):
                self._short[key].append(name)

    def find(self, text: str) -> str:
        if exact := self._exact.get(text) or self._names.get(user_text.fold(text)):
            return exact
        fits = self._full.get(_key(text)) or self._short.get(_key(text))
        standard: Role | None = None
        # A side alone is no role here: it could be any of that side's.
        if not fits and user_text.fold(text) not in self._sides:
            standard = role_if_any(text)
            fits = self._full.get(_key(standard.name if standard else ""))
        if standard and not fits:
            advice = 'For any roles at all, write "Setup: closed".'
            raise BadInput(f'This setup has no role "{standard.name}". {advice}')
        if not fits:
            raise BadInput(user_text.unknown("role", text, self._names.values()))
        if len(fits) > 1:
            raise BadInput(f'"{text}" could be {" or ".join(fits)}. Write the role in full.')
        return fits[0]


def _key(role: str) -> str:
    spelt = re.sub(r"\bone(?=.?shot)", "1", user_text.fold(role)).replace("neighbour", "neighbor")
    return re.sub(r"[\W_]", "", spelt)

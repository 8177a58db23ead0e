"""A host's choice of options, as typed in a sheet, a flag or a form."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace

from pydantic import TypeAdapter, ValidationError

from daystart import user_text
from daystart.errors import BadInput
from daystart.rules.setup import Options, Setup
from daystart.setups.checks import check_options, explain, roles_in

_OPTIONS = TypeAdapter(Options)
# A setup that was made from a role list, and its title by whether it is closed.
LIST_NAME = "closed"
LIST_TITLES = {True: "Closed setup", False: "Open setup"}


def option_key(written: str) -> str:
    """The same for every way of typing one option's name."""
    return re.sub("[ -]", "_", user_text.fold(written))


def read_options(lines: Iterable[str]) -> dict[str, str]:
    """Options typed as NAME=VALUE. Blank lines are passed over."""
    options: dict[str, str] = {}
    for line in filter(str.strip, lines):
        written, equals, value = line.partition("=")
        if not equals:
            raise BadInput(f'Write an option as NAME=VALUE, such as tie=first, not "{line[:80]}".')
        name = option_key(written)
        if name in options:
            raise BadInput(f'The option "{name[:80]}" is given twice.')
        options[name] = value
    return options


def with_options(setup: Setup, changes: Mapping[str, object]) -> Setup:
    """The setup with some options changed. Values may be text, as `option_text` writes it."""
    if not changes:
        return setup
    values = asdict(setup.options)
    for written, value in changes.items():
        name = user_text.pick("option", re.sub(r"[ -]", "_", user_text.tidy(written)), values)
        values[name] = _read(setup, name, value) if isinstance(value, str) else value
    try:
        options = _OPTIONS.validate_python(values)
    except ValidationError as error:
        raise BadInput(explain(error, "options")) from None
    if options.nightless and "first" not in map(option_key, changes):
        options = replace(options, first="day")
    if _deals_that_many_anyway(setup, options.mafia):
        options = replace(options, mafia=0)
    changed = replace(setup, options=options)
    if setup.name == LIST_NAME and setup.title in LIST_TITLES.values():
        changed = replace(changed, title=LIST_TITLES[changed.options.closed])
    check_options(changed)
    return changed


def _deals_that_many_anyway(setup: Setup, mafia: int) -> bool:
    deal = setup.deal
    if not mafia or deal.mafia_role or deal.letters:
        return False
    dealt = (roles_in((*deal.always, *row)) for row in deal.one_of or [()])
    return all([setup.kind_of(role) for role in row].count("mafia") == mafia for row in dealt)


def option_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(value) or "none"
    return str(value) or "none"


def changed_options(base: Setup, setup: Setup) -> dict[str, str] | None:
    """The options that turn `base` into `setup`, or None if options alone cannot."""
    title = setup.title if base.name == LIST_NAME else base.title
    if replace(base, options=setup.options, title=title) != setup:
        return None
    usual = asdict(base.options)
    return {k: option_text(v) for k, v in asdict(setup.options).items() if v != usual[k]}


def _read(setup: Setup, name: str, text: str) -> object:
    word = user_text.fold(text).strip("\"'")
    usual = getattr(setup.options, name)
    if isinstance(usual, tuple):
        return [part for part in re.findall(r"\w+", word) if part not in ("none", "and")]
    if name == "loop_winner":
        return "" if word in ("", "none") else user_text.pick("role", word, setup.roles)
    return 0 if type(usual) is int and word in ("off", "none") else word

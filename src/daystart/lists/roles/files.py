"""The setup that a command or a sheet names, which may be a file with a role list."""

import re
from pathlib import Path

from daystart import user_text
from daystart.errors import within
from daystart.lists.roles.setup import MAX_LIST_BYTES, RoleList, look_over_roles
from daystart.rules import Setup
from daystart.setups import find_setup

_DEAL = re.compile(r"(?m)^[ \t]*+(?:\[ *+deal\b|deal *+[.=])")


def open_setup(name: str, folder: Path | None = Path()) -> Setup:
    """A built-in setup, a setup file or a role list. With no folder, no file is opened."""
    listed = role_list_in(name, folder)
    return listed.playable() if listed else find_setup(name, folder)


def role_list_in(name: str, folder: Path | None = Path()) -> RoleList | None:
    """The playable role list in a `.txt` file, or None if the name is not of one."""
    if folder is None or "\0" in name or not user_text.fold(name).endswith(".txt"):
        return None
    text = user_text.read_text(folder / name, MAX_LIST_BYTES)
    # A setup file may have been saved as text.
    if _DEAL.search(text):
        return None
    listed = look_over_roles(text)
    with within(folder / name):
        listed.reading.check()
    return listed

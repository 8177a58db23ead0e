"""Styles, scripts and pictures, at addresses that change with them, so browsers can keep them."""

import hashlib
import re
from functools import cache
from pathlib import Path

from starlette.staticfiles import StaticFiles
from starlette.types import Scope

FOLDER = Path(__file__).with_name("static")


@cache
def _version() -> str:
    files = sorted(file for file in FOLDER.rglob("*") if file.is_file())
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:8]


def static(name: str) -> str:
    """The version is in the path, where the modules that a script imports get it too."""
    return f"/static/v-{_version()}/{name}"


class VersionedFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER)

    def get_path(self, scope: Scope) -> str:
        return re.sub(r"^v-[0-9a-f]{8}[/\\]", "", super().get_path(scope))

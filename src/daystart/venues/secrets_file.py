"""The venues that the operator connected on their page, with their secrets.

They are in a file that only its owner can read, so that neither the database nor a backup has them.
"""

from pathlib import Path

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from daystart import user_text
from daystart.errors import BadInput
from daystart.venues.settings import Kind

_MAX_BYTES = 1_000_000


class SavedVenue(BaseModel, frozen=True):
    kind: Kind
    address: str
    user: str
    secret: str = Field(repr=False)
    poll_seconds: int
    thread: str  # the one that was checked, to check again


_FILE = TypeAdapter(dict[str, SavedVenue])


def read(path: Path) -> dict[str, SavedVenue]:
    """Each venue by name. There are none until the file is first written."""
    if not path.exists():
        return {}
    try:
        return _FILE.validate_json(user_text.read_text(path, _MAX_BYTES))
    except ValidationError:
        # Not the library's words, which repeat the values.
        cause = "is damaged. Move it away, and connect each forum again under the same name."
        raise BadInput(cause, str(path)) from None


def write(path: Path, venues: dict[str, SavedVenue]) -> None:
    """Replace the file, whole or not at all."""
    try:
        user_text.replace_file(path, _FILE.dump_json(venues, indent=2))
    except OSError as error:
        cause = f"cannot be written: {error.strerror}. Give another with serve --secrets."
        raise BadInput(cause, str(path)) from None

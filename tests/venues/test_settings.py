import re
from pathlib import Path

import pytest

from daystart.errors import BadInput
from daystart.venues import VenueSettings, open_venue, read_venues
from tests.support.venues import KINDS

FILE = """\
[venues.ours]
kind = "phpbb"
address = "https://forum.example/"
user = "Daystart"
password_env = "FORUM_PASSWORD"
poll_seconds = 30
"""
OURS = VenueSettings("ours", "phpbb", "https://forum.example/", "Daystart", "FORUM_PASSWORD", 30)


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "venues.toml").write_bytes(text.encode(encoding))
        return read_venues(tmp_path / "venues.toml")

    return read


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ('"phpbb"', "“phpBB ”"),
        ("kind", "Kind"),
        ("venues", "Venues"),
        ("password_env", "key-env"),
        ('"FORUM', '"$FORUM'),
        ("example/", "EXAMPLE"),
        ("example/", "example/index.php"),
        ("30", '"30"'),
    ],
)
def test_a_file_as_typed_reads_like_a_clean_one(read, clean, typed):
    assert read(FILE.replace(clean, typed), "utf-16") == {"ours": OURS}


@pytest.mark.parametrize(
    ("clean", "typed", "line", "cause"),
    [
        ('"phpbb"', '"vbulletin"', 2, "one of phpbb, mybb, xenforo, discourse, discord, watch"),
        ('"phpbb"', "phpbb", 2, "not TOML"),
        ("https://", "", 3, "such as"),
        ("https://", "https://bot:hunter2@", 3, "no user"),
        ("example/", "example/viewtopic.php?t=1", 3, "no user, page or query"),
        ('user = "Daystart"', "", 1, "user: This is missing"),
        ("user", "usr", 4, 'Did you mean "user"'),
        ('password_env = "FORUM_PASSWORD"', 'password = "hunter2"', 5, "Secrets stay out"),
        ("FORUM_PASSWORD", "hunter2!", 5, "name of the environment variable"),
        ("30", "0.5", 6, "from 1 to"),
        ("30", "true", 6, "a number"),
        ("30", "nan", 6, "a number"),
        ("poll_seconds = 30", 'KIND = "watch"', 2, "twice"),
        ("[venues.ours]", "", 2, "under a heading"),
        ("[venues.ours]", "[venues]", 2, "has a heading"),
        (FILE, "", None, "names no venue"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_no_secret(read, clean, typed, line, cause):
    with pytest.raises(BadInput, match=cause) as error:
        read(FILE.replace(clean, typed))
    assert error.value.line == line and error.value.file.endswith("venues.toml")
    assert "hunter2" not in str(error.value)


def test_a_missing_credential_names_its_variable_unless_that_may_be_the_secret(read):
    with pytest.raises(BadInput, match=r"line 5: Put the password .* FORUM_PASSWORD"):
        open_venue(read(FILE)["ours"], environment={})
    settings = read(FILE.replace("FORUM_PASSWORD", "hunter2"))["ours"]
    with pytest.raises(BadInput) as error:
        open_venue(settings, environment={})
    assert "hunter2" not in f"{error.value} {settings}"


def test_the_files_in_the_docs_are_read(read):
    page = (Path(__file__).parents[2] / "docs/connecting.md").read_text(encoding="utf-8")
    venues = read("\n".join(re.findall(r"```toml\n(.*?)```", page, re.DOTALL)))
    assert {venue.kind for venue in venues.values()} == set(KINDS)

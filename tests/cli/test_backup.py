import json
from pathlib import Path

import pytest

from daystart.store.database import Database


@pytest.fixture(autouse=True)
def in_the_sites_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DAYSTART_DATABASE", "sqlite:///site.db")


def test_a_running_site_is_backed_up_and_restored_in_private_files(daystart, world):
    world.table()
    assert daystart("backup", "friday.db").out == "Backed up 6 accounts and 1 game to friday.db\n"
    ran = daystart("restore", "friday.db", "--database", "sqlite:///new.db", "--json")
    assert json.loads(ran.out) == {"to": "new.db", "accounts": 6, "games": 1}
    made = {path.name: path.stat().st_mode & 0o777 for path in Path().iterdir()}
    assert {name for name in made if not name.startswith("site.db")} == {"friday.db", "new.db"}
    assert set(made.values()) == {0o600}


@pytest.mark.parametrize(
    ("command", "error"),
    [
        ("backup letter.txt", "letter.txt: This file exists, and is never overwritten."),
        ("backup site.db", "site.db: This file exists"),
        ("backup .", ".: This file exists"),
        ("backup missing/b.db", "missing/b.db: Nothing was written: No such file or directory."),
        ("backup b.db --database sqlite:///typo.db", "typo.db: There is no such file."),
        ("restore good.db", "site.db: This file exists"),
        ("restore typo.db --database sqlite:///new.db", "typo.db: There is no such file."),
        ("restore empty.db --database sqlite:///new.db", "empty.db: There is no Daystart site"),
        ("restore letter.txt --database sqlite:///new.db", "letter.txt: The database cannot be"),
        ("restore cut.db --database sqlite:///new.db", "cut.db: The database cannot be read"),
    ],
)
def test_a_refusal_names_the_file_and_changes_nothing(daystart, database_url, command, error):
    Database(database_url).close()
    daystart("backup", "good.db")
    Path("cut.db").write_bytes(Path("good.db").read_bytes()[:-5000])
    Path("letter.txt").write_text("Dear Ann, " * 100)
    Path("empty.db").touch()
    before = {path: path.read_bytes() for path in Path().iterdir()}
    ran = daystart(*command.split())
    assert (ran.code, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert ran.err.startswith(error)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before

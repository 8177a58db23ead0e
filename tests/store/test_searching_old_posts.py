import sqlite3
from contextlib import closing
from pathlib import Path

from daystart.store.backups import restore
from tests.support.site import Table, serving

SAMPLE = Path(__file__).with_name("formats") / "format_1.sql"


def test_search_finds_the_posts_of_format_1(database_kind, new_database, tmp_path):
    file = tmp_path / "old.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(SAMPLE.read_text(encoding="utf-8"))
        (game_id,) = connection.execute(
            "SELECT game_id FROM posts WHERE text LIKE 'Gr%'"
        ).fetchone()
    url = f"sqlite:///{file}"
    if database_kind == "postgresql":
        restore(file, url := new_database(database_kind))

    with serving(url) as world:
        table = Table(world, None, [], game_id)
        asked = ("“don’t trust cy vote”", "mention", "世界")  # the last is in a hidden post
        found = [[post["number"] for post in table.posts(search=words)] for words in asked]
    assert found == [[11], [], []]

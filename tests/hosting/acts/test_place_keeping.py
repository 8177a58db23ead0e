from concurrent.futures import ThreadPoolExecutor

from tests.support.tables import refused


def test_notes_with_a_version_replace_only_that_version(world):
    table = world.table(size=2, start=False)
    ann, path = table.players[0], f"{table.path}/notes"
    empty = ann.get(path)["version"]
    saved = ann.do(path, text="Bob?\r\n", version=empty)["version"]
    refused(ann.send(path, text="Cy?", version=empty), 409, "another device")
    assert ann.get(path) == {"text": "Bob?\n", "version": saved}
    assert ann.do(path, text="Bob?\n", version=empty)["version"] == saved  # the same save again
    ann.do(path, text="Dee?")
    assert ann.get(path)["text"] == "Dee?"


def test_of_saves_from_one_version_at_once_only_one_stands(world):
    table = world.table(size=2, start=False)
    ann, path = table.players[0], f"{table.path}/notes"
    version = ann.get(path)["version"]
    with ThreadPoolExecutor(4) as devices:
        replies = list(devices.map(lambda text: ann.send(path, text=text, version=version), "abcd"))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    assert ann.get(path) in [reply.json() for reply in replies]

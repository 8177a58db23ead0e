"""The examples in the manual work, and its tables are complete."""

import json
import re
from dataclasses import asdict, fields
from pathlib import Path

from daystart.cli import roles
from daystart.narration import Format
from daystart.rules import setup as shapes
from daystart.rules.deal import deal
from daystart.setups import BUILT_IN, built_in, read_setup
from daystart.sheets.reader import read_sheet
from daystart.sheets.result import result_of

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def test_the_example_sheets_replay_and_every_result_key_is_described():
    first, second, *_ = (result_of(read_sheet(text).game) for text in examples("sheets", "sheet"))
    assert (first["phase"], first["deaths"], second["phase"]) == ("Day 2", [], "Pregame")
    assert [key for key in first if f"`{key}`" not in page("sheets")] == []


def test_the_example_program_deals_as_the_engine_does():
    (program,) = examples("fair-deal", "python")
    ran = {}
    exec(program, ran)
    assert deal(built_in("cb"), ran["names"], ran["seed"]).roles == tuple(ran["cards"])


def test_the_example_setup_is_playable():
    (text,) = examples("setups", "toml")
    assert read_setup(text).abilities["heal"].does == "heals"


def test_every_key_setup_and_ready_made_role_is_described():
    text = page("setups")
    tables = [shape for shape in vars(shapes).values() if hasattr(shape, "__dataclass_fields__")]
    keys = {key.name for table in tables for key in fields(table) if key.compare} | set(BUILT_IN)
    assert [key for key in keys if not re.search(rf"[`\[{{] ?{key}\b", text)] == []
    roles = {role for name in BUILT_IN for role in built_in(name).roles}
    assert [role for role in roles if role.split()[-1] not in text + page("roles")] == []


def test_the_role_reference_is_the_one_that_the_catalogue_gives(capsys):
    roles.run(None, Format.MARKDOWN)
    assert page("roles") == capsys.readouterr().out, "daystart roles --format markdown"


def test_the_table_of_options_has_the_real_defaults():
    for name, usual in asdict(shapes.Options()).items():
        in_cb = getattr(built_in("cb").options, name)
        differs = f" `{json.dumps(in_cb)}`" if in_cb != usual else ""
        assert f"| `{name}` | `{json.dumps(usual)}` |{differs} |" in page("setups")

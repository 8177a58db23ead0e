import contextlib
import tomllib
from copy import deepcopy
from dataclasses import asdict

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from daystart.errors import BadInput
from daystart.rules.setup import Options
from daystart.setups import (
    built_in,
    changed_options,
    find_setup,
    read_setup,
    with_options,
    write_setup,
)
from daystart.sheets.reader import read_sheet
from daystart.sheets.result import result_of
from daystart.sheets.writer import write_sheet
from tests.support.games import LIST_OPTION_VALUES, OPTION_VALUES, random_game

DEAL = """
[deal]
min_players = 7
max_players = 9
fill = "Vanilla Townie"
always = ["Mafia Goon", "Cop"]
"""
ROLE = DEAL + '[roles.Spy]\nside = "Town"\n'
LETTER = '\n[[deal.letters]]\nletter = "{}"\nup_to = {}\nrows = [[]]'


def ability(text):
    return f"{ROLE}abilities = [{{ {text} }}]"


MISTAKES = [
    ("", "deal: This key is missing"),
    ("deal = 3", "deal: This must be a table"),
    (
        DEAL + '[roles.Spy]\nside = "Town"\nabilities = [{verb = "spy", effect = "track",'
        ' when = {parit = "odd"}}]',
        'roles.Spy.abilities[1].when.parit: There is no key "parit". Did you mean "parity"?',
    ),
    (
        DEAL + '[roles.Spy]\nside = "Town"\nchoices = {armour = {vets = 1}}',
        'roles.Spy.choices.armour.vets: There is no key "vets". Did you mean "vest"?',
    ),
    (DEAL.replace("fill", "fil"), 'deal.fil: There is no key "fil". Did you mean "fill"?'),
    (DEAL.replace('"Cop"', '"Copp"'), 'deal.always: There is no role "Copp". Did you mean "Cop"?'),
    (DEAL.replace("= 7", '= "few"'), "deal.min_players: This must be a whole number"),
    (DEAL.replace("= 7", "= 2"), "deal.min_players: Give a number from 3 to 50"),
    (DEAL.replace("= 9", "= 6"), "deal.max_players: Give a number from 7 to 50"),
    (DEAL.replace('"Cop"', '"Cop",' * 7), "deal: At 7 players: 8 roles do not fit"),
    (DEAL.replace('"Cop"', '"Mafia Goon",' * 3), "deal: At 7 players: With these roles the game"),
    (DEAL.replace('"Mafia Goon",', ""), "sides: A setup needs a side of kind mafia"),
    (DEAL.replace('"Cop"', '["Cop", "Cop"]'), "deal.always: An inner list is a group"),
    (DEAL + 'mafia_role = "Mafia Goon"', "deal.mafia_role: Give both"),
    (DEAL + "numbers = 3", "deal.numbers: Give both"),
    (DEAL + "numbers = 1" + LETTER.format("a", 5), "deal.letters[1].letter: Give each table one"),
    (
        DEAL + "numbers = 1" + LETTER.format("A", 5) + LETTER.format("B", 5),
        "deal.letters[2].up_to: Give a number from 6",
    ),
    (
        DEAL + "numbers = 20" + "".join(LETTER.format(c, ord(c)) for c in "ABCDEFGH"),
        "deal: It can fall in more than 5,000 ways",
    ),
    (DEAL + "[options]\nhamer = true", 'options.hamer: There is no key "hamer". Did you mean "ham'),
    (DEAL + '[options]\ntie = "coin"', "options.tie: This must be 'nobody', 'first' or 'lot'"),
    (DEAL + "[options]\nstalemate = 1", "options.stalemate: Give at least 2"),
    (DEAL + "[options]\nmafia = 2", "options.mafia: custom deals its own number"),
    (DEAL + '[options]\nloop_winner = "Spy"', 'options.loop_winner: There is no role "Spy"'),
    (DEAL + '[clock]\npregame = "5pm"\nnight = "02:00"\nday = "16:00"', "clock.pregame: Write"),
    ('title = "<b>Big</b>"' + DEAL, "title: Use 1 to 40 letters"),
    (DEAL + '[roles.cop]\nside = "Town"', "roles: Two roles differ only in letter case"),
    (
        DEAL + '[roles.Spy]\nside = "Twon"',
        'roles.Spy: There is no side "Twon". Did you mean "Town"',
    ),
    (DEAL + "[roles.Spy]\nvest = 1", "roles.Spy.side: This key is missing"),
    (ROLE + "vest = 10", "roles.Spy.vest: Give a number from 0 to 9"),
    (ROLE + "choices = { a = {} }", "roles.Spy.default_choice: Name one"),
    (ROLE + 'choices = { a = {}, A = {} }\ndefault_choice = "a"', "roles.Spy.choices: Two choices"),
    (ability('verb = "spy", effect = "spy"'), "roles.Spy.abilities[1].effect: This must be"),
    (ability('verb = "Spy on", effect = "track"'), "roles.Spy.abilities[1].verb: Use one word"),
    (ability('verb = "vote", effect = "kill"'), 'roles.Spy.abilities[1].verb: "vote" is a move'),
    (
        ability('verb = "passe", effect = "kill"'),
        'roles: A sheet would write two verbs as "passes"',
    ),
    (ability('verb = "kill", effect = "track"'), "Another role has this verb"),
    (ability('verb = "zap", effect = "kill", team = true'), "abilities[1].team: Only a kill by"),
    (ability('verb = "zap", effect = "kill", self_uses = 1'), "self_uses: Only a protection"),
    (ability('verb = "zap", effect = "kill", uses = 0'), "uses: Give a number from 1 to 99"),
    ("#" * 64_001, "64,000 characters at most"),
    ("a = " + "[" * 5_000, "This is not TOML"),
]


@pytest.mark.parametrize(("text", "message"), MISTAKES, ids=[said for _, said in MISTAKES])
def test_a_mistake_names_its_key_and_its_fix(text, message):
    with pytest.raises(BadInput) as refused:
        read_setup(text)
    assert message in str(refused.value)


def test_broken_toml_names_the_file_and_the_line(tmp_path):
    (tmp_path / "mine.toml").write_text(DEAL + "one_of = = 3")
    with pytest.raises(BadInput, match=r"mine.toml, line 7: This is not TOML"):
        find_setup("mine.toml", tmp_path)


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("\u00a0“It’s Big” # it's “big”", "It's Big"),
        ('"It\'s Big"', "It's Big"),
        ('"Big”', "Big"),
        ("‘Big’", "Big"),
    ],
)
def test_curly_quotes_around_a_string_are_straightened(typed, title):
    body = "\n".join(line for line in DEAL.split("\n") if not line.startswith("title"))
    assert read_setup(f"title = {typed}\n{body}").title == title


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_word_processor_reads_like_a_clean_one(tmp_path, encoding):
    typed = DEAL.replace('"Cop"', "“Cop”").replace("\n", "\r\n")
    (tmp_path / "mine.toml").write_bytes(typed.encode(encoding))
    assert find_setup("mine.toml", tmp_path) == read_setup(DEAL)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("c9p", 'Did you mean "c9'), ("gone.toml", "cannot be read"), ("a\0.toml", "null")],
)
def test_a_setup_that_is_not_there_is_bad_input(tmp_path, name, cause):
    with pytest.raises(BadInput, match=cause):
        find_setup(name, tmp_path)


def test_a_code_fence_around_a_pasted_file_is_ignored():
    assert read_setup(f"```toml\r\n{DEAL}```\r\n") == read_setup(DEAL)


def test_a_files_own_role_overrides_the_catalogues():
    setup = read_setup(DEAL + '[roles.Cop]\nside = "Town"\nvest = 2')
    assert (setup.roles["Cop"].vest, setup.roles["Cop"].abilities) == (2, ())


def test_every_option_survives_being_written_as_text():
    base = built_in("cb")
    every = OPTION_VALUES | LIST_OPTION_VALUES | {"mafia": [0, 3], "loop_winner": ["", "Mod"]}
    assert set(every) == set(asdict(Options()))
    for name, values in every.items():
        for value in values:
            changed = with_options(base, {name: value})
            assert getattr(changed.options, name) == value
            assert with_options(base, changed_options(base, changed)) == changed


def test_options_alone_do_not_turn_one_setup_into_another():
    assert changed_options(built_in("c9"), built_in("c9pp")) is None


def test_options_are_read_as_people_type_them():
    typed = {"Self Votes": "No", "town-pot": "“Not Killed”", "mafia_talk": "Day and Night"}
    options = with_options(built_in("c9"), typed).options
    assert (options.self_votes, options.town_pot) == (False, "not killed")
    assert options.mafia_talk == ("day", "night")


RICH = (
    ability('verb = "spy", effect = "track", uses = 2').replace('"Cop"]', '"Spy", "Serial Killer"]')
).replace("[roles", 'one_of = [["Doctor"], [["Mason", "Mason"]]]\n[roles')
WHOLE = tomllib.loads(write_setup(read_setup(RICH), every_value=True))
VALUES = st.sampled_from(
    [0, 1, -1, 4, 10**30, 1.5, True, "", "Town", "Mafia", "Spy", "kill", "solo", [], [[]], {}]
)


def places(data, path=()):
    items = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in items:
        yield (*path, key)
        if isinstance(value, (dict, list)):
            yield from places(value, (*path, key))


@settings(max_examples=300)
@given(st.sampled_from(list(places(WHOLE))), VALUES | st.none())
def test_a_setup_with_any_value_changed_is_refused_or_else_plays_and_exports(path, value):
    data = table = deepcopy(WHOLE)
    for key in path[:-1]:
        table = table[key]
    if value is None:
        del table[path[-1]]
    else:
        table[path[-1]] = value
    setup = None
    with contextlib.suppress(BadInput):
        setup = read_setup(tomli_w.dumps(data))
    if setup:
        game = random_game(0, setup)
        assert result_of(read_sheet(write_sheet(game)).game) == result_of(game)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (DEAL.replace("Cop", "Kop"), 6),
        (DEAL.replace('fill = "Vanilla Townie"', ""), 2),
        (DEAL + "[options]\nhammer = true\ntye = 1", 9),
        (DEAL + '[roles."Old Spy"]\nside = "Town"\nabilities = [\n{ verb = "spy" },\n]', 9),
    ],
)
def test_a_mistake_names_its_line(text, line):
    with pytest.raises(BadInput) as refused:
        read_setup(text)
    assert refused.value.line == line


def test_asking_for_the_mafia_that_a_setup_always_deals_changes_nothing():
    assert with_options(built_in("matrix6"), {"mafia": 2}) == built_in("matrix6")
    with pytest.raises(BadInput, match="its own number of Mafia"):
        with_options(built_in("matrix6"), {"mafia": 3})

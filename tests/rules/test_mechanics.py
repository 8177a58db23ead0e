"""What every mechanic must have, and what a new one gets from the engine without another edit."""

import ast
import re
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import daystart
from daystart.bots import self_play
from daystart.bots.aims import policy_for
from daystart.errors import BadInput
from daystart.lab import random_play
from daystart.lab.solve import solve
from daystart.narration import (
    claimable_results,
    finding_text,
    render,
    result_line,
    role_card,
    rules_page,
    story,
)
from daystart.narration.passives import passive_words
from daystart.narration.wording import EFFECT_WORDS, FACTS, Wording, stage_words
from daystart.rules import Game, IllegalMove, view
from daystart.rules.deal import deal
from daystart.rules.findings import Finding
from daystart.rules.hooks import MECHANICS
from daystart.rules.mechanics import EFFECTS, FINDS, PASSIVES, Effect, Stage, Trait
from daystart.rules.setup import Passive
from daystart.rules.views import Move
from daystart.setups import built_in, read_setup
from daystart.sheets.reader import read_sheet
from daystart.sheets.result import result_of
from daystart.sheets.writer import write_sheet

SOURCE = Path(daystart.__file__).parent
MANUAL = Path(__file__).parents[2] / "docs" / "roles.md"
NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]
# These name other things too: a kind of host and a policy, a key of a role, and a Cop's sanity.
ALSO_WORDS = {"informed", "announced", "paranoid"}


def setup_with(effect, verb="try"):
    return read_setup(f"""
        [deal]
        min_players = 5
        max_players = 5
        fill = "Vanilla Townie"
        always = ["Newcomer", "Mafia Roleblocker"]

        [roles.Newcomer]
        side = "Town"
        abilities = [{{ verb = "{verb}", effect = "{effect}" }}]

        [options]
        first = "night"
    """)


def first_night(setup):
    roles = ("Newcomer", "Mafia Roleblocker", *["Vanilla Townie"] * 3)
    game = Game.start(setup, replace(deal(setup, NAMES, "seed"), roles=roles, seed=None))
    game.close()
    return game


@pytest.mark.parametrize("name", EFFECTS)
def test_every_effect_has_its_wording(name):
    effect, setup = EFFECTS[name], setup_with(name)
    assert EFFECT_WORDS[name].card(setup, setup.roles["Newcomer"], setup.abilities["try"])
    assert bool(EFFECT_WORDS[name].result) == bool(effect.findings)
    assert all(claimable_results(first_night(setup)))


def test_every_stage_has_its_wording():
    assert all(all(stage_words(built_in("cb"), stage)) for stage in Stage)


@pytest.mark.parametrize("name", EFFECTS)
def test_every_effect_that_takes_a_target_has_a_bot_policy(name):
    assert not EFFECTS[name].targets or policy_for(EFFECTS[name])


@pytest.mark.parametrize("name", EFFECTS)
def test_every_effect_has_a_line_in_the_manual(name):
    effects = MANUAL.read_text(encoding="utf-8").partition("## Effects")[2].partition("\n## ")[0]
    assert f"\n| {name} | {EFFECTS[name].stage.name.title()} |" in effects


@pytest.mark.parametrize("name", EFFECTS)
def test_an_investigation_says_what_it_can_find(name):
    effect = EFFECTS[name]
    assert effect.findings or effect.traits.isdisjoint(FINDS)
    assert bool(effect.reading) == (Trait.READS in effect.traits)


@pytest.mark.parametrize("name", EFFECTS)
@pytest.mark.parametrize("play_phase", [self_play.play_phase, random_play.play_phase])
def test_a_game_with_any_effect_is_played_told_and_written_down(name, play_phase):
    game, rng = first_night(setup_with(name)), Random(1)
    while not game.ending:
        play_phase(game, rng)
    assert game.setup.title in render(story(game))
    assert result_of(read_sheet(write_sheet(game)).game) == result_of(game)


def names_tested(tree, effects_too=True):
    """The lines that reach one mechanic in particular, or test something against its name."""
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr="effect") if effects_too:
                yield node.lineno
            case ast.ImportFrom(module=module) if ".mechanics." in (module or ""):
                yield node.lineno
            case ast.Compare() | ast.MatchValue() | ast.Subscript():
                if names_among(ast.walk(node), {*EFFECTS, *PASSIVES}):
                    yield node.lineno
            case ast.Call(func=ast.Attribute(attr="replace")):
                pass  # the spelling of what people type
            case (
                ast.Call(args=names)
                | ast.Tuple(elts=names)
                | ast.Set(elts=names)
                | ast.Dict(keys=names)
            ):
                if names_among(names, PASSIVES):
                    yield node.lineno


def names_among(nodes, names):
    return {n.value for n in nodes if isinstance(n, ast.Constant)} & set(names) - ALSO_WORDS


@pytest.mark.parametrize(
    "code",
    [
        "a.effect in BLOCKING",
        'x in ("jail", "y")',
        'EFFECTS["jail"]',
        "from r.mechanics.x import y",
        '"traitor" in role.by_kind',
        'working(state, seat, "macho")',
        'SAVING = ("hated", "loved")',
    ],
)
def test_the_search_for_mechanics_names_finds_them(code):
    assert set(names_tested(ast.parse(code))) == {1}


def test_only_the_mechanics_and_their_wording_know_an_effect_or_a_passive_by_name():
    # A migration reads the stored names of its own day.
    wording = ("narration/wording.py", "narration/passives.py", "written_orders/wording.py")
    allowed = ("rules/mechanics/", *wording, "store/migrations/")
    looks_up = ("rules/", "setups/checks.py")  # these find a mechanic by an ability's `effect`
    files = {path.relative_to(SOURCE).as_posix(): path for path in SOURCE.rglob("*.py")}
    found = [
        f"{name}:{line}"
        for name, path in files.items()
        if not name.startswith(allowed)
        for line in names_tested(
            ast.parse(path.read_text(encoding="utf-8")), not name.startswith(looks_up)
        )
    ]
    assert len(files) > 100
    assert found == []


@pytest.mark.parametrize("kind", PASSIVES)
def test_every_passive_has_its_wording(kind):
    of = {"side": "Town", "power": "protect", None: ""}[PASSIVES[kind].of]
    assert all(passive_words(built_in("c9pp"), Passive(kind, of)))


def test_no_template_or_script_knows_a_mechanic_by_name():
    name = rf"""["']({"|".join({*EFFECTS, *PASSIVES} - ALSO_WORDS)})["']"""
    tested = re.compile(
        rf"\.effect\b|([=!]=|\bcase|\bin [(\[][^)\]]*) ?{name}|{name} ?([=!]=|in\b)"
    )
    files = [*SOURCE.rglob("*.html"), *SOURCE.rglob("*.js")]
    assert tested.search('{% if verb in ("save", "kill") %}')
    assert len(files) > 20
    assert [path.name for path in files if tested.search(path.read_text(encoding="utf-8"))] == []


@pytest.fixture
def listening(monkeypatch):
    """An effect with no target, which finds a fact: whether anybody else acted."""
    quiet, noise = Finding("fact", "quiet"), Finding("fact", "noise")

    def listen(night, action):
        night.tell(action, action.seat, None, noise if night.actions[1:] else quiet)

    effect = Effect(
        steps={Stage.RESULTS: listen},
        traits={Trait.WATCHES},
        targets=0,
        findings=lambda *_: [quiet, noise],
    )
    monkeypatch.setitem(EFFECTS, "listen", effect)
    monkeypatch.setitem(MECHANICS, "listen", effect)
    monkeypatch.setitem(EFFECT_WORDS, "listen", Wording(lambda *_: "You hear if anybody acts."))
    monkeypatch.setitem(FACTS, "quiet", "Quiet")
    monkeypatch.setitem(FACTS, "noise", "Noise")
    return first_night(setup_with("listen", "listen"))


def test_an_action_may_have_no_target(listening):
    game = listening
    assert Move("listen") in view(game, 0).you.moves
    assert "Each night you may listen. You hear" in render(role_card(view(game, 0)))
    assert "Results." in render(rules_page(game.setup))
    with pytest.raises(IllegalMove, match="takes no target"):
        game.move(0, "listen", 2)
    game.move(0, "listen")
    game.move(1, "kill", 2)
    game.close()
    assert result_line(view(game, 0), game.results[0]) == "Night 1: Noise."
    assert "Ann (Newcomer) chose to listen. Ann was told: Noise." in render(story(game))
    assert "\nAnn listens\n" in write_sheet(game)
    assert read_sheet(write_sheet(game)).game.results == game.results


def test_a_blocked_action_with_no_target_gives_no_result(listening):
    listening.move(0, "listen")
    listening.move(1, "block", 0)
    listening.close()
    (learned,) = listening.results
    assert (learned.target, finding_text(learned.result)) == (None, "No Result")


def test_a_bot_uses_an_action_with_no_target(listening):
    self_play.play_phase(listening, Random(0))
    assert [act.target for act in listening.acts if act.verb == "listen"] == [None]


def test_the_solver_refuses_an_effect_that_it_does_not_model(monkeypatch):
    def guard(night, action):
        night.dead.add(action.seat)

    effect = Effect(steps={Stage.PROTECTIONS: guard}, traits={Trait.PROTECTS})
    monkeypatch.setitem(EFFECTS, "guard", effect)
    with pytest.raises(BadInput, match="does not model the role Newcomer"):
        solve(setup_with("guard"), 5)

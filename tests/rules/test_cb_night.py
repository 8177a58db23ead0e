import pytest

from daystart.errors import BadInput
from tests.support.games import play


def nights(*orders, others=6, **options):
    """`others` counts everyone but the three Hackers."""
    users = ", ".join(f"U{n}: User" for n in range(1, others - 1))
    table = f"Hal: Hacker, Hex: Hacker, Hub: Hacker, Mo: Mod, Nora: Norton, {users}"
    phases = [f"Night {n}\n{night}\nDay {n}" for n, night in enumerate(orders, 1)]
    moves = "\n".join(phases).rpartition("\n")[0].replace(",", "\n")
    return play(table, moves, setup="cb", **options)


SPLIT = "Hal hacks U1, Hex hacks U2"


@pytest.mark.parametrize(("others", "dead"), [(11, ["U1", "U2"]), (10, [])])
def test_each_hacker_has_a_hack_only_with_more_than_ten_others_alive(others, dead):
    assert nights(SPLIT, others=others).dead == dead


def test_the_others_are_counted_anew_at_each_dusk():
    assert nights("Hal hacks U9", SPLIT, others=11).dead == ["U9"]


def test_a_modkill_after_dusk_does_not_take_the_hacks_away():
    assert nights(f"Host: modkills U9, {SPLIT}", others=11).dead == ["U9", "U1", "U2"]


def test_the_threshold_for_separate_hacks_is_an_option():
    assert nights(SPLIT, own_kills_above=5).dead == ["U1", "U2"]
    assert nights(SPLIT, others=20, own_kills_above=0).dead == []


@pytest.mark.parametrize(
    ("orders", "dead"),
    [
        ("Hal hacks U1", ["U1"]),
        ("Hal hacks U1, Hex hacks U1, Hub hacks U1", ["U1"]),
        ("Hal hacks U1, Hex hacks U1, Hub hacks U2", []),
        (f"{SPLIT}, Hex hacks U1", ["U1"]),
        (f"{SPLIT}, Hal passes", ["U2"]),
    ],
)
def test_the_hack_happens_if_all_who_named_a_target_agree(orders, dead):
    assert nights(orders).dead == dead


@pytest.mark.parametrize("others", [6, 11])
def test_hackers_see_each_others_picks_and_nobody_else_does(others):
    game = nights(f"{SPLIT}, Nora saves U3", others=others, leave_open=True)
    assert [(o.seat, o.target) for o in game.seen_by("Hub").you.orders] == [(0, 5), (1, 6)]
    assert game.seen_by("Hub").you.allies == (0, 1)
    assert game.seen_by("Mo").you.orders == ()


@pytest.mark.parametrize("others", [6, 11])
def test_a_hacker_cannot_be_hacked(others):
    with pytest.raises(BadInput, match="partner"):
        nights("Hal hacks Hex", others=others)


@pytest.mark.parametrize(("name", "role"), [("Hal", "Hacker"), ("Nora", "Norton"), ("U1", "User")])
def test_the_mod_learns_the_exact_role(name, role):
    assert nights(f"Mo checks {name}").learned == [("Mo", name, role)]


def test_a_fried_mod_learns_nothing():
    assert nights("Mo checks Hal, Hal hacks Mo").learned == []


def test_norton_saves_from_every_hack_that_night():
    game = nights("Hal hacks U1, Hex hacks U1, Hub hacks U1, Nora saves U1", others=11)
    assert (game.dead, game.saved) == ([], ["U1"])


def test_norton_may_save_the_same_other_player_again():
    assert nights(*["Hal hacks Mo, Nora saves Mo"] * 2).saved == ["Mo", "Mo"]


@pytest.mark.parametrize("attack", ["", ", Hal hacks Nora"])
def test_nortons_one_pick_of_themself_is_spent_attacked_or_not(attack):
    assert nights("Nora saves Nora" + attack, "Nora saves U1").dead == []
    with pytest.raises(BadInput, match="themself again"):
        nights("Nora saves Nora" + attack, "Nora saves Nora")


def test_a_changed_pick_of_themself_is_not_spent():
    game = nights("Nora saves Nora, Nora saves U1", "Nora saves Nora, Hal hacks Nora")
    assert game.saved == ["Nora"]


def test_dawn_shows_the_role_of_the_fried_but_not_of_the_saved_or_the_saver():
    seen = nights(f"{SPLIT}, Nora saves U2", others=11).seen_by(None)
    assert {p.name: p.role for p in seen.players if p.role} == {"U1": "User"}
    assert [save.seat for save in seen.saves] == [6]


@pytest.mark.parametrize(
    ("saves", "told"), [("named", ["U1"]), ("anonymous", [None]), ("silent", [])]
)
def test_a_save_is_named_anonymous_or_silent(saves, told):
    assert nights("Hal hacks U1, Nora saves U1", saves=saves).saved == told


@pytest.mark.parametrize("hacks", ["Hal passes", SPLIT])
def test_a_save_that_met_no_hack_is_not_announced(hacks):
    assert nights(f"{hacks}, Nora saves U1").saved == []

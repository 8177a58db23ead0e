import pytest

from daystart.errors import BadInput
from daystart.rules import NOBODY, Game
from daystart.rules.findings import side_found
from daystart.setups import built_in
from tests.support.games import play

TABLE = "Gus: Goon, Cop: Cop, Tia: VT, Tom: VT, Ted: VT, Tam: VT"
CB = "Hal: Hacker, Hex: Hacker, Mo: Mod, Nora: Norton, Una: User, Uri: User, Ute: User"


def votes(target, *voters):
    return "".join(f"{voter} votes {target}\n" for voter in voters)


def day(moves, **options):
    return play(TABLE, "Day 1\n" + moves, **options)


def cb_day(moves, **options):
    return play(CB, "Night 1\nDay 1\n" + moves, setup="cb", **options)


def test_more_than_half_ends_the_day_at_once_and_shows_the_role():
    game = day(votes("Cop", "Gus", "Tia", "Tom", "Ted"), leave_open=True)
    assert (game.phase.name, game.seen_by(None).players[1].role) == ("Night 1", "Cop")


def test_half_is_no_majority_and_the_deadline_eliminates_nobody():
    assert day(votes("Gus", "Tia", "Tom", "Ted")).dead == []


@pytest.mark.parametrize(("living", "needed"), [(3, 2), (4, 3), (12, 7), (13, 7)])
def test_the_announced_threshold_is_the_one_that_hammers(living, needed):
    game = Game.for_counting(built_in("c9pp"), [f"P{n}" for n in range(living + 1)], [living])
    assert game.needed == needed
    for voter in range(needed):
        assert not game.days
        game.vote(voter, 0)
    assert game.days[0].choice == 0


def test_a_majority_for_no_elimination_ends_the_day():
    game = day(votes("nobody", "Gus", "Tia", "Tom", "Ted"), leave_open=True)
    assert (game.phase.name, game.dead, game.days[0].choice) == ("Night 1", [], NOBODY)


def test_votes_may_be_changed_withdrawn_or_cast_for_oneself():
    moves = "Tia votes Gus\nTom votes Gus\nTia votes Tia\nTom unvotes"
    assert day(moves, leave_open=True).votes == {2: 2}


def test_a_repeated_vote_counts_once():
    assert day(votes("Gus", *["Tia"] * 5), leave_open=True).votes == {2: 0}


def test_votes_do_not_carry_into_the_next_day():
    assert day(votes("Gus", "Tia", "Tom", "Ted") + "Night 1\nDay 2\nTam votes Gus").dead == []


@pytest.mark.parametrize(
    ("option", "moves", "cause"),
    [
        ("change_votes", "Tia votes Gus\nTia votes Tom", "cannot be changed"),
        ("withdraw_votes", "Tia votes Gus\nTia unvotes", "cannot be withdrawn"),
        ("self_votes", "Tia votes Tia", "themselves"),
        ("nobody_votes", "Tia votes nobody", "must name a player"),
    ],
)
def test_each_freedom_of_voting_can_be_turned_off(option, moves, cause):
    with pytest.raises(BadInput, match=cause):
        day(moves, **{option: "no"})


def test_without_a_hammer_a_majority_waits_for_the_deadline():
    majority = votes("Tam", "Gus", "Tia", "Tom", "Ted")
    assert day(majority, hammer="no").dead == ["Tam"]
    assert day(majority + "Ted unvotes", hammer="no").dead == []


def test_with_plurality_the_leader_goes_at_the_deadline():
    assert day("Tia votes Tom", deadline="plurality").dead == ["Tom"]


@pytest.mark.parametrize("move", ["Ted votes Gus", "Gus votes Ted", "Ted claims Cop"])
def test_the_dead_neither_vote_nor_take_votes_nor_claim(move):
    with pytest.raises(BadInput, match="Ted is dead"):
        day(f"Night 1\nGus kills Ted\nDay 2\n{move}")


@pytest.mark.parametrize("phases", ["Pregame", "Day 1\nNight 1"])
def test_votes_are_cast_by_day(phases):
    with pytest.raises(BadInput, match="by day"):
        play(TABLE, f"{phases}\nTia votes Gus")


def test_the_innocent_child_is_announced_as_day_one_opens():
    game = play(TABLE + ", Ivy: Innocent Child")
    assert [player.role for player in game.seen_by(None).players] == [None] * 7
    game.close()
    assert [p.role for p in game.seen_by(None).players] == [None] * 6 + ["Innocent Child"]


def test_a_claim_is_public_and_may_be_a_lie():
    (claim,) = day("Gus claims Cop, Tia: Antitown").seen_by(None).claims
    assert (claim.seat, claim.role, claim.target, claim.result) == (
        0,
        "Cop",
        2,
        side_found("Antitown"),
    )


@pytest.mark.parametrize(
    "claim",
    [
        (None,),
        ("Norton",),
        ("Cop", 1),
        ("Cop", 9, side_found("Town")),
        ("Cop", 1, side_found("Hacker")),
    ],
)
def test_a_claim_must_be_possible_in_the_setup(claim):
    with pytest.raises(BadInput):
        play(TABLE, "Pregame").claim(0, *claim)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("Mo votes Hal\nMo votes Hex", "cannot be changed"),
        ("Mo votes No Ban\nMo votes Hex", "cannot be changed"),
        ("Mo votes Hal\nMo unvotes", "cannot be withdrawn"),
        ("Mo votes Mo", "themselves"),
    ],
)
def test_a_cb_vote_is_final_and_never_for_oneself(moves, cause):
    with pytest.raises(BadInput, match=cause):
        cb_day(moves)


def test_a_cb_day_runs_on_past_a_majority():
    game = cb_day(votes("Hal", "Mo", "Nora", "Una", "Uri", "Ute"), leave_open=True)
    assert (game.phase.name, game.dead) == ("Day 1", [])


def test_the_most_votes_ban_and_the_role_is_shown():
    game = cb_day(votes("Hal", "Mo", "Una") + "Hal votes Mo")
    assert (game.dead, game.seen_by(None).players[0].role) == (["Hal"], "Hacker")


@pytest.mark.parametrize(
    "moves",
    [
        "",
        "Mo votes Hal\nHal votes Mo",
        "Mo votes Hal\nHal votes No Ban",
        "Mo votes Hal\nHal votes No Ban\nHex votes No Ban",
    ],
)
def test_no_votes_a_tie_or_no_ban_ahead_bans_nobody(moves):
    assert cb_day(moves).dead == []


def test_a_ban_can_be_made_to_need_more_than_half():
    assert cb_day(votes("Hal", "Mo", "Una", "Uri"), deadline="majority").dead == []
    assert cb_day(votes("Hal", "Mo", "Una", "Uri", "Ute"), deadline="majority").dead == ["Hal"]


def test_a_tie_can_go_to_whoever_got_there_first():
    moves = "Mo votes Hal\nHal votes Una\nHex votes Una\nUri votes Hal"
    assert cb_day(moves, tie="first").dead == ["Una"]


def test_the_final_count_knows_who_did_not_vote():
    (count,) = cb_day(votes("Hal", "Hex", "Mo", "Nora", "Una", "Uri")).days
    assert set(count.living) - dict(count.votes).keys() == {0, 6}

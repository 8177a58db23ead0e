import pytest

from daystart.rules import NOBODY, IllegalMove
from daystart.rules.talk import channels, post_refusal
from tests.support.games import play

TABLE = "Gus: Goon, Max: Mafia Roleblocker, Cop: Cop, Doc: Doctor, Tia: VT, Tom: VT, Ted: VT"
CB = "Hal: Hacker, Mo: Mod, Nora: Norton, Una: User, Uri: User"
MASONS = """Gus: Goon, Ann: Mason, Abe: Mason, Bea: Mason (group 2), Bob: Mason (group 2)
    Tia: VT, Tom: VT"""


def all_ready(game):
    for seat in list(game.living):
        game.set_ready(seat)


def strikes(game):
    return {seat.name: seat.strikes for seat in game.seats if seat.strikes}


def writes_in(game, name, twilight=False):
    seat = game.seat_of(name) if name else None
    return {c for c in channels(game, seat) if not post_refusal(game, seat, c, twilight)}


@pytest.mark.parametrize(
    ("table", "header", "order"),
    [
        (TABLE, {}, ["Pregame", "Day 1", "Night 1", "Day 2"]),
        (CB, {"setup": "cb"}, ["Pregame", "Night 1", "Day 1", "Night 2"]),
        (TABLE, {"first": "night"}, ["Pregame", "Night 1", "Day 1", "Night 2"]),
    ],
)
def test_pregame_comes_first_then_days_and_nights_take_turns(table, header, order):
    game = play(table, **header)
    for name in order:
        assert game.phase.name == name
        game.close()


def test_pregame_looks_the_same_with_or_without_a_serial_killer():
    with_one = play(TABLE + ", Sam: SK", "Pregame\nSam chooses immune", leave_open=True)
    assert with_one.seen_by(None) == play(TABLE + ", Sam: VT").seen_by(None)


def test_a_night_waits_for_players_with_nothing_to_do():
    game = play(TABLE, "Day 1")
    for seat in game.living[:-1]:
        game.set_ready(seat)
    assert game.phase.name == "Night 1"
    game.set_ready(game.seat_of("Ted"))
    assert game.phase.name == "Day 2"


def test_a_phase_does_not_wait_for_the_dead():
    game = play(TABLE, "Day 1\nHost: modkills Ted")
    all_ready(game)
    assert game.phase.name == "Day 2"


def test_by_day_a_player_votes_before_saying_ready():
    game = play(TABLE, "Pregame")
    with pytest.raises(IllegalMove, match="vote before"):
        game.set_ready(0)
    for seat in game.living:
        game.vote(seat, seat)
    all_ready(game)
    assert (game.phase.name, game.days[0].how) == ("Night 1", "ready")


@pytest.mark.parametrize("undo", ["Tia unvotes", "Tia is not ready"])
def test_ready_can_be_taken_back(undo):
    game = play(TABLE, f"Day 1\nTia votes Gus\nTia is ready\n{undo}", leave_open=True)
    assert not game.ready


def test_nothing_public_shows_who_has_acted_or_is_ready_at_night():
    busy = "Day 1\nNight 1\nGus kills Tia\nCop investigates Gus\nDoc passes\nTom is ready"
    game, quiet = play(TABLE, busy, leave_open=True), play(TABLE, "Day 1")
    assert game.seen_by(None) == quiet.seen_by(None)
    assert game.seen_by("Ted") == quiet.seen_by("Ted")


def test_a_player_who_does_not_confirm_gets_a_strike():
    game = play(CB, "Pregame\nHal is ready\nMo is ready\nNora is ready", setup="cb")
    assert strikes(game) == {"Una": 1, "Uri": 1}


def test_a_missed_vote_is_a_strike_only_where_votes_are_compulsory():
    moves = "Pregame\nHost: closes early\nNight 1\nDay 1\nHal votes Mo\nMo votes Hal"
    assert strikes(play(CB, moves, setup="cb")) == {"Nora": 1, "Una": 1, "Uri": 1}
    assert strikes(play(CB, moves, setup="cb", compulsory_votes="no")) == {}


def test_a_phase_that_the_host_cut_short_gives_no_strikes():
    moves = "Pregame\nHost: closes early\nNight 1\nDay 1\nHost: closes early"
    assert strikes(play(CB, moves, setup="cb")) == {}


@pytest.mark.parametrize(("options", "limit"), [({}, 3), ({"strikes": 1}, 1), ({"strikes": 0}, 0)])
def test_a_seat_is_struck_out_at_the_limit(options, limit):
    game = play(TABLE, **options)
    for count in range(1, 5):
        game.strike(4, "prod")
        assert game.struck_out() == ([4] if 0 < limit <= count else [])


def test_the_thread_is_open_by_day_to_the_living():
    game = play(TABLE, "Pregame\nHost: modkills Ted")
    assert writes_in(game, "Tia") == {"thread"}
    assert writes_in(game, "Ted") == {"graveyard"}
    assert writes_in(game, None) == set()
    game.close()
    assert writes_in(game, "Tia") == set()
    assert writes_in(game, "Tia", twilight=True) == {"thread"}


@pytest.mark.parametrize(
    ("options", "mafia", "masons"),
    [
        ({}, ["night"], ["pregame", "night"]),
        ({"mafia_talk": "day, night", "mason_talk": "none"}, ["day", "night"], []),
    ],
)
def test_private_channels_open_in_their_phases(options, mafia, masons):
    game = play(MASONS, **options)
    for kind in ("pregame", "day", "night"):
        assert ("mafia" in writes_in(game, "Gus")) == (kind in mafia)
        assert ("masons" in writes_in(game, "Ann")) == (kind in masons)
        game.close()


def test_hackers_talk_at_night():
    assert writes_in(play(CB, "Pregame", setup="cb"), "Hal") == {"mafia"}


def test_each_group_of_masons_has_its_own_channel_and_knows_only_itself():
    game = play(MASONS)
    ann, abe, bea = (channels(game, seat) for seat in (1, 2, 3))
    assert ann == abe
    assert list(ann) == list(bea)
    assert ann["masons"] != bea["masons"]
    assert (game.allies(1), game.allies(3), game.allies(5)) == ([2], [4], [])


def test_a_dead_member_reads_their_channel_but_writes_only_in_the_graveyard():
    game = play(TABLE, "Day 1\nHost: modkills Max")
    assert list(channels(game, game.seat_of("Max"))) == ["thread", "mafia", "graveyard"]
    assert writes_in(game, "Max") == {"graveyard"}


def test_the_graveyard_can_be_turned_off():
    game = play(TABLE, "Day 1\nHost: modkills Ted", graveyard="no")
    assert list(channels(game, game.seat_of("Ted"))) == ["thread"]


def test_outsiders_read_no_private_channel_until_the_game_is_over():
    game = play(MASONS, "Day 1")
    assert list(channels(game, None)) == list(channels(game, game.seat_of("Tia"))) == ["thread"]
    game.abandon()
    assert list(channels(game, None)) == ["thread", "mafia", "masons", "masons-2", "graveyard"]
    assert writes_in(game, None) == writes_in(game, "Gus") == {"thread"}


def test_a_replacement_inherits_the_role_the_vote_and_the_results_but_no_strikes():
    moves = "Day 1\nNight 1\nCop investigates Gus\nDay 2\nCop votes Gus\nTia votes Cop"
    game = play(TABLE, moves + "\nHost: replaces Cop with Zed", leave_open=True)
    seen = game.seen_by("Zed")
    assert (seen.you.role.name, seen.you.strikes, seen.votes) == ("Cop", 0, ((2, 0), (4, 2)))
    assert game.learned == [("Zed", "Gus", "Antitown")]


@pytest.mark.parametrize("name", ["Tia", "cop", "ZED"])
def test_someone_who_has_held_a_seat_cannot_take_another(name):
    game = play(TABLE, "Day 1\nHost: replaces Cop with Zed")
    with pytest.raises(IllegalMove, match="held a seat"):
        game.replace(0, name)


def test_a_modkill_shows_the_role_and_drops_the_votes_by_and_on_the_seat():
    moves = "Day 1\nTia votes Cop\nCop votes Gus\nTom votes nobody\nHost: modkills Cop"
    seen = play(TABLE, moves, leave_open=True).seen_by(None)
    assert (seen.players[2].role, seen.votes, seen.needed) == ("Cop", ((5, NOBODY),), 4)


def test_a_modkill_frees_a_final_vote():
    moves = "Night 1\nDay 1\nMo votes Una\nHost: modkills Una\nMo votes Hal"
    assert play(CB, moves, setup="cb").winner == "Users"


def test_a_modkill_drops_the_orders_by_and_on_the_seat():
    moves = "Day 1\nNight 1\nMax kills Tia\nCop investigates Max\nHost: modkills Max"
    game = play(TABLE, moves)
    assert (game.dead, game.learned) == (["Max"], [])


def test_a_modkill_that_lowers_the_majority_brings_the_hammer():
    votes = "\n".join(f"{name} votes Gus" for name in ("Cop", "Doc", "Tia", "Tom"))
    game = play(TABLE + ", Tam: VT", f"Day 1\n{votes}\nHost: modkills Tam", leave_open=True)
    assert (game.dead, game.phase.name) == (["Tam", "Gus"], "Night 1")


def test_a_modkill_runs_the_win_check_at_once():
    game = play(CB, "Night 1\nHal hacks Una\nHost: modkills Hal", setup="cb", leave_open=True)
    assert (game.winner, game.dead) == ("Users", ["Hal"])


def test_an_abandoned_game_is_a_draw_that_pays_nobody():
    game = play(TABLE, "Day 1\nHost: abandons", pot=50)
    assert (game.winner, game.payouts, game.ending.left_over) == ("draw", {}, 50)


@pytest.mark.parametrize(
    "act",
    [
        lambda game: game.close(),
        lambda game: game.vote(0, 1),
        lambda game: game.set_ready(0),
        lambda game: game.modkill(0),
        lambda game: game.replace(0, "Zed"),
        lambda game: game.note("pause"),
        lambda game: game.abandon(),
    ],
)
def test_nothing_happens_after_the_end(act):
    with pytest.raises(IllegalMove, match="over"):
        act(play(TABLE, "Day 1\nHost: abandons"))

from daystart.bots.play import Turn
from tests.support.bots import CB, MASONS, NINE, act, claim, day, order, targets, turn_of, vote
from tests.support.games import play

C9PP = NINE + ", Vic: Vigilante, Sam: Serial Killer, Kit: Mafia Goon, Jo: 1-Shot Doctor"
BIG_CB = CB + "".join(f", User {number}: User" for number in range(4))


def dusk(game):
    game.close()
    assert game.phase.kind == "night"
    return game


def first_night(table=CB):
    game = play(table, setup="cb", leave_open=True)
    while game.phase.kind != "night":
        game.close()
    return game


def test_bots_agree_on_one_hack_and_say_so_in_private():
    game = first_night()
    first, second = act(game, "Hex", 1), act(game, "Hal", 2)
    assert first.moves == second.moves != []
    assert game.names[first.moves[0][1]] in first.whisper
    assert (first.say, turn_of(game, "Hex")) == ("", Turn())


def test_a_bot_follows_each_change_of_a_persons_hack():
    game = first_night()
    act(game, "Hal", humans=["Hex"])
    for victim in ("Ann", "Bob"):
        order(game, "Hex", "hack", victim)
        act(game, "Hal", humans=["Hex"])
        assert {order.targets for order in game.orders.values()} == {(game.seat_of(victim),)}


def test_with_a_hack_each_a_bot_gives_way_to_a_person():
    game = first_night(BIG_CB)
    order(game, "Hal", "hack", "Ann")
    assert "Ann" not in targets(game, "Hex", "hack")
    order(game, "Hex", "hack", "Ann")
    assert not targets(game, "Hal", "hack", humans=["Hex"]) & {"Ann", None}


def test_a_person_is_not_killed_before_the_first_day_but_may_be_after_it():
    assert "Ann" not in targets(first_night(), "Hal", "hack", humans=["Ann"])
    game = day(CB, "cb")
    claim(game, "Mod", "Mod")
    assert targets(dusk(game), "Hal", "hack", humans=["Mod"]) == {"Mod"}


def test_with_two_people_either_may_die_on_the_first_night():
    assert {"Ann", "Bob"} <= targets(first_night(), "Hal", "hack", humans=["Ann", "Bob"])
    assert "Ann" in targets(first_night(), "Hal", "hack", humans=["Ann", "Hex"])


def test_the_goon_kills_while_the_roleblocker_blocks():
    game = dusk(day(C9PP, "c9pp"))
    for name in ("Rob", "Gus", "Kit", "Rob"):
        act(game, name)
    assert set(game.orders) == {(game.seat_of("Rob"), "block"), (game.seat_of("Gus"), "kill")}
    assert len({order.targets for order in game.orders.values()}) == 2


def test_a_roleblocker_covers_the_kill_until_a_person_takes_it():
    game = dusk(day(one_action=True))
    assert [verb for verb, _ in act(game, "Rob", humans=["Gus"]).moves] == ["kill"]
    order(game, "Gus", "kill", "Ann")
    assert [verb for verb, _ in act(game, "Rob", humans=["Gus"]).moves] == ["block"]
    assert game.orders[game.seat_of("Gus"), "kill"].targets == (game.seat_of("Ann"),)


def test_a_lone_roleblocker_kills_and_also_blocks_where_it_may():
    for one_action, verbs in ((True, ["kill"]), (False, ["kill", "block"])):
        game = day(one_action=one_action)
        vote(game, "Gus", "Ann", "Bob", "Cat", "Dan", "Eve")
        assert [verb for verb, _ in act(game, "Rob").moves] == verbs


def test_a_doctor_protects_the_claimed_cop():
    game = day()
    claim(game, "Cop", "Cop")
    assert targets(dusk(game), "Doc", "protect") == {"Cop"}


def test_norton_keeps_the_self_save_until_outed():
    assert "Nor" not in targets(first_night(), "Nor", "save")
    game = day(CB, "cb")
    claim(game, "Nor", "Norton")
    assert targets(dusk(game), "Nor", "save") == {"Nor"}


def test_a_cop_never_checks_the_same_player_twice():
    game = dusk(day(nights=[["Cop investigate Ann"], ["Cop investigate Bob"]], stalemate=0))
    assert not targets(game, "Cop", "investigate") & {"Ann", "Bob", None}


def test_a_vigilante_holds_fire_without_a_good_target():
    assert targets(dusk(day(C9PP, "c9pp")), "Vic", "kill") == {None}
    game = day(C9PP, "c9pp", [[]])
    claim(game, "Cop", "Cop", "Gus", "Antitown")
    assert targets(dusk(game), "Vic", "kill") == {"Gus"}


def test_a_single_protection_is_kept_for_somebody_worth_it():
    assert targets(dusk(day(C9PP, "c9pp")), "Jo", "protect") == {None}
    game = day(C9PP, "c9pp")
    claim(game, "Cop", "Cop")
    assert targets(dusk(game), "Jo", "protect") == {"Cop"}


def test_a_pregame_choice_can_go_either_way_and_then_stands():
    game = play(C9PP, leave_open=True)
    assert targets(game, "Sam", "choose") == {"immune", None}
    game.choose(game.seat_of("Sam"), "immune")
    assert targets(game, "Sam", "choose") == {None}


def test_masons_greet_each_other_once_and_only_while_their_channel_is_open():
    game = play(MASONS, setup="newd3", leave_open=True)
    assert turn_of(game, "May", first_call=True).whisper
    assert not turn_of(game, "May")
    game = play(MASONS, setup="newd3", leave_open=True, mason_talk="night")
    assert not turn_of(game, "May", first_call=True)

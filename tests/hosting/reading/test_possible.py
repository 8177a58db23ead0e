def test_an_innocent_child_who_was_not_announced_is_ruled_out_once_day_1_opens(world):
    table = world.table("c9pp", 1, bots=True)
    possible = f"{table.path}/possible"
    assert world.stranger.get(possible)["more"]["Innocent Child"] != "0"
    table.host.do(f"{table.path}/advance")
    assert world.stranger.get(possible)["more"]["Innocent Child"] == "0"
    assert not world.stranger.get(possible, claim=["Innocent Child"])["fits"]

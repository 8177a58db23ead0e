from tests.support.tables import C9, CB, refused, run_out, seated


def test_the_count_is_known_as_of_any_post_and_the_history_lists_every_vote(world):
    table = seated(world, C9, at="Day 1")
    ann, bob, cy, dee, eve, *_ = table.players
    first = table.post(ann, "[v]Bob[/v]")
    table.move(cy, "vote", "(nobody)")
    table.move(ann, "unvote")
    for voter in (ann, bob, eve):
        table.move(voter, "vote", dee)
    hammer = table.post(cy, "Sorry. [v]Dee[/v]")

    def count(post):
        seen = world.stranger.get(f"{table.path}/count", post=post)
        return seen["phase"], seen["votes"], seen["votes_needed"]

    assert count(first - 1) == ("Day 1", {}, 4)
    assert count(first + 1) == ("Day 1", {"Ann": "Bob", "Cy": "(nobody)"}, 4)
    assert count(first + 2) == ("Day 1", {"Cy": "(nobody)"}, 4)
    assert count(hammer) == ("Day 1", dict.fromkeys(["Ann", "Bob", "Eve", "Cy"], "Dee"), 4)
    assert count(hammer + 1)[:2] == ("Night 1", {})
    for post in (0, 1, hammer + 2):
        refused(world.stranger.fetch(f"{table.path}/count", post=post), 404)
    history = world.stranger.get(f"{table.path}/votes")["votes"]
    assert [vote["post"] for vote in history] == list(range(first, hammer + 1))
    assert [vote["choice"] for vote in history[:4]] == ["Bob", "(nobody)", None, "Dee"]


def test_posts_come_a_page_at_a_time_by_author_and_by_search(world, monkeypatch):
    monkeypatch.setattr("daystart.web.api.games.PAGE", 3)
    table = world.table(size=3, start=False)
    ann, bob, cy = table.players
    for author, text in [(ann, "ÉLAN vital"), (bob, "100% élan"), (cy, "100 a_b"), (ann, "axb")]:
        table.post(author, text)

    def numbers(**asked):
        return [post["number"] for post in table.posts(**asked)]

    assert [numbers(after=after) for after in ("", 3, 5, 10**30)] == [[1, 2, 3], [4, 5], [], []]
    assert numbers(author=["ann", "Cy"]) == [2, 4, 5]
    assert numbers(author="Ann", after=2) == [5]
    assert numbers(search="élan") == [2, 3]
    assert numbers(search="VITAL élan") == numbers(search="élan", author="Ann") == [2]
    assert (numbers(search="100%"), numbers(search="a_b")) == ([3], [4])


def test_notes_and_bookmarks_are_each_readers_own(world):
    table = world.table(size=2, start=False)
    ann, bob = table.players
    notes, bookmarks = f"{table.path}/notes", f"{table.path}/bookmarks"
    ann.do(notes, text="Bob?")
    ann.do(notes, text="Bob!")
    assert [one.get(notes)["text"] for one in (ann, bob, table.host)] == ["Bob!", "", ""]
    table.post(bob, "Hello")
    assert [ann.do(bookmarks, number=n)["read_up_to"]["thread"] for n in (1, 99, 1)] == [1, 2, 2]
    assert bob.get(bookmarks) == {"read_up_to": {}}
    refused(ann.send(bookmarks, channel="mafia", number=1), 403)


def test_a_profile_shows_games_wins_by_side_and_tokens(world):
    for roles, private in ((CB, False), (CB[::-1], False), (CB[2:] + CB[:2], False), (CB, True)):
        table = seated(world, roles, at="Day 1", pot=100, private=private)
        table.move(table.players[1], "vote", table.holding("Hacker")[0])
        run_out(table)
    public, own = (one.get("/players/ann") for one in (world.stranger, table.players[0]))
    assert (public["finished"], public["wins"]["Users"]) == ({"Users": 2, "Hackers": 1}, 2)
    assert (public["tokens"], len(public["games"])) == (50, 3)
    assert (own["tokens"], len(own["games"])) == (75, 4)


def test_the_lobby_lists_public_games_newest_first_a_page_at_a_time(world, monkeypatch):
    monkeypatch.setattr("daystart.hosting.reading.lobby.PAGE", 2)
    for title in "ABC":
        world.table(size=1, start=False, title=title)
        world.wait(1)
    first = world.stranger.get("/games")["games"]
    rest = world.stranger.get("/games", before=first[-1]["created_at"])["games"]
    assert [(game["title"], game["seated"]) for game in first + rest] == [(t, 1) for t in "CBA"]


def test_what_the_roll_may_hold_follows_from_public_flips_alone(world):
    table = seated(world, C9, at="Day 1")
    ann, possible = table.players[0], f"{table.path}/possible"
    assert ann.get(possible)["roles"]["Cop"] == "1/2"
    assert not ann.get(possible, claim=["Cop", "Cop"])["fits"]
    table.host.do(f"{table.path}/modkill", player="Ann")
    assert world.stranger.get(possible)["roles"]["Cop"] == "1"

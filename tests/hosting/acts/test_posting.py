from tests.support.tables import (
    C9,
    C9PP,
    CB,
    TWO_PAIRS,
    notices,
    refused,
    seated,
    try_post,
)


def texts(table, reader, channel):
    return [(post["number"], post["text"]) for post in table.posts(reader, channel)]


def test_the_thread_is_open_in_sign_ups_by_day_to_the_living_and_after_the_end(world):
    table = world.table("cb", 5, start=False, day_seconds=600)
    ann, zed = table.players[0], world.person("Zed")

    def may_post():
        return [try_post(table, one).status_code == 200 for one in (ann, zed, table.host)]

    assert may_post() == [True, True, True]
    refused(try_post(table, world.stranger), 401)
    table.host.do(f"{table.path}/start")
    for by_day in (False, False, True):
        assert may_post() == [by_day, False, False]
        table.advance(not by_day)
    table.host.do(f"{table.path}/abandon")
    assert may_post() == [True, True, True]


def test_the_mafia_talk_at_night_and_still_read_when_dead(world):
    table = seated(world, C9)
    ann, _, cy, dee, *_ = table.players
    for _ in ("Pregame", "Day 1"):
        refused(try_post(table, cy, channel="mafia"), 403, "closed")
        table.advance()
    assert table.post(cy, "Whom?", "mafia") == 1
    table.host.do(f"{table.path}/modkill", player="Cy")
    table.post(dee, "@Cy @Ann", "mafia")
    assert texts(table, cy, "mafia") == [(1, "Whom?"), (2, "@Cy @Ann")]
    assert notices(cy, "mention") == notices(ann, "mention") == []
    refused(try_post(table, cy, channel="mafia"), 403, "dead")

    table.post(cy, "Quiet here", "graveyard")
    for outsider in (ann, table.host, world.stranger):
        for channel in ("mafia", "graveyard", "masons", "no such channel"):
            refused(outsider.fetch(f"{table.path}/posts", channel=channel), 403, "cannot read")
    refused(try_post(table, dee, channel="graveyard"), 403, "cannot read")

    table.host.do(f"{table.path}/abandon")
    assert texts(table, None, "graveyard") == [(1, "Quiet here")]
    assert len(texts(table, None, "mafia")) == 2
    refused(try_post(table, dee, channel="mafia"), 403, "over")


def test_two_groups_of_masons_cannot_tell_that_the_other_exists(world):
    table = seated(world, C9PP, people=10, groups=TWO_PAIRS)
    gus, hal, ivy, jo = table.players[6:]
    assert table.post(gus, "One pair", "masons") == table.post(ivy, "Another", "masons") == 1
    assert texts(table, hal, "masons") == [(1, "One pair")]
    assert texts(table, jo, "masons") == [(1, "Another")]
    assert table.view(hal)["channels"] == table.view(jo)["channels"]
    assert table.view(jo)["you"]["allies"] == ["Ivy"]
    assert {post["channel"] for post in table.posts(jo, "masons")} == {"masons"}
    assert jo.do(f"{table.path}/bookmarks", channel="masons", number=1)["read_up_to"] == {
        "masons": 1
    }
    for guess in ("masons-2", "masons:1", "masons:2", "masons:3"):
        refused(jo.fetch(f"{table.path}/posts", channel=guess), 403, "cannot read")

    table.advance()
    refused(try_post(table, gus, channel="masons"), 403, "closed")
    table.advance()
    table.post(gus, "Night", "masons")
    table.host.do(f"{table.path}/abandon")
    assert [len(texts(table, None, name)) for name in ("masons", "masons-2")] == [2, 1]


def test_a_vote_in_a_post_counts_unless_it_is_quoted_or_prose(world):
    table = seated(world, C9, at="Day 1")
    ann = table.players[0]
    for text, stands in [
        ("[b]Vote: Bob[/b]", "Bob"),
        ("Changed my mind. [v]cy[/v]", "Cy"),
        ("**Vote: Dee**", "Dee"),
        ('[quote="Bob"][b]Vote: Eve[/b][/quote] No.', "Dee"),
        ("> **Vote: Eve**\n\nNo.", "Dee"),
        ("[spoiler][v]Eve[/v][/spoiler] Vote: Eve", "Dee"),
        ("[b]Vote wisely, all of you[/b]", "Dee"),
        ("[b]Vote: me[/b]", "Ann"),
        ("[v]Bob[/v] or rather [v]Fay[/v]", "Fay"),
        ("[b]Unvote[/b]", None),
        ("[b]Vote: No Elimination[/b]", "(nobody)"),
    ]:
        table.post(ann, text)
        assert table.view()["votes"].get("Ann") == stands, text


def test_a_post_whose_vote_cannot_stand_is_not_posted(world):
    table = seated(world, CB, at="Day 1")
    ann, bob = table.players[:2]
    for name in ("Sam One", "Sam Two"):
        world.person(name).do(f"{table.path}/reserve")
    for name in ("Dee", "Eve"):
        table.host.do(f"{table.path}/replace", player=name)
    table.post(ann, "[v]Dee[/v]")
    assert table.view()["votes"] == {"Ann": "Sam One"}

    before = table.view()
    refused(try_post(table, bob, "@Ann [b]Vote: Sam[/b]"), 422, "could mean Sam One or Sam Two")
    refused(try_post(table, bob, "[v]Quentin[/v]"), 422, "is not a player")
    refused(try_post(table, bob, "[v]myself[/v]"), 409, "themselves")
    refused(try_post(table, ann, "[v]Cy[/v]"), 409, "cannot be changed")
    assert table.view() == before
    assert notices(ann, "mention") == []
    table.post(ann, "As I said, [v]Sam One[/v]")


def test_a_mention_tells_players_and_hosts_but_not_from_a_quote(world):
    table = seated(world, CB, at="Day 1")
    ann, bob, cy, *_ = table.players
    table.post(ann, "@bob @Hope @Ann [quote]@Cy[/quote]")
    told = [notices(one, "mention") for one in (bob, table.host, ann, cy)]
    assert told == [["Ann mentioned you."]] * 2 + [[]] * 2


def test_a_claim_is_posted_in_the_thread_and_may_be_a_lie(world):
    table = seated(world, CB, at="Night 1")
    cy, claims = table.players[2], f"{table.path}/claims"
    refused(cy.send(claims, role="Mod"), 409, "by day")
    table.advance()
    refused(cy.send(claims, role="Mood"), 422, 'Did you mean "Mod"')
    number = cy.do(claims, role="mod", target="ann", result="hacker")["number"]
    (post,) = table.posts(after=number - 1)
    assert (post["author"], post["text"]) == ("Cy", "I am the Mod. My result on Ann: Hacker.")
    assert table.view()["claims"][0]["target"] == "Ann"

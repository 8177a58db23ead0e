import pytest

from daystart.markup.rendering import render_forum_post
from daystart.narration import (
    choice_name,
    claim_line,
    headline,
    news,
    order_line,
    render,
    result_line,
    vote_count,
    win_line,
)
from daystart.narration.counts import day_outcome, tally
from daystart.rules import NOBODY, Game, events, view
from daystart.setups import built_in
from tests.support.games import play, random_game
from tests.support.votes import votes_in

TABLE = "Ann: Cop, Doc: Doctor, Vic: Vigilante, Gus: Mafia Goon, Ivy: Innocent Child"
CB = "Hal: Hacker, Hex: Hacker, Mo: Mod, Nora: Norton, Una: User, Uri: User, Uma: User"


def closing(table, moves, how="deadline", **header):
    """The news and the headline of closing the last phase."""
    game = play(table, moves, leave_open=True, **header)
    before = len(game.log)
    game.close(how)
    seen, run = game.seen_by(None), game.log[before:]
    return render(news(seen, run)), headline(seen, run)


def test_a_count_has_wagons_in_order_posts_idlers_and_what_is_needed():
    game = play(TABLE, "Day 1\nGus votes nobody\nAnn votes Gus\nDoc votes Gus", leave_open=True)
    seen = game.seen_by(None)
    numbered = tally(seen.setup, seen.names, seen.votes, seen.living, {0: 12, 1: 15})
    assert render(numbered).startswith("- Gus (2): Ann (#12), Doc (#15)\n")
    assert render(vote_count(seen)).split("\n\n")[1:] == [
        "- Gus (2): Ann, Doc\n- No Elimination (1): Gus",
        "Not voting (2): Vic, Ivy",
        "With 5 alive, it takes 3 votes to eliminate. Gus is 1 vote away.",
    ]


def test_a_final_count_names_the_hammer_and_no_role():
    game = play(TABLE, "Day 1\nAnn votes Gus\nDoc votes Gus\nVic votes Gus")
    setup, names, day = game.setup, game.seen_by(None).names, game.days[0]
    count = tally(setup, names, day.votes, day.living, {2: 40})
    text = render(count.paragraph(day_outcome(setup, names, day, {2: 40})))
    assert "Gus is eliminated with 3 of 5 possible votes. The hammer: Vic (#40)." in text
    assert "Goon" not in text


def test_a_plurality_count_says_what_decides():
    text = render(vote_count(play(CB, "Night 1", setup="cb").seen_by(None)))
    assert "the most votes decide, and a tie means no ban" in text


@pytest.mark.parametrize("form", ["bbcode", "markdown", "html"])
def test_a_posted_count_does_not_read_as_a_vote(form):
    names = ["Vote: Ann", "unvote", "/vote Ann", "##vote Ann", "[b]Vote: Ann[/b]", "**Vote: Ann**"]
    game = Game.for_counting(built_in("c9pp"), [*names, "Ann"])
    for seat in range(len(names)):
        game.vote(seat, seat)
    text = render(vote_count(view(game, None)), form)
    assert not votes_in(text if form == "html" else render_forum_post(text, form == "markdown"))


@pytest.mark.parametrize(
    ("votes", "outcome"),
    [
        ("", "There were no votes, so nobody is banned."),
        ("Mo votes Hal\nHal votes Mo", "The lead was tied, so nobody is banned."),
        ("Mo votes nobody", "No Ban carries with 1 of 7 possible votes, so nobody is banned."),
        ("Mo votes Hal", "Hal is banned with 1 of 7 possible votes.\n\nHal was a Hacker."),
    ],
)
def test_dusk_says_what_came_of_the_day_and_who_did_not_vote(votes, outcome):
    text, _ = closing(CB, f"Night 1\nDay 1\n{votes}", setup="cb")
    assert outcome in text
    assert "Nora, Una, Uri, Uma" in text
    assert "strike" in text


def test_a_day_that_the_host_closed_says_so_and_threatens_no_strike():
    text, _ = closing(CB, "Night 1\nDay 1", "host", setup="cb")
    assert "The host closed Day 1." in text
    assert "strike" not in text


def test_dawn_reads_the_same_whoever_killed():
    one = closing(TABLE, "Day 1\nNight 1\nGus kills Ivy\nVic kills Ann")
    assert one == closing(TABLE, "Day 1\nNight 1\nGus kills Ann\nVic kills Ivy")
    assert one[1] == "Ann (Cop) was killed; Ivy (Innocent Child) was killed; Day 2 has begun."


def test_a_silent_save_reads_like_a_night_without_orders():
    saved = closing(TABLE, "Day 1\nNight 1\nGus kills Ann\nDoc protects Ann")
    assert saved == closing(TABLE, "Day 1\nNight 1")
    assert "Nobody was killed in the night." in saved[0]


@pytest.mark.parametrize(("saves", "who"), [("named", "Una"), ("anonymous", "Somebody")])
def test_a_save_names_neither_a_role_nor_the_saver(saves, who):
    text, _ = closing(CB, "Night 1\nHal hacks Una\nNora saves Una", setup="cb", saves=saves)
    assert f"{who} was attacked in the night, and was saved." in text
    assert not any(secret in text for secret in ("Nora", "Norton", "User", "Hal"))


def test_day_one_opens_with_the_innocent_child():
    assert "The host confirms that Ivy is an Innocent Child." in closing(TABLE, "Pregame")[0]


def test_a_draw_is_announced_ahead():
    text, _ = closing(TABLE, "Day 1\nNight 1\nDay 2\nNight 2")
    assert "If 2 phases, this one included, pass without a death" in text


def test_the_hosts_acts_are_told_with_the_names_of_the_time():
    game = play(TABLE, "Pregame")
    before = len(game.log)
    game.note("extend", "by 2 hours")
    game.note("announce", "Be kind.\nBe brief.")
    game.replace(0, "Zed")
    game.modkill(0)
    assert render(news(game.seen_by(None), game.log[before:])).split("\n\n") == [
        "The host extended the deadline by 2 hours.",
        *("From the host", "Be kind.", "Be brief."),
        "Zed replaces Ann.",
        "Zed was modkilled. They were a Cop.",
    ]


def test_the_players_own_moves_are_no_news():
    game = play(TABLE, "Day 1\nAnn votes Gus\nAnn unvotes\nAnn claims Cop", leave_open=True)
    assert not news(game.seen_by(None), game.log[-3:])
    assert headline(game.seen_by(None), game.log[-3:]) == ""


@pytest.mark.parametrize("seed", range(25))
def test_secret_events_add_nothing_to_the_news(seed):
    game = random_game(seed)
    public = [event for event in game.log if isinstance(event, events.Public)]
    seen = view(game, None)
    assert news(seen, game.log) == news(seen, public)
    assert headline(seen, game.log) == headline(seen, public)
    assert win_line(seen).partition(":")[0] in render(news(seen, public))


def test_receipts_tell_own_orders_from_a_partners_pick():
    game = play(
        CB, "Night 1\nHal hacks Mo\nHex hacks Una\nNora saves Nora", setup="cb", leave_open=True
    )
    hal, nora = game.seen_by("Hal"), game.seen_by("Nora")
    assert [order_line(hal, order) for order in hal.you.orders] == [
        "You want to hack Mo tonight. The picks differ: unless you agree, there is no hack.",
        "Hex wants to hack Una tonight.",
    ]
    assert order_line(nora, nora.you.orders[0]) == "You will save yourself tonight."


def test_results_claims_choices_and_wins_are_one_line_each():
    game = play(TABLE, "Day 1\nNight 1\nAnn investigates Gus\nDay 2\nAnn claims Cop, Gus: Antitown")
    ann = game.seen_by("Ann")
    assert result_line(ann, ann.you.results[0]) == "Night 1: Gus reads as Antitown."
    assert claim_line(ann, ann.claims[0]) == "I am a Cop. My result on Gus: Antitown."
    assert [choice_name(ann, 3), choice_name(ann, NOBODY)] == ["Gus", "No Elimination"]
    assert win_line(ann) == ""
    game.modkill(3)
    assert win_line(game.seen_by(None)) == "The Town wins: none of their enemies is left alive."

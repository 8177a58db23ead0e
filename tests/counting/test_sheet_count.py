import json
import random

import pytest

from daystart.counting.sheet import add_day, day_to_count, keep_notes
from daystart.counting.sheet_count import count_day
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost
from daystart.sheets.reader import read_sheet
from tests.support.games import sheet_text

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Max"]
TABLE = ", ".join(f"{n}: {'Mafia Goon' if n in NAMES[6:] else 'Vanilla Townie'}" for n in NAMES)
BROKEN_WAGON = "Ann Gus, Bob Gus, Cy Gus, Dee Gus, Bob Max, Dee Fay"


def sheet(lines, **options):
    return sheet_text(TABLE, "Day 1 (open)\n" + lines.replace("; ", "\n") + "\n", **options)


def thread(votes):
    pairs = (vote.split() for vote in votes.split(", "))
    return [ForumPost(n, a, f"<b>Vote: {b}</b>") for n, (a, b) in enumerate(pairs, 1)]


def counted(text, votes):
    return count_day(day_to_count(text), thread(votes))


def added(text, votes):
    return add_day(text, counted(text, votes).final())


def test_a_modkill_is_not_applied_to_earlier_votes():
    text = added(sheet("Host: modkills Fay at post 7  # cheated"), BROKEN_WAGON)
    assert text.endswith("Dee votes Fay  # post 6\nHost: modkills Fay at post 7  # cheated\n")
    assert read_sheet(text).game.days[0].choice is None


def test_a_modkill_hammers_a_wagon_that_is_a_majority_of_those_left():
    text = added(sheet("Host: modkills Fay at post 5"), BROKEN_WAGON)
    assert read_sheet(text).game.days[0].choice == NAMES.index("Gus")


def test_a_modkill_after_the_hammer_goes_under_the_night():
    text = added(
        sheet("Host: modkills Fay at post 9"), "Ann Gus, Bob Gus, Cy Gus, Dee Gus, Eve Gus"
    )
    assert text.endswith("\nNight 1 (open)\nHost: modkills Fay at post 9\n")
    assert len(read_sheet(text).game.living) == 6


def test_a_modkill_that_ends_the_game_is_the_days_last_line():
    acts = "Host: modkills Gus at post 2; Host: modkills Max at post 3"
    text = added(sheet(acts), "Ann Gus, Bob Max, Cy Dee, Dee Gus")
    assert text.endswith("Host: modkills Max at post 3\n")
    assert read_sheet(text).game.winner == "Town"


def test_a_modkill_without_a_post_is_a_question_where_its_place_matters():
    day = counted(sheet("Host: modkills Fay"), BROKEN_WAGON)
    assert day.count.hammer_post is None
    with pytest.raises(BadInput, match="At which post was Fay modkilled"):
        day.final()
    assert counted(sheet("Host: modkills Fay"), "Ann Gus, Fay Gus").unplaced == []


def test_the_command_tells_of_such_a_modkill_and_does_not_add_the_day(daystart, tmp_path):
    posts, game = tmp_path / "thread.jsonl", tmp_path / "game.txt"
    posts.write_text("\n".join(json.dumps(post._asdict()) for post in thread(BROKEN_WAGON)))
    game.write_text(sheet("Host: modkills Fay"))
    assert "At which post" in daystart("count", posts, "--sheet", game, "--json").out
    assert "at post 35" in daystart("count", posts, "--sheet", game, "--add-day").err
    assert game.read_text() == sheet("Host: modkills Fay")


def test_the_command_adds_no_day_with_unread_posts_until_told_to_skip_them(daystart, tmp_path):
    posts, game = tmp_path / "thread.jsonl", tmp_path / "game.txt"
    posts.write_text("\n".join(json.dumps(post._asdict()) for post in thread(BROKEN_WAGON)[:4]))
    game.write_text(sheet("Host: modkills Fay at post 7"))
    count = "count", posts, "--sheet", game
    assert json.loads(daystart(*count, "--json").out)["eliminated"] is None
    assert "not been read: 5 to 6" in daystart(*count, "--add-day").err
    daystart(*count, "--add-day", "--skip-unread")
    assert read_sheet(game.read_text()).game.days[0].choice == NAMES.index("Gus")


def test_only_the_holder_of_a_seat_votes_for_it():
    day = counted(sheet("Host: replaces Ann with Zed at post 3"), "Ann Gus, Zed Bob, Ann Max")
    assert day.count.votes[0].choice == NAMES.index("Gus")
    assert [note[:21] for note in day.notes] == ["Post 2 is not counted", "Post 3 is not counted"]


def test_a_player_who_left_on_an_earlier_day_has_no_vote():
    text = sheet_text(TABLE, "Day 1\nHost: replaces Ann with Zed\nNight 1\n")
    assert counted(text, "Ann Gus").count.votes == {}


def test_a_replacement_without_a_post_is_told_of_and_asked_about_if_both_holders_vote():
    text = sheet("Host: replaces Ann with Zed")
    assert "Ann's vote in post 1 counts" in counted(text, "Ann Gus").notes[0]
    assert "did Zed replace Ann?" in counted(text, "Zed Gus, Ann Max").unplaced[0]


def test_a_missing_page_is_still_missed_once_the_pages_are_gone():
    posts = [ForumPost(1, "Ann", "<b>Vote: Gus</b>"), ForumPost(40, "Bob", "<b>Vote: Gus</b>")]
    day = day_to_count(sheet(""))
    text = keep_notes(sheet(""), count_day(day, posts).so_far(day.notes))
    assert count_day(day_to_count(text), []).count.gaps == [(2, 39)]


def test_a_vote_that_was_held_back_from_a_hammer_stays_so_from_sheet_to_sheet():
    posts = thread("Ann Gus, Ann Max, Bob Gus, Cy Gus, Dee Gus, Eve Gus, Fay Max, Max Ann")
    posts[1] = posts[1]._replace(html="Vote: Max")
    text = sheet("")
    for given in (posts[:6], posts[6:7], posts[7:]):
        day = day_to_count(text)
        carried_on = count_day(day, given)
        text = keep_notes(text, carried_on.so_far(day.notes))
    whole = count_day(day_to_count(sheet("")), posts).count
    assert (carried_on.count.votes, carried_on.count.hammer_post) == (
        whole.votes,
        whole.hammer_post,
    )


def test_a_near_vote_that_did_not_matter_yet_is_asked_about_once_its_page_is_gone():
    posts = thread("Ann Gus, Ann Max, Bob Gus, Cy Gus, Dee Gus, Eve Gus")
    posts[1] = posts[1]._replace(html="Vote: Max")
    day = day_to_count(sheet(""))
    text = keep_notes(sheet(""), count_day(day, posts[:3]).so_far(day.notes))
    assert 'Host: watches post 2 by Ann: "Vote: Max"' in text
    assert count_day(day_to_count(text), []).count.unclear == []
    count = count_day(day_to_count(text), posts[3:]).count
    assert (count.hammer_post, [question.post for question in count.unclear]) == (None, [2])


@pytest.mark.parametrize("seed", range(40))
def test_a_day_counts_and_replays_alike_whole_or_carried_on_from_its_sheet(seed):
    rng = random.Random(seed)
    votes = (f"{rng.choice(NAMES)} {rng.choice(NAMES[3:7])}" for _ in range(16))
    posts = thread(", ".join(votes))
    acts = (
        f"Host: rules that {rng.choice(NAMES[:3])} {rng.choice(['votes Gus', 'unvotes'])}"
        f" after post {rng.randint(1, 16)}; Host: modkills Fay at post {rng.randint(1, 17)}"
    )
    final = {"change_votes": "no", "withdraw_votes": "no"} if seed % 2 else {}
    text, stop = sheet(acts, **final), rng.randint(1, 16)
    day = day_to_count(text)
    whole = count_day(day, posts).count
    half = keep_notes(text, count_day(day, posts[:stop]).so_far(day.notes))
    carried_on = count_day(day_to_count(half), posts[stop:]).count
    assert (carried_on.votes, carried_on.hammer_post) == (whole.votes, whole.hammer_post)
    assert count_day(day_to_count(half), posts).count.history == whole.history

    whole.unclear.clear()  # a vote for the dead is asked about
    ended = read_sheet(add_day(half, whole)).game.days[0]
    assert dict(ended.votes) == {voter: cast.choice for voter, cast in whole.votes.items()}
    assert ended.choice == whole.carried

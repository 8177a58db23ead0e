import json
from pathlib import Path

import pytest

from daystart.markup.rendering import render_forum_post
from tests.support.votes import votes_in

SHEET = (
    "Setup: c9pp\r\nPlayers\r\nAnn: Cop\r\nBob: Doctor\r\nCy: Vanilla Townie\r\n"
    "Sam Reed: Vanilla Townie\r\nSamantha: Mafia Goon\r\n"
)
HAMMER = "Ann: Cy", "Bob: cy", "Samantha: Cy"


@pytest.fixture
def count(daystart, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("players.txt").write_text("Ann\nBob\nCy\nSam Reed\nSamantha\n")
    Path("game.txt").write_bytes(SHEET.encode())

    def run(options, *votes):
        with Path("thread.jsonl").open("w") as thread:
            for number, vote in enumerate(votes, 1):
                author, target = vote.split(": ")
                post = {"number": number, "author": author, "bbcode": f"[v]{target}[/v]"}
                print(json.dumps(post), file=thread)
        return daystart("count", "thread.jsonl", *options.split())

    return run


def test_json_gives_the_votes_the_hammer_and_the_questions(count):
    data = json.loads(count("--players players.txt --json", "Cy: Sam", "Sam Reed: nl", *HAMMER).out)
    assert data["votes"] == {"Sam Reed": "(nobody)", "Ann": "Cy", "Bob": "Cy", "Samantha": "Cy"}
    assert (data["eliminated"], data["hammer_post"]) == ("Cy", 5)
    assert data["unclear"] == [
        {"post": 1, "author": "Cy", "text": "Sam", "candidates": ["Sam Reed", "Samantha"]}
    ]


def test_the_count_has_questions_on_top_then_wagons_in_order(count):
    ran = count("--players players.txt", "Cy: Ann", "Ann: Cy", "Bob: Cy", "Samantha: Sam")
    assert [line for line in ran.out.splitlines() if line.strip("=")] == [
        "Unclear, so not counted below:",
        '- Samantha (#4): "Sam" could be Sam Reed or Samantha',
        "Vote count, as of post 4",
        "- Cy (2): Ann (#2), Bob (#3)",
        "- Ann (1): Cy (#1)",
        "Not voting (2): Sam Reed, Samantha",
        "With 5 alive, it takes 3 votes to eliminate.",
    ]
    assert "--settle 4=NAME" in ran.err


def test_cb_says_why_a_vote_is_void_and_bans_only_at_the_deadline(count):
    votes = "Ann: Ann", "Ann: Cy"
    during = count("--players players.txt --setup cb", *votes).out
    assert 'Ann (#1), "Ann": Players cannot vote for themselves.' in during
    assert "banned" not in during
    assert "Cy is banned" in count("--players players.txt --setup cb --final", *votes).out


@pytest.mark.parametrize("form", ["bbcode", "markdown"])
def test_a_posted_count_holds_no_vote_whatever_players_wrote(count, form):
    out = count(f"--players players.txt --format {form}", "Ann: Cy", "Bob: **Sam** &lt;b>").out
    assert votes_in(render_forum_post(out, form == "markdown")) == []
    assert "<strong>Cy</strong>" in render_forum_post(out, form == "markdown")


def test_adding_a_day_keeps_the_sheets_text_and_shows_no_role(count):
    ran = count("--sheet game.txt --add-day", *HAMMER)
    assert "Cy is eliminated" in ran.out
    assert "Townie" not in ran.out + ran.err
    assert Path("game.txt").read_bytes().startswith(f"{SHEET}\r\nDay 1\r\nAnn votes Cy".encode())
    assert len(list(Path().iterdir())) == 3


def test_an_unclear_vote_keeps_the_day_out_of_the_sheet_until_it_is_settled(count):
    assert count("--sheet game.txt --add-day", "Ann: Sam").code == 2
    assert Path("game.txt").read_bytes() == SHEET.encode()
    assert count("--sheet game.txt --add-day --settle 1=reed", "Ann: Sam").code == 0
    assert "Ann votes Sam Reed" in Path("game.txt").read_text()


def test_a_later_day_is_added_only_from_a_stated_post(count):
    Path("game.txt").write_text(f"{SHEET}Day 1\nNight 1\n")
    assert "--from-post" in count("--sheet game.txt --add-day", *HAMMER).err
    assert "Day 2 final count" in count("--sheet game.txt --add-day --from-post 2", *HAMMER).out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "--players FILE or --sheet FILE"),
        ("--players missing.txt", "missing.txt: cannot be read"),
        ("--players players.txt --add-day", "needs --sheet"),
        ("--sheet game.txt --setup cb", "its own players and setup"),
        ("--sheet players.txt", "players.txt"),
        ("--players players.txt --settle Ann", "takes a post and a name"),
        ("--players players.txt --settle 1=Xerxes", 'no player "Xerxes"'),
        ("--players players.txt --from-post 9", "no posts to count"),
    ],
)
def test_bad_input_exits_2_with_the_cause(count, options, message):
    ran = count(options, "Ann: Cy")
    assert (ran.code, ran.out) == (2, "")
    assert message in ran.err


def counted_from(daystart, folder, text, players):
    (folder / "thread.json").write_text(text)
    (folder / "players.txt").write_text(players)
    run = daystart("count", folder / "thread.json", "--players", folder / "players.txt", "--json")
    return json.loads(run.out)["votes"]


def test_a_post_nested_two_thousand_deep_is_read(daystart, tmp_path):
    html = "<blockquote>" * 2000 + "<b>Vote: Cy</b>" + "</blockquote>" * 2000 + "<b>Vote: Bob</b>"
    row = json.dumps({"number": 1, "author": "Ann", "html": html})
    assert counted_from(daystart, tmp_path, row, "Ann\nBob\nCy") == {"Ann": "Bob"}


def test_a_discord_mention_votes_for_that_account_whatever_name_it_shows(daystart, tmp_path):
    ann, bob = {"id": "1", "name": "Ann"}, {"id": "2", "name": "bob_7", "nickname": "Bob"}
    messages = [
        {"id": "10", "author": bob, "content": "hello"},
        {
            "id": "11",
            "author": ann,
            "content": "**Vote: <@2>**",
            "mentions": [{"id": "2", "name": "Cy"}],
        },
    ]
    export = json.dumps({"guild": {"id": "8"}, "channel": {"id": "9"}, "messages": messages})
    assert counted_from(daystart, tmp_path, export, "Ann\nBob\nCy") == {"Ann": "Bob"}


@pytest.mark.parametrize("day", ["--players players.txt", "--sheet game.txt"])
@pytest.mark.parametrize(
    ("pages", "flags", "hammer"),
    [((1, 3, 4), "", None), ((1, 3, 4), "--skip-unread", 4), ((1, 2, 3, 5), "", 3)],
)
def test_json_has_no_verdict_across_a_missing_page(count, daystart, day, pages, flags, hammer):
    for page, author in zip(pages, ("Ann", "Bob", "Samantha", "Cy"), strict=False):
        Path(f"page{page}.html").write_text(
            f'<html><body><div class="pagination"><span class="pagination_current">{page}</span>'
            f'</div><div class="post" id="post_{page}0"><span class="largetext">{author}</span>'
            f'<a href="showthread.php?tid=1#pid{page}0">#{page}</a>'
            f'<div class="post_body" id="pid_{page}0"><b>Vote: Cy</b></div></div></body></html>'
        )
    files = [f"page{page}.html" for page in pages]
    found = json.loads(daystart("count", *files, *f"{day} {flags} --json".split()).out)

    assert (found["hammer_post"], found["eliminated"]) == (hammer, hammer and "Cy")
    assert len(found["votes"]) == 3

import pytest

from daystart.errors import BadInput
from daystart.narration import render, story
from daystart.sheets.reader import read_sheet
from daystart.sheets.writer import write_sheet

SEATS = """Setup: closed

Players
Ann: 2-Shot Vigilante
Bob: Cop
Cy: Backup Cop
Dee: 1-Shot Bulletproof Townie
Eve: Vanilla Townie
Fay: Mafia Goon
Gus: Vanilla Townie
"""
RECALLED = f"""{SEATS}
Day 1
Host: recalls that Gus was eliminated
Host: skips the rest

Night 1
Host: recalls that Bob was killed
Host: skips the rest

Day 2 (open)
Host: recalls that Ann used kill
Host: recalls that Dee used a vest
"""


def test_recalled_deaths_and_uses_make_a_position_that_is_written_back():
    game = read_sheet(RECALLED).game
    ann, _, cy, dee, *_ = game.seats
    assert [(d.step, d.seat, d.fate) for d in game.deaths] == [(1, 6, "vote"), (2, 1, "night")]
    assert (ann.uses_left(ann.role.by_verb["kill"]), dee.vests) == (1, 0)
    assert "investigate" in cy.role.by_verb
    assert read_sheet(write_sheet(game)).game.log == game.log


def test_the_story_claims_nothing_of_a_skipped_phase():
    told = render(story(read_sheet(RECALLED).game))
    assert "The moves of Day 1 were not written down." in told
    assert "no votes" not in told


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("Host: recalls that Dee used a vest", "no limited use left"),
        ("Host: recalls that Ann used protect", "kill"),
        ("Host: recalls that Bob was killed", "Bob is dead"),
        ("Host: recalls Bob", "Write this as"),
        ("Ann votes Fay\nHost: skips the rest", "has moves to resolve"),
    ],
)
def test_what_cannot_have_happened_is_refused(lines, words):
    with pytest.raises(BadInput, match=words):
        read_sheet(RECALLED + lines)

import pytest

from tests.support.bots import day, vote
from tests.support.truthful import falsehoods, talked_game

NUMBERED = ", ".join(f"Player {n}: Vanilla Townie" for n in range(1, 7)) + ", Player 7: Mafia Goon"


# `benchmarks/bots.py truth` plays thousands.
@pytest.mark.parametrize("seed", range(24))
def test_no_bot_says_anything_false(seed):
    assert [(text, wrong) for text, wrong in talked_game(seed) if wrong] == []


@pytest.mark.parametrize(
    "text", ["I'm voting for Player 3.", "I trust Player 2.", "Player 4 is out of the game."]
)
def test_the_check_knows_a_falsehood(text):
    game = day(NUMBERED)
    vote(game, "Player 2", "Player 1")
    assert any(falsehoods(game, 0, text))

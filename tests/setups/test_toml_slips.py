import pytest

from daystart.errors import BadInput
from daystart.setups import read_setup


def refusal(text):
    with pytest.raises(BadInput) as caught:
        read_setup(text)
    return caught.value.cause


@pytest.mark.parametrize(
    ("slip", "fix"),
    [
        ("fill = Vanilla Townie", 'Write: fill = "Vanilla Townie"'),
        ('fill: "Cop"', 'Write: fill = "Cop"'),
        ("fill: Cop  # the rest", 'Write: fill = "Cop"'),
        ('fill = "Cop', 'Write: fill = "Cop"'),
        ("min players = 9", "Write: min_players = 9"),
        ("hammer = False", "Write: hammer = false"),
        ("hammer = yes", "Write: hammer = true"),
        ("always = [Cop, 1-Shot Doctor]", 'Write: always = ["Cop", "1-Shot Doctor"]'),
        ('always = ["Cop" "Doctor"]', 'Write: always = ["Cop", "Doctor"]'),
        ('always = "Cop", "Doctor"', 'Write: always = ["Cop", "Doctor"]'),
        ('always = ["Cop", "Doctor]', 'Write: always = ["Cop", "Doctor"]'),
        ('always = ["Cop"\nfill = "Cop"', 'Write on line 2: always = ["Cop"]'),
        ('always = ["Cop"', 'Write on line 2: always = ["Cop"]'),
        ('one_of = [\n["Cop"]\n\n["Doctor"],\n]', 'Write on line 3: ["Cop"],'),
        ("[roles.Head Nurse]", 'Write: [roles."Head Nurse"]'),
        ("[options", "Write: [options]"),
        ("Cop = { side = Town }", 'Write: Cop = { side = "Town" }'),
        ('Cop = {\nside = "Town" }', "must be on one line."),
        ("// nine players", "Write: # nine players"),
        ("fill = 1\nfill = 2", "keep one."),
        ("[deal]", "under the first."),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_slip_in_toml_gets_its_fix(slip, fix, line_end):
    assert refusal(f"[deal]\n{slip}\n".replace("\n", line_end)).endswith(fix)


@pytest.mark.parametrize("text", ["what is this", "= = =", "fill = " + "x " * 500])
def test_no_fix_is_offered_that_would_not_help(text):
    assert "Write" not in refusal(text)

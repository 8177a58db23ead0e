"""Makes `statements/weights.json` from the sentences of `talk.txt`. Every run gives the same file.

Each classifier is an averaged perceptron with a margin. Its examples are the sentences as written,
and again with chatter around them, an unknown word in them, or another sentence joined on.
"""

import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

from daystart import statements
from daystart.counting.names import ListedPlayer, Roster
from daystart.setups import built_in
from daystart.statements import Speaker, Vocabulary
from daystart.statements.classifier import mentions, tokens, topic_features
from daystart.statements.sentences import NamesInProse, own_sentences

WEIGHTS = Path(statements.__file__).with_name("weights.json")
NAMES = ["Zed", "Quill", "Xavi", "Yuna", "Vesna"]  # the writer, two subjects and two others
ROSTER = Roster(map(ListedPlayer, NAMES))
BEFORE = "ok|so|guys|wait|hey|and|ok so|alright|look|listen guys|zork|zork,|i mean|yes|no,|idk,"
AFTER = (
    "guys|zork|, zork|for sure|to me|at this point|this round|right now|because of the zork|then"
)
IDLE = "zork " * 14 + "is is the a to of on in and you your my i that with for so has was like not"
OPENING = "(%,|%|||) (what is the|what is your|who is|how do|do you|can you|are you|is|where is)"
BABBLE = 60
JOINS = [", ", " and ", " but ", " ", " so "]
COPIES, EPOCHS, MARGIN, DROPOUT = 8, 6, 20, 0.1
KEPT = {"stance": 1100, "topic": 1900}  # weights, to keep the file short
CAUTION = 3  # added to "none": a wrong reading costs more than a miss

Example = tuple[list[str], str]  # features, and their label
Weights = dict[str, dict[str, int]]  # by label, and then by feature


class Template(NamedTuple):
    text: str
    stance: str
    topic: str


def templates() -> Iterator[Template]:
    labels = ["", ""]
    for line in Path(__file__).with_name("talk.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            labels = line.strip("[]").split(", ")
        elif line and not line.startswith("#"):
            yield from (Template(text.strip(), *labels) for text in line.split(";"))


def written(template: Template, seat: int, dice: random.Random) -> tuple[str, dict[str, str]]:
    """One sentence of a template, and its stance on each name or pronoun that has one."""
    text = re.sub(r"\(([^()]*)\)", lambda m: dice.choice(m[1].split("|")), template.text)
    text = re.sub("zork", lambda _: "".join(dice.choices("bjqxz", k=6)), text)
    judged = [word or chr(0xA000 + seat) for word in re.findall(r"@(\w*)", text)]
    text = re.sub(r"@(?=\w)", "", text).replace("@", NAMES[seat]).replace("%", NAMES[seat + 2])
    return text, dict.fromkeys(judged, template.stance)


def babble(dice: random.Random) -> str:
    """Idle words around a name. They teach that most talk holds no read and asks for nothing."""
    idle = f"({IDLE.replace(' ', '|')})"
    return " ".join([*[idle] * dice.randrange(4), "%", *[idle] * dice.randrange(1, 5)])


def examples(dice: random.Random) -> dict[str, list[Example]]:
    found: dict[str, list[Example]] = {"stance": [], "topic": []}
    every = list(templates())
    every += [Template(babble(dice), "none", "none") for _ in range(BABBLE)]
    asking = (f"{OPENING} {babble(dice).replace('%', 'zork')} zork?" for _ in range(BABBLE // 2))
    every += [Template(text, "none", "unclear") for text in asking]
    statements = [one for one in every if one.topic == "none" and re.match(r"[^?]{12,}$", one.text)]
    for template in every:
        for copy in range(COPIES + template.text.count("|") * 2):
            text, stances = written(template, 1, dice)
            topic, is_short = template.topic, len(text.split()) < 3
            if copy % 7 == 3 and not is_short:
                other, more = written(dice.choice(statements), 2, dice)
                if "?" in text or not (stances | more).keys().isdisjoint({"you", "me", "i", "he"}):
                    continue
                first, second = dice.sample([text, other], 2)
                text, stances = first + dice.choice(JOINS) + second, stances | more
            elif copy % 7 == 4 and not is_short:
                text = f"{dice.choice(BEFORE.split('|'))} {text}"
            elif copy % 7 == 5 and not is_short:
                text = re.sub(r"\??$", f" {dice.choice(AFTER.split('|'))}\\g<0>", text, count=1)
            elif copy % 7 == 6 and topic != "none" and not is_short:
                text = text.removesuffix("?") if "?" in text else f"{text}?"
            for sentence in own_sentences(text, ROSTER):
                words = Vocabulary(built_in("c9pp"), ())
                split = tokens(sentence, NamesInProse(ROSTER, Speaker(0)), words)
                if copy % 7 != 3:
                    found["topic"].append((topic_features(sentence, split), topic))
                for group, features in mentions(sentence, split):
                    # Beside a read, "you" may be the same player, and "I" may plead innocence.
                    if group[0] in stances or group[0] not in ("you", "i") or not stances:
                        found["stance"].append((features, stances.get(group[0], "none")))
    return found


def fit(examples: list[Example], dice: random.Random, among: Weights | None = None) -> Weights:
    """With `among`, only the weights that it has may be other than zero."""
    labels = sorted({label for _, label in examples}, key=lambda label: (label != "none", label))
    weights: dict[str, Counter[str]] = defaultdict(Counter)
    lag: dict[str, Counter[str]] = defaultdict(Counter)  # from which the average is worked out
    steps = 0
    for _ in range(EPOCHS):
        for features, label in dice.sample(examples, len(examples)):
            steps += 1
            kept = [one for one in features if dice.random() > DROPOUT]
            scores = dict.fromkeys(labels, 0)
            for feature in kept:
                for name, weight in weights[feature].items():
                    scores[name] += weight
            scores[label] -= MARGIN
            if (rival := max(labels, key=scores.__getitem__)) == label:
                continue
            for feature, (name, change) in product(kept, ((label, 1), (rival, -1))):
                if among is None or feature in among[name]:
                    weights[feature][name] += change
                    lag[feature][name] += change * steps
    fitted: Weights = {label: {} for label in labels}
    for feature in sorted(weights):
        for label, weight in weights[feature].items():
            if mean := round(weight - lag[feature][label] / steps):
                fitted[label][feature] = mean
    return fitted


def heaviest(weights: Weights, count: int) -> Weights:
    """A weight for a label counts for more than one against it, which only mends a confusion."""
    every = [(label, *item) for label, own in weights.items() for item in own.items()]
    kept: Weights = {label: {} for label in weights}
    for label, feature, weight in sorted(every, key=lambda w: -max(w[2], -0.7 * w[2]))[:count]:
        kept[label][feature] = weight
    return kept


def main() -> None:
    dice, fitted = random.Random(0), {}
    for name, found in examples(dice).items():
        weights = fit(found, dice)
        for count in (2 * KEPT[name], KEPT[name]):
            weights = fit(found, dice, heaviest(weights, count))
        weights["none"][""] = weights["none"].get("", 0) + CAUTION
        fitted[name] = weights
    WEIGHTS.write_text(json.dumps(fitted, separators=(",", ":")).replace("},", "},\n") + "\n")


if __name__ == "__main__":
    main()

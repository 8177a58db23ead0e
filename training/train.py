"""Makes `statements/weights.json.gz` from the sentences of `talk.txt` and `play.txt`.

It needs scikit-learn, which the site does not. With `--check` it writes nothing: it leaves out a
fifth of `play.txt`, learns from the rest, and prints how well it reads that fifth.

Each label is a linear support-vector machine against the rest.
"""

import gzip
import json
import random
import re
import sys
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.svm import LinearSVC

from daystart import statements
from daystart.counting.roster import ListedPlayer, Roster
from daystart.setups import built_in
from daystart.statements import Speaker, Vocabulary, classifier
from daystart.statements.sentences import NamesInProse, own_sentences

WEIGHTS = Path(statements.__file__).with_name("weights.json.gz")
NAMES = ["Zed", "Quill", "Xavi", "Yuna", "Vesna"]  # the writer, @, % and others
SEATS = {chr(0xA000 + seat) for seat in range(len(NAMES))}
ROSTER = Roster(map(ListedPlayer, NAMES))
BEFORE = "(ok|so|guys|wait|hey|and|ok so|zork|zork,|i mean|no,|but|hmm ok,|hmm,|sorry but|||||||)"
AFTER = "(guys|zork|, zork|then|though|here|again|or what|, zork zork|or something|||||||)"
# In a topic, each word stands for the first of its group.
ALIKE = """kill hack shoot attack hit; killed fried hacked murdered shot attacked
killing hacking; ban eliminate lynch kick eject
banned eliminated lynched kicked ejected executed; voting banning; someone somebody
anyone anybody; nobody noone; check investigate scan inspect; should shall
checked investigated scanned inspected; protect save heal guard; protected saved healed guarded
talk chat speak communicate; pick choose select; click press tap; supposed meant; can could may
person player guy; players persons; hard difficult tough; tomorrow tmrw tmr; sorry sry soz
thanks thx ty cheers; tie draw tied; power ability powers abilities
tips advice pointers hints tip; partner teammate buddy ally partners teammates allies
info information intel news; quiet silent; proof evidence basis; change switch swap
private secret privately secretly hidden; idea clue ideas clues
new noob newbie beginner newb rookie novice; ok okay k kk alright; lie bluff; finish end
until till til; timer clock; minutes mins seconds; big huge; dumb stupid silly; left remaining
reveal share; allowed permitted; begin start; scared afraid worried terrified
rude nasty harsh grumpy salty snappy cruel hostile
reason reasoning logic rationale argument reasons
weak lazy flimsy lame terrible awful ridiculous nonsense
fast quick quickly rushed hasty instantly; following copied followed sheeped parroted echoed
changed switched swapped moved; jumped hopped piled; explain elaborate clarify justify
think reckon; thoughts opinion opinions; results result findings; suspects leads theories
answer respond reply response; defend defence defense; hunch intuition instinct
funny hilarious amusing; fun exciting awesome amazing
pizza coffee tea snack food lunch dinner water
ugh oof yikes welp sigh argh dang darn crap jeez geez oops whoops; whoa woah omg wowza gosh ooh
yay woo woohoo hooray; confused confusing puzzled; understand comprehend
random randomly blindly; mistake mistakes error blunder; chance chances; survive survived lived
rules instructions basics; win beat; goal objective aim; plan strategy tactic tactics
suggest recommend propose advise; suggestions recommendations; round phase; count tally
skip abstain; happened happend occurred; dispute counter counterclaim; target victim
threat danger; dangerous risky; pretend pretending; promise swear; undo cancel redo
final permanent locked; button buttons; normal regular ordinary usual"""
IDLE = (
    "zork|" * 18 + "is|is|is|the|a|to|of|on|in|and|you|my|i|that|with|for|so|has|was|like|not|too"
)
BABBLE = 160
RARE = 2.5  # the worth of an example of a topic that has few
MOST_COPIES = 6  # of a pattern, by the choices in it
WORTH = {"talk.txt": 1, "play.txt": 2}  # of a sentence, as the second is closer to real play
SOFTNESS = {"stance": 0.05, "topic": 0.03}  # the machines' C
LEAST = {"stance": 0.11, "topic": 0.14}  # a lighter weight is dropped, to keep the file short
# Added to the weights of "none". A question is sooner given a topic than a remark is.
CAUTION: dict[str, dict[str, float]] = {"stance": {"": 0.15}, "topic": {"?": -0.2}}
SCALE = 20  # weights are whole numbers


class Template(NamedTuple):
    text: str
    stance: str
    topic: str
    file: str = "play.txt"


class Example(NamedTuple):
    features: list[str]
    label: str
    worth: int


def templates() -> Iterator[Template]:
    labels = ["", ""]
    for file in WORTH:
        for line in Path(__file__).with_name(file).read_text("utf-8").splitlines():
            if line.startswith("["):
                labels = line.strip("[]").split(", ")
            elif line and not line.startswith("#"):
                yield from (Template(text.strip(), *labels, file) for text in line.split(";"))


def written(template: Template, dice: random.Random) -> tuple[str, dict[str, str]]:
    """One sentence of a template, and its stance on each name or pronoun that has one."""
    text = re.sub(r"\(([^()]*)\)", lambda m: dice.choice(m[1].split("|")), template.text)
    text = re.sub("zork", lambda _: "".join(dice.choices("bjqxz", k=6)), text)
    judged = [word or chr(0xA001) for word in re.findall(r"@(\w*)", text)]
    text = re.sub(r"@(?=\w)", "", text).replace("@", NAMES[1]).replace("%", NAMES[2])
    return text, dict.fromkeys(judged, template.stance)


def copies(template: Template) -> list[Template]:
    """As written, with chatter around it, and for a read, as said to another player."""
    text, mark = template.text.removesuffix("?"), "?" * template.text.endswith("?")
    texts = [template.text] * min(1 + text.count("|"), MOST_COPIES)
    if " " in text:
        texts.append(f"{BEFORE} {text} {AFTER}{mark}")
    if template.stance != "none" and not re.search(r"\b(?:your?|ur?|youre)\b", text):
        texts.append(f"(%,|%,|% i think|% look) {template.text}")
    return [template._replace(text=text) for text in texts]


def examples(every: list[Template], dice: random.Random) -> dict[str, list[Example]]:
    found: dict[str, list[Example]] = {"stance": [], "topic": []}
    setup = built_in("c9pp")
    for template in every:
        text, stances = written(template, dice)
        # A short sentence is typed again and again, and a long one once.
        worth = WORTH[template.file] * (
            3 if text.count(" ") < 4 else 2 if text.count(" ") < 6 else 1
        )
        # A plea is a read too, of its writer.
        is_plea = template.topic == "none" and not stances.keys().isdisjoint({"me", "i"})
        for sentence in own_sentences(text, ROSTER):
            names = NamesInProse(ROSTER, Speaker(0))
            split = classifier.tokens(sentence, names, Vocabulary(setup, ()))
            features = classifier.topic_features(sentence, split)
            found["topic"].append(Example(features, "plea" if is_plea else template.topic, worth))
            for group, features in classifier.mentions(sentence, split):
                # Beside a read, a pronoun may be the same player, and "I" may plead innocence.
                is_open = group[0] not in SEATS and (
                    template.stance != "none" or template.topic in ("plea", "doubt")
                )
                if group[0] in stances or not is_open:
                    found["stance"].append(Example(features, stances.get(group[0], "none"), worth))
    return found


def babble(words: list[str], dice: random.Random) -> Iterator[Template]:
    """Idle words around a name. They teach that most talk holds no read and asks for nothing."""
    for _ in range(BABBLE):
        idle = f"({IDLE}|{'|'.join(dice.sample(words, 3))})"
        parts = [*[idle] * dice.randrange(4), "%", *[idle] * dice.randrange(1, 5)]
        yield Template(" ".join(parts), "none", "none", "talk.txt")


def fit(name: str, examples: list[Example]) -> dict[str, list]:
    """Each label is fitted again on its heavier features alone."""
    encoder = CountVectorizer(analyzer=list, min_df=4)
    rows = encoder.fit_transform([one.features for one in examples]).tocsc()
    features, worth = encoder.get_feature_names_out(), [one.worth for one in examples]
    labels, table = sorted({one.label for one in examples}), defaultdict(Counter)
    for n, label in enumerate(labels):
        wanted, kept = [one.label == label for one in examples], np.arange(len(features))
        rare = {True: RARE if sum(wanted) < len(wanted) / 50 else 1}
        for least in (LEAST[name], 0):
            machine = LinearSVC(
                C=SOFTNESS[name], class_weight=rare, tol=0.05, random_state=0, dual=True
            )
            (weights,) = machine.fit(rows[:, kept], wanted, worth).coef_
            own = Counter(dict(zip(features[kept], weights, strict=True)))
            kept = kept[abs(weights) >= least]
        own.update({"": machine.intercept_[0]})
        own.update(CAUTION[name] if label == "none" else {})
        for feature, weight in own.items():
            table[feature][n] = round(weight * SCALE)
    found = [table[feature] for feature in sorted(table)]
    return {
        "names": labels,
        "features": sorted(table),
        "labels": [[*row] for row in found],
        "weights": [[*row.values()] for row in found],
    }


def known_words(every: list[Template]) -> str:
    """A word that stands only once is as well left unknown."""
    text = " ".join([*(one.text for one in every), BEFORE, AFTER, BEFORE, AFTER])
    counts = Counter(re.findall(r"[a-z]+(?:'[a-z]+)?", text))
    spelt = (own_sentences(word, ROSTER) for word, count in counts.items() if count > 1)
    words = {word for sentences in spelt for one in sentences for word in one.text.split()}
    groups = ["=".join(group.split()) for group in re.split("[;\n]", ALIKE)]
    words -= {"zork", *re.findall(r"\w+", ALIKE)}
    return " ".join([*sorted(filter(str.isalpha, words)), *groups])


def store(model: dict[str, object]) -> None:
    text = json.dumps(model, separators=(",", ":"))
    classifier.FILES.joinpath(WEIGHTS.name).write_bytes(gzip.compress(text.encode(), mtime=0))
    classifier._model.cache_clear()
    classifier._respelt.cache_clear()


def train(every: list[Template], dice: random.Random) -> None:
    words = known_words(every)
    store({"words": words})  # the features depend on them
    every = [*every, *babble(re.split("[ =]", words), dice)]
    found = examples([copy for one in every for copy in copies(one)], dice)
    store({"words": words} | {name: fit(name, found[name]) for name in found})


def check(every: list[Template], dice: random.Random) -> None:
    out = {t for t in every if t.file == "play.txt" and zlib.crc32(t.text.encode()) % 5 == 0}
    train([one for one in every if one not in out], dice)
    tally = Counter[str]()
    for name, found in examples(sorted(out), dice).items():
        for features, label, _ in found:
            read = classifier.best_label(name, features).label
            how = "right" if read == label else "missed" if read == "none" else "taken for another"
            tally[f"{'no' if label == 'none' else 'a'} {name}, {how}"] += 1
    print(*(f"{kind}: {count}" for kind, count in sorted(tally.items())), sep="\n")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        classifier.FILES = Path(folder)  # so that a run that is cut short spoils nothing
        if "--check" in sys.argv:
            check(list(templates()), random.Random(0))
        else:
            train(list(templates()), random.Random(0))
            WEIGHTS.write_bytes(Path(folder, WEIGHTS.name).read_bytes())

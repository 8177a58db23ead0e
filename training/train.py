"""Makes `statements/weights.json` from the sentences of `talk.txt`.

It needs scikit-learn, which the site does not. With `--check` it writes nothing: it leaves out a
fifth of the sentences, learns from the rest, and prints how well it reads the topics of that fifth.

Each label is a linear support-vector machine against the rest. Its examples are the sentences as
written, and again with chatter around them, a word spoilt, or another sentence joined on.
"""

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

WEIGHTS = Path(statements.__file__).with_name("weights.json")
NAMES = ["Zed", "Quill", "Xavi", "Yuna", "Vesna"]  # the writer, two subjects and two others
ROSTER = Roster(map(ListedPlayer, NAMES))
BEFORE = (
    "(ok|so|guys|wait|hey|and|ok so|alright|look|listen guys|zork|zork,|i mean|yes|no,|idk,|but"
    "|hang on|hold on|omg|ugh|sorry but|ok but|wait so|ok thanks,|i see,|cool,|zork zork,|fine,"
    "|hmm ok,|ok fair,|oops|yikes,|btw|alright so|thanks,|just wondering,|oh no,|sorry,|wait wait)"
)
AFTER = (
    "(guys|zork|, zork|for sure|to me|at this point|this round|right now|because of the zork|then"
    "|though|here|again|or what|in this game|, zork zork|exactly|or something|ok|, i am zork)"
)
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
skip abstain; happened happend occurred; counter counterclaim dispute; target victim
threat danger; dangerous risky; pretend pretending; promise swear; undo cancel redo
final permanent locked; button buttons; normal regular ordinary usual"""
IDLE = "zork " * 18 + (
    "is is is the a to of on in and you you your my i that with for so has was like not too get his"
)
OPENING = "(%,|%|||) (what is the|what is your|who is|how do|do you|can you|are you|is|where is)"
BABBLE = 160
JOINS = [", ", " and ", " but ", " ", " so "]
SLIPS = 0.5  # of the longer sentences, so that no topic hangs on one wording
COPIES, MOST_COPIES = 14, 63
SOFTNESS = {"stance": 0.07, "topic": 0.07}  # the machines' C
# Of a run of words and of any other feature. Single words carry over best to new wordings.
SCALES = {"stance": (1, 1), "topic": (0.8, 1.2)}
LEAST = {"stance": 0.23, "topic": 0.345}  # a lighter weight is dropped, to keep the file short
# Added to the weights of these features. A question is sooner given a topic than a remark is.
DARING = {"stance": {"": 0.4}, "topic": {"?": 0.42}}
UNNAMED = {"stance": set(), "topic": {"none", "unclear"}}  # learnt only as what the rest are not
SCALE = 10  # weights are whole numbers

Example = tuple[list[str], str]  # features, and their label
Weights = dict[str, dict[int, str]]  # by label and then by weight, the features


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


def varied(template: Template, copy: int, dice: random.Random) -> Template:
    """As it might be typed in a game."""
    text, is_short = template.text, len(written(template, 1, dice)[0].split()) < 3
    mark = "?" * text.endswith("?")
    text = text.removesuffix("?")
    if not is_short:
        if copy % 7 in (2, 4):
            text = f"{BEFORE} {text}"
        if copy % 7 in (2, 5):
            text = f"{text} {AFTER}"
        if copy % 7 == 6 and mark and not re.search("[@%]", text[:9]):
            text = dice.choice([f"% {text}", f"%, {text}", f"{text} %"])
        if template.topic != "none" and template.stance == "none":
            mark = "?" * (dice.random() < (0.4 if mark else 0.1))
    return template._replace(text=text + mark)


def slipped(said: list[classifier.ChatWord], dice: random.Random) -> list[classifier.ChatWord]:
    """With one word left out, unknown, or after an unknown one."""
    at, unknown = dice.randrange(len(said)), classifier.ChatWord("", "_", 0)
    return [*said[:at], *dice.choice([[], [unknown], [unknown, said[at]]]), *said[at + 1 :]]


def examples(
    every: list[Template], dice: random.Random, slips: float = 0
) -> dict[str, list[Example]]:
    found: dict[str, list[Example]] = {"stance": [], "topic": []}
    setup = built_in("c9pp")
    statements = [one for one in every if one.topic == "none" and re.match(r"[^?]{12,}$", one.text)]
    for template in every:
        for copy in range(min(COPIES + template.text.count("|") * 3, MOST_COPIES)):
            text, stances = written(varied(template, copy, dice), 1, dice)
            is_joined = copy % 7 == 3 and len(text.split()) > 2 and "?" not in text
            if is_joined:
                other, more = written(dice.choice(statements), 2, dice)
                if not (stances | more).keys().isdisjoint({"you", "me", "i", "he"}):
                    continue
                first, second = dice.sample([text, other], 2)
                text, stances = first + dice.choice(JOINS) + second, stances | more
            for sentence in own_sentences(text, ROSTER):
                names = NamesInProse(ROSTER, Speaker(0))
                split = classifier.tokens(sentence, names, Vocabulary(setup, ()))
                # A plea is a read too, so a sentence with a read of its writer teaches no topic.
                is_plea = not stances.keys().isdisjoint({"me", "i"})
                if not is_plea and (template.topic == "none" or not is_joined):
                    heard = slipped(split, dice) if split[4:] and dice.random() < slips else split
                    features = classifier.topic_features(sentence, heard)
                    found["topic"].append((features, template.topic))
                for group, features in classifier.mentions(sentence, split):
                    # Beside a read, "you" may be the same player, and "I" may plead innocence.
                    is_open = group[0] in ("you", "i") and stances
                    if group[0] in stances or not (is_open or template.topic in ("plea", "doubt")):
                        found["stance"].append((features, stances.get(group[0], "none")))
    return found


def idle(words: list[str], dice: random.Random) -> list[Template]:
    """Words drawn by lot teach that one known word among strange ones makes no topic."""
    talk = [Template(babble(dice), "none", "none") for _ in range(BABBLE)]
    for _ in range(BABBLE):
        known = f"({'|'.join(dice.sample(words, 20))})"
        parts = dice.sample([known, "zork", "(zork|the|a|is|my|i|to|of)", "(zork|it|so|that|)"], 4)
        talk.append(Template(" ".join(parts), "none", "none"))
    asking = (f"{OPENING} {babble(dice).replace('%', 'zork')} zork?" for _ in range(BABBLE // 2))
    return talk + [Template(text, "none", "unclear") for text in asking]


def fit(name: str, examples: list[Example]) -> Weights:
    """Each label is fitted again on its heavier features alone, until it has no light one."""
    encoder = CountVectorizer(analyzer=list, min_df=3)
    rows = encoder.fit_transform([features for features, _ in examples]).tocsc()
    features, fitted = encoder.get_feature_names_out(), {}
    is_pair = np.array([" " in one and one[0] != "=" for one in features])
    scale = np.where(is_pair, *SCALES[name])
    rows = rows.multiply(scale).tocsc()
    for label in sorted({label for _, label in examples} - UNNAMED[name]):
        wanted, kept = [one == label for _, one in examples], range(len(features))
        for least in (LEAST[name] / 2, LEAST[name], 0):
            machine = LinearSVC(
                C=SOFTNESS[name],
                class_weight={True: 1 + (name == "topic")},
                tol=0.05,
                dual=True,
                random_state=0,
            )
            (weights,) = machine.fit(rows[:, kept], wanted).coef_ * scale[kept]
            own = dict(zip(features[kept], weights, strict=True))
            kept = [n for n, weight in zip(kept, weights, strict=True) if abs(weight) >= least]
        for feature, more in (("", machine.intercept_[0]), *DARING[name].items()):
            own[feature] = own.get(feature, 0) + more
        by_weight = defaultdict(list)
        for feature, weight in own.items():
            by_weight[round(weight * SCALE)].append(feature)
        fitted[label] = {
            weight: ";".join(by_weight[weight]) for weight in sorted(by_weight) if weight
        }
    return fitted


def known_words(every: list[Template]) -> str:
    """A word that only idle talk uses, and only once, is as well left unknown."""
    idly = {("none", "none"), ("none", "unclear")}
    chatter = " ".join(one.text for one in every if one[1:] in idly)
    usual = (word for word, count in Counter(re.findall(r"[\w']+", chatter)).items() if count > 1)
    text = " ".join([*(one.text for one in every if one[1:] not in idly), *usual, BEFORE, AFTER])
    spelt = (own_sentences(word, ROSTER) for word in set(re.findall(r"[a-z]+(?:'[a-z]+)?", text)))
    words = {word for sentences in spelt for one in sentences for word in one.text.split()}
    groups = ["=".join(group.split()) for group in re.split("[;\n]", ALIKE)]
    words -= {"zork", *re.findall(r"\w+", ALIKE)}
    return " ".join([*sorted(filter(str.isalpha, words)), *groups])


def store(model: dict[str, object]) -> None:
    text = json.dumps(model, separators=(",", ":")).replace("},", "},\n")
    classifier.FILES.joinpath(WEIGHTS.name).write_text(f"{text}\n")
    classifier._model.cache_clear()
    classifier._respelt.cache_clear()


def train(every: list[Template], dice: random.Random) -> None:
    words = known_words(every)
    store({"words": words})  # the features depend on them
    found = examples(every + idle(re.split("[ =]", words), dice), dice, SLIPS)
    store({"words": words} | {name: fit(name, found[name]) for name in found})


def check(every: list[Template], dice: random.Random) -> None:
    out = [one for one in every if zlib.crc32(one.text.encode()) % 5 == 0]
    train([one for one in every if one not in out], dice)
    tally = Counter[str]()
    for features, label in examples(out, dice)["topic"]:
        read = classifier.best_label("topic", features) or "none"
        label, read = (one.replace("unclear", "none") for one in (label, read))
        how = "right" if read == label else "missed" if read == "none" else "taken for another"
        tally[f"{'chatter' if label == 'none' else 'with a topic'}, {how}"] += 1
    print(*(f"{kind}: {count}" for kind, count in sorted(tally.items())), sep="\n")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        classifier.FILES = Path(folder)  # so that a run that is cut short spoils nothing
        if "--check" in sys.argv:
            check(list(templates()), random.Random(0))
        else:
            train(list(templates()), random.Random(0))
            WEIGHTS.write_text(Path(folder, WEIGHTS.name).read_text())

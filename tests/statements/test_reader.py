import pytest

from daystart.rules.findings import NO_RESULT, NOWHERE, role_found, seats_found, side_found
from daystart.statements.kinds import (
    Call,
    Opinion,
    Query,
    ResultClaim,
    RoleClaim,
    SecondThought,
    SpokenPlan,
    opinion_in,
)
from daystart.statements.reader import MOST_STATEMENTS
from tests.support.bots import day
from tests.support.talk import statements

ANN, JUNCO, PARROT, CANARY, BOB = range(5)
GUILTY, INNOCENT = side_found("Antitown"), side_found("Town")


def table(roles, setup):
    names = ("Ann", "Junco", "Parrot", "Canary", "Bob Smith")
    return day(", ".join(f"{n}: {r}" for n, r in zip(names, roles.split(","), strict=True)), setup)


PLAIN = "Vanilla Townie," * 3
C9PP = table(f"{PLAIN}Cop,Mafia Goon", "c9pp")
NEWD3 = table(f"{PLAIN}Cop,Mafia Goon", "newd3")
CB = table("User,User,Norton,Mod,Hacker", "cb")


def read(text, game=C9PP, **speaker):
    return statements(game, "Ann", text, **speaker)


def claims(text, game=C9PP, **speaker):
    return [s for s in read(text, game, **speaker) if isinstance(s, (RoleClaim, ResultClaim))]


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("I'm the Cop", "Cop"),
        ("im vt", "Vanilla Townie"),
        ("I’M JUST A TOWNIE", "Vanilla Townie"),
        ("Doc here, so move along", "Doctor"),
        ("CC. I am the real doctor", "Doctor"),
        ("Claim: [b]one-shot vig[/b]", "1-Shot Vigilante"),
        ("Claiming cop.", "Cop"),
        ("My role is Roleblocker", "Roleblocker"),
        ("If you must know, I'm a mason", "Mason"),
        ("I'm the cop, who should I check?", "Cop"),
        ("I'm an odd night tracker", "Odd-Night Tracker"),
        ("I'm the Goon", "Mafia Goon"),
        ("Fine, claiming doc and I saved Junco", "Doctor"),
        ("My PM says I'm a vig", "Vigilante"),
        ("I'm the Doctor, and I'm not kidding", "Doctor"),
        ("I'm the Cop. Just kidding, I'm a VT", "Vanilla Townie"),
        ("Junco: I'm the Cop, so unvote", "Cop"),
        ("I'm the Doctor. Forget my Cop claim", "Doctor"),
        ("If anything, my VT claim helps you", "Vanilla Townie"),
        ("I'm a JOAT, and my cop shot is gone", "Jack of All Trades"),
        ("I'm a jack of all trades with a cop and a doc shot", "JOAT (Cop, Doctor)"),
        ("Claim: JOAT (vig, tracker, doctor)", "JOAT (Vigilante, Tracker, Doctor)"),
        ("I'm the bus driver", "Bus Driver"),
        ("ok whatever im the cop", "Cop"),
        ("I am (sadly) the Doctor", "Doctor"),
        ("That leaves Junco, Parrot and me (the Cop)", "Cop"),
        ("I was telling the truth about being a Mason", "Mason"),
    ],
)
def test_a_role_is_claimed_in_many_ways(text, role):
    assert claims(text) == [RoleClaim(role)]


@pytest.mark.parametrize(
    "text",
    [
        "If I were the Cop, I'd check Junco",
        "If I'm the Cop, Junco is guilty",
        "I'm not the Cop",
        "I never claimed Cop",
        "I am (not) the Cop",
        "I am (maybe) the Cop",
        "I was not honest about being the Cop",
        "Maybe I'm the Cop",
        "Am I the Cop?",
        "Junco thinks I'm the Cop",
        "So you say that I am the Doctor",
        'Junco wrote "I am the Cop, trust me"',
        "[quote=Junco]I'm the Cop, and Parrot is guilty[/quote] Really?",
        "> I'm the Cop\n\nNo you aren't",
        "[s]I'm the Cop[/s]",
        "I'm the Cop. Just kidding",
        "I'm the Cop's best friend",
        "I'm the Cop or the Doctor",
        "I'm the Cop. I'm the Doctor.",
        "Claiming Cop gave you away",
        "Claiming Cop and being one are not the same",
        "Then what, claim Cop?",
        "You blame Junco for, of all things, claiming Doctor",
        "I'm the Cop (no, I am not claiming)",
        "I'm the Serial Killer lol",
        "1. Junco is lying. 2. I'm the Goon",
        "Trust me, I'm a doctor",
        "I retract my Mason claim",
        "I claimed Cop on Day 1 in another game",
        "Last game, I claimed Doctor",
        "Your next step would be that I'm the Godfather",
        "Junco went 'look, I'm the Cop' and left",
        "Junco: I'm the Doctor who somehow forgot to protect the only claimed Cop",
        "Claim: Baker",
        "I am informed that Junco is away",
        "I'm town",
        "Junco is the Cop",
        "Junco is guilty",
    ],
)
def test_quotes_denials_guesses_and_suppositions_are_not_claims(text):
    assert claims(text) == []


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Junco is guilty", {JUNCO: GUILTY}),
        ("got an inno on bob smith", {BOB: INNOCENT}),
        ("N1 Junco inno, N2 Parrot guilty", {JUNCO: INNOCENT, PARROT: GUILTY}),
        ("I checked Canary last night. She's mafia!", {CANARY: GUILTY}),
        ("i checked junco last night and it says mafia", {JUNCO: GUILTY}),
        ("Checked Junco: no result", {JUNCO: NO_RESULT}),
        ("Parot came back town", {PARROT: INNOCENT}),
        ("Junco is not guilty", {JUNCO: INNOCENT}),
        ("I think Junco is guilty", {}),
        ("Junco is scum", {}),
        ("Parrot says Junco is guilty", {}),
        ("Is Junco guilty?", {}),
    ],
)
def test_a_claimed_cops_results_are_told_from_their_reads(text, found):
    assert claims(text, claimed="Cop") == [ResultClaim(*result) for result in found.items()]


def test_a_claim_a_result_and_a_question_share_a_post():
    assert read("I'm the Cop, and Junco is guilty. Parrot, who do you suspect?") == [
        RoleClaim("Cop"),
        ResultClaim(JUNCO, GUILTY),
        Query("reads", PARROT),
    ]


@pytest.mark.parametrize(
    "text", ["checked junco, plain user", "checked junco and hes a normal user"]
)
def test_a_plain_role_is_a_result_too(text):
    assert claims(text, CB, claimed="Mod") == [ResultClaim(JUNCO, role_found("User"))]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("wait no, i meant those are guesses", "correct"),
        ("oops i meant junco is guilty", "correct"),
        ("I meant that the zork was zorky", "correct"),
        ("lol jk that was all made up", "retract"),
        ("nvm, ignore the cop thing", "retract"),
        ("i never said im the cop", "retract"),
        ("yes i meant it", "yes"),
        ("not jk im serious", "yes"),
    ],
)
def test_words_that_put_a_reading_right_are_read_whatever_follows_them(text, says):
    assert SecondThought(says) in read(text)


def test_two_masons_are_claimed_together():
    said = [RoleClaim("Mason"), ResultClaim(JUNCO, INNOCENT)]
    assert claims("i just said me and junco are masons") == said
    assert claims("Junco and I are the masons") == said
    assert claims("we're both masons") == said[:1]


def test_a_cops_opinion_is_no_second_result():
    assert read("im the cop. junco is town. also parrot is scum imo") == [
        RoleClaim("Cop"),
        ResultClaim(JUNCO, INNOCENT),
        Opinion(PARROT, True),
    ]


def test_other_roles_have_results_of_their_own():
    assert claims("I'm masons with Junco")[1:] == [ResultClaim(JUNCO, INNOCENT)]
    assert claims("Tracker here. Junco visited Parrot, and Canary went nowhere", NEWD3)[1:] == [
        ResultClaim(JUNCO, seats_found([PARROT], NEWD3.names)),
        ResultClaim(CANARY, NOWHERE),
    ]


@pytest.mark.parametrize("text", ["I'm the Mod and Junco is a Hacker", "im cop, Junco is guilty"])
def test_cb_is_read_in_its_own_words_and_in_the_usual_ones(text):
    assert claims(text, CB) == [RoleClaim("Mod"), ResultClaim(JUNCO, role_found("Hacker"))]


@pytest.mark.parametrize("text", ["Junco is guilty", "I checked Junco, and he has a gun"])
def test_guilty_is_what_the_claimed_role_would_find_in_a_plain_goon(text):
    game = table(f"{PLAIN}Doctor,Mafia Goon", "closed")
    assert [found.result.name for found in claims(text, game, claimed="Gunsmith")] == ["gun"]


@pytest.mark.parametrize(
    "text", ["I'm town aligned", "I'm village", "I am the village idiot", "i swear im innocent"]
)
def test_a_side_is_no_claim_of_a_plain_role(text):
    assert claims(text) == []


def test_a_closed_game_may_hold_a_role_of_any_name():
    game = table(f"{PLAIN}Doctor,Mafia Goon", "closed")
    assert claims("Claim: the baker, Junco is guilty", game) == [
        RoleClaim("Baker"),
        ResultClaim(JUNCO, GUILTY),
    ]
    for text in ("Claim: not telling", "Claim: town", "I'm the best"):
        assert claims(text, game) == []


def test_in_a_closed_game_a_claim_reads_the_same_whatever_the_role_list():
    games = [table(f"{PLAIN}{role},Mafia Goon", "closed") for role in ("Weak Gunsmith", "Doctor")]
    for text in ("I'm a weak gunsmith, Junco is guilty", "I'm the doc", "I'm a 2-shot watcher"):
        assert claims(text, games[0]) == claims(text, games[1]) != []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Junco is scum because he hammered", [Opinion(JUNCO, True, argued=True)]),
        ("I trust Parrot and Canary", [Opinion(PARROT, False), Opinion(CANARY, False)]),
        ("I don't think Junco is scum", [Opinion(JUNCO, False)]),
        ("I suspect Junc", [Opinion(JUNCO, True)]),
        ("Parrot, Junco is sus", [Opinion(JUNCO, True), Query("aside", PARROT)]),
        ("Junco, you're lying", [Opinion(JUNCO, True)]),
        ("maybe Junco", [Opinion(JUNCO, True)]),
        ("[b]Vote: Junco[/b] for dodging", [Opinion(JUNCO, True, argued=True)]),
        ("I'm not mafia!", [Opinion(ANN, False)]),
        ("Let's vote Junco", [Call("wagon", JUNCO)]),
        ("Don't vote Junco", [Call("unvote", JUNCO)]),
        ("Junco, you're at L-1, claim please", [Call("claim", JUNCO)]),
        ("Everyone claim", [Call("claim", None)]),
        ("why did you vote Canary, Junco?", [Query("vote", JUNCO, CANARY)]),
        ("@Junco what's your read on Parrot", [Query("player", JUNCO, PARROT)]),
        ("Is Junco scum?", [Query("player", None, JUNCO)]),
        ("Junco, are you the cop?", [Query("role", JUNCO)]),
        ("More votes on Junco please", [Call("wagon", JUNCO)]),
        ("Junco, you got any suspects for us?", [Query("reads", JUNCO)]),
        ("How does this game work?", [Query("rules")]),
        ("hi all, how does this work", [Query("rules")]),
        ("hey all who is sus", [Query("reads")]),
        ("im new, how do i vote", [Query("how to vote")]),
        ("How many hackers are there?", [Query("setup")]),
        ("How many votes does it take?", [Query("hammer")]),
        ("What's my role again?", [Query("card")]),
        ("What happened last night?", [Query("night")]),
        ("Junco, do you like turtles?", [Query("unclear", JUNCO)]),
        ("junco kinda sus ngl", [Opinion(JUNCO, True)]),
        ("ok im down to vote junco", [Call("wagon", JUNCO)]),
        ("junco is fine to ban", [Call("wagon", JUNCO)]),
        ("I like junco for hacker", [Opinion(JUNCO, True)]),
        ("junco is definately the maifa", [Opinion(JUNCO, True)]),
        ("junco is a bot", [Query("aside", about=JUNCO)]),
        ("junco who are you voting", [Query("voting", JUNCO)]),
        ("Can, con and cannot", []),
        ("why is junco voting for parrot", [Query("vote", JUNCO, PARROT)]),
        ("junco and parrot might be partners", [Opinion(JUNCO, True), Opinion(PARROT, True)]),
        ("should the roles just say who they are", [Query("claiming")]),
        ("ok changing my vote", []),
    ],
)
def test_reads_calls_and_questions(text, said):
    assert read(text) == said


@pytest.mark.parametrize("start", ["", "ok ", "hmm, ", "guys "])
@pytest.mark.parametrize(
    ("texts", "accuses"),
    [
        ("i vote for @; i vote @; voting @; vote @; lets vote out @; i think its @", True),
        ("@ is sus; @ is mafia; @ is lying; i suspect @; i dont trust @; idk @ seems off", True),
        ("im scumreading @; @ sounds good; going with @; @ maybe?", True),
        ("i trust @; i believe @; @ is town; @ is fine; its not @; dont vote @; not @", False),
    ],
)
def test_the_plainest_reads_survive_a_new_training(start, texts, accuses):
    for text in texts.split("; "):
        reads = [opinion_in(one) for one in read(start + text.replace("@", "junco"))]
        assert [(one.target, one.suspects) for one in reads if one] == [(JUNCO, accuses)], text


def test_an_answer_to_a_bots_question_goes_to_that_bot_even_if_it_is_not_understood():
    text = "the zork was very zorky indeed"
    assert read(text, facing=PARROT) == []
    assert read(text, facing=PARROT, is_asked=True) == [Query("argued", PARROT)]


@pytest.mark.parametrize(
    "text",
    [
        "junco thats a lazy vote",
        "wait junco why parrot",
        "ok so junco explain ur vote yesterday",
        "junco the reason is he has no read and just copies",
        "nobody is voting.. junco who do u think it is",
        "junco can u get off him, hes one vote from dying",
        "what do you make of that, junco",
    ],
)
def test_a_name_that_is_not_the_subject_is_spoken_to(text):
    assert [one.to for one in read(text)] == [JUNCO]


def test_after_a_name_thats_sus_is_not_said_of_the_last_speaker():
    said = read("junco jumped on that wagon. thats what a mafia would say", facing=PARROT)
    assert Opinion(PARROT, True) not in said


def test_you_is_whoever_last_spoke_to_the_writer():
    assert read("Junco", facing=PARROT) == [Opinion(JUNCO, True)]
    assert read("Junco") == [Query("aside", about=JUNCO)]
    assert read("Not buying it", facing=PARROT) == [Opinion(PARROT, True)]
    assert read("No idea. Who do you suspect?", facing=PARROT) == [Query("reads", PARROT)]
    assert read("Who do you all suspect?", facing=PARROT) == [Query("reads")]


@pytest.mark.parametrize(
    ("text", "plans"),
    [
        ("kill Junco", [SpokenPlan("kill", JUNCO)]),
        ("nah lets do junco", [SpokenPlan("kill", JUNCO)]),
        ("how about Junco?", [SpokenPlan("kill", JUNCO)]),
        ("shouldnt we kill junco instead", [SpokenPlan("kill", JUNCO)]),
        ("why dont we kill junco", [SpokenPlan("kill", JUNCO)]),
        ("i block parrot", [SpokenPlan("block", PARROT, "I")]),
        (
            "doc is obviously sitting on parrot, go for junco instead",
            [SpokenPlan("kill", JUNCO), SpokenPlan("kill", PARROT, "nobody")],
        ),
        ("we shouldnt kill junco", [SpokenPlan("kill", JUNCO, "nobody")]),
        (
            "You shoot Junco, I'll rb Parrot",
            [SpokenPlan("kill", JUNCO, "you"), SpokenPlan("block", PARROT, "I")],
        ),
        (
            "Not Junco, let's kill Parrot",
            [SpokenPlan("kill", PARROT), SpokenPlan("kill", JUNCO, "nobody")],
        ),
    ],
)
def test_a_plan_is_read_only_in_a_private_channel(text, plans):
    assert read(text, private=True) == plans
    assert not any(isinstance(one, SpokenPlan) for one in read(text))


def test_a_post_yields_only_so_many_statements():
    asks = ("what about {}?", "why {}?", "vote {}.", "{} is town.", "{}, claim.")
    text = " ".join(ask.format(name) for ask in asks for name in C9PP.names[1:])
    assert len(read(text)) == MOST_STATEMENTS


def test_a_role_stands_for_whoever_has_claimed_it():
    table = {"facing": CANARY, "holders": (("Doctor", PARROT),)}
    assert [one.to for one in read("if youre the doctor who did you protect?", **table)] == [PARROT]
    assert read("why vote the doctor?", **table) == [Query("vote", None, PARROT)]


@pytest.mark.parametrize(
    ("text", "reads"),
    [
        ("junco just copying parrot is so sus", {JUNCO: True}),
        ("i think junco is being framed", {JUNCO: False}),
        ("i trust junco but parrot is lying", {JUNCO: False, PARROT: True}),
        ("junco thinks parrot is mafia", {}),
        ("bye junco", {}),
        ("ok junco", {}),
        ("junco likes the blue chair", {}),
    ],
)
def test_each_name_has_its_own_part_in_a_sentence(text, reads):
    found = filter(None, map(opinion_in, read(text)))
    assert {one.target: one.suspects for one in found} == reads


def test_of_two_mentions_of_a_player_the_plainer_stands():
    (said,) = read("junco got weirdly defensive for no reason, im leaning junco")
    assert opinion_in(said).suspects


def test_what_is_put_to_one_of_a_pair_is_put_to_both():
    said = read("why didnt junco and parrot vote canary")
    assert {(one.to, one.about) for one in said} == {(JUNCO, CANARY), (PARROT, CANARY)}


def test_a_seer_is_a_cop_where_the_setup_has_no_seer():
    assert read("is there a seer in this game?") == [Query("has role", term="Cop")]


def test_he_is_not_the_player_whom_the_post_has_just_spared():
    plans = read("not junco, everyone follows parrot. lets kill him", private=True)
    assert SpokenPlan("kill", PARROT) in plans and SpokenPlan("kill", JUNCO) not in plans


def test_a_correction_leaves_the_question_after_it_standing():
    said = read("no i meant junco, who are you voting parrot")
    assert SecondThought("correct") in said and Query("voting", PARROT) in said


def test_a_role_stands_for_a_dead_player_who_flipped_it():
    game = day(nights=[["Gus kill Eve"]])
    eve, gus, bob = map(game.seat_of, ("Eve", "Gus", "Bob"))
    holders = (("Doctor", eve), ("Doctor", gus))
    asked = read("bob why did you vote the real doctor", game, holders=holders)
    assert asked == [Query("vote", bob, eve)]
    assert read("bob why did you vote the doctor", game, holders=holders) == [
        Query("vote", bob, gus)
    ]


@pytest.mark.parametrize(
    ("text", "victims"),
    [
        ("tomorrow we all push junco ok?", []),
        ("lets kill junco tmrw", []),
        ("kill parrot, and tomorrow we vote junco", [PARROT]),
        ("kill parrot tonight then junco tomorrow", [PARROT]),
    ],
)
def test_a_plan_for_tomorrow_is_no_order_for_tonight(text, victims):
    said = read(text, private=True)
    assert [one.target for one in said if isinstance(one, SpokenPlan)] == victims


def test_a_list_of_candidates_is_no_case_against_each():
    said = read("junco is sus. parrot is sus. canary is sus")
    assert [one.guessed for one in said] == [True] * 3


@pytest.mark.parametrize(
    ("text", "made"),
    [
        ("ok mine says vanilla townie, is that good?", [RoleClaim("Vanilla Townie")]),
        (
            "im the sheriff and i checked junco, hes the imposter",
            [RoleClaim("Cop"), ResultClaim(JUNCO, GUILTY)],
        ),
        ("im a mason and so is junco", [RoleClaim("Mason"), ResultClaim(JUNCO, INNOCENT)]),
    ],
)
def test_claims_in_a_newcomers_words(text, made):
    assert claims(text) == made


def test_asking_what_one_was_meant_to_do_corrects_nothing():
    assert SecondThought("correct") not in read("was i meant to get one")


def test_a_claim_after_a_word_on_not_wanting_to_make_it_stands():
    said = claims("ok fine i didnt wanna say but im the real cop. i checked junco hes bad")
    assert said == [RoleClaim("Cop"), ResultClaim(JUNCO, GUILTY)]
    assert claims("im the cop and junco is good at this") == [RoleClaim("Cop")]


@pytest.mark.parametrize(
    "text", ["if parrot claims then kill junco", "dont block parrot or kill junco"]
)
def test_a_condition_or_a_denial_reaches_the_kill_after_it(text):
    plans = [one for one in read(text, private=True) if isinstance(one, SpokenPlan)]
    assert SpokenPlan("kill", JUNCO) not in plans

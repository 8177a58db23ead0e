"""The words that orders are written in, by the part that each plays.

A list is separated by spaces, and `_` joins a phrase. Apostrophes are left out. A word that is in
no list is unknown, and where an unknown word could change an order's sense the reader asks.
"""

from enum import Enum, auto


class Kind(Enum):
    # Targets
    NAME = auto()
    SELF = auto()
    PRONOUN = auto()
    CHOICE = auto()
    NOBODY = auto()
    ANYBODY = auto()
    # What is to be done
    VERB = auto()
    OTHERS_VERB = auto()  # of an action that the player does not have
    AIM = auto()  # any action: "go with"
    PASS = auto()
    CANCEL = auto()
    MARK = auto()
    READY = auto()
    # What can turn an order into something else
    NOT = auto()
    INSTEAD_OF = auto()
    IF = auto()
    HEDGE = auto()
    ASKS = auto()
    OTHER_TIME = auto()
    CHANGE = auto()
    TAKES_BACK = auto()
    PREFERS = auto()
    OR = auto()
    THEY = auto()
    UNKNOWN = auto()
    # What cannot
    I = auto()  # noqa: E741
    REQUEST = auto()
    GREETING = auto()
    PLAIN = auto()  # even beside a name alone
    SOFT = auto()  # only where there is a verb
    # Joints
    AND = auto()
    BUT = auto()
    BECAUSE = auto()
    COMMA = auto()
    STOP = auto()
    QUESTION_MARK = auto()


_LISTS = {
    Kind.SELF: "me myself self yourself my_own_self my_self",
    Kind.PRONOUN: "him her them",
    Kind.NOBODY: "nobody no_one noone none nothing no_body",
    Kind.ANYBODY: "anyone anybody anything",
    Kind.AIM: """target targets targeting targetting pick picks picking choose chooses choosing
        choice select selecting selection go_with going_with go_for going_for go_after going_after
        use uses using take taking visit visits visiting try trying put putting submit submitting
        submission lock_in locking_in locked_in order orders action actions act acting ability
        power move aim aiming opt opting settle_on settled_on decided_on agreed_on stay_on
        staying_on stick_with sticking_with
        go_on going_on victim chosen give_me gimme make_me""",
    Kind.PASS: """pass passes passing skip skipping idle idling abstain abstaining holster
        holstering holstered hold_fire holding_fire hold_my_fire holding_my_fire hold_off
        holding_off sit_out sitting_out sit_this_one_out sitting_this_one_out sit_tonight_out
        sitting_tonight_out sit_this_night_out sit_tight sitting_tight stay_home staying_home
        stay_in staying_in stay_put staying_put stay_at_home staying_at_home night_off sleep
        sleeping forgo forego stand_down standing_down lay_low laying_low lie_low lying_low
        do_nothing doing_nothing""",
    Kind.CANCEL: """cancel canceling cancelling withdraw withdrawing retract retracting rescind
        revoke undo remove unsubmit call_off take_back scrap drop""",
    Kind.READY: "ready",
    Kind.NOT: "not no dont wont never shouldnt wouldnt isnt aint doesnt neither nor without refuse",
    Kind.INSTEAD_OF: """instead_of rather_than in_place_of from over off except other_than than
        apart_from anyone_but anybody_but everyone_but all_but forget forget_about leave spare
        avoid besides""",
    Kind.IF: """if unless otherwise else provided providing assuming depending depends as_long_as
        so_long_as when whenever until till failing fallback backup in_the_event condition
        whichever whoever only_if""",
    Kind.HEDGE: """maybe perhaps might may could probably possibly prob probs prolly likely thinking
        considering consider leaning tempted tempting debating torn not_sure unsure undecided wonder
        wondering whether doubt suppose supposing imagine pretend hypothetically example cant cannot
        couldnt havent yet wish almost hardly say says said saying wrote told tell tells thinks
        wants suggests suggested asked asks""",
    Kind.ASKS: """can_i could_i may_i should_i shall_i do_i am_i would_i will_i can_we could_we
        should_we shall_we do_we are_we is_it would_it does did what whats how why which where""",
    Kind.OTHER_TIME: """yesterday tomorrow last_night next_night next_time later earlier already
        was had originally previously initially thought wanted planned eventually next_phase
        the_night_after another_night""",
    Kind.CHANGE: """actually instead change changing changed switch switching switched swap swapping
        make_that make_it i_mean i_meant correction update updating updated edit revised replace
        changed_my_mind change_of_plan change_of_plans change_of_heart on_second_thought
        on_second_thoughts second_thoughts on_reflection new final_answer""",
    Kind.TAKES_BACK: """wait no_wait hold_on hang_on nah nope scratch_that strike_that never_mind
        nevermind nvm forget_that forget_it ignore_that ignore_this disregard disregard_that jk
        kidding joking joke sike psych oops whoops take_that_back take_it_back""",
    Kind.PREFERS: "better best rather prefer too also as_well second either both",
    Kind.OR: "or alternatively",
    Kind.THEY: """he she they hes shes theyre hell shell theyll someone somebody everyone people
        mafia scum wolves hackers town""",
    Kind.I: "i im ill id ive imma ima we well were wed lets let_s let_us let_me lemme",
    Kind.REQUEST: """can_you could_you would_you will_you can_u could_u can_i_get could_i_get
        can_i_have could_i_have may_i_have can_i_please could_i_please may_i_please
        can_we_please""",
    Kind.GREETING: """hi hello hey heya hiya yo howdy greetings evening morning good_evening dear
        sorry apologies bye goodbye goodnight good_night rip cheers regards thanks thank_you thx ty
        good_luck sorry_if""",
    Kind.PLAIN: """please pls plz tonight tonite this night nite for it its s is on to
        then again now ok okay k alright right fine sure yes yeah yep yup um uh hm hmm hmmm oh ah eh
        ugh meh lol haha heh time one do be will shall my our the a that want wanna would_like
        id_like just go going gonna i_guess for_me it_is definitely obviously of_course tn round
        as_usual if_possible if_you_please if_i_may if_i_can if_you_can if_you_would
        if_thats_ok if_that_s_ok if_that_s_okay if_thats_okay if_that_s_alright if_you_dont_mind
        if_it_s_not_too_late if_its_not_too_late no_one_else nobody_else nothing_else
        ignore_my_last ignore_my_previous disregard_my_last disregard_my_previous message pm
        after_all this_time sounds_good final from_me from_us""",
    Kind.SOFT: """am are an as at with upon onto into in of up out down by around toward towards
        against like love need have has get gets getting got give giving gives make keep keeping
        still send sending set place run running perform performing carry carrying doing spend
        spending burn burning cast casting plan planning intend decided decide hereby officially
        formally really simply kindly quickly ahead would should must gotta think guess reckon
        believe feel feeling dont_know dunno idk no_idea no_clue
        you your u us here there today day phase mod host
        bot daystart sir boss man mate dude team faction factional role own only last shot bullet
        charge player user person guy friend old good poor little mr name alignment side identity
        confirm confirming confirmed request requesting lock locking goes went being so_far much
        very all any some who whom whos screw_it what_the_hell why_dont_we cool nice great help
        strongman ninja option perk one_shot 1_shot nightly usual same me_down attempt test
        home house pay paying way do_it_myself""",
    Kind.AND: "and plus",
    Kind.BUT: "but so though although however anyway anyways therefore",
    Kind.BECAUSE: """because cause cuz coz bc since in_case just_in_case to_see to_find_out so_that
        as_he as_she as_they as_i as_it seeing_as given before after while hoping hopefully
        for_being thanks_for thank_you_for thx_for ty_for""",
    # These hold a word of another list, and do not mean it.
    Kind.UNKNOWN: """drop_out remove_me withdraw_me take_me_out to_sleep sleep_on protect_against
        guard_against defend_against""",
}

_KEPT = ("save", "saving", "hold", "holding", "keep", "keeping", "conserve", "conserving")
_SPARES = ("my shot", "my bullet", "my ability", "my power", "my charge", "it for later")

KINDS = {tuple(word.split("_")): kind for kind, words in _LISTS.items() for word in words.split()}
KINDS |= {
    (keep, *what.split(), *when.split()): Kind.PASS
    for keep in _KEPT
    for what in _SPARES
    for when in ("", "for later", "for tomorrow", "for another night")
}
KINDS |= {("id", "like"): Kind.I, ("save", "my", "action"): Kind.PASS}

# What a player may hope to learn by "check if Ann is ...", besides a side's name.
_FINDINGS = "hacker wolf evil bad good guilty innocent lying truth really sk cop doc doctor user"
FINDINGS = frozenset(_FINDINGS.split())

# What may follow "Ann's" and still mean Ann.
OF_A_PLAYER = frozenset(
    {
        "role",
        "alignment",
        "side",
        "identity",
        "action",
        "ability",
        "house",
        "computer",
        "pc",
        "life",
    }
)
COPULAS = frozenset({"is", "s", "are", "would", "will", "seems", "sounds", "feels", "looks", "has"})

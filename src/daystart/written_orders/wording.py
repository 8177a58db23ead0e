"""What players call each mechanic. No other part of this reader knows one by name."""

from collections.abc import Iterator, Sequence

from daystart.rules.mechanics import effect_of
from daystart.rules.setup import Ability
from daystart.written_orders.menu import MenuAction

# The verbs or effects on the left may also be called by the words on the right. A word goes to the
# first row that fits an action of the player's.
SYNONYMS = (
    (
        "kill hack",
        """kill hack shoot murder stab attack hit eliminate assassinate whack fry vig nk off
        nightkill night_kill take_out take_down get_rid_of execute slay snipe dies die dead
        bump_off goes_down has_to_go gun_down pwn""",
    ),
    (
        "protect save",
        """protect protection save heal doc doctor shield defend cover guard keep_safe watch_over
        safe look_after""",
    ),
    ("guard bodyguard", "guard bodyguard bg protect protection defend shield cover"),
    ("block roleblock", "block roleblock role_block rb hook distract"),
    ("jail jailkeep", "jail jailkeep jk lock_up imprison"),
    ("investigate check", "investigate investigation inv check ip_check cop inspect inspection"),
    ("track follow", "track follow tail trail"),
    ("witness watch", "watch keep_an_eye_on stake_out"),
    ("swap bus", "swap switch bus drive busdrive bus_drive"),
    ("matchmake link", "link pair pair_up match marry couple fall_in_love"),
    ("hunt", "hunt avenge shoot kill take_down"),
    ("shelter hide", "hide_behind hiding_behind hide_with"),
    ("recruit convert", "recruit neighborize neighbourize"),
    ("commute leave", "commute leave_town"),
    (
        "investigate inspect examine appraise divine frisk scan",
        """investigate investigation check inspect scan peek peek_at look_at look_into look_up
        check_out probe examine find_out find_out_about learn_about know_about verify rolecop
        role_cop reveal read_on want_to_know""",
    ),
    ("", "vote lynch ban poison frame redirect"),
)

# The condition that an effect has by its own rule, and so is none of the player's.
_OWN_CONDITIONS = {
    "hunt": "if_i_die when_i_die if_i_go_down when_i_go_down if_im_killed if_i_get_killed with_me"
}

CHOICE_SYNONYMS = {
    "immune": """immunity investigation_immune investigation_immunity investigative_immunity
        cop_immune cop_immunity inv_immune ii undetectable immune_to_investigation
        immune_to_investigations immune_to_cops immunity_to_investigation
        immunity_to_investigations immunity_from_investigation""",
    "bulletproof": """bp vest bullet_proof bulletproof_vest armor armour kevlar kill_immune
        kill_immunity nk_immune nk_immunity nightkill_immunity immune_to_kills immune_to_bullets""",
}


def action_for(ability: Ability) -> MenuAction:
    return MenuAction(ability.verb, ability.effect, effect_of(ability).targets)


def synonyms_of(actions: Sequence[MenuAction]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each row of words that fits, with the verbs that it means. The best fit comes last."""
    for keys, words in reversed(SYNONYMS):
        if verbs := tuple(a.verb for a in actions if {a.verb, a.effect} & {*keys.split()}):
            yield words, verbs


def own_conditions(action: MenuAction) -> str:
    return _OWN_CONDITIONS.get(action.effect, "")

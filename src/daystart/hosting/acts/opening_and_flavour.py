"""A host's opening post and flavour."""

from daystart import user_text
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import host_words, rights
from daystart.service.refusals import Forbidden


def write_opening(edit: Edit, account: Account, text: str) -> None:
    if refusal := rights.opening_refusal(edit, account):
        raise Forbidden(refusal)
    edit.plan = edit.plan.model_copy(update={"opening": host_words.checked_opening(text)})


def write_flavour(edit: Edit, account: Account, occasion: str, text: str) -> None:
    """With no text, the occasion has no flavour."""
    if refusal := rights.flavour_refusal(edit, account):
        raise Forbidden(refusal)
    occasion = host_words.occasion(occasion)
    if text.strip() and (name := occasion.partition("death of ")[2]):
        if edit.game:
            living = [member.name for member in edit.living]
            occasion = f"death of {user_text.pick('living player', name, living)}"
        elif edit.plan.anonymous:
            raise BadInput("In an anonymous game, write for one player once the aliases are dealt.")
    flavour = {
        given: kept
        for given, kept in edit.plan.flavour.items()
        if user_text.fold(host_words.occasion(given)) != user_text.fold(occasion)
    }
    if text.strip():
        flavour[occasion] = text.replace("\r\n", "\n").strip()
        host_words.check_flavour(flavour)
    edit.plan = edit.plan.model_copy(update={"flavour": flavour})

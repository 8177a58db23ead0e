"""The host's opening post, which follows the game's plan."""

from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import host_words
from daystart.markup.portable import as_doc
from daystart.narration import Doc
from daystart.service.refusals import NotNow
from daystart.store import posts


def post(edit: Edit) -> None:
    if not edit.plan.opening:
        return
    text = host_words.checked_opening(edit.plan.opening)
    edit.tell(as_doc(host_words.as_html(text, edit.record.id)), "opening")
    edit.new_posts[-1] = edit.new_posts[-1]._replace(author=edit.record.host, text=text)


def follow_plan(edit: Edit) -> None:
    old, new = edit.before.plan.opening, edit.plan.opening
    if (old or None) == (new or None):
        return
    if not new:
        raise NotNow("An opening post can be rewritten, but not taken away.")
    if not old:
        post(edit)
        return
    text = host_words.checked_opening(new)
    html = host_words.as_html(text, edit.record.id)
    edited = f'{html}<p class="edited">Edited by the host.</p>'
    edit.also.append(lambda tx: posts.rewrite_opening(tx.connection, edit.record.id, text, edited))
    if edit.record.venue:
        # What was sent there cannot be edited.
        edit.tell(Doc().paragraph("The opening post now reads:").add(as_doc(html)))
    elif edit.record.status == "running":
        edit.tell("The host has edited the opening post.")

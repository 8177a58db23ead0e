import json
import subprocess
import sys
from contextlib import closing

import pytest

from daystart.errors import BadInput
from daystart.forums.discord import render_message
from daystart.narration.doc import Doc
from daystart.venues import VenueSettings, open_venue
from daystart.venues.failures import PermissionMissing
from tests.support.forum_server import forum
from tests.support.votes import votes_in


class Game:
    def __init__(self):
        self.calls = []

    def vote(self, caller, target):
        self.calls.append((caller, target))
        return Doc().paragraph(f"You vote for {target}.")

    def count(self, caller):
        raise BadInput("No game is played here.")

    def role(self, caller):
        return Doc().bullets(["You are the Cop."] * 200)

    def act(self, caller, action, target):
        raise RuntimeError(f"{caller.author} {action} {target}")

    def suggest(self, caller, field, action):
        return [f"{field} of {action}", "other"]


def test_discord_py_is_imported_only_for_a_discord_venue():
    code = "import sys, daystart.cli.venues; sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_copied_display_name_or_a_webhook_does_not_pass_for_a_player(meet):
    place, us = meet("discord")
    ann, mimic = place.member("ann"), place.member("mimic", nick="ann")
    place.say("ann", "Hello")
    place.say("mimic", "Hello")
    hook = place.change(lambda _: place.guild.create_webhook(place.channel, "ann"))
    place.do(lambda: hook.send("**Vote: Bob**"))
    assert [(post.author, post.user_id, post.nickname) for post in us.poll()] == [
        ("ann", str(ann.id), "ann"),
        ("mimic", str(mimic.id), "ann"),
    ]


def test_a_mention_carries_its_users_id(meet):
    place, us = meet("discord")
    place.say("ann", f"**Vote: {place.mention('bob')}**")
    [post] = us.poll()
    assert (votes_in(post.html), post.mentions) == (["@bob"], {"bob": place.user_id("bob")})


@pytest.mark.parametrize("by_role", [False, True])
def test_a_lock_closes_every_overwrite_and_puts_each_back(meet, by_role):
    place, us = meet("discord")
    ann = place.member("ann")
    if by_role:
        place.only_role_speaks("Alive", ["ann"])
    before, undo = place.overwrites, us.before_lock(place.thread)
    us.lock(place.thread, True, undo)
    with pytest.raises(Exception, match=r"(?i)permission"):
        place.do(lambda: ann.send(place.channel, "At night"))
    us.lock(place.thread, False, undo)
    assert place.overwrites == before


def test_a_failed_sync_of_the_commands_says_so(meet):
    place, us = meet("discord")
    place.refuses = "/applications/{application_id}/commands"
    with pytest.raises(PermissionMissing, match="slash commands"):
        us.listen(Game())


def test_commands_reach_the_game_with_the_callers_id_and_only_they_see_the_reply(meet, caplog):
    place, us = meet("discord")
    us.listen(game := Game())
    used = [
        place.slash("ann", "vote", player="Bob"),
        place.slash("ann", "count"),
        place.slash("ann", "role"),
        place.slash("ann", "act", action="investigates", target="Bob"),
    ]
    vote, count, role, act = ([r.content for r in (u.response, *u.followups)] for u in used)
    [(caller, target)] = game.calls
    assert (caller.account, caller.thread) == (str(place.member("ann").id), place.thread)
    assert (target, vote, count) == ("Bob", ["You vote for Bob."], ["No game is played here."])
    assert len(role) > 1 and "".join(role).count("Cop") == 200
    assert "Something went wrong" in act[0] and "investigates" not in caplog.text
    assert len(place.posts) == 1


def test_the_game_suggests_what_may_be_chosen(meet):
    place, us = meet("discord")
    us.listen(Game())
    ann = place.member("ann")
    choices = place.do(lambda: ann.autocomplete(place.channel, "act", "target", "TAR", action="x"))
    assert [choice["value"] for choice in choices] == ["target of x"]


def test_a_message_carries_its_nonce_and_allows_no_mentions(meet):
    place, us = meet("discord")
    us.send(Doc().paragraph("Dawn"))
    sent = place.requests[-1].json
    assert sent["enforce_nonce"] and sent["content"].endswith(sent["nonce"])
    assert sent["allowed_mentions"]["parse"] == []


def test_without_the_intent_blank_messages_are_not_taken_as_read(meet):
    place, us = meet("discord", poll=False, intent=False)
    with pytest.raises(PermissionMissing, match="Message Content Intent"):
        us.poll()
    assert [text for ok, text in us.check() if ok is False and "Intent" in text]
    assert len(place.posts) == 1


def test_without_the_history_an_empty_list_is_not_taken_for_silence(meet):
    place, us = meet("discord")
    place.say("ann", "Hello")
    place.withhold(read_message_history=True, manage_roles=True)
    with pytest.raises(PermissionMissing, match="Read Message History"):
        us.poll()
    assert [(ok, text) for ok, text in us.check(place.thread) if not ok] == [
        (False, "It needs the permission Read Message History."),
        (None, "Without the permission Manage Permissions, nights stay unlocked."),
    ]


def test_a_channel_of_another_server_cannot_be_named_under_ours(meet):
    place, us = meet("discord")
    other = place.change(lambda _: place.env.create_guild().create_text_channel("staff"))
    with pytest.raises(PermissionMissing, match="of this server"):
        us.read(us.thread(f"{place.address}{other.id}"), {})


def test_a_thread_is_read_written_and_locked_like_a_channel(meet):
    place, us = meet("discord")

    async def start_thread():
        opening = await place.bot.get_channel(place.channel.id).fetch_message(place.posts[0].id)
        return (await opening.create_thread(name="Day 1")).id

    key = place.do(start_thread)
    place.thread, us.cursor = f"{place.address}{key}", {}
    us.lock(place.thread, True, us.before_lock(place.thread))
    assert place.env.backend.get_channel(key).thread_metadata.locked
    assert us.send(Doc().paragraph("Dusk")) == [post.id for post in us.poll()]
    assert all(finding.ok for finding in us.check(place.thread))


@pytest.mark.parametrize(
    ("text", "votes"),
    [
        ("**Vote: <@5>**", ["@bob_the_b_"]),
        ("**Vote: Bob **", ["Bob"]),
        ("***Vote: Bob***", ["Bob"]),
        ("    **Vote: Bob**", ["Bob"]),
        ("> **Vote: Al**\n**Vote: Bob**", ["Bob"]),
        (">_< **Vote: Bob**", ["Bob"]),
        (">>> he said\n\n**Vote: Al**", []),
        ("||**Vote: Al**|| ~~**Vote: Al**~~ `**Vote: Al**`", []),
        ("[b]Vote: Al[/b]", ["Al"]),
        ("__Vote: Al__ <b>Vote: Al</b> \\*\\*Vote: Al\\*\\*", []),
    ],
)
def test_a_vote_counts_as_discord_shows_it(text, votes):
    assert votes_in(render_message(text, {5: "bob_the_b_"})) == votes


def test_the_client_logs_in_at_the_venues_address_and_follows_no_redirect():
    kind = {"Content-Type": "application/json"}
    user = {"id": "1", "username": "Daystart", "discriminator": "0", "avatar": None}
    about = {"id": "1", "name": "", "description": "", "icon": None, "owner": user}
    about |= {"bot_public": False, "bot_require_code_grant": False, "verify_key": ""}
    me = [(302, {"Location": "/away"}, ""), (401, kind, "{}"), (200, kind, json.dumps(user))]
    replies = {
        "/api/v10/users/@me": [
            (status, {"Content-Type": "text/plain"} | h, b) for status, h, b in me
        ],
        "/api/v10/oauth2/applications/@me": [(200, kind, json.dumps(about | {"flags": 1 << 19}))],
    }
    times = iter(range(0, 10**6, 1000))
    with forum(replies) as (address, asked):
        settings = VenueSettings("ours", "discord", f"{address}/", password_env="TOKEN")
        with closing(open_venue(settings, lambda: next(times), {"TOKEN": "abc"})) as venue:
            first_lines = [venue.check()[0].text for _ in me]
    assert first_lines == [
        "Discord did not answer (302).",
        "Discord does not take this token. Reset it in the developer portal.",
        "The token works, for Daystart.",
    ]
    assert "/away" not in asked


def test_a_user_whom_discord_no_longer_knows_holds_up_nobodys_messages(meet):
    place, us = meet("discord")
    cursor = us.start()
    place.write("ann", "Check Bob")
    inbox = us.mail_read(cursor, ["1", place.user_id("ann")], True)
    assert ([message.words for message in inbox.messages], inbox.more) == (["Check Bob"], False)


def test_no_message_is_missed_if_a_full_page_is_the_newest_one(meet):
    place, us = meet("discord")
    place.pages_oldest_first = False
    us.poll()
    said = [place.say("ann", "Chatter") for _ in range(130)]
    assert [post.id for post in us.poll()] == said

import pytest

from daystart.narration.doc import Bold, Doc
from daystart.venues.failures import AwaitsPasting, Down, OtherAddress
from tests.support.forum_pages import page, said
from tests.support.venues import Patient


def test_a_link_to_a_later_page_names_the_thread(meet):
    place, us = meet("watch", poll=False)
    assert us.thread(f"{place.thread}page-4#post-88") == place.thread
    assert us.thread(place.thread.replace("mafia", "anything")) == place.thread


def test_messages_that_the_forum_merges_into_one_post_are_each_ticked_off(meet):
    place, us = meet("watch")
    first, second = (us.compose(Doc().paragraph(k), k, "secret", us.cursor)[0] for k in "ab")
    with pytest.raises(AwaitsPasting):
        us.post(place.thread, first, us.cursor)
    post = place.paste(first.text)
    us.poll()
    assert us.marks == {first.mark: post}
    place.edit(post, f"{first.text}\n{second.text}")
    us.poll()
    assert us.marks == {first.mark: post, second.mark: post}


def test_the_text_to_paste_is_in_the_markup_of_the_forum_that_was_read(meet):
    _, us = meet("watch")
    doc = Doc().paragraph(Bold("Dawn"))
    assert us.compose(doc, "k", "s", us.cursor)[0].text.startswith("[b]Dawn[/b]")
    assert us.compose(doc, "k", "s", {"software": "NodeBB"})[0].text.startswith("**Dawn**")


def test_where_pages_give_no_time_a_post_lies_between_two_polls(meet):
    place, us = meet("watch", timed=False)
    polled = place.clock.now
    place.say("Ann", "Hello")
    place.clock.now += 60
    [post] = us.poll()
    assert (post.at, post.at_latest) == (polled, polled + 60)


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize("deleted", [1, 4, 12])
@pytest.mark.parametrize("request_number", range(1, 6))
def test_a_deletion_in_the_middle_of_a_poll_hides_no_post(meet, pinned, deleted, request_number):
    place, us = meet("watch", pinned=pinned)
    old = [place.say("Ann", "Chatter") for _ in range(24)]
    us.poll()
    new, read = [place.say("Bob", "Chatter") for _ in range(28)], []
    place.requests.clear()

    def delete(_):
        if len(place.requests) == request_number:
            for key in old[:deleted]:
                place.delete(key)

    place.before_request = delete
    while len(place.requests) < 40:
        try:
            reading = us.read(place.thread, us.cursor)
        except Down:
            continue
        read += [post.id for post in us.new_in(reading)]
        us.cursor = reading.cursor
        if not reading.more:
            break
    assert read == new


def test_a_redirect_or_a_link_out_of_the_address_is_not_followed(meet):
    (place, us), (other, _) = meet("watch"), meet("watch", poll=False)
    answer = place.answer
    for target in (other.thread, "/admin/", "/forum/%2e%2e/admin/"):
        place.answer = lambda _, target=target: (302, {"Location": target}, "")
        with pytest.raises(OtherAddress, match="not under"):
            us.poll()
    link = f'<head><link rel="next" href="{other.thread}">'
    place.answer = lambda asked: (200, {}, answer(asked)[2].replace("<head>", link))
    with pytest.raises(OtherAddress):
        Patient(place).poll()
    assert other.requests == []
    assert {asked.path for asked in place.requests} == {"threads/mafia.7/"}


def test_a_page_without_posts_is_an_outage_and_no_deletion(meet):
    place, us = meet("watch")
    place.answer = lambda _: (200, {}, "<p>Checking your browser</p>")
    with pytest.raises(Down, match="shows no posts"):
        us.poll()


def test_a_page_that_may_be_cached_proves_nothing_about_its_last_minute(meet):
    place, us = meet("watch", cache=60)
    place.clock.now += 45
    posted, hammer = int(place.clock.now), place.say("Ann", "Hammer")
    assert us.poll() == [] and us.reading.as_of < posted and hammer not in us.reading.covers
    place.clock.now += 61
    [post] = us.poll()
    assert post.at == posted < us.reading.as_of


@pytest.mark.parametrize(
    "second", [(200, {}, "<p></p>"), (404, {}, ""), (301, {"Location": "/forum/t/mafia/7"}, "")]
)
def test_on_discourse_an_empty_next_page_is_the_end_and_pages_are_a_minute_old(meet, second):
    place, us = meet("watch", poll=False)
    first = page("discourse", said(1, 2), next_link="?page=2")
    place.answer = lambda asked: second if asked.number("page") else (200, {}, first)
    place.thread_at = lambda number: f"{place.address}t/mafia/{number}"
    assert len(us.poll()) == 2 and len(place.requests) <= 3
    assert us.reading.as_of == place.clock.now - 60
    assert us.style_at(us.cursor).least == 20
    assert [len(reading.shown) for reading in us.read_on({}, 1)] == [2, 0]


def test_a_next_link_that_only_repeats_the_page_is_the_end(meet):
    place, us = meet("watch", poll=False)

    def answer(asked):
        return 200, {}, page("xenforo2", said(1, 2), next_link=f"?page={asked.number('page') + 1}")

    place.answer = answer
    assert len(us.poll()) == 2 and len(place.requests) == 2

"""The switch for pushes, and the service worker. The browser's own push service is stood in for."""

import json

from playwright.sync_api import expect
from sqlalchemy import select

from daystart.store.tables import push_subscriptions
from tests.notices.test_push import KEYS
from tests.support.browser import assert_accessible, log_in
from tests.support.tables import C9, seated

WHOLE_BROWSER = True  # the headless shell shows no notifications
ENDPOINT = "https://fcm.googleapis.com/fcm/send/never-called"
STAND_IN = """{
    const one = {endpoint: "%s", toJSON: () => ({keys: %s}), unsubscribe: async () => true};
    PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => one;
}"""


def test_a_player_is_offered_pushes_is_shown_one_and_turns_them_off(world, visitor):
    def endpoints():
        with world.site.database.read() as connection:
            return list(connection.scalars(select(push_subscriptions.c.endpoint)))

    table = seated(world, C9)
    page = visitor(permissions=["notifications"])
    page.add_init_script(STAND_IN % (ENDPOINT, json.dumps(KEYS)))
    log_in(page, "Ann").goto(table.path)
    page.get_by_role("button", name="Turn on notices").click()
    expect(page.locator("[data-push]")).to_be_hidden()
    assert endpoints() == [ENDPOINT]

    tools, notice = (
        page.context.new_cdp_session(page),
        {"title": "A game", "text": "Day 1", "link": "/"},
    )
    workers = []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(e["registrations"])
    )
    tools.send("ServiceWorker.enable")
    page.goto("/inbox")
    pushed = {"origin": world.url, "registrationId": workers[-1]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", pushed | {"data": json.dumps(notice)})
    shown = page.evaluate("""async () => {
        const worker = await navigator.serviceWorker.ready;
        for (let tries = 0; tries < 100; tries++) {
            await new Promise(go => setTimeout(go, 200));
            const [one] = await worker.getNotifications();
            if (one) return {title: one.title, text: one.body, link: one.data};
        }
    }""")
    assert shown == notice
    assert tools.send("Page.getAppManifest")["errors"] == []

    assert_accessible(page)
    page.get_by_role("button", name="Turn off notices").click()
    expect(page.get_by_role("button", name="Turn on notices")).to_be_visible()
    assert endpoints() == []

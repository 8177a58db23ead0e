// Shows pushes. It keeps no page and answers no request, since a page may hold a role.

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// Every push must show something, or iOS ends the subscription.
self.addEventListener("push", (event) => {
  const { title, text, link } = event.data?.json() ?? { title: "Daystart", text: "There is news.", link: "/" };
  event.waitUntil(self.registration.showNotification(title, {
    body: text,
    icon: "/static/icon-192.png",
    tag: `${link} ${text}`, // a push that was sent twice shows once
    data: link,
  }));
});

async function open(link) {
  const address = new URL(link, location.origin);
  const windows = await clients.matchAll({ type: "window" });
  const there = windows.find((one) => new URL(one.url).pathname === address.pathname);
  if (!there) return clients.openWindow(address);
  await there.focus();
  return there.navigate(address);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

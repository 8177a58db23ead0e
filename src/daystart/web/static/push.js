// Turning pushes on and off in this browser. templates/push.html has the words for each state.

import { keep, recall } from "./kept.js";

const worker = navigator.serviceWorker?.register("/service-worker.js").then(() => navigator.serviceWorker.ready);
worker?.catch(() => {}); // a private window may refuse it
const csrf = document.querySelector("[name=csrf]").value;
// A subscription lasts as long as a session, so a new session or endpoint must be sent again.
const markOf = (subscription) => `${csrf.slice(0, 8)} ${subscription?.endpoint}`;

async function send(name, fields) {
  const body = new URLSearchParams({ csrf, ...fields });
  const reply = await fetch(`/push/${name}`, { method: "POST", body, headers: { Accept: "application/json" } });
  const answer = await reply.json();
  if (!reply.ok) throw new Error(answer.detail);
  return answer;
}

const current = async () => (await worker).pushManager.getSubscription();

async function subscribe() {
  const { key } = await send("key");
  await (await current())?.unsubscribe(); // it may be that of whoever was logged in before
  const subscription = await (await worker).pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await send("on", { endpoint: subscription.endpoint, ...subscription.toJSON().keys });
  keep("push", markOf(subscription));
}

const CHOICES = {
  on: async () => (await Notification.requestPermission()) === "granted" && subscribe(),
  async off() {
    await send("off");
    keep("push", null);
    keep("push declined", true);
    await (await current())?.unsubscribe();
  },
  decline: async () => keep("push declined", true),
};

function state() {
  if (!isSecureContext) return "insecure";
  if (!worker || !window.PushManager || !window.Notification) return navigator.standalone === false ? "install" : "unable";
  if (Notification.permission === "denied") return "blocked";
  return Notification.permission === "granted" && recall("push") ? "on" : "off";
}

function show(trouble = "") {
  for (const card of document.querySelectorAll("[data-push]")) {
    const worthOffering = ["off", "install"].includes(state()) && !recall("push declined");
    card.hidden = card.dataset.push === "offer" && !worthOffering;
    for (const part of card.querySelectorAll("[data-state]")) part.hidden = part.dataset.state !== state();
    card.querySelector("output").value = trouble && `That did not work. ${trouble}`;
  }
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-push] button");
  if (!button) return;
  button.disabled = true;
  await CHOICES[button.value]().then(() => show(), (error) => show(error.message));
  button.disabled = false;
});

show();
if (state() === "on") current().then((now) => markOf(now) !== recall("push") && subscribe()).catch((error) => show(error.message));

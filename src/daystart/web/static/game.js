// Makes a game's page live. The server draws everything; this only fetches it and puts it in place.

const game = document.getElementById("game");
const { base, channel, me } = game.dataset;
const posts = document.getElementById("posts");
const compose = document.getElementById("compose");
const draft = compose.elements.text;
const preview = document.getElementById("preview");
const toast = document.getElementById("toast");
const atEnd = "atEnd" in game.dataset;
const banner = () => document.querySelector("[data-region=banner]").dataset;
const parse = (html) => new DOMParser().parseFromString(html, "text/html").body;

// ---- Messages

let toastTimer;
function say(text, { bad = false, link, stay = false } = {}) {
  const note = document.createElement(link ? "a" : "p");
  Object.assign(note, { textContent: text, className: bad ? "bad" : "" }, link && { href: link });
  toast.replaceChildren(note);
  clearTimeout(toastTimer);
  if (!stay) toastTimer = setTimeout(() => toast.replaceChildren(), bad ? 12000 : 5000);
}
toast.addEventListener("click", () => setTimeout(() => toast.replaceChildren()));

function ask(question) {
  const dialog = document.getElementById("question");
  document.getElementById("question-text").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"), { once: true });
  });
}

// ---- Changing the page without moving what the reader is looking at

function inView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function steadily(change) {
  const wide = getComputedStyle(game).display === "grid";
  const marks = [...posts.children, compose, ...(wide ? [] : game.querySelectorAll(".side .card"))];
  const seen = marks.filter(inView).sort((a, b) => a.offsetTop - b.offsetTop);
  const anchor = document.activeElement === draft && inView(draft) ? compose : seen[0];
  const before = anchor?.getBoundingClientRect().top;
  change();
  document.dispatchEvent(new Event("daystart:changed"));
  const now = anchor?.isConnected ? anchor : document.getElementById(anchor?.id);
  if (now && !now.hidden && scrollY > 0) scrollBy(0, now.getBoundingClientRect().top - before);
}

// ---- The panels

const drawn = new Map();
const fingerprint = (region) => region.outerHTML.replace(/name="key" value="\w*"/g, "");
const FIELDS = "select, textarea, input:not([type=hidden])";
const nameOf = (control) => [control.form?.action, control.name, control.matches("button") && control.value].join();

function swap(old, fresh) {
  const details = (region) => [region, ...region.querySelectorAll("details")];
  const open = details(old).filter((one) => one.open).map((one) => one.id);
  for (const one of details(fresh)) if (one.matches("details") && open.includes(one.id)) one.open = true;
  const typed = new Map([...old.querySelectorAll(FIELDS)].map((field) => [nameOf(field), field.value]));
  const focused = old.contains(document.activeElement) && nameOf(document.activeElement);
  old.replaceWith(fresh);
  for (const field of fresh.querySelectorAll(FIELDS)) {
    const value = typed.get(nameOf(field));
    if (value && (!field.options || [...field.options].some((one) => one.value === value))) field.value = value;
  }
  if (!focused) return;
  const twin = [...fresh.querySelectorAll(`button, ${FIELDS}`)].find((one) => nameOf(one) === focused);
  if (!twin) fresh.tabIndex = -1;
  (twin ?? fresh).focus({ preventScroll: true });
}

function redraw(page) {
  const was = banner().headline;
  const newPhase = page.querySelector("[data-region=banner]").dataset.headline !== was;
  for (const fresh of page.querySelectorAll("[data-region]")) {
    const { region } = fresh.dataset;
    const old = document.querySelector(`[data-region=${region}]`);
    if (drawn.get(region) === fingerprint(fresh)) continue;
    if (!newPhase && old.contains(document.activeElement) && document.activeElement.matches(FIELDS)) {
      // Not under someone's fingers.
      document.activeElement.addEventListener("blur", () => setTimeout(refresh, 300), { once: true });
      continue;
    }
    drawn.set(region, fingerprint(fresh));
    swap(old, fresh);
  }
  const { sky, headline, phase } = banner();
  document.documentElement.dataset.sky = sky;
  // A draft keeps the phase that it was begun in, so that its vote cannot land in the next.
  if (!draft.value) compose.elements.phase.value = phase;
  if (newPhase) {
    document.title = document.title.replace(was, headline);
    say(headline, { link: "#move" });
  }
}

let refreshing = false;
let stale = false;
async function refresh() {
  stale = true;
  if (refreshing) return;
  refreshing = true;
  try {
    while (stale) {
      stale = false;
      const reply = await fetch(`${base}/panels?channel=${channel}`);
      // The seat, and with it this channel, has gone to someone else.
      if (reply.status === 403 || reply.status === 404) return location.replace(base);
      if (!reply.ok) throw new Error(reply.statusText);
      const page = parse(await reply.text());
      steadily(() => redraw(page));
    }
  } catch {
    setTimeout(refresh, 5000);
  } finally {
    refreshing = false;
  }
}

// ---- Posts as they come

function markMentions(post) {
  const calls = [...post.querySelectorAll(".mention")].filter((one) => !one.closest("blockquote"));
  post.classList.toggle("calls-me", calls.some((one) => one.textContent.slice(1) === me));
}
posts.querySelectorAll(".post").forEach(markMentions);

let caughtUp = "caughtUp" in game.dataset;
let bookmarkTimer;
function bookmark(number) {
  clearTimeout(bookmarkTimer);
  const body = new URLSearchParams({ csrf: compose.elements.csrf.value, channel, number });
  bookmarkTimer = setTimeout(() => send(`${base}/bookmarks`, body).catch(() => {}), 1000);
}

let firstUnseen;
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    watcher.unobserve(target);
    if (caughtUp) bookmark(target.id.slice(1));
    if (target !== firstUnseen) continue;
    firstUnseen = undefined;
    toast.querySelector(`a[href="#${target.id}"]`)?.remove();
  }
});

function addPost({ channel: where, number, html }) {
  if (where !== channel) return refresh();
  if (!atEnd) return say("New posts on the last page", { link: `${base}/posts/${number}?channel=${channel}` });
  if (document.getElementById(`p${number}`)) return;
  const post = parse(html).firstElementChild;
  steadily(() => posts.append(post));
  markMentions(post);
  watcher.observe(post);
  if (post.querySelector(".calls-me, .mention")) refresh();
  if (inView(post) || post.getBoundingClientRect().top < 0) return;
  firstUnseen ??= post;
  const count = number - firstUnseen.id.slice(1) + 1;
  const busy = toast.firstChild && toast.firstChild.hash !== `#${firstUnseen.id}`;
  if (!busy) say(`${count} new post${count > 1 ? "s" : ""} ↓`, { link: `#${firstUnseen.id}`, stay: true });
}

// A post that the host has hidden, or shown again, is drawn afresh.
async function followHiding(hidden) {
  if (channel !== "thread") return;
  for (const post of posts.querySelectorAll(".post")) {
    const number = Number(post.id.slice(1));
    if (post.classList.contains("hidden") === hidden.includes(number)) continue;
    const page = parse(await (await fetch(`${base}/posts/${number}`)).text());
    steadily(() => post.replaceWith(page.querySelector(`#${post.id}`)));
  }
}

let stream;
let after = game.dataset.after;
let patience = 1000;
function listen() {
  stream?.close();
  // A browser allows few connections to one site, so hidden tabs give theirs up.
  if (document.hidden) return;
  stream = new EventSource(`${base}/live?after=${after}`);
  const on = (name, handle) => stream.addEventListener(name, (event) => {
    [after, patience] = [event.lastEventId, 1000];
    handle(JSON.parse(event.data));
  });
  on("post", addPost);
  on("you", refresh);
  on("game", (state) => {
    refresh();
    followHiding(state.hidden_posts);
  });
  stream.onerror = ({ target }) => {
    // The browser reconnects by itself, except after an error reply.
    if (target.readyState !== EventSource.CLOSED) return;
    setTimeout(() => target === stream && listen(), patience);
    patience = Math.min(patience * 2, 30000);
  };
}
document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
addEventListener("pagehide", () => stream?.close());
addEventListener("pageshow", ({ persisted }) => persisted && listen());
listen();

// ---- The draft outlives a reload, and a turn of the page

const draftKey = `draft ${me} ${base} ${channel}`;
const keepDraft = () => sessionStorage.setItem(draftKey, draft.value);
const kept = sessionStorage.getItem(draftKey) ?? "";
if (!kept.includes(draft.value) || kept.length > draft.value.length) {
  draft.value = kept.includes(draft.value) ? kept : kept + draft.value;
}
keepDraft();
if (new URLSearchParams(location.search).has("quote")) {
  history.replaceState(null, "", `${base}?channel=${channel}#compose`);
}
draft.addEventListener("input", () => {
  if (!sessionStorage.getItem(draftKey)) compose.elements.phase.value = banner().phase;
  keepDraft();
});
draft.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) compose.requestSubmit();
});

posts.addEventListener("click", async (event) => {
  const number = event.target.dataset.quote;
  if (!number) return;
  event.preventDefault();
  const reply = await fetch(`${base}/quote?channel=${channel}&quote=${number}`);
  if (!reply.ok) return say("That post could not be quoted.", { bad: true });
  draft.value = `${draft.value.trimEnd()}\n\n${await reply.text()}`.trimStart();
  keepDraft();
  if (inView(draft)) draft.focus();
  else say("Quoted in your draft. Go there ↓", { link: "#compose" });
});

// ---- Forms, sent without leaving the page

async function send(address, body) {
  const reply = await fetch(address, { method: "POST", body, headers: { Accept: "application/json" } });
  return reply.json();
}

function posted(number) {
  draft.value = "";
  keepDraft();
  preview.replaceChildren();
  caughtUp = true;
  bookmark(number);
  if (!atEnd) location.assign(`${base}/posts/${number}?channel=${channel}`);
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!("act" in form.dataset)) return;
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = new URLSearchParams(new FormData(form, submitter));
  try {
    let reply = await send(address, body);
    if (reply.question) {
      if (!(await ask(reply.question))) return;
      body.set("sure", "yes");
      reply = await send(address, body);
    }
    if (form === compose) compose.elements.phase.value = banner().phase;
    if (reply.detail) return say(reply.detail, { bad: true });
    if (reply.preview) return preview.replaceChildren(...parse(reply.preview).childNodes);
    // Until a reply comes the key stays, so that sending again cannot act twice.
    form.elements.key.value = crypto.getRandomValues(new Uint32Array(3)).join("");
    if (form === compose) posted(reply.number);
    else if (!form.elements.notes) form.reset();
    if (reply.receipt) say(reply.receipt);
    else toast.querySelector(".bad")?.remove();
    refresh();
  } catch {
    say("No answer from the site. Nothing you typed is lost: try again.", { bad: true });
  } finally {
    form.ariaBusy = "false";
  }
});

// ---- On a phone, the bar jumps to a panel and back to the place in the thread

let place;
document.addEventListener("click", (event) => {
  const link = event.target.closest(".jump a");
  if (!link) return;
  const reading = [...posts.children].find((post) => inView(post) && post.getBoundingClientRect().top >= 0);
  const away = !reading || inView(document.getElementById("move")) || inView(document.getElementById("players"));
  if (!("back" in link.dataset)) {
    if (!away) place = reading;
    const panel = document.querySelector(link.hash);
    if (panel.matches("details")) panel.open = true;
  } else if (place && away) {
    event.preventDefault();
    place.scrollIntoView();
  }
});

// Makes a game's page live. The server draws everything; this only fetches it and puts it in place.

const game = document.getElementById("game");
const { base, channel, me } = game.dataset;
const posts = document.getElementById("posts");
const compose = document.getElementById("compose");
const draft = compose.elements.text;
const preview = document.getElementById("preview");
const toast = document.getElementById("toast");
const news = document.getElementById("news");
const offline = document.getElementById("offline");
const atEnd = "atEnd" in game.dataset;
const banner = () => document.querySelector("[data-region=banner]").dataset;
const parse = (html) => new DOMParser().parseFromString(html, "text/html").body;
const numberOf = (post) => Number(post.id.slice(1));
const linkTo = (number, where = channel) => `${base}/posts/${number}?channel=${where}`;

async function send(address, body) {
  const reply = await fetch(address, { method: "POST", body, headers: { Accept: "application/json" } });
  return reply.json();
}
const store = (name, fields) => send(`${base}/${name}`, new URLSearchParams({ csrf: compose.elements.csrf.value, ...fields }));

// ---- Messages

let toastTimer;
function say(text, { bad = false, link } = {}) {
  const note = document.createElement(link ? "a" : "p");
  Object.assign(note, { textContent: text, className: bad ? "bad" : "" }, link && { href: link });
  toast.replaceChildren(note);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), bad ? 12000 : 5000);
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
  const typing = document.activeElement.matches("textarea");
  const anchor = (typing && seen.find((mark) => mark.contains(document.activeElement))) || seen[0];
  const before = anchor?.getBoundingClientRect().top;
  change();
  document.dispatchEvent(new Event("daystart:changed"));
  const shift = anchor?.offsetParent && scrollY > 0 ? anchor.getBoundingClientRect().top - before : 0;
  if (Math.abs(shift) >= 1) scrollBy(0, shift);
}

// Only what differs is changed, so typing, the focus and a tap under way all survive.
const READERS_OWN = ["open", "tabindex", "aria-busy"];
function identity(node) {
  if (!node.matches) return node.nodeName;
  const marks = ["id", "action", "name", "datetime"].map((name) => node.getAttribute(name));
  const verb = node.matches("form") && node.elements.verb?.value;
  return [node.nodeName, ...marks, verb, node.matches("button, option") && node.value].join();
}

function morph(old, fresh) {
  if (!old.matches) return void (old.data !== fresh.data && (old.data = fresh.data));
  if (old.matches("time, [name=key]")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (READERS_OWN.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const spare = [...old.childNodes];
  const identities = spare.map(identity);
  const children = [...fresh.childNodes].map((child) => {
    const place = identities.indexOf(identity(child));
    if (place < 0) return child;
    identities.splice(place, 1);
    morph(spare[place], child);
    return spare.splice(place, 1)[0];
  });
  for (const child of spare) child.remove();
  let next = old.firstChild;
  for (const child of children) {
    if (child === next || child.contains(document.activeElement)) next = child.nextSibling;
    else old.insertBefore(child, next);
  }
}

// ---- The panels

function redraw(page) {
  const was = banner().headline;
  const focused = document.activeElement;
  const home = focused.closest("[data-region]");
  for (const fresh of page.querySelectorAll("[data-region]")) {
    morph(document.querySelector(`[data-region=${fresh.dataset.region}]`), fresh);
  }
  if (!focused.isConnected) Object.assign(home, { tabIndex: -1 }).focus({ preventScroll: true });
  const { sky, headline, phase } = banner();
  document.documentElement.dataset.sky = sky;
  // A draft keeps the phase that it was begun in, so that its vote cannot land in the next.
  if (!draft.value) compose.elements.phase.value = phase;
  if (headline === was) return;
  document.title = document.title.replace(was, headline);
  if (!inView(document.querySelector("h1"))) say(headline, { link: "#move" });
  // A tap that was meant for the old phase must not land on a button of the new one.
  game.classList.add("settling");
  setTimeout(() => game.classList.remove("settling"), 600);
}

// One move is announced by its reply and by the stream: a short wait makes that one request.
let refreshing = false;
let stale = false;
async function refresh() {
  stale = true;
  if (refreshing) return;
  refreshing = true;
  for (let pause = 60; stale; ) {
    await new Promise((go) => setTimeout(go, pause));
    stale = false;
    const reply = await fetch(`${base}/panels?channel=${channel}`).catch(() => {});
    // The seat, and with it this channel, has gone to someone else.
    if ([403, 404].includes(reply?.status)) return location.replace(base);
    const html = reply?.ok && (await reply.text().catch(() => {}));
    if (html) steadily(() => redraw(parse(html)));
    else stale = true;
    pause = html ? 250 : 5000;
  }
  refreshing = false;
}

// ---- Posts as they come

function markMentions(post) {
  const calls = [...post.querySelectorAll(".mention")].filter((one) => !one.closest("blockquote"));
  return post.classList.toggle("calls-me", calls.some((one) => one.textContent.slice(1) === me));
}
posts.querySelectorAll(".post").forEach(markMentions);

// The posts that came while the reader looked elsewhere, and the words of the latest.
let unseen = [];
function showUnseen() {
  news.hidden = !unseen.length;
  if (news.hidden) return;
  const latest = unseen.at(-1);
  const words = [...latest.querySelectorAll(".words > :not(blockquote, .spoiler)")]
    .filter((part) => !part.querySelector(".spoiler"))
    .map((part) => part.textContent);
  news.href = `#${unseen[0].id}`;
  news.firstElementChild.textContent = `${unseen.length} new`;
  news.lastElementChild.textContent = `${latest.querySelector(".author").textContent}: ${words.join(" ").slice(0, 200)}`;
}

let readUpTo = 0;
let bookmarkTimer;
const watcher = new IntersectionObserver((entries) => {
  const seen = entries.filter((entry) => entry.isIntersecting).map((entry) => numberOf(entry.target));
  const furthest = Math.max(readUpTo, ...seen);
  unseen = unseen.filter((post) => numberOf(post) > furthest);
  showUnseen();
  if (furthest === readUpTo) return;
  readUpTo = furthest;
  // With older posts still unread, the bookmark stays on those.
  if (!("caughtUp" in game.dataset)) return;
  clearTimeout(bookmarkTimer);
  bookmarkTimer = setTimeout(() => store("bookmarks", { channel, number: readUpTo }).catch(() => {}), 1000);
}, { rootMargin: "0px 0px -100px" });

function addPost({ channel: where, number, html }) {
  if (where !== channel) {
    if (where !== "thread") say("A new private post", { link: linkTo(number, where) });
    return refresh();
  }
  if (!atEnd || document.getElementById(`p${number}`)) return;
  const post = parse(html).firstElementChild;
  steadily(() => posts.append(post));
  if (markMentions(post)) refresh(); // for the inbox's count
  unseen.push(post);
  watcher.observe(post);
}

// A post that the host has hidden, or shown again, is drawn afresh.
async function followHiding(hidden) {
  if (channel !== "thread") return;
  for (const post of posts.querySelectorAll(".post")) {
    if (post.classList.contains("hidden") === hidden.includes(numberOf(post))) continue;
    const fresh = parse(await (await fetch(linkTo(numberOf(post)))).text()).querySelector(`#${post.id}`);
    steadily(() => morph(post, fresh));
    markMentions(post);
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
    followHiding(state.hidden_posts).catch(() => {}); // the next event tries again
  });
  stream.onopen = () => (offline.hidden = true);
  stream.onerror = ({ target }) => {
    offline.hidden = false;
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
const keptDraft = () => sessionStorage.getItem(draftKey) ?? "";
function setDraft(text) {
  if (!keptDraft()) compose.elements.phase.value = banner().phase;
  if (draft.value !== text) draft.value = text;
  sessionStorage.setItem(draftKey, text);
}
const addToDraft = (text) => setDraft(`${keptDraft().trimEnd()}\n\n${text}`.trimStart());

// The box may hold a quote that the address asked for, or words typed before this script came.
const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
if (cameBack || keptDraft().includes(draft.value)) setDraft(keptDraft());
else if (draft.value.includes(keptDraft())) setDraft(draft.value);
else addToDraft(draft.value);
// Going back, a browser fills in the draft as it was then.
addEventListener("pageshow", () => setTimeout(() => setDraft(keptDraft())));
if (new URLSearchParams(location.search).has("quote")) {
  history.replaceState(null, "", `${base}?channel=${channel}#compose`);
}
draft.addEventListener("input", () => setDraft(draft.value));
draft.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) compose.requestSubmit();
});

posts.addEventListener("click", async (event) => {
  const number = event.target.dataset.quote;
  if (!number) return;
  event.preventDefault();
  const reply = await fetch(`${base}/quote?channel=${channel}&quote=${number}`).catch(() => {});
  if (!reply?.ok) return say("That post could not be quoted.", { bad: true });
  addToDraft(await reply.text());
  if (inView(draft)) draft.focus();
  else say("Quoted in your draft. Go there ↓", { link: "#compose" });
});

// ---- Notes save themselves, and stay in this tab until they have

const notes = document.querySelector("#notes textarea");
const notesKey = `notes ${me} ${base}`;
let notesTimer;
async function saveNotes() {
  clearTimeout(notesTimer);
  const text = sessionStorage.getItem(notesKey);
  if (text === null) return;
  const reply = await store("notes", { notes: text }).catch(() => ({}));
  if (text !== sessionStorage.getItem(notesKey)) return;
  if (reply.receipt) {
    notes.defaultValue = text;
    sessionStorage.removeItem(notesKey);
  } else notesTimer = setTimeout(saveNotes, 10000);
  notes.form.querySelector("output").value = reply.receipt ? "Saved." : `Not saved yet. ${reply.detail ?? ""}`;
}
if (notes) {
  notes.addEventListener("input", () => {
    sessionStorage.setItem(notesKey, notes.value);
    notes.form.querySelector("output").value = "";
    clearTimeout(notesTimer);
    notesTimer = setTimeout(saveNotes, 1000);
  });
  notes.addEventListener("change", saveNotes);
  addEventListener("pageshow", () => setTimeout(() => {
    notes.value = sessionStorage.getItem(notesKey) ?? (cameBack ? notes.defaultValue : notes.value);
    saveNotes();
  }));
}

// ---- Forms, sent without leaving the page

function posted(text, number) {
  // Whatever was typed while the post was on its way begins the next.
  setDraft(draft.value.startsWith(text) ? draft.value.slice(text.length).trimStart() : draft.value);
  preview.replaceChildren();
  if (!atEnd) say(`Posted as #${number}. Go there`, { link: linkTo(number) });
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!("act" in form.dataset)) return;
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = new URLSearchParams(new FormData(form, submitter));
  const text = draft.value;
  toast.querySelector(".bad")?.remove();
  try {
    let reply = await send(address, body);
    if (reply.question) {
      if (!(await ask(reply.question))) return;
      body.set("sure", "yes");
      reply = await send(address, body);
    }
    if ("preview" in reply) return preview.replaceChildren(...parse(reply.preview).childNodes);
    if (form === compose) compose.elements.phase.value = banner().phase;
    if (reply.detail) return say(reply.detail, { bad: true });
    // Until a reply comes the key stays, so that sending again cannot act twice.
    form.elements.key.value = crypto.getRandomValues(new Uint32Array(3)).join("");
    if (form === compose) posted(text, reply.number);
    else form.reset();
    if (reply.receipt) say(reply.receipt);
    // What a post changes, the stream tells, but not how it was understood.
    if (form !== compose || reply.understood) refresh();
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
  const away = !reading || [...game.querySelectorAll(".side .card")].some(inView);
  if (!("back" in link.dataset)) {
    if (!away) place = reading;
    const panel = document.querySelector(link.hash);
    if (panel.matches("details")) panel.open = true;
  } else if (away && (place ?? unseen[0])) {
    event.preventDefault();
    (place ?? unseen[0]).scrollIntoView();
    place = undefined;
  }
});

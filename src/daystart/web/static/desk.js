// The desk works without this. With it, each step is an entry in the browser's history, and this
// browser keeps each game's latest step. A step is its form's fields, which the site turns into a page.

const KEPT = "daystart desk ";
const main = document.getElementById("main");
const byId = (id) => document.getElementById(id);
const newId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
const csrf = () => document.querySelector("[name=csrf]").value;

let shown = null; // { game, id, fields, ... } for the step on the page
let isKept = false;
let asked = 0; // counts requests, so that a late answer cannot cover a newer page

function fieldsOf(form) {
  return [...new FormData(form)].filter(([name, value]) => typeof value === "string" && !["csrf", "pasted"].includes(name));
}

function latest(game) {
  try {
    return JSON.parse(localStorage.getItem(KEPT + game));
  } catch {
    return null; // storage is switched off
  }
}

function keep(step) {
  // The sheet holds the count, so where there is no room the pages can go.
  for (const fields of [step.fields, step.fields.filter(([name]) => name !== "packed")]) {
    try {
      localStorage.setItem(KEPT + step.game, JSON.stringify({ ...step, fields }));
      return true;
    } catch {}
  }
  return false;
}

const isEarlier = () => (latest(shown.game)?.id ?? shown.id) !== shown.id && shown.kept;

function tell() {
  const desk = byId("desk");
  if (!desk || !shown) return;
  byId("earlier-step").hidden = !isEarlier();
  byId("kept-here").hidden = !isKept || isEarlier();
  byId("unsaved").hidden = isKept || !desk.elements.unsaved.value;
  const ticks = [...desk.querySelectorAll("#news [name=sent]")];
  if (ticks.length) byId("ticked").textContent = `${ticks.filter(({ checked }) => checked).length} of ${ticks.length} sent`;
  byId("download").classList.toggle("primary", Boolean(desk.elements.unsaved.value));
}

// Notes the form as it stands. A new step becomes the game's latest, even from an earlier page.
function remember({ game = shown.game, isNew = false } = {}) {
  const desk = byId("desk");
  const stays = !isNew && isEarlier();
  shown = {
    game, id: isNew ? newId() : shown.id, fields: fieldsOf(desk), time: Date.now(),
    title: desk.dataset.title, phase: document.querySelector("h1").textContent, kept: true,
  };
  if (!stays) shown.kept = isKept = keep(shown);
  tell();
}

const markEntry = () => history.replaceState({ step: shown }, "", `/desk#${shown.game}`);

// What is picked while an answer is on its way would be lost with the old page.
function setBusy(busy) {
  main.inert = busy;
  main.ariaBusy = busy ? "true" : null;
}

function complain(text) {
  main.querySelector(":scope > [role=alert]")?.remove();
  main.prepend(Object.assign(document.createElement("p"), { className: "alert", role: "alert", textContent: text }));
  scrollTo(0, 0);
}

// Sends a form and shows the answer. If there is none, the page stays as it was.
async function send(path, body) {
  const mine = ++asked;
  setBusy(true);
  try {
    const reply = await fetch(path, { method: "POST", body });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (mine !== asked) return false;
    setBusy(false);
    if (reply.status !== 429 && page.querySelector("#desk, #deal")) return swap(page, body.get("do"));
    complain((page.querySelector("[role=alert]") ?? page.querySelector("main p") ?? page.body).textContent);
  } catch {
    if (mine !== asked) return false;
    setBusy(false);
    complain("The site did not answer. Nothing is lost: try again.");
  }
  return false;
}

function swap(page, pressed) {
  const phase = document.querySelector("h1").textContent;
  const open = [...main.querySelectorAll("details[id][open]:not(#news, #replace, #last-resorts, .message *)")].map(({ id }) => id);
  const hidesRoles = byId("roles")?.open === false;
  const fresh = page.getElementById("main");
  main.className = fresh.className;
  main.replaceChildren(...fresh.childNodes);
  document.querySelector(".banner").replaceWith(page.querySelector(".banner"));
  document.documentElement.dataset.sky = page.documentElement.dataset.sky;
  const samePhase = phase === document.querySelector("h1").textContent;
  if (samePhase) for (const id of open) byId(id)?.setAttribute("open", "");
  if (hidesRoles) byId("roles")?.removeAttribute("open");
  const again = [...main.querySelectorAll("button[name=do]:not(.sr)")].find(({ value }) => value === pressed);
  const toTop = !samePhase || main.querySelector("[role=alert], #seats, #news[open]");
  main.tabIndex = -1;
  (toTop ? main : (again ?? main)).focus({ preventScroll: true });
  // A refused list is mended in its rows, which say why.
  const doubt = main.querySelector("[role=alert]") && [...main.querySelectorAll(".doubt")].find((row) => row.offsetParent);
  if (doubt) doubt.scrollIntoView({ block: "center" });
  else if (toTop) scrollTo(0, 0);
  else if (pressed === "count") main.querySelector("#unread, .question, #count-title")?.scrollIntoView({ block: "center" });
  listKept();
  return true;
}

async function restore(step) {
  const body = new FormData();
  for (const [name, value] of [["csrf", csrf()], ["do", "look"], ...step.fields]) body.append(name, value);
  if (!(await send("/desk", body))) return;
  shown = step;
  isKept = step.kept;
  remember();
  markEntry();
}

function arrive() {
  const game = location.hash.slice(1);
  const { step, draft } = history.state ?? {};
  asked++;
  setBusy(false);
  // A game that was removed from this browser does not come back through its history.
  const wanted = step && (!step.kept || latest(step.game)) ? step : latest(game);
  if (wanted) return restore(wanted.id === latest(wanted.game)?.id ? latest(wanted.game) : wanted);
  if (byId("desk")) {
    if (shown) return location.reload(); // back at the first page
    remember({ game: newId(), isNew: true });
    return markEntry();
  }
  history.replaceState({ draft: draft ?? newId() }, "", "/desk");
  try {
    for (const [name, value] of JSON.parse(sessionStorage.getItem(KEPT + draft)) ?? []) {
      const field = byId("deal").elements[name];
      if (field && field.type !== "hidden") field.value = value;
    }
  } catch {}
  noteDraft(); // a setup that came from the lab is in no address that a reload could ask for
  listKept();
}

// The first page's list and setup, for Back and reload.
function noteDraft() {
  try {
    sessionStorage.setItem(KEPT + history.state.draft, JSON.stringify(fieldsOf(byId("deal"))));
  } catch {}
}

function listKept() {
  const card = byId("kept");
  if (!card) return;
  let games = [];
  try {
    games = Object.keys(localStorage).filter((key) => key.startsWith(KEPT)).map((key) => latest(key.slice(KEPT.length)));
  } catch {}
  const rows = games.sort((one, other) => other.time - one.time).map(({ game, title, phase, time }) => {
    const row = card.querySelector("template").content.cloneNode(true);
    Object.assign(row.querySelector("a"), { href: `/desk#${game}`, textContent: `${title || "A sheet"}: ${phase}` });
    row.querySelector("small").textContent = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    row.querySelector("button").addEventListener("click", () => {
      if (!confirm("Remove this game from this browser? Only a downloaded sheet can bring it back.")) return;
      localStorage.removeItem(KEPT + game);
      listKept();
    });
    return row;
  });
  card.querySelector("ul").replaceChildren(...rows);
  card.hidden = !rows.length;
}

// The page takes in what was picked first, so that it shows just what the file holds.
async function download(form) {
  const body = new FormData(form);
  body.set("do", "download");
  if (!(await send("/desk", body))) {
    complain("The site could not take in your last picks, so this file may lack them. Try again soon.");
  } else if (!main.querySelector("[role=alert]")) {
    byId("desk").elements.unsaved.value = "";
  }
  remember();
  markEntry();
  const { sheet } = byId("desk").elements;
  const href = URL.createObjectURL(new Blob([sheet.value], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: "game-sheet.txt" }).click();
}

main.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (main.inert) return;
  const { target: form, submitter } = event;
  if (submitter?.id === "download") return download(form);
  const game = form.id === "desk" ? shown.game : newId();
  const body = new FormData(form);
  if (submitter?.name) body.set(submitter.name, submitter.value);
  if (form.id === "desk") remember();
  else noteDraft();
  if (!(await send(form.getAttribute("action"), body))) return;
  if (!byId("desk")) return noteDraft();
  if (form.id === "desk") markEntry();
  remember({ game, isNew: true });
  history.pushState({ step: shown }, "", `/desk#${game}`);
});

// The second tap of a double tap could land on the next page's button.
main.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button[name=do], #download")) event.preventDefault();
  // Without a clipboard the text is selected instead, for which it must show.
  if (!navigator.clipboard) event.target.closest("[data-copy]")?.parentElement.querySelector("details").setAttribute("open", "");
  if (event.target.id === "latest") restore(latest(shown.game));
});

function onEdit({ target }) {
  if (target.form?.id === "deal") noteDraft();
  if (target.form?.id !== "desk") return;
  if (target.name !== "sent") target.form.elements.unsaved.value = "yes";
  remember();
  if (!isKept || isEarlier()) markEntry();
}

let typing;
main.addEventListener("input", (event) => {
  clearTimeout(typing);
  typing = setTimeout(() => event.target.isConnected && !main.inert && onEdit(event), 400);
});
main.addEventListener("change", (event) => {
  onEdit(event);
  if (event.target.name === "format") byId("desk").requestSubmit(byId("apply"));
});

addEventListener("popstate", () => {
  // A link within the page, such as "Skip to the content", is no step.
  if (!history.state && byId(location.hash.slice(1))) return byId("desk") ? markEntry() : arrive();
  arrive();
});
addEventListener("storage", tell);
addEventListener("beforeunload", (event) => {
  if (byId("desk")?.elements.unsaved.value && !isKept) event.preventDefault();
});

arrive();

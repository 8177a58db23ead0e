// Shows how a list is read as it is typed. Correcting a row rewrites its line in the textarea,
// which stays the only thing that the form sends.

const PAUSE = 400;
const timers = new WeakMap();
const shownFor = new WeakMap(); // the text that a reading's rows are of

const boxOf = (reading) => reading.closest("form").elements[reading.dataset.field];
const readingOf = (box) => box.form?.querySelector(`.reading[data-field="${CSS.escape(box.name)}"]`);

async function redraw(reading) {
  const text = boxOf(reading).value;
  const body = new URLSearchParams({ csrf: reading.dataset.csrf, list: reading.dataset.list, text });
  const reply = await fetch("/reading", { method: "POST", body }).catch(() => {});
  const html = reply?.ok ? await reply.text() : "<p class=warning>The list could not be checked just now.</p>";
  if (text !== boxOf(reading).value) return;
  const hadFocus = reading.contains(document.activeElement);
  reading.replaceChildren(...new DOMParser().parseFromString(`<body>${html}`, "text/html").body.childNodes);
  reading.removeAttribute("aria-busy");
  shownFor.set(reading, text);
  if (hadFocus) reading.querySelector(".doubt button")?.focus();
}

// Each change is [row, what takes the place of the row's own text].
function correct(reading, changes, wholeLine = false) {
  const box = boxOf(reading);
  // Rows that are out of date would point at the wrong lines.
  if (box.value !== (shownFor.get(reading) ?? box.defaultValue)) return;
  const lines = box.value.split("\n");
  for (const [row, text] of changes) {
    const { line, text: own } = row.dataset;
    const typed = lines[line - 1] ?? "";
    const isPart = !wholeLine && own && typed.includes(own);
    const shared = reading.querySelectorAll(`li[data-line="${line}"]`).length > 1;
    if (!isPart && shared && !wholeLine) return openEditor(row);
    lines[line - 1] = isPart ? replaced(typed, own, text) : text || null;
  }
  box.value = lines.filter((line) => line !== null).join("\n");
  box.dispatchEvent(new Event("input", { bubbles: true }));
  clearTimeout(timers.get(reading));
  redraw(reading);
}

function replaced(typed, own, text) {
  // As a whole word where it is one, so that "Cop" is not found in "Rolecop".
  const places = [...typed.matchAll(new RegExp(own.replace(/[^\w\s]/g, "\\$&"), "g"))].map(({ index }) => index);
  const isWhole = (at) => /(^|[,;:(\]]|\band) ?$/.test(typed.slice(0, at)) && !/^ ?\w/.test(typed.slice(at + own.length));
  const at = places.find(isWhole) ?? places[0];
  const [before, after] = [typed.slice(0, at), typed.slice(at + own.length)];
  if (text) return before + text + after;
  const rest = /[,;] ?$/.test(before) ? before.replace(/[,;] ?$/, "") + after : before + after.replace(/^[,;] ?/, "");
  return /[\p{L}\d]/u.test(rest) ? rest : null;
}

function openEditor(row) {
  const reading = row.closest(".reading");
  const isOpen = row.querySelector(".editor");
  reading.querySelector("li .editor")?.remove();
  if (isOpen) return;
  row.querySelector("div").append(reading.querySelector("template").content.cloneNode(true));
  const input = row.querySelector(".editor input");
  input.value = boxOf(reading).value.split("\n")[row.dataset.line - 1] ?? "";
  input.focus();
}

const save = (row) => correct(row.closest(".reading"), [[row, row.querySelector(".editor input").value]], true);

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".reading button");
  if (!button) return;
  const [reading, row] = [button.closest(".reading"), button.closest("li")];
  const { every, fix } = button.dataset;
  if (every) {
    const alike = [...reading.querySelectorAll(".doubt [data-fix]")].filter((one) => one.textContent === every);
    correct(reading, alike.map((one) => [one.closest("li"), one.dataset.fix]));
  } else if (fix !== undefined) correct(reading, [[row, fix]]);
  else if ("save" in button.dataset) save(row);
  else openEditor(row);
});

document.addEventListener("keydown", (event) => {
  if (!event.target.matches?.(".reading input") || !["Enter", "Escape"].includes(event.key)) return;
  event.preventDefault(); // Enter would send the form around it
  (event.key === "Enter" ? save : openEditor)(event.target.closest("li"));
});

document.addEventListener("input", ({ target }) => {
  const reading = target.matches("textarea") && readingOf(target);
  if (!reading) return;
  reading.setAttribute("aria-busy", "true");
  clearTimeout(timers.get(reading));
  timers.set(reading, setTimeout(redraw, PAUSE, reading));
});

function drawMissing() {
  for (const reading of document.querySelectorAll(".reading[data-list]")) {
    const box = boxOf(reading);
    const isShown = reading.childElementCount && box.value === (shownFor.get(reading) ?? box.defaultValue);
    if (box.value.trim() && !isShown) redraw(reading);
  }
}

drawMissing();
addEventListener("pageshow", drawMissing); // the browser may have refilled the form
document.addEventListener("daystart:changed", drawMissing);

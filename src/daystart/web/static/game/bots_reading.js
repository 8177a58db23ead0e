// The line under the draft that shows how the bots would read it, and the taps that correct it.

import { box, compose } from "./draft.js";
import { base, parse, send } from "./page.js";

const line = document.getElementById("bots-reading");
const corrections = document.getElementById("corrections");
const PAUSE = 450; // milliseconds without a key, before the draft is read
let timer;
let latest = 0;

async function read() {
  const asked = ++latest;
  const reply = await send(`${base}/preview`, new URLSearchParams(new FormData(compose))).catch(() => ({}));
  if (asked !== latest) return;
  const hadFocus = line.contains(document.activeElement);
  line.replaceChildren(...parse(reply.reading ?? "").childNodes);
  if (hadFocus) (line.querySelector("button") ?? box).focus({ preventScroll: true });
}

function readSoon() {
  clearTimeout(timer);
  latest += 1;
  if (box.value.trim() && document.querySelector("[data-bots-listen]")) {
    timer = setTimeout(read, PAUSE);
    return;
  }
  line.replaceChildren();
  corrections.replaceChildren();
}

// A later correction of the same player takes the place of the earlier one.
line.addEventListener("click", ({ target }) => {
  const { means, subject } = target.closest("[data-means]")?.dataset ?? {};
  if (!means) return;
  [...corrections.children].find((input) => input.dataset.subject === subject)?.remove();
  const input = Object.assign(document.createElement("input"), { type: "hidden", name: "means", value: means });
  input.dataset.subject = subject;
  corrections.append(input);
  read();
});

compose.addEventListener("daystart:draft", readSoon);
readSoon();

// The draft of a post. It outlives the tab, and every tab on its channel shows the same one.

import { keep, recall, watch } from "../kept.js";
import { banner, base, channel } from "./page.js";

// A page of search results adds to the draft, and has no box for it.
export const compose = document.getElementById("compose");
export const box = compose?.elements.text;
export const preview = document.getElementById("preview");
const name = `draft ${base} ${channel}`;
export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("");

// A draft keeps the phase that it was begun in, so that its vote cannot land in the next. It keeps
// its form's key too, so that a post whose reply was lost with the tab is not made twice.
const draft = () => recall(name) ?? { text: "", phase: banner().phase, key: newKey() };

let previewed = box?.value; // the words that any preview was made of
function show() {
  if (!compose) return;
  const { text, phase, key } = draft();
  if (box.value !== text) box.value = text;
  if (text !== previewed) {
    preview.replaceChildren();
    compose.dispatchEvent(new Event("daystart:draft"));
  }
  previewed = text;
  compose.elements.phase.value = phase;
  compose.elements.key.value = key;
}

/** Returns whether the draft will outlast the page. */
export function changeDraft(changes) {
  const changed = { ...draft(), ...changes };
  const kept = keep(name, changed.text ? changed : null);
  show();
  return kept;
}

export const addToDraft = (text) => changeDraft({ text: `${draft().text.trimEnd()}\n\n${text}`.trimStart() });

if (compose) {
  // The box may hold a quote that the address asked for, or words typed before this script came.
  if (draft().text.includes(box.value)) show();
  else if (box.value.includes(draft().text)) changeDraft({ text: box.value });
  else addToDraft(box.value);
  if (new URLSearchParams(location.search).has("quote")) {
    history.replaceState(null, "", `${base}?channel=${channel}#compose`);
  }
  watch(name, show);
  addEventListener("pageshow", ({ persisted }) => persisted && show());
  box.addEventListener("input", () => changeDraft({ text: box.value }));
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) compose.requestSubmit();
  });
}

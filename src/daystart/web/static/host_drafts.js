// Drafts of a host's words: <textarea data-draft="NAME">. Like a post's, they outlive the tab.
// A <select data-with-draft> in the same form says what the words are for, and is kept with them.

import { keep, recall } from "./kept.js";

const SENT = "host's draft sent";
const nameOf = (box) => `host's draft ${box.dataset.draft}`;
const boxIn = (form) => form.querySelector("[data-draft]");
const menuOf = (box) => box.form.querySelector("[data-with-draft]");
const noteOf = (box) => box.closest("label").nextElementSibling;

function restore() {
  for (const box of document.querySelectorAll("[data-draft]")) {
    const { text, choice } = recall(nameOf(box)) ?? {};
    if (!text || text === box.value || box.value !== box.defaultValue) continue;
    box.value = text;
    // A choice that has left the menu leaves it empty, for the host to pick again.
    if (menuOf(box)) menuOf(box).value = choice;
    noteOf(box).hidden = false;
    const fold = box.closest("details:not(.panel)");
    if (fold) fold.open = true;
  }
}

function forget(box) {
  keep(nameOf(box), null);
  noteOf(box).hidden = true;
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-draft], [data-with-draft]")) return;
  const box = boxIn(target.form);
  keep(nameOf(box), box.value ? { text: box.value, choice: menuOf(box)?.value } : null);
});
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-discard]")) return;
  const box = boxIn(target.form);
  box.value = box.defaultValue;
  forget(box);
});

// A form that the script sends is reset once it has worked. A plain one is answered by a redirect.
document.addEventListener("reset", ({ target }) => boxIn(target) && forget(boxIn(target)));
document.addEventListener("submit", ({ target }) => {
  if (boxIn(target) && !("act" in target.dataset)) keep(SENT, { name: nameOf(boxIn(target)), from: location.pathname });
});

function settle() {
  const sent = recall(SENT);
  if (!sent) return;
  const redirected = performance.getEntriesByType("navigation")[0]?.redirectCount > 0;
  if (redirected && document.referrer.endsWith(sent.from)) keep(sent.name, null);
  keep(SENT, null);
}

settle();
restore();
document.addEventListener("daystart:changed", restore);

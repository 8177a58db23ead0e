// The composer's buttons, which write markup into the draft.

import { addToDraft, box, changeDraft, compose } from "./draft.js";

function wrap(tag) {
  const { selectionStart: start, selectionEnd: end } = box;
  const opening = `[${tag}]`;
  box.setRangeText(`${opening}${box.value.slice(start, end)}[/${tag}]`, start, end);
  changeDraft({ text: box.value });
  box.setSelectionRange(start + opening.length, end + opening.length);
}

// A post has one vote, so a second pick takes the place of the first.
function vote(name) {
  changeDraft({ text: box.value.replace(/\[v\][^\n]{0,80}\[\/v\]\n?$/, "") });
  addToDraft(`[v]${name}[/v]\n`);
}

compose.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-wrap], [data-vote]");
  if (!button) return;
  if (button.dataset.wrap) wrap(button.dataset.wrap);
  else vote(button.dataset.vote);
  box.focus();
});

// "Quote" adds a post to the draft, and leaves the reader where they are.

import { addToDraft, box } from "./draft.js";
import { say, withdraw } from "./messages.js";
import { base, channel, inView, posts } from "./page.js";

const quoting = new Set(); // the links that a second tap would quote twice

posts.addEventListener("click", async (event) => {
  const link = event.target.closest("[data-quote]");
  if (!link) return;
  event.preventDefault();
  if (quoting.has(link)) return;
  quoting.add(link);
  const reply = await fetch(`${base}/quote?channel=${channel}&quote=${link.dataset.quote}`).catch(() => {});
  const text = reply?.ok && (await reply.text().catch(() => {}));
  setTimeout(() => quoting.delete(link), text ? 1500 : 0);
  if (!text) return say("That post could not be quoted.", { bad: true });
  // Where the browser keeps nothing, only the link can take the quote to another page.
  if (!addToDraft(text) && !box) return location.assign(link.href);
  link.classList.add("quoted");
  if (!box) say("Quoted in your draft. Go there →", { link: `${base}?channel=${channel}#compose` });
  else if (inView(box)) box.focus();
  else say("Quoted in your draft. Go there ↓", { link: "#compose", about: "draft" });
});
for (const name of ["focusin", "submit"]) box?.form.addEventListener(name, () => withdraw("draft"));

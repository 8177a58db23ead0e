// The form works without this. With it, the summary follows each change: the site draws the form
// again, and whatever is marked data-redrawn and has changed takes the old one's place.

const form = document.querySelector("form.new-game");
const redrawn = (page) => page.querySelectorAll("form.new-game [data-redrawn]");
const drawn = new Map([...redrawn(document)].map((part) => [part.id, part.outerHTML]));
let changes = 0; // so that a late answer cannot undo a newer change
let timer;

async function redraw() {
  const seen = changes;
  const body = new URLSearchParams([...new FormData(form), ["look", "yes"]]);
  const reply = await fetch(form.getAttribute("action"), { method: "POST", body }).catch(() => {});
  const html = reply?.ok && (await reply.text().catch(() => {}));
  if (seen !== changes) return;
  form.classList.toggle("stale", !html);
  delete form.dataset.waiting;
  for (const part of html ? redrawn(new DOMParser().parseFromString(html, "text/html")) : []) {
    const old = document.getElementById(part.id);
    if (!old || drawn.get(part.id) === part.outerHTML || old.contains(document.activeElement)) continue;
    drawn.set(part.id, part.outerHTML);
    old.replaceWith(part);
    if (part.matches(".why:not([hidden])")) part.closest("details")?.setAttribute("open", "");
  }
}

function changed(pause) {
  changes += 1;
  form.dataset.waiting = "";
  clearTimeout(timer);
  timer = setTimeout(redraw, pause);
}

form.addEventListener("input", ({ target }) => changed(target.matches("select, [type=radio], [type=checkbox]") ? 0 : 400));
// By now the browser has picked its own time zone, and brought back a draft.
if (!document.querySelector("main > .alert")) addEventListener("pageshow", () => changed(0));

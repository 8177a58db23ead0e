// Forms, sent without leaving the page.

import { box, changeDraft, compose, newKey, preview } from "./draft.js";
import { ask, say, withdrawRefusal } from "./messages.js";
import { banner, parse, send } from "./page.js";
import { isOver, refresh } from "./panels.js";
import { goTo } from "./panes.js";
import { showOwnPost } from "./reading.js";

function posted(text) {
  // Whatever was typed while the post was on its way begins the next.
  const rest = box.value.startsWith(text) ? box.value.slice(text.length).trimStart() : box.value;
  changeDraft({ text: rest, key: newKey() });
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!("act" in form.dataset)) return;
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = new URLSearchParams(new FormData(form, submitter));
  const [text, wasOver] = [box.value, isOver()];
  withdrawRefusal();
  try {
    let reply = await send(address, body);
    while (reply.question || reply.offers?.length) {
      const answer = await ask(reply.question ?? reply.detail, { offers: reply.offers, mayInsist: !reply.detail });
      if (!answer) return;
      for (const [name, value] of Object.entries(answer)) body.set(name, value);
      reply = await send(address, body);
    }
    if ("preview" in reply) return box.value === text && preview.replaceChildren(...parse(reply.preview).childNodes);
    if (form === compose) changeDraft({ phase: banner().phase });
    if (reply.detail) return say(reply.detail, { bad: true });
    // Until a reply comes the key stays, so that sending again cannot act twice.
    form.elements.key.value = newKey();
    if (form === compose) posted(text);
    else form.reset();
    form.closest(":popover-open")?.hidePopover();
    if (form !== compose && address.endsWith("/posts")) goTo(compose);
    // The ending matters more than the post that brought it.
    if (address.endsWith("/posts") && wasOver === isOver()) showOwnPost(reply.number);
    if (reply.receipt) say(reply.receipt);
    // The stream does not tell a writer how many posts are left, or how this one was understood.
    refresh();
  } catch {
    say("No answer from the site. Nothing you typed is lost: try again.", { bad: true });
  } finally {
    form.ariaBusy = "false";
  }
});

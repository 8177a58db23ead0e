// Forms, sent without leaving the page.

import { box, changeDraft, compose, newKey } from "./draft.js";
import { ask, say, withdrawRefusal } from "./messages.js";
import { banner, parse, send } from "./page.js";
import { isOver, refresh } from "./panels.js";
import { showOwnPost } from "./reading.js";

const preview = document.getElementById("preview");

function posted(text) {
  // Whatever was typed while the post was on its way begins the next.
  const rest = box.value.startsWith(text) ? box.value.slice(text.length).trimStart() : box.value;
  changeDraft({ text: rest, key: newKey() });
  preview.replaceChildren();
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
    if (reply.question) {
      if (!(await ask(reply.question))) return;
      body.set("sure", "yes");
      reply = await send(address, body);
    }
    if ("preview" in reply) return preview.replaceChildren(...parse(reply.preview).childNodes);
    if (form === compose) changeDraft({ phase: banner().phase });
    if (reply.detail) return say(reply.detail, { bad: true });
    // Until a reply comes the key stays, so that sending again cannot act twice.
    form.elements.key.value = newKey();
    if (form === compose) posted(text);
    else form.reset();
    // The ending matters more than the post that brought it.
    if (form === compose && wasOver === isOver()) showOwnPost(reply.number);
    if (reply.receipt) say(reply.receipt);
    // What a post changes, the stream tells, but not how it was understood.
    if (form !== compose || reply.understood) refresh();
  } catch {
    say("No answer from the site. Nothing you typed is lost: try again.", { bad: true });
  } finally {
    form.ariaBusy = "false";
  }
});

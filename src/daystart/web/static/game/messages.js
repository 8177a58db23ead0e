// What floats over the page: receipts, refusals and questions.

import { whenMoved } from "./page.js";

const messages = document.querySelector(".messages");
const toast = document.getElementById("toast");

let timer;
/** A note that is `about` something can be withdrawn when that is past. */
export function say(text, { bad = false, link, about = "", seconds = bad ? 12 : 5 } = {}) {
  const note = document.createElement(link ? "a" : "p");
  Object.assign(note, { textContent: text, className: bad ? "bad" : "" }, link && { href: link });
  note.dataset.about = about;
  toast.replaceChildren(note);
  makeWay();
  clearTimeout(timer);
  timer = setTimeout(() => toast.replaceChildren(), seconds * 1000);
}
toast.addEventListener("click", () => setTimeout(() => toast.replaceChildren()));

export const withdraw = (about) => toast.querySelector(`[data-about=${about}]`)?.remove();
export const withdrawRefusal = () => toast.querySelector(".bad")?.remove();

/** Resolves to the fields that the answer adds to the form, or to nothing for a no. */
export function ask(question, { offers = [], mayInsist = true } = {}) {
  const dialog = document.getElementById("question");
  document.getElementById("question-text").textContent = question;
  document.getElementById("offers").replaceChildren(...offers.map((name, place) => {
    const button = document.getElementById("offer").content.firstElementChild.cloneNode(true);
    button.append(name);
    button.value = place;
    return button;
  }));
  dialog.querySelector("[value=yes]").hidden = !mayInsist;
  dialog.returnValue = "no";
  dialog.showModal();
  const answers = { yes: { sure: "yes" }, ...offers.map((name) => ({ vote_for: name })) };
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(answers[dialog.returnValue]), { once: true });
  });
}

function covers(selector) {
  const over = messages.getBoundingClientRect();
  return [...document.querySelectorAll(selector)].some((button) => {
    const { top, bottom, left, right } = button.getBoundingClientRect();
    return bottom > over.top && top < over.bottom && right > over.left && left < over.right;
  });
}

// Messages lie at the foot of the screen, and go to its top rather than cover a move's buttons.
const FIRST = "#move [value=ready] ~ button, #compose .buttons button";
const ANY = "#move form:not(details:not([open]) *) button";
export function makeWay() {
  const [low, high] = [false, true].map((aloft) => {
    messages.classList.toggle("aloft", aloft);
    return 2 * covers(FIRST) + covers(ANY);
  });
  messages.classList.toggle("aloft", high < low);
}
new ResizeObserver(whenMoved(makeWay)).observe(messages);

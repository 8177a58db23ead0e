// Changing the page without moving what the reader is looking at.

import { foot, game, inView, posts } from "./page.js";

export function steadily(change) {
  const wide = getComputedStyle(game).display === "grid";
  const marks = [...posts.children, ...game.querySelectorAll(wide ? "#compose" : "#compose, .side .card")];
  const seen = marks.filter(inView).sort((a, b) => a.offsetTop - b.offsetTop);
  // Whoever is typing, or has just posted, keeps the box while the answers come in above it.
  const writing = document.activeElement.matches("textarea, #compose *");
  const box = writing && seen.find((mark) => mark.contains(document.activeElement));
  const anchor = box || seen[0];
  const before = anchor?.getBoundingClientRect().top;
  change();
  document.dispatchEvent(new Event("daystart:changed"));
  const holds = scrollY > 0 || (box && box.getBoundingClientRect().bottom > foot());
  const shift = anchor?.offsetParent && holds ? anchor.getBoundingClientRect().top - before : 0;
  if (Math.abs(shift) >= 1) scrollBy(0, shift);
}

// Only what differs is changed, so typing, the focus and a tap under way all survive.
const READERS_OWN = ["open", "tabindex", "aria-busy", "aria-current"];
function identity(node) {
  if (!node.matches) return node.nodeName;
  const marks = ["id", "action", "name", "datetime"].map((name) => node.getAttribute(name));
  const verb = node.matches("form") && node.elements.verb?.value;
  return [node.nodeName, ...marks, verb, node.matches("button, option") && node.value].join();
}

export function morph(old, fresh) {
  if (!old.matches) return void (old.data !== fresh.data && (old.data = fresh.data));
  if (old.matches("time, [name=key]")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (READERS_OWN.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const spare = [...old.childNodes];
  const identities = spare.map(identity);
  const children = [...fresh.childNodes].map((child) => {
    const place = identities.indexOf(identity(child));
    if (place < 0) return child;
    identities.splice(place, 1);
    morph(spare[place], child);
    return spare.splice(place, 1)[0];
  });
  for (const child of spare) child.remove();
  let next = old.firstChild;
  for (const child of children) {
    if (child === next || child.contains(document.activeElement)) next = child.nextSibling;
    else old.insertBefore(child, next);
  }
}

// On a phone one pane shows at a time. The bar picks it, and so does any link to something in it.

import { game } from "./page.js";

const narrow = matchMedia("(width < 58rem)");
const shown = () => game.querySelector(".pane.shown");
const named = (hash) => document.getElementById(hash.slice(1));
let placeInTalk;

function show(pane) {
  if (!pane || pane === shown()) return;
  if (shown().dataset.pane === "talk") placeInTalk = scrollY;
  shown().classList.remove("shown");
  pane.classList.add("shown");
  for (const tab of document.querySelectorAll("[data-tab]")) {
    tab.ariaCurrent = tab.dataset.tab === pane.dataset.pane ? "true" : null;
  }
  if (narrow.matches) pane.querySelectorAll("details.panel").forEach((panel) => (panel.open = true));
  document.dispatchEvent(new Event("daystart:changed"));
}

function uncover(element) {
  show(element?.closest(".pane"));
  if (element?.matches("details")) element.open = true;
}

export function goTo(element) {
  uncover(element);
  element?.scrollIntoView({ block: element.matches(".post, #thread, #compose") || narrow.matches ? "start" : "nearest" });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link) return;
  const pane = game.querySelector(`[data-pane="${link.dataset.tab}"]`);
  const toTalk = link.dataset.tab === "talk";
  // Until the talk has a place to return to, and once it shows, its tab leads to the first unread post.
  if (pane && !(toTalk && (pane === shown() || placeInTalk === undefined))) {
    event.preventDefault();
    show(pane);
    scrollTo(0, toTalk ? placeInTalk : 0);
    Object.assign(pane, { tabIndex: -1 }).focus({ preventScroll: true });
  } else if (link.pathname + link.search === location.pathname + location.search) {
    uncover(named(link.hash));
  }
});

addEventListener("hashchange", () => uncover(named(location.hash)));
if (named(location.hash)?.offsetParent === null) goTo(named(location.hash));

// The panels, fetched again whenever the game changes.

import { say, withdraw } from "./messages.js";
import { banner, base, channel, game, inView, parse, posts } from "./page.js";
import { goTo } from "./panes.js";
import { firstUnread } from "./reading.js";
import { morph, steadily } from "./redrawing.js";

export const isOver = () => Boolean(document.querySelector("#move .verdict"));

// A new phase is told with the way to where it is played, unless that is on screen.
function announce(headline) {
  const [byDay, move] = [banner().sky === "day", document.getElementById("move")];
  const pointTo = (place, link, seconds) => say(`${headline}: ${place}`, { link, seconds, about: "phase" });
  if (byDay && channel !== "thread") return pointTo("go to the thread", `${base}/unread`, 30);
  if (!move.querySelector("[name=verb]")) return; // a host, a spectator and the dead have no move
  if (!inView(move)) return pointTo("your move", "#move", 12);
  // A day opens on the talk, unless the night has left this player something to read.
  const hasNews = game.querySelector("#move :is(.secret, .dealt, .alert), #venue");
  if (byDay && !hasNews && !posts.offsetParent && move.querySelector(".targets")) {
    goTo(firstUnread() ?? [...posts.querySelectorAll(".phase")].at(-1));
  }
}

function redraw(page) {
  const was = banner().headline;
  const focused = document.activeElement;
  const home = focused.closest("[data-region]");
  for (const fresh of page.querySelectorAll("[data-region]")) {
    morph(document.querySelector(`[data-region=${fresh.dataset.region}]`), fresh);
  }
  if (!focused.isConnected) Object.assign(home, { tabIndex: -1 }).focus({ preventScroll: true });
  const { sky, headline } = banner();
  document.documentElement.dataset.sky = sky;
  if (headline === was) return;
  withdraw("phase");
  if (!isOver()) announce(headline);
  // A tap that was meant for the old phase must not land on a button of the new one.
  game.classList.add("settling");
  setTimeout(() => game.classList.remove("settling"), 600);
}

// Someone in the middle of a sentence is told, and left to finish it.
function showEnding() {
  const writing = document.activeElement.matches("textarea") && document.activeElement.value && !game.querySelector("#compose[aria-busy=true]");
  if (writing) say(`${banner().headline}: see the ending`, { link: "#move", seconds: 600 });
  else goTo(document.getElementById("move"));
}

// A form such as "Leave this game" is taking the reader elsewhere, and a reload would cut that short.
let leaving = false;
addEventListener("submit", (event) => (leaving = !event.defaultPrevented));
addEventListener("pageshow", () => (leaving = false));

// One move is announced by its reply and by the stream: a short wait makes that one request.
let refreshing = false;
let stale = false;
export async function refresh() {
  stale = true;
  if (refreshing) return;
  refreshing = true;
  for (let pause = 60; stale; ) {
    await new Promise((go) => setTimeout(go, pause));
    stale = false;
    const reply = await fetch(`${base}/panels?channel=${channel}`).catch(() => {});
    // The seat, and with it this channel, has gone to someone else.
    if ([403, 404].includes(reply?.status)) return leaving || location.replace(base);
    const html = reply?.ok && (await reply.text().catch(() => {}));
    const wasOver = isOver();
    if (html) steadily(() => redraw(parse(html)));
    else stale = true;
    if (isOver() && !wasOver) showEnding();
    pause = html ? 250 : 5000;
  }
  refreshing = false;
}

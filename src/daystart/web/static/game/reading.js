// The reader's place: which posts they have seen, how many are left, and the way back.

import { makeWay, say } from "./messages.js";
import { base, channel, foot, game, inView, linkTo, me, numberOf, postAt, posts, store, whenMoved } from "./page.js";
import { keep, recall } from "../kept.js";

const { reader } = document.body.dataset;
const news = document.getElementById("news");
const told = () => document.querySelector(".jump").dataset;
const SAVE_AFTER = 1000;

// ---- The bookmark. It passes a post once the post's end has been on screen, and skips none.

const seen = new Set();
const bookmark = `bookmark ${base} ${channel}`;
let last = Number(told().last);
let saved = Number(told().read);
// This page may have been drawn before the last one's bookmark reached the site.
let read = Math.min(last, Math.max(saved, recall(bookmark) ?? 0));
let timer;

/** Nothing, if it is not on this page. */
export const firstUnread = () => postAt(read + 1);

async function save() {
  clearTimeout(timer);
  timer = undefined;
  const number = read;
  if (!reader || number <= saved) return;
  const reply = await store("bookmarks", { channel, number }, { keepalive: true }).catch(() => {});
  if (reply && !reply.detail) saved = Math.max(saved, number);
  else timer ??= setTimeout(save, 10 * SAVE_AFTER);
}
document.addEventListener("visibilitychange", () => document.hidden && save());

function look() {
  const end = foot();
  for (const post of document.hidden ? [] : posts.querySelectorAll(".post")) {
    const { bottom } = post.getBoundingClientRect();
    if (bottom > 0 && bottom <= end + 1) seen.add(numberOf(post));
  }
  const was = read;
  saved = Math.max(saved, Number(told().read));
  last = Math.max(last, Number(told().last));
  read = Math.max(read, saved);
  while (seen.has(read + 1)) read += 1;
  if (read > was) keep(bookmark, read);
  if (read > saved) timer ??= setTimeout(save, SAVE_AFTER);
  showUnread();
  showNews();
}

function showUnread() {
  const waiting = reader ? last - read + Number(told().elsewhere) : 0;
  document.title = (waiting ? `(${waiting}) ` : "") + told().title;
  if (!reader) return;
  for (const part of document.querySelectorAll("[data-if-unread]")) part.hidden = read >= last;
  for (const count of document.querySelectorAll("[data-unread]")) count.textContent = last - read;
  for (const number of document.querySelectorAll("[data-first]")) number.textContent = read + 1;
  for (const link of document.querySelectorAll("[data-to-unread]")) {
    link.href = read >= last ? "#compose" : firstUnread() ? `#p${read + 1}` : linkTo(read + 1);
  }
  const all = document.querySelector(".unread button");
  if (all) all.value = last;
}

// A reader who comes back is taken to where they left off, unless the address names a place.
const cameByLink = performance.getEntriesByType("navigation")[0]?.type === "navigate";
if (read && cameByLink && !location.hash && !/[?&]page=/.test(location.search) && posts.offsetParent) {
  const place = read < last ? firstUnread() : document.getElementById("compose");
  if (place && !inView(place)) place.scrollIntoView();
}

// Not before the browser has gone to the post that the address names.
addEventListener("load", () => whenMoved(look)(), { once: true });
// A hidden tab draws no frames, but its title still counts.
document.addEventListener("daystart:changed", () => document.hidden && look());

// ---- The posts that came while the reader looked elsewhere, and the words of the latest

function gist(post) {
  const parts = [...post.querySelectorAll(".words > :not(blockquote, .spoiler)")].filter((part) => !part.querySelector(".spoiler"));
  const text = (some) => some.map((part) => part.textContent).join(" ").slice(0, 200);
  const heading = post.matches(".phase") && parts.findLast((part) => part.matches("h3"));
  // A new phase's post has the names of the dead in bold.
  if (heading) return `${heading.textContent}. ${text(parts.filter((part) => part.matches("p:has(strong)")))}`;
  return post.matches(".news, .phase") ? text(parts) : `${post.querySelector(".author").textContent}: ${text(parts)}`;
}

let unseen = [];
let fading;
function showNews() {
  const reached = unseen.findLastIndex(inView);
  unseen = unseen.slice(reached + 1);
  news.hidden = !unseen.length;
  if (news.hidden) return;
  news.href = `#${unseen[0].id}`;
  news.firstElementChild.textContent = `${unseen.length} new`;
  news.lastElementChild.textContent = gist(unseen.at(-1));
  makeWay();
}

export function arrived(number) {
  last = Math.max(last, number);
  const post = postAt(number);
  if (!post) return showUnread();
  if (post.querySelector("a.author")?.textContent === me) seen.add(number);
  else unseen.push(post);
  look();
  news.classList.add("fresh");
  clearTimeout(fading);
  fading = setTimeout(() => news.classList.remove("fresh"), 6000);
  if (number === awaited) showOwnPost(number);
}

// ---- The reader's own post, which the stream may bring before the reply or after it

let awaited;
export function showOwnPost(number) {
  const post = postAt(number);
  const offer = () => say(`Posted as #${number}. Go there`, { link: linkTo(number), seconds: 12 });
  awaited = post ? undefined : number;
  if (post) {
    const { top, bottom } = post.getBoundingClientRect();
    if (top < 0 || bottom > foot()) post.scrollIntoView();
    return;
  }
  // The box has just shrunk, which may have left the screen below it.
  document.getElementById("compose").scrollIntoView({ block: "nearest" });
  if (!("atEnd" in game.dataset)) return offer();
  setTimeout(() => {
    if (awaited !== number) return;
    awaited = undefined;
    offer();
  }, 4000);
}

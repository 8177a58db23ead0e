// Posts as they come.

import { say } from "./messages.js";
import { base, channel, game, linkTo, me, numberOf, parse, postAt, posts } from "./page.js";
import { refresh } from "./panels.js";
import { arrived } from "./reading.js";
import { morph, steadily } from "./redrawing.js";

const offline = document.getElementById("offline");

function markMentions(post) {
  const calls = [...post.querySelectorAll(".mention")].filter((one) => !one.closest("blockquote"));
  return post.classList.toggle("calls-me", calls.some((one) => one.textContent.slice(1) === me));
}
posts.querySelectorAll(".post").forEach(markMentions);

function addPost({ channel: where, number, html }) {
  if (where !== channel) {
    if (where !== "thread") say("A new private post", { link: linkTo(number, where) });
    return refresh();
  }
  if (postAt(number)) return;
  if (!("atEnd" in game.dataset)) return arrived(number);
  const post = parse(html).firstElementChild;
  steadily(() => posts.append(post));
  if (markMentions(post)) refresh(); // for the inbox's count
  arrived(number);
}

// A post that the host has hidden, or shown again, is drawn afresh.
async function followHiding(hidden) {
  if (channel !== "thread") return;
  for (const post of posts.querySelectorAll(".post")) {
    if (post.classList.contains("hidden") === hidden.includes(numberOf(post))) continue;
    const fresh = parse(await (await fetch(linkTo(numberOf(post)))).text()).querySelector(`#${post.id}`);
    steadily(() => morph(post, fresh));
    markMentions(post);
  }
}

let stream;
let after = game.dataset.after;
let patience = 1000;
function listen() {
  stream?.close();
  // A browser allows few connections to one site, so hidden tabs give theirs up.
  if (document.hidden) return;
  stream = new EventSource(`${base}/live?after=${after}`);
  const on = (name, handle) => stream.addEventListener(name, (event) => {
    [after, patience] = [event.lastEventId, 1000];
    handle(JSON.parse(event.data));
  });
  on("post", addPost);
  on("you", refresh);
  on("game", (state) => {
    refresh();
    followHiding(state.hidden_posts).catch(() => {}); // the next event tries again
  });
  stream.onopen = () => (offline.hidden = true);
  stream.onerror = ({ target }) => {
    offline.hidden = false;
    // The browser reconnects by itself, except after an error reply.
    if (target.readyState !== EventSource.CLOSED) return;
    refresh(); // which leaves the page, if it is this reader who is no longer let in
    setTimeout(() => target === stream && listen(), patience);
    patience = Math.min(patience * 2, 30000);
  };
}
setInterval(() => document.hidden && refresh(), 60000); // for the tab's title
document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
addEventListener("pagehide", () => stream?.close());
addEventListener("pageshow", ({ persisted }) => persisted && listen());
listen();

// What every part of a game's script shares. A page of search results has these too.

export const game = document.querySelector("[data-base]");
export const { base, channel, me } = game.dataset;
export const posts = document.getElementById("posts");
export const banner = () => document.querySelector("[data-region=banner]").dataset;
export const parse = (html) => new DOMParser().parseFromString(html, "text/html").body;
export const numberOf = (post) => Number(post.id.slice(1));
export const postAt = (number) => document.getElementById(`p${number}`);
export const linkTo = (number, where = channel) => `${base}/posts/${number}?channel=${where}`;

/** Where the screen ends: on a phone, at the bar. */
export const foot = () => innerHeight - (document.querySelector(".jump")?.offsetHeight ?? 0);

export function inView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < foot();
}

/** Calls `look` at most once a frame, whenever something else may have come on screen. */
export function whenMoved(look) {
  let asked = false;
  function soon() {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      look();
    });
  }
  for (const name of ["scroll", "toggle", "visibilitychange", "daystart:changed"]) {
    document.addEventListener(name, soon, { capture: true, passive: true });
  }
  addEventListener("resize", soon);
  return soon;
}

export async function send(address, body, options = {}) {
  const reply = await fetch(address, { method: "POST", body, headers: { Accept: "application/json" }, ...options });
  return reply.json();
}

export function store(name, fields, options) {
  const csrf = document.querySelector("[name=csrf]").value;
  return send(`${base}/${name}`, new URLSearchParams({ csrf, ...fields }), options);
}

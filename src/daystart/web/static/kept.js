// What this browser keeps for whoever is logged in: drafts, and notes that are not yet saved.
// Even a key can name a secret channel, so all of it goes when they log out or another logs in.

const KEPT = "daystart:kept ";
const { reader } = document.body.dataset;
const own = `${KEPT}${reader} `;

// A browser may refuse to keep anything, or be full. What is typed then lasts as long as the page.
const unkept = new Map();

export function recall(name) {
  if (unkept.has(name)) return unkept.get(name);
  try {
    return JSON.parse(localStorage.getItem(own + name));
  } catch {
    return null;
  }
}

/** Null forgets it. Returns whether it will outlast the page. */
export function keep(name, value) {
  unkept.set(name, value);
  if (!reader) return false;
  try {
    if (value === null) localStorage.removeItem(own + name);
    else localStorage.setItem(own + name, JSON.stringify(value));
    return unkept.delete(name);
  } catch {
    return false;
  }
}

/** Calls `follow` when another tab changes it. */
export function watch(name, follow) {
  addEventListener("storage", ({ key }) => key === own + name && follow());
}

function forget(unwanted) {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(KEPT) && unwanted(key)) localStorage.removeItem(key);
    }
  } catch {
    // Nothing was kept.
  }
}

// A session that merely ran out forgets nothing: its owner is about to log in again.
if (reader) forget((key) => !key.startsWith(own));
document.addEventListener("submit", ({ target }) => {
  if (target.getAttribute("action") === "/logout") forget(() => true);
});

// What a tab keeps, such as a role list, outlives a log-in, and goes once its reader has gone.
try {
  const earlier = sessionStorage.getItem(`${KEPT}reader`);
  if (earlier && earlier !== reader) sessionStorage.clear();
  if (reader) sessionStorage.setItem(`${KEPT}reader`, reader);
} catch {
  // Nothing was kept.
}

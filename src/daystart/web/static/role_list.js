// The page works without this. With it, the cards follow the list as it is typed.

const form = document.getElementById("role-list");
const cards = document.getElementById("cards");
const { roles } = form.elements;
const KEPT = "daystart role list";
let asked = 0; // counts requests, so that a late answer cannot cover a newer one
let typing;

async function redraw() {
  const mine = ++asked;
  sessionStorage.setItem(KEPT, roles.value);
  const body = new URLSearchParams([...new FormData(form), ["do", "typing"]]);
  const reply = await fetch(form.getAttribute("action"), { method: "POST", body }).catch(() => {});
  const html = reply?.ok && (await reply.text());
  if (mine !== asked) return;
  form.classList.toggle("stale", !html);
  if (html) cards.replaceChildren(...new DOMParser().parseFromString(html, "text/html").body.childNodes);
}

roles.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(redraw, 400);
});

// The list outlives a reload and a log-in, in this tab.
if (roles.value) sessionStorage.setItem(KEPT, roles.value);
else if ((roles.value = sessionStorage.getItem(KEPT) ?? "")) roles.dispatchEvent(new Event("input", { bubbles: true }));

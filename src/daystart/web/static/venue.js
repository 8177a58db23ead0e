// A page that waits for something to show in the thread: it is loaded again once it has changed.

const { watch, state } = document.querySelector("[data-watch]").dataset;

async function look() {
  if (document.hidden) return;
  const reply = await fetch(watch).catch(() => {});
  if (!reply?.ok) return;
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (page.querySelector("[data-watch]")?.dataset.state !== state) location.replace(watch);
}

setInterval(look, 4000);
document.addEventListener("visibilitychange", look);

// For every page: times in the reader's own zone, copy buttons, pushes, and what the browser keeps.

import "./host_drafts.js";
import "./push.js";

const clock = new Intl.DateTimeFormat(undefined, { hour: "numeric", minute: "2-digit" });
const calendar = new Intl.DateTimeFormat(undefined, {
  weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit",
});
const weekday = new Intl.DateTimeFormat(undefined, { weekday: "short", hour: "numeric", minute: "2-digit" });
const date = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });
const SIX_DAYS = 6 * 86400 * 1000;

function timeLeft(moment) {
  const seconds = Math.ceil((moment - Date.now()) / 1000);
  if (seconds <= 0) return "time is up";
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  if (days) return `${days} d ${hours} h left`;
  if (hours) return `${hours} h ${minutes} min left`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")} left`;
}

function localise(time) {
  const moment = new Date(time.dateTime);
  const today = moment.toDateString() === new Date().toDateString();
  const local = (today ? clock : calendar).format(moment);
  const left = timeLeft(moment).replaceAll(" ", "\u00a0");
  const hours = Math.max(0, Math.floor((moment - Date.now() + 999) / 3600000));
  const near = Math.abs(moment - Date.now()) < SIX_DAYS;
  const styles = {
    left,
    brief: hours >= 96 ? `${Math.floor(hours / 24)} d` : hours ? `${hours} h` : (left.match(/\d+:\d+/)?.[0] ?? "0:00"),
    deadline: `${today ? `at ${local}` : near ? weekday.format(moment) : local} · ${left}`,
    short: today ? local : (near ? weekday : date).format(moment),
  };
  time.textContent = styles[time.dataset.style] ?? local;
  time.title = moment.toLocaleString(undefined, { dateStyle: "full", timeStyle: "long" });
}

const localiseAll = (selector) => document.querySelectorAll(selector).forEach(localise);
localiseAll("time");
setInterval(() => localiseAll("[data-style=left], [data-style=brief], [data-style=deadline]"), 1000);
document.addEventListener("daystart:changed", () => localiseAll("time:not([title])"));

for (const select of document.querySelectorAll("select[data-own-zone]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...select.options].some((option) => option.value === zone)) select.value = zone;
}

// A row of tabs may be longer than a phone is wide.
for (const tab of document.querySelectorAll(".tabs [aria-current]")) {
  tab.parentElement.scrollLeft = tab.getBoundingClientRect().right + 48 - innerWidth;
}

// <button data-copy="ID"> copies that element's value or text.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const source = document.getElementById(button.dataset.copy);
  button.dataset.label ??= button.textContent;
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    button.textContent = "Copied";
  } catch {
    // There is no clipboard without HTTPS.
    source.select ? source.select() : getSelection().selectAllChildren(source);
    button.textContent = "Selected: copy it now";
  }
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
});

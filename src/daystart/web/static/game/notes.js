// Notes save themselves, and stay in this browser until they have.
// A save names the version that it began from, so it cannot replace another device's words unasked.

import { keep, recall } from "../kept.js";
import { say } from "./messages.js";
import { base, store } from "./page.js";

const panel = document.getElementById("notes");
const name = `notes ${base}`;

function attend() {
  const { notes: box, version } = panel.querySelector("form").elements;
  const [status, clash] = [panel.querySelector("output"), document.getElementById("clash")];
  let unsaved = false;
  let saving = false;
  let unanswered; // the words of a save whose reply never came
  let theirs;
  let timer;

  function hold() {
    unsaved = true;
    keep(name, { text: box.value, version: version.value });
  }

  function saveIn(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(save, milliseconds);
  }

  async function save() {
    if (!unsaved || saving || theirs) return;
    saving = true;
    const text = box.value;
    const reply = await store("notes", { notes: text, version: version.value }).catch(() => ({}));
    saving = false;
    if (reply.theirs && reply.theirs.text !== unanswered) return askWhich(reply.theirs);
    const stored = reply.version ?? reply.theirs?.version;
    if (!stored) {
      unanswered ??= text;
      status.value = `Not saved yet. ${reply.detail ?? ""}`;
      return saveIn(10000);
    }
    [version.value, unanswered] = [stored, undefined];
    if (reply.theirs || box.value !== text) {
      hold();
      return saveIn(1000);
    }
    unsaved = false;
    if (recall(name)?.text === text) keep(name, null);
    status.value = "Saved.";
  }

  function askWhich(other) {
    theirs = other;
    clash.querySelector("pre").textContent = other.text;
    [clash.hidden, panel.open, status.value] = [false, true, "Not saved yet."];
    say("Your notes were changed on another device. Choose which to keep", { link: "#clash" });
  }

  clash.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    // Lines that both begin with are written once.
    const [their, own] = [theirs.text.split("\n"), box.value.split("\n")];
    const parting = own.findIndex((line, place) => line !== their[place]);
    const both = [...their, ...(parting < 0 ? [] : own.slice(parting))].join("\n");
    box.value = { both, mine: box.value, theirs: theirs.text }[target.value];
    [version.value, theirs, clash.hidden] = [theirs.version, undefined, true];
    hold();
    save();
  });

  box.addEventListener("input", () => {
    hold();
    if (!theirs) status.value = "";
    saveIn(1000);
  });
  box.addEventListener("change", save);
  document.addEventListener("visibilitychange", save);

  const left = recall(name);
  if (left) [box.value, version.value] = [left.text, left.version];
  if (left || box.value !== box.defaultValue) hold();
  save();
}
if (panel) attend();

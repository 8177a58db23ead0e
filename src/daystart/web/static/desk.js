// The desk works without this. It applies a format at once, and guards a sheet that is not saved.

const desk = document.getElementById("desk");
const { unsaved, format, sheet } = desk.elements;
let stepping = false;

format.addEventListener("change", () => desk.requestSubmit(document.getElementById("apply")));
sheet.addEventListener("input", () => (unsaved.value = "yes"));

desk.addEventListener("submit", ({ submitter }) => {
  stepping = submitter?.id !== "download";
  if (stepping) return;
  unsaved.value = "";
  submitter.classList.remove("primary");
  document.getElementById("unsaved")?.remove();
});

addEventListener("beforeunload", (event) => {
  if (unsaved.value && !stepping) event.preventDefault();
});

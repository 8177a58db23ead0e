// The role reference is searched by its form. With this, it is searched as you type.

const search = document.querySelector("[role=search] input");

search.addEventListener("input", () => {
  const words = search.value.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  for (const entry of document.querySelectorAll(".role-entry")) {
    entry.hidden = !words.every((word) => entry.dataset.words.includes(word));
  }
  for (const section of document.querySelectorAll(".role-section")) {
    section.hidden = words.length > 0 && !section.querySelector(".role-entry:not([hidden])");
  }
  document.querySelector(".role-index").hidden = words.length > 0;
  document.getElementById("no-role").hidden = Boolean(document.querySelector(".role-entry:not([hidden])"));
});

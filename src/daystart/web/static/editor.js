// <textarea data-lines="N"> gets line numbers. N, if given, is the line of a mistake.

for (const box of document.querySelectorAll("textarea[data-lines]")) {
  const editor = Object.assign(document.createElement("span"), { className: "editor" });
  const gutter = Object.assign(document.createElement("span"), { className: "gutter", ariaHidden: "true" });
  let faulty = Number(box.dataset.lines);
  box.replaceWith(editor);
  editor.append(gutter, box);
  box.wrap = "off";

  function number() {
    const lines = box.value.split("\n").length;
    while (gutter.children.length < lines) gutter.append(document.createElement("i"));
    while (gutter.children.length > lines) gutter.lastChild.remove();
    gutter.querySelector(".faulty")?.classList.remove("faulty");
    gutter.children[faulty - 1]?.classList.add("faulty");
  }

  box.addEventListener("input", () => {
    faulty = 0;
    number();
  });
  box.addEventListener("scroll", () => (gutter.scrollTop = box.scrollTop));
  addEventListener("pageshow", number); // the browser may have put earlier words back
  number();
  if (faulty) box.scrollTop = (faulty - 4) * gutter.firstChild.getBoundingClientRect().height;
}

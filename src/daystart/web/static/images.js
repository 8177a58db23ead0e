// An image in a post is a link until the reader taps it, or chooses to have all of them at once.

const CHOICE = "daystart:images";
const WAITING = ".words a.image:not([data-state])";

function atOnce() {
  try {
    return localStorage.getItem(CHOICE) === "at once";
  } catch {
    return false; // the browser keeps nothing for this site
  }
}

const offer = () => (atOnce() ? "Show images only on a tap" : "Always show images");

function show(link) {
  const image = Object.assign(new Image(), { alt: "", loading: "lazy", referrerPolicy: "no-referrer" });
  image.addEventListener("error", () => {
    link.dataset.state = "failed";
    image.remove();
  });
  // The site itself has no images to post, and a request to it would be made as the reader.
  if (link.origin === location.origin) return image.dispatchEvent(new Event("error"));
  image.src = link.href;
  link.dataset.state = "shown";
  link.prepend(image);
  link.after(Object.assign(document.createElement("button"), { type: "button", className: "link image-choice", textContent: offer() }));
}

function showAll() {
  if (atOnce()) document.querySelectorAll(WAITING).forEach(show);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest(WAITING);
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    show(link);
  } else if (event.target.closest(".image-choice")) {
    localStorage.setItem(CHOICE, atOnce() ? "on a tap" : "at once");
    showAll();
    for (const button of document.querySelectorAll(".image-choice")) button.textContent = offer();
  }
});
document.addEventListener("daystart:changed", showAll);
showAll();

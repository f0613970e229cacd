// The three rules, to read during the download. A start from the kept copy is too short for them.

const RULES = [
  tr("Draw one diagonal in every cell."),
  tr("A number counts the diagonals that touch it."),
  tr("No diagonals may form a loop."),
];
element("rules").querySelectorAll("span").forEach((caption, index) => (caption.textContent = RULES[index]));
try {
  element("rules").hidden = Boolean(navigator.serviceWorker.controller);
} catch {
  element("rules").hidden = false; // no service workers here, so nothing is kept
}

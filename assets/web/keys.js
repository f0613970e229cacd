// Shares the keyboard between game and browser. SDL cancels nearly every key, reload and Tab among
// them; these listeners come before its own.

const GAME_SHORTCUTS = ["Z", "shift+Z", "Y", "C", "O"]; // with Ctrl or Cmd; V comes as a paste event
const MODIFIERS = ["Control", "Meta", "Shift", "Alt", "AltGraph"];
const tabExits = { backwards: true, forwards: false };

const gameHasKeys = () => cover.state === "playing" && !element("by-hand").open;

// "game", "browser" or "both".
function ownerOf(event) {
  if (!gameHasKeys()) return "browser";
  if (kiosk.on || MODIFIERS.includes(event.key)) return "game";
  // The browser must go on to type the character: AltGr comes as Ctrl with Alt on Windows.
  if (event.altKey) return event.key.length === 1 ? "both" : "browser";
  if (event.ctrlKey || event.metaKey) {
    // keyCode names the Latin letter on every layout, and SDL goes by it too.
    const name = (event.shiftKey ? "shift+" : "") + String.fromCharCode(event.keyCode);
    return GAME_SHORTCUTS.includes(name) ? "game" : "browser";
  }
  if (event.key === "Tab" && event.shiftKey) return tabExits.backwards ? "browser" : "game";
  if (event.key === "Tab") return tabExits.forwards ? "both" : "game";
  return /^F([2-9]|\d\d)$/.test(event.key) ? "browser" : "game";
}

function shareKey(event) {
  const owner = ownerOf(event);
  if (owner === "browser") event.stopImmediatePropagation();
  else if (owner === "both") event.preventDefault = () => {};
  else if (event.metaKey && !MODIFIERS.includes(event.key)) {
    event.preventDefault();
    // A Mac sends no keyup while Cmd is down, so one Cmd+Z would go on undoing.
    const { key, code, keyCode } = event;
    const release = new KeyboardEvent("keyup", { key, code, keyCode, bubbles: true });
    setTimeout(() => element("canvas").dispatchEvent(release));
  }
}

addEventListener("keydown", shareKey, true);
addEventListener("keypress", (event) => gameHasKeys() || event.stopImmediatePropagation(), true);
// SDL must see every release, or the key that opened a dialog would stay down. But Space presses
// one of the page's buttons only if its release is not cancelled.
addEventListener("keyup", (event) => gameHasKeys() || (event.preventDefault = () => {}), true);

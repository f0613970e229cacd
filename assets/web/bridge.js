// `window.slant`: all that game/host/browser.py and the start-up script ask of the page.

const SYSTEM = ["prefers-color-scheme: dark", "prefers-reduced-motion: reduce", "pointer: coarse"]
  .map((feature) => matchMedia(`(${feature})`));

const cancelledTouches = []; // their identifiers
let lastNews = "";
let saveGame = null;
let framesAtLastSave = 0;

function news() {
  cover.gameFrames += 1;
  const whole = element("canvas").getBoundingClientRect();
  const safe = element("safe-area").getBoundingClientRect();
  const pixels = (length) => Math.max(Math.round(length * devicePixelRatio), 0);
  const eventful = incoming.length || cancelledTouches.length || copyResults.length;
  const text = JSON.stringify({
    size: [pixels(whole.width) || 1, pixels(whole.height) || 1],
    density: devicePixelRatio,
    insets: [safe.left, safe.top, whole.right - safe.right, whole.bottom - safe.bottom].map(pixels),
    preferences: SYSTEM.map((query) => query.matches),
    incoming: incoming.splice(0),
    cancelledTouches: cancelledTouches.splice(0),
    copied: copyResults.splice(0).pop() ?? null,
  });
  return eventful || text !== lastNews ? (lastNews = text) : "";
}

function followAddress() {
  const fragment = address.fragment();
  if (kiosk.on || !fragment) return;
  if (fragment === "kiosk") location.reload();
  else incoming.push(["address", fragment]);
}

// A hidden tab gets no frames, and may be closed without another word. One that has not run since
// it last saved has nothing new, and must not write over what other tabs have saved meanwhile.
function saveBeforeHiding() {
  if (cover.state !== "playing" || cover.gameFrames === framesAtLastSave) return;
  framesAtLastSave = cover.gameFrames;
  saveGame();
}

async function toggleFullscreen() {
  try {
    await (document.fullscreenElement ? document.exitFullscreen() : enterFullscreen());
  } catch {
    askByHand("read", "This browser has no full screen for pages. Try Add to Home Screen.");
  }
}

window.slant = {
  ...exchange,
  news,
  toggleFullscreen,
  fail: cover.fail,
  reveal: cover.lift,
  address: address.page,
  isKiosk: () => kiosk.on,
  kioskFile: () => kiosk.file,
  leaveKiosk: kiosk.leave,
  forgetFragment: () => void (kiosk.on || address.forgetFragment()),
  setTabExits: (backwards, forwards) => void Object.assign(tabExits, { backwards, forwards }),
  gameUnpacked: () => cover.step("Starting…", 100),

  pythonStarted() {
    address.restore();
    cover.step("Loading the game…", 85);
  },

  connect(save) {
    saveGame = save;
    followAddress();
    addEventListener("hashchange", followAddress);
  },

  // A new node each time, so that the same sentence twice is read out twice.
  announce: (text) => element("spoken").replaceChildren(text),

  setBackdrop(colour) {
    document.documentElement.style.background = colour;
    document.querySelector('meta[name="theme-color"]').content = colour;
  },
};

addEventListener("blur", saveBeforeHiding);
addEventListener("pagehide", saveBeforeHiding);
document.addEventListener("visibilitychange", () => document.hidden && saveBeforeHiding());
addEventListener("touchcancel", ({ changedTouches }) => {
  cancelledTouches.push(...Array.from(changedTouches, (touch) => touch.identifier));
}, true);

// gesturestart is Safari's page zoom, which touch-action does not always stop.
for (const type of ["contextmenu", "selectstart", "gesturestart"]) {
  element("canvas").addEventListener(type, (event) => event.preventDefault());
}
// SDL cancels the press, and with it the focus that a framed page needs in order to get keys.
element("canvas").addEventListener("pointerdown", ({ target }) => target.focus());
// Sound may begin only once a touch has ended; Emscripten tries just once, as the first begins.
addEventListener("pointerup", () => window.Module?.SDL2?.audioContext?.resume().catch(() => {}));

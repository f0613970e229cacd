// `window.slant`: all that game/host and the start-up script ask of the page.

const SYSTEM = ["prefers-color-scheme: dark", "prefers-reduced-motion: reduce", "pointer: coarse"]
  .map((feature) => matchMedia(`(${feature})`));

const presses = []; // and lifts: [the event's type, which touch, when]
let lastNews = "";
let tellGame = null; // takes "hiding" or "gesture"
let framesAtLastSave = 0;
let wipes = 0; // how often the browser has emptied the canvas, as it does when the GPU restarts

function news() {
  cover.gameFrames += 1;
  if (!incoming.length) trail.settle();
  wakeLock.settle();
  const whole = element("canvas").getBoundingClientRect();
  const safe = element("safe-area").getBoundingClientRect();
  const pixels = (length) => Math.max(Math.round(length * devicePixelRatio), 0);
  const padChanges = padChangesForGame();
  const eventful = [incoming, presses, copyResults, padChanges].some((list) => list.length);
  const text = JSON.stringify({
    size: [pixels(whole.width) || 1, pixels(whole.height) || 1],
    density: devicePixelRatio,
    insets: [safe.left, safe.top, whole.right - safe.right, whole.bottom - safe.bottom].map(pixels),
    preferences: SYSTEM.map((query) => query.matches),
    languages: navigator.languages,
    pads: padChanges,
    wipes,
    erasure: saves.erasure,
    incoming: incoming.splice(0),
    presses: presses.splice(0).map(([type, touch, time]) => [type, touch, (performance.now() - time) / 1000]),
    copied: copyResults.splice(0).pop() ?? null,
  });
  return eventful || text !== lastNews ? (lastNews = text) : "";
}

// While a dialog is open, a pad's button closes it and does nothing else.
function padChangesForGame() {
  const changes = pads.changes();
  if (!changes.length) return changes;
  wakeLock.lastInput = Date.now();
  speech.startAfresh();
  resumeSound();
  if (gameHasKeys()) return changes;
  if (changes.some(([part, , , value]) => part === "button" && value)) element("by-hand").close("close");
  return changes.filter(([part, , , value]) => part === "plug" || !value);
}

const resumeSound = () => window.Module?.SDL2?.audioContext?.resume().catch(() => {});

// A hidden tab gets no frames, and may be closed without another word. One that has not run since
// it last saved has nothing new, and must not write over what other tabs have saved meanwhile.
function saveBeforeHiding() {
  if (cover.state !== "playing" || cover.gameFrames === framesAtLastSave) return;
  framesAtLastSave = cover.gameFrames;
  tellGame("hiding");
}

async function toggleFullscreen() {
  try {
    await (document.fullscreenElement ? document.exitFullscreen() : enterFullscreen());
  } catch {
    askByHand("read", tr("This browser has no full screen for pages. Try Add to Home Screen."));
  }
}

// WebKit opens the clipboard, the share sheet and the file picker only while it is delivering a
// gesture. So the game takes its input then, once SDL has queued it, and not in the next frame.
function actOnGesture(event) {
  const acts = ["Enter", " "].includes(event.key) || event.ctrlKey || event.metaKey;
  if (!event.isTrusted || !gameHasKeys() || (event.key && !acts)) return;
  if (event.key && ownerOf(event) === "browser") return;
  addEventListener(event.type, () => tellGame("gesture"), { once: true });
}

window.slant = {
  // pygbag reads text from Python as Latin-1, so every call comes as ASCII JSON.
  call(json) {
    const [name, ...values] = JSON.parse(json);
    return slant[name](...values);
  },

  connect(listener) {
    tellGame = listener;
    if (!trail.entry) trail.begin();
  },

  ...exchange,
  ...saves.calls,
  news,
  rest: rest.begin,
  wake: rest.wake,
  toggleFullscreen,
  fail: cover.fail,
  reveal: cover.lift,
  title: () => document.title,
  address: trail.page,
  canShare: () => Boolean(navigator.share),
  // A desktop Chrome has the call too, and no motor.
  canVibrate: () => Boolean(navigator.vibrate) && navigator.maxTouchPoints > 0,
  // Before the first touch has ended, a browser refuses with a warning.
  vibrate: (pattern) => navigator.userActivation?.hasBeenActive !== false && navigator.vibrate(pattern),
  isKiosk: () => kiosk.on,
  kioskFile: () => kiosk.file,
  kioskLogo: kiosk.takeLogo,
  leaveKiosk: kiosk.leave,
  dropLink: trail.dropLink,
  forgetFragment: () => void (kiosk.on || trail.forgetFragment()),
  showParts: () => false, // unless the build's start knows how

  follow(screens, puzzle, isPlaying, tabLeavesBackwards, tabLeavesForwards) {
    trail.follow(screens, puzzle);
    wakeLock.isPlaying = isPlaying;
    Object.assign(tabExits, { backwards: tabLeavesBackwards, forwards: tabLeavesForwards });
  },

  announce: speech.say,
  setLanguage: language.use,
  languagePack: language.take,

  setBackdrop(colour) {
    document.documentElement.style.background = colour;
    document.querySelector('meta[name="theme-color"]').content = colour;
  },
};

for (const type of ["touchend", "mouseup", "keydown"]) addEventListener(type, actOnGesture, true);
addEventListener("blur", saveBeforeHiding);
addEventListener("pagehide", saveBeforeHiding);
document.addEventListener("visibilitychange", () => document.hidden && saveBeforeHiding());
for (const type of ["touchstart", "touchend", "touchcancel", "mousedown", "mouseup"]) {
  addEventListener(type, (event) => {
    const { changedTouches = [{ identifier: 0 }], timeStamp } = event;
    // A press on the cover waits while Python starts, and would then land on the board.
    if (timeStamp < cover.liftedAt) return event.stopImmediatePropagation();
    for (const { identifier } of changedTouches) presses.push([type, identifier, timeStamp]);
  }, true);
}

element("canvas").addEventListener("contextrestored", () => (wipes += 1));
// gesturestart is Safari's page zoom, which touch-action does not always stop.
for (const type of ["contextmenu", "selectstart", "gesturestart"]) {
  element("canvas").addEventListener(type, (event) => event.preventDefault());
}
// SDL cancels the press, and with it the focus that a framed page needs in order to get keys.
element("canvas").addEventListener("pointerdown", ({ target }) => target.focus());
// Sound may begin only once a touch has ended; Emscripten tries just once, as the first begins.
addEventListener("pointerup", resumeSound);

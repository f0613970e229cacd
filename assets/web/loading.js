// The cover: progress while the runtime loads, and a message with Retry when something fails.

const PATIENCE_MS = 45_000;
const KIOSK_RETRY_MS = 60_000;
const FRAMES_TO_RECOVER = 30;

const cover = {
  state: "loading", // then "playing" or "failed"
  gameFrames: 0,
  timer: 0,

  // The runtime reports no byte counts, so the bar creeps towards the end of the current step.
  step(text, percentAtEnd) {
    if (cover.state !== "loading") return;
    cover.show("Slant", text, false);
    const bar = element("cover-bar");
    bar.setAttribute("aria-valuetext", text);
    requestAnimationFrame(() => (bar.firstChild.style.transform = `scaleX(${percentAtEnd}%)`));
    const remark = () => cover.show("Slant", `${text} This is taking longer than usual.`, true);
    cover.timer = setTimeout(remark, PATIENCE_MS);
  },

  fail(title, text) {
    cover.state = "failed";
    cover.show(title, text, true);
    element("cover-bar").hidden = true;
    element("by-hand").close();
    element("retry").focus();
    if (kiosk.on) cover.timer = setTimeout(() => location.reload(), KIOSK_RETRY_MS); // unattended
  },

  failToLoad() {
    if (cover.state !== "loading") return;
    cover.fail("Slant could not load", "Check your connection. Your saved games are safe.");
  },

  show(title, text, withRetry) {
    clearTimeout(cover.timer);
    element("cover-title").textContent = title;
    element("cover-text").textContent = text;
    element("retry").hidden = !withRetry;
    element("cover").hidden = false;
  },

  lift() {
    clearTimeout(cover.timer);
    cover.state = "playing";
    element("cover").hidden = true;
    element("canvas").focus();
  },
};

// An error may be an extension's, and harmless. During play it counts only if the game stops.
async function judgeError(event) {
  event.stopImmediatePropagation(); // pygbag's own listener would open an alert
  if (event.target === window || event.target instanceof HTMLScriptElement) cover.failToLoad();
  const before = cover.gameFrames;
  for (let frame = 0; frame < FRAMES_TO_RECOVER; frame++) await new Promise(requestAnimationFrame);
  if (cover.state === "playing" && cover.gameFrames === before) {
    cover.fail("Slant has stopped", "Retry brings back your saved game.");
  }
}
addEventListener("error", judgeError, true);
addEventListener("unhandledrejection", judgeError, true);

// pygbag has no setting for where pygame comes from: always its own site, or at localhost:8xxx
// its development server. Both are led to the runtime that this site was built for.
function relocated(url) {
  const roots = [new URL("..", USUAL_RUNTIME).href, "http://localhost:8000/cdn/"];
  const root = typeof url === "string" && roots.find((each) => url.startsWith(each));
  return root ? new URL("..", RUNTIME).href + url.slice(root.length) : url;
}

// pygbag waits for ever on a download that has failed, so its downloads are watched from here.
const plainFetch = fetch.bind(window);
window.fetch = (url, options) => {
  const download = plainFetch(relocated(url), options);
  download.then((response) => response.status >= 400 && cover.failToLoad(), cover.failToLoad);
  return download;
};

window.config = { cdn: RUNTIME, user_canvas_managed: 1, ume_block: 0, can_close: 1 };
element("retry").addEventListener("click", () => location.reload());
cover.step("Loading Python…", 70);

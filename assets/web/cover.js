// The cover: progress while the runtime loads, and a message with Retry when something fails.

const PATIENCE_MS = 45_000;
const KIOSK_RETRY_MS = 60_000;
const FRAMES_TO_RECOVER = 30;

const cover = {
  state: "loading", // then "playing" or "failed"
  gameFrames: 0,
  timer: 0,
  isOurs: () => false, // whether an address or a stack trace is of the runtime, whose errors only the window hears

  // With no byte counts to go by, the bar creeps towards the end of the current step.
  step(text, percentAtEnd) {
    if (cover.state !== "loading") return;
    cover.show("", text, false);
    element("rules").classList.toggle("still", percentAtEnd === 100); // starting needs the processor
    const bar = element("cover-bar");
    bar.setAttribute("aria-valuetext", text);
    requestAnimationFrame(() => (bar.firstChild.style.transform = `scaleX(${percentAtEnd}%)`));
    const remark = () => {
      cover.show("", tr("{step} This is taking longer than usual.", { step: text }), true);
      if (kiosk.on) cover.retryUnattended();
    };
    cover.timer = setTimeout(remark, PATIENCE_MS);
  },

  count(bytes, total) {
    if (cover.state !== "loading") return;
    const [bar, percent] = [element("cover-bar"), Math.floor((100 * bytes) / total)];
    const point = (0.5).toLocaleString(language.code)[1];
    const megabytes = (count) => (count / 1e6).toFixed(1).replace(".", point);
    const amounts = { part: megabytes(bytes), whole: megabytes(total) };
    cover.step(bytes < total ? tr("Loading…") : tr("Starting…"), percent);
    element("cover-amount").textContent = tr("{part} of {whole} MB", amounts);
    bar.classList.add("exact");
    bar.removeAttribute("aria-valuetext");
    bar.setAttribute("aria-valuenow", percent);
  },

  fail(title, text) {
    cover.state = "failed";
    cover.show(title, text, true);
    element("cover-bar").hidden = element("cover-amount").hidden = true;
    element("by-hand").close?.(); // an old Safari has no dialogs
    element("retry").focus();
    if (kiosk.on) cover.retryUnattended();
  },

  retryUnattended() {
    cover.timer = setTimeout(() => location.reload(), KIOSK_RETRY_MS);
  },

  failToLoad(cause) {
    if (cover.state !== "loading") return;
    cover.fail(tr("Slant could not load"), tr("{cause} Your saved games are safe.", { cause }));
  },

  downloadFailed: () => cover.failToLoad(tr("A download failed. Check your connection.")),

  failToStart: (error) => cover.failToLoad(tr("It met an error: {error}.", { error })),

  show(title, text, withRetry) {
    clearTimeout(cover.timer);
    element("cover-title").textContent = title;
    element("cover-title").hidden = !title;
    element("cover").classList.toggle("in-trouble", withRetry);
    // Set again, an alert is read out again.
    if (element("cover-text").textContent !== text) element("cover-text").textContent = text;
    element("retry").hidden = !withRetry;
    element("cover").hidden = false;
  },

  lift() {
    clearTimeout(cover.timer);
    cover.state = "playing";
    cover.liftedAt = performance.now();
    element("cover").hidden = element("rules").hidden = true;
    element("canvas").focus();
  },
};

// An error may be an extension's or the host's, and harmless. While loading it counts only if it is
// the runtime's, and during play only if the game stops.
async function judgeError(event) {
  event.stopImmediatePropagation(); // pygbag's own listener would open an alert
  if (cover.isOurs(`${event.target.src}`)) cover.downloadFailed();
  else if (cover.isOurs(`${event.filename} ${event.reason?.stack}`)) cover.failToStart(event.message ?? event.reason);
  rest.wake();
  const before = cover.gameFrames;
  for (let frame = 0; frame < FRAMES_TO_RECOVER; frame++) await new Promise(requestAnimationFrame);
  if (cover.state === "playing" && cover.gameFrames === before) {
    cover.fail(tr("Slant has stopped"), tr("Retry brings back your saved game."));
  }
}
addEventListener("error", judgeError, true);
addEventListener("unhandledrejection", judgeError, true);

element("retry").addEventListener("click", () => location.reload());

// The browser's history. Each open screen has an entry, so that Back closes it. A link begins a new
// visit, and each entry remembers its visit's puzzle, so that Back from a link returns to it.

const LONGEST_WALK_MS = 1000;

const trail = {
  entry: null, // the one being shown: { visit, depth, puzzle }
  ending: location.search + location.hash || history.state?.ending || "",
  screens: 0,
  puzzle: null,
  written: "",
  length: 0, // of the history, when the page last changed it
  linkDepths: new Map(), // for each visit that a link has left, how many screens were open
  isFromLink: false, // this visit began at a link that was followed with the page open
  walk: 0, // a timer, while the page itself is moving through the history
  // Chromium's Back skips, and so leaves the site, if a page adds entries with no gesture between.
  isAfterBack: false,

  page: () => location.href.split(/[?#]/)[0],

  fragment: () => trail.ending.split("#").slice(1).join("#"),

  forgetFragment: () => void (trail.ending = trail.ending.split("#")[0]),

  dropLink() {
    if (trail.isFromLink && window.top === window) trail.go(-trail.entry.depth - 1, 0);
    trail.isFromLink = false;
  },

  begin() {
    const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    if (!kiosk.on) trail.ending = location.search + location.hash || trail.ending;
    trail.enter(cameBack);
    if (trail.entry.depth) incoming.push(["reloaded", cameBack || kiosk.on ? "" : trail.fragment()]);
    addEventListener("popstate", trail.arrive);
  },

  enter(cameBack) {
    const { visit = 1 + Math.random(), depth = 0, puzzle = trail.puzzle } = history.state ?? {};
    trail.entry = { visit, depth, puzzle };
    trail.length = history.length;
    const fragment = trail.fragment();
    if (kiosk.on) return;
    if (fragment === "kiosk") location.reload();
    else if (cameBack && history.state?.puzzle) incoming.push(["earlier", puzzle]);
    else if (fragment && (cameBack || !depth)) incoming.push(["address", fragment]);
  },

  arrive() {
    const [state, wasWalking] = [history.state, trail.walk];
    clearTimeout(trail.walk);
    Object.assign(trail, { walk: 0, written: "" });
    if (state?.visit !== trail.entry.visit) {
      trail.isFromLink = !state;
      if (!state) trail.linkDepths.set(trail.entry.visit, trail.entry.depth);
      if (!kiosk.on) trail.ending = location.search + location.hash;
      return trail.enter(true);
    }
    const [steps, linkDepth] = [trail.entry.depth - state.depth, trail.linkDepths.get(state.visit)];
    trail.entry.depth = state.depth;
    if (steps < 0 && linkDepth) return trail.go(linkDepth + 1 - state.depth, 0); // past closed screens
    if (steps <= 0 || wasWalking) return;
    trail.isAfterBack = true;
    element("by-hand").close("close");
    incoming.push(...Array(steps).fill(["back", ""]));
  },

  follow(screens, puzzle) {
    if (puzzle !== trail.puzzle) trail.entry.puzzle = trail.puzzle = puzzle;
    trail.screens = screens;
  },

  // Once a frame, when the game has answered all that it was told.
  settle() {
    const { entry } = trail;
    const wanted = Math.max(trail.screens, kiosk.on ? 1 : 0);
    if (trail.walk || cover.state !== "playing") return;
    try {
      trail.write("replaceState");
      if (entry.depth > wanted) return trail.walkBack(wanted);
      while (entry.depth < (trail.isAfterBack ? Math.min(wanted, 1) : wanted)) {
        trail.write("pushState", entry.depth + 1);
        trail.linkDepths.delete(entry.visit);
        trail.length = history.length;
      }
    } catch {
      // Safari refuses more than a hundred changes in ten seconds. A later frame tries again.
    }
  },

  write(method, depth = trail.entry.depth) {
    const state = { ...trail.entry, depth, puzzle: kiosk.on ? null : trail.entry.puzzle };
    const text = JSON.stringify([state, trail.ending]);
    if (text !== trail.written) history[method](state, "", trail.page() + trail.ending);
    trail.written = text;
    trail.entry.depth = depth;
  },

  walkBack(depth) {
    // A frame shares its history with the page round it, whose entries must be left alone.
    if (window.top !== window && history.length !== trail.length) trail.entry.depth = depth;
    else trail.go(depth - trail.entry.depth, depth);
  },

  go(steps, depth) {
    history.go(steps);
    // A browser forgets its oldest entries, and then there is nowhere to go.
    trail.walk = setTimeout(() => {
      trail.walk = 0;
      trail.entry.depth = depth;
    }, LONGEST_WALK_MS);
  },
};

for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, (event) => event.altKey || (trail.isAfterBack = false), true);
}

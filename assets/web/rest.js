// While nothing moves, the game's loop gets no animation frames.

const WAKERS = `pointerdown pointermove pointerup touchstart touchend keydown keyup wheel resize paste drop
  change popstate hashchange focus visibilitychange gamepadconnected contextrestored`;
const AWAKE_MS = 1000; // after an event, since what it leads to may reach the game a little later
const HUSH_MS = 10_000; // then the sound stops too, which takes a moment to start again

const rest = {
  held: null, // the loop's next turn
  timer: 0,
  wokenAt: 0,

  // Either runtime asks for its next frame as soon as this turn ends, and that request is held.
  begin(seconds) {
    const awake = performance.now() - rest.wokenAt;
    if (awake < AWAKE_MS || pads.known.size) return; // a pad sends no events
    const plain = window.requestAnimationFrame;
    window.requestAnimationFrame = (turn) => {
      window.requestAnimationFrame = plain;
      Object.assign(rest, { held: turn, timer: setTimeout(rest.end, seconds * 1000) });
    };
    if (awake > HUSH_MS) rest.hush();
  },

  end() {
    clearTimeout(rest.timer);
    if (rest.held) requestAnimationFrame(rest.held);
    rest.held = null;
  },

  // The browser calls for samples forty times a second, even for silence.
  hush() {
    const audio = window.Module?.SDL2?.audioContext;
    if (audio?.state === "running") audio.suspend().catch(() => {});
  },

  wake() {
    if (document.hidden) rest.hush();
    else if (performance.now() - rest.wokenAt > AWAKE_MS && navigator.userActivation?.hasBeenActive) resumeSound();
    rest.wokenAt = performance.now();
    rest.end();
  },
};

for (const type of WAKERS.split(/\s+/)) addEventListener(type, rest.wake, { capture: true, passive: true });

// #kiosk: the operator's file, full screen, no pointer, and a screen that stays on.

const kiosk = {
  on: address.fragment() === "kiosk",
  file: null, // kiosk.toml in base64, once it has come
  wakeLock: null,

  async enter() {
    document.documentElement.classList.add("kiosk");
    kiosk.stayAwake();
    try {
      const response = await plainFetch("kiosk.toml", { cache: "no-cache" });
      if (response.status === 404) kiosk.file = "";
      else if (response.ok) kiosk.file = base64(await response.arrayBuffer());
      else throw new Error(`the server answered ${response.status}`);
    } catch (error) {
      cover.fail("The kiosk cannot start", `kiosk.toml: ${error.message}`);
    }
  },

  leave() {
    kiosk.on = false;
    document.documentElement.classList.remove("kiosk");
    address.forgetFragment();
    kiosk.wakeLock?.release();
    if (document.fullscreenElement) document.exitFullscreen();
  },

  // The browser drops the lock whenever the page is hidden, and may refuse it.
  async stayAwake() {
    if (!kiosk.on || document.hidden || kiosk.wakeLock?.released === false) return;
    kiosk.wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
  },
};

async function enterFullscreen() {
  await document.documentElement.requestFullscreen({ navigationUI: "hide" });
}

if (kiosk.on) kiosk.enter();
document.addEventListener("visibilitychange", kiosk.stayAwake);
// Only the end of a touch counts as the visitor's consent to full screen.
addEventListener("pointerup", () => {
  if (kiosk.on && !document.fullscreenElement) enterFullscreen().catch(() => {});
  kiosk.stayAwake();
});

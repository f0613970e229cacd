// #kiosk: the operator's files, full screen, and no pointer.

const LOGO_SIDE = 1024; // pixels, at most
const LOGO_PATIENCE_MS = 4000;

const kiosk = {
  on: trail.fragment() === "kiosk",
  file: null, // kiosk.toml in base64, once it has come
  logo: null, // its size and pixels as JSON; empty while it is on its way

  async enter() {
    document.documentElement.classList.add("kiosk");
    try {
      const response = await plainFetch("kiosk.toml", { cache: "no-cache" });
      if (response.status === 404) kiosk.file = "";
      else if (response.ok) kiosk.file = base64(await response.arrayBuffer());
      else throw new Error(tr("the server answered {status}", { status: response.status }));
    } catch (error) {
      cover.fail(tr("The kiosk cannot start"), `kiosk.toml: ${error.message}`);
    }
  },

  takeLogo(path) {
    if (kiosk.logo === null) {
      kiosk.logo = "";
      const name = path.split(/[\\/]/).at(-1);
      logoPixels(name).then(
        (logo) => (kiosk.logo = JSON.stringify(logo)),
        (error) => cover.fail(tr("The kiosk cannot start"), `kiosk.toml: logo: ${name}: ${error.message}`),
      );
    }
    return kiosk.logo;
  },

  leave() {
    kiosk.on = false;
    document.documentElement.classList.remove("kiosk");
    trail.forgetFragment();
    if (document.fullscreenElement) document.exitFullscreen();
  },
};

// As with the settings, the network comes first, and the last good copy stands in for it.
async function logoPicture(name) {
  const address = `./${encodeURIComponent(name)}`;
  const cache = await window.caches?.open("slant kiosk logo").catch(() => null);
  const kept = await cache?.match(address);
  try {
    const signal = kept && AbortSignal.timeout(LOGO_PATIENCE_MS);
    const response = await plainFetch(address, { cache: "no-cache", signal });
    if (!response.ok) throw new Error(tr("the server answered {status}", { status: response.status }));
    const file = await response.blob();
    const picture = await createImageBitmap(file);
    await cache?.put(address, new Response(file)).catch(() => {});
    return picture;
  } catch (error) {
    if (!kept) throw error;
    return createImageBitmap(await kept.blob());
  }
}

async function logoPixels(name) {
  const picture = await logoPicture(name);
  const shrink = Math.max(picture.width, picture.height, LOGO_SIDE) / LOGO_SIDE;
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side / shrink));
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  return [[width, height], base64(pen.getImageData(0, 0, width, height).data.buffer)];
}

async function enterFullscreen() {
  await document.documentElement.requestFullscreen({ navigationUI: "hide" });
}

// A Home Screen icon opens the address in the manifest, not the one that it was added from.
const manifest = kiosk.on ? "kiosk.webmanifest" : "manifest.webmanifest";
document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: manifest }));

if (kiosk.on) kiosk.enter();
// Only the end of a touch counts as the visitor's consent to full screen.
addEventListener("pointerup", () => {
  if (kiosk.on && !document.fullscreenElement) enterFullscreen().catch(() => {});
});

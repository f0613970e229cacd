// Starts Pyodide from the site's own files, and turns the game's loop.

const GAME_FOLDER = "/slant";
const IN_MEMORY = `${location.origin}/in-memory/`; // never asked of the network

{{include offline/downloads.js}}
{{include offline/picture.js}}
// Pyodide wants addresses for what is already here, or on its way.
function answerPyodide(files) {
  const answers = {
    "pyodide.asm.wasm": files.python,
    "python_stdlib.zip": files.library,
    "pyodide-lock.json": JSON.stringify(loadPyodide.lock),
  };
  window.fetch = async (url) => {
    const headers = { "Content-Type": "application/wasm" };
    return new Response(await answers[String(url).slice(IN_MEMORY.length)], { headers });
  };
}

async function startGame() {
  const files = {};
  for (const [key, file] of Object.entries(DOWNLOADS)) files[key] = download(file);
  const text = new TextDecoder().decode(await files.pyodide);
  document.head.append(Object.assign(document.createElement("script"), { text }));
  answerPyodide(files);
  const env = { PYGAME_HIDE_SUPPORT_PROMPT: "1" };
  const python = await loadPyodide({ indexURL: IN_MEMORY, env });
  window.fetch = plainFetch;
  for (const content of [await files.pygame, await files.game]) untar(content, python.FS, GAME_FOLDER);
  python.canvas.setCanvas2D(element("canvas"));
  window.Module = python._module;
  Object.assign(slant, { python, showParts });
  slant.turn = python.runPython(`
    import gc, sys
    gc.disable()  # until the first frame
    sys.path.insert(0, "${GAME_FOLDER}")
    from game.ui.in_browser import start_directly
    start_directly()
  `);
  (function frame() {
    if (slant.turn()) requestAnimationFrame(frame);
  })();
}

// Also looks for a new version, and mends a copy that a cut connection left unfinished.
async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    registration.active?.postMessage("keep");
    await registration.update();
  } catch {
    // No network, or no service workers here (plain http, a private window). The game runs on.
  }
}

if (window.DecompressionStream && window.WebAssembly) {
  cover.step("Loading…", 0);
  // Not sooner, or the worker would download everything a second time beside the page.
  startGame().then(() => {
    keepForOffline();
    addEventListener("online", keepForOffline);
    document.addEventListener("visibilitychange", () => document.hidden || keepForOffline());
  });
} else {
  cover.failToLoad("This browser is too old, or has WebAssembly turned off.");
}

// Stand-in for pygbag's pythons.js. It is served in that file's place.
// It gives the page and pygbag's Python start-up code the few globals they use,
// starts Pyodide, and steps pygbag's event loop once per animation frame.

const RIG = `${location.origin}/__rig__/`;
const config = window.config ?? {};
const canvas = () => document.getElementById("canvas");

function setUpPage(features) {
  if (!features.includes("gui")) throw new Error('the script tag needs data-os="gui"');
  if (!canvas()) throw new Error('the page needs a <canvas id="canvas">');
  if (document.characterSet !== "UTF-8") throw new Error("the page must be UTF-8");
  if (!config.user_canvas_managed) throw new Error("pygbag would letterbox the canvas");
  if (!config.can_close) throw new Error("pygbag would ask before every reload");
  if (location.search.split("&")[0].includes("py"))
    throw new Error('pygbag takes a first query item containing "py" for an interpreter name');
  if (/[\\"]/.test(decodeURI(location.search + location.hash)))
    throw new Error("a backslash or a quote in the address can stop pygbag's start-up");

  for (const type of ["error", "unhandledrejection"]) addEventListener(type, () => alert(type));
  window.window_resize = () => {};
  window.MM = { UME: true, camera: {} };
  window.python = { config };
  window.__FILE__ = "loader.js: ";
  window.get_terminal_cols = () => 132;
  window.get_terminal_lines = () => 42;
  window.get_terminal_console = () => 0;
}

// Behind platform.fopen: polled once a frame, it ends by yielding the saved file's path.
function* download(pyodide, url, path) {
  let state = "waiting";
  fetch(url)
    .then(async (response) => {
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      pyodide.FS.writeFile(path, new Uint8Array(await response.arrayBuffer()));
      state = "saved";
    })
    .catch((error) => {
      console.error(`cannot fetch ${url}: ${error}`);
      state = "failed";
    });
  while (state === "waiting") yield 0;
  if (state === "saved") yield path;
}

// Python's stderr counts as an error, except for the prompt banner that pygbag prints.
function stderr(line) {
  const banner = /^(Python 3\..* on emscripten|Type "help".*|)$/.test(line);
  (banner ? console.log : console.error)(line);
}

async function start() {
  const script = document.querySelector('script[type="module"][src*="pythons.js"]');
  setUpPage((script.dataset.os || "gui").split(","));

  const { loadPyodide } = await import(`${RIG}pyodide.mjs`);
  const pyodide = await loadPyodide({ stdout: console.log, stderr });
  pyodide.canvas.setCanvas2D(canvas());
  window.Module = pyodide._module;
  window.cross_file = (url, path) => download(pyodide, url, path);

  const support = await (await fetch(`${RIG}pygbag.zip`)).arrayBuffer();
  pyodide.unpackArchive(support, "zip", { extractDir: "/data/data" });
  const source = async (name) => (await fetch(RIG + name)).text();
  const host = pyodide.toPy({ __name__: "runtime_host" });
  pyodide.runPython(await source("runtime_host.py"), { globals: host, filename: "runtime_host.py" });
  host.get("boot")(script.text);

  Object.assign(rig, { step: host.get("step"), python: pyodide });
  requestAnimationFrame(function frame() {
    rig.turn();
    requestAnimationFrame(frame);
  });
}

addEventListener("load", start);

// Text and files, in and out. Where the browser refuses a script, a dialog lets the player do it.

const MOST_BYTES_READ = 5_500_000; // a backup of more would not fit in a browser's storage
const incoming = []; // [kind, data] pairs that the game has yet to take
const copyResults = []; // likewise: whether each copy reached the clipboard

function base64(buffer) {
  const bytes = new Uint8Array(buffer);
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(binary);
}

const bytesOf = (encoded) => Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
const pictureFile = (name, encoded) => new File([bytesOf(encoded)], name, { type: "image/png" });

// The player closed the share sheet, or pressed twice and it is still open.
const wasDismissed = (error) => ["AbortError", "InvalidStateError"].includes(error.name);

async function bringIn(textOrFile) {
  element("by-hand").close("close");
  if (!textOrFile) return void incoming.push(["failure", tr("there is no text or file in it")]);
  try {
    const content = await new Blob([textOrFile]).slice(0, MOST_BYTES_READ).arrayBuffer();
    incoming.push(["content", base64(content)]);
  } catch {
    incoming.push(["failure", tr("the browser cannot read that file")]);
  }
}

// The task is "paste", "copy", "choose", or only to "read" the prompt.
function askByHand(task, prompt, text = "") {
  const field = element("by-hand-text");
  element("by-hand-prompt").textContent = prompt;
  element("by-hand-file").hidden = task !== "choose";
  element("by-hand-open").hidden = task !== "paste";
  field.hidden = task !== "paste" && task !== "copy";
  Object.assign(field, { readOnly: task === "copy", value: text });
  element("by-hand").returnValue = "close";
  if (!element("by-hand").open) element("by-hand").showModal();
  field.select();
}

// The old command still works over plain http and in a frame, where the clipboard is withheld.
function copyFromDialog(text) {
  askByHand("copy", tr("The browser would not copy this. Copy it here:"), text);
  const copied = document.execCommand("copy");
  if (copied) element("by-hand").close();
  return copied;
}

const exchange = {
  copy(text) {
    if (!navigator.clipboard) return void copyResults.push(copyFromDialog(text));
    navigator.clipboard.writeText(text)
      .then(() => true, () => copyFromDialog(text))
      .then((copied) => copyResults.push(copied));
  },

  // Where the system has no share sheet, or refuses it, the text is copied.
  async share(text) {
    try {
      await navigator.share({ text });
    } catch (error) {
      if (!wasDismissed(error)) exchange.copy(text);
    }
  },

  canSharePictures: () => Boolean(navigator.canShare?.({ files: [pictureFile("a.png", "")] })),

  async sharePicture(name, encoded) {
    try {
      await navigator.share({ files: [pictureFile(name, encoded)] });
    } catch (error) {
      if (!wasDismissed(error)) exchange.download(name, encoded);
    }
  },

  async requestPaste() {
    try {
      bringIn(await navigator.clipboard.readText());
    } catch {
      askByHand("paste", tr("Paste your puzzle or link here:"));
    }
  },

  requestFile() {
    const input = element("by-hand-file");
    input.value = ""; // or choosing the same file again would be no change
    try {
      input.showPicker();
    } catch {
      askByHand("choose", tr("Choose a puzzle or a backup:"));
    }
  },

  download(name, encoded) {
    const type = name.endsWith(".png") ? "image/png" : "application/octet-stream";
    const href = URL.createObjectURL(new Blob([bytesOf(encoded)], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

function takeTransfer(event, transfer) {
  if (event.target === element("by-hand-text")) return;
  event.preventDefault();
  bringIn(transfer.files[0] ?? transfer.getData("text/plain"));
}

addEventListener("paste", (event) => takeTransfer(event, event.clipboardData));
addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault()); // or no drop would follow
element("by-hand-file").addEventListener("change", ({ target }) => {
  if (target.files.length) bringIn(target.files[0]);
});
element("by-hand").addEventListener("close", ({ target }) => {
  // WebKit sends no paste event while the selection is in a box that it no longer shows.
  getSelection().removeAllRanges();
  element("canvas").focus();
  if (target.returnValue === "open") bringIn(element("by-hand-text").value);
});

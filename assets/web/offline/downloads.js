// The site's large files, unpacked as they arrive, with a true count of bytes on the cover.

const DOWNLOADS = {{downloads}};
const WASM_HEADERS = { "Content-Type": "application/wasm" };
const TAR_BLOCK = 512;
const bytesArrived = {};

function noteArrival(name, bytes) {
  const sum = (numbers) => numbers.reduce((one, other) => one + other);
  bytesArrived[name] = bytes;
  const total = sum(Object.values(DOWNLOADS).map((file) => file.packedBytes));
  cover.count(sum(Object.values(bytesArrived)), total);
}

// By the service worker, which has checked and unpacked it.
const isKept = (response) => response.headers.has("Slant-Kept");

const asResponse = (name, content) => new Response(content, { headers: name.includes(".wasm") ? WASM_HEADERS : {} });

async function unpacked({ name, packedBytes, plainBytes }, cache) {
  const response = await plainFetch(name, { cache });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  if (isKept(response)) {
    noteArrival(name, packedBytes);
    return response;
  }
  const reader = response.body.getReader();
  let chunk = await reader.read();
  const isPacked = chunk.value?.[0] === 0x1f; // some hosts have the browser unpack a .gz
  const expected = isPacked ? packedBytes : plainBytes;
  let count = 0;
  const counted = new ReadableStream({
    async pull(stream) {
      if (chunk.done) return stream.close();
      count += chunk.value.length;
      noteArrival(name, Math.floor(packedBytes * Math.min(count / expected, 1)));
      stream.enqueue(chunk.value);
      chunk = await reader.read();
    },
  });
  const plain = isPacked ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
  const content = await new Response(plain).arrayBuffer();
  if (content.byteLength !== plainBytes) throw new Error("it is not the file that was built");
  return asResponse(name, content);
}

// As an update takes over, Chromium may send a loading page's requests past the service worker,
// to a host that no longer has this version's files.
async function keptCopy({ name, packedBytes }) {
  const content = await (await caches.match(name)).arrayBuffer();
  noteArrival(name, packedBytes);
  return asResponse(name, content);
}

// A promise of a response. After a failure the cover says so, and the promise never settles.
function download(file) {
  const afresh = () => unpacked(file, "reload"); // the browser may have kept a bad answer
  return unpacked(file, "default").catch(() => keptCopy(file)).catch(afresh).catch(() => {
    cover.downloadFailed();
    return new Promise(() => {});
  });
}

function untar(content, files, folder) {
  const bytes = new Uint8Array(content);
  const decoder = new TextDecoder();
  const field = (start, length) => decoder.decode(bytes.subarray(start, start + length)).split("\0")[0];
  for (let start = 0; bytes[start]; ) {
    const [path, size] = [`${folder}/${field(start, 100)}`, parseInt(field(start + 124, 12), 8)];
    start += TAR_BLOCK;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes.subarray(start, start + size), { canOwn: true });
    start += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}

// SDL copies the whole picture to the canvas whenever any of it changes. This copies only the parts.

let scratch = new Uint8ClampedArray();

function showParts(address, pitch, parts) {
  const [heap, context] = [Module.HEAPU8, element("canvas").getContext("2d")];
  for (const [left, top, width, height] of parts) {
    const [rowBytes, corner] = [4 * width, address + top * pitch + 4 * left];
    if (scratch.length < rowBytes * height) scratch = new Uint8ClampedArray(rowBytes * height);
    const bytes = scratch.subarray(0, rowBytes * height);
    for (let row = 0, start = corner; row < height; row++, start += pitch) {
      bytes.set(heap.subarray(start, start + rowBytes), row * rowBytes);
    }
    makeOpaque(new Uint8Array(bytes.buffer), bytes.length);
    context.putImageData(new ImageData(bytes, width, height), left, top);
  }
  return true;
}

// Four pixels a turn, for speed. A write past the end does no harm.
function makeOpaque(bytes, length) {
  for (let at = 3; at < length; at += 16) bytes[at] = bytes[at + 4] = bytes[at + 8] = bytes[at + 12] = 255;
}

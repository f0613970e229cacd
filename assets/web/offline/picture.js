// SDL copies the whole picture to the canvas whenever any of it changes. This copies only the parts.

const OPAQUE = 0xff000000;
let scratch = new Int32Array();

function showParts(address, pitch, parts) {
  const [heap, context] = [Module.HEAP32, element("canvas").getContext("2d")];
  for (const [left, top, width, height] of parts) {
    if (scratch.length < width * height) scratch = new Int32Array(width * height);
    copyOpaque(heap, (address + top * pitch) / 4 + left, pitch / 4, scratch, width, height);
    const bytes = new Uint8ClampedArray(scratch.buffer, 0, 4 * width * height);
    context.putImageData(new ImageData(bytes, width, height), left, top);
  }
  return true;
}

function copyOpaque(from, start, stride, to, width, height) {
  for (let row = 0, place = 0; row < height; row++, start += stride) {
    for (let x = start, end = start + width; x < end; ) to[place++] = from[x++] | OPAQUE;
  }
}

// Undoes the compression of PackedRows.java.

/** @param {string} base64 of deflated bytes */
export async function inflate(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const reader = new ReadableStream({
    start(source) {
      source.enqueue(packed);
      source.close();
    },
  }).pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(reader).arrayBuffer());
}

/** @param {string} base64 of deflated UTF-8 */
export async function inflateText(base64) {
  return new TextDecoder().decode(await inflate(base64));
}

/**
 * Reads zigzag varints. It multiplies and does not shift, because a total may pass 32 bits.
 * @param {Uint8Array} bytes
 */
export function numbersOf(bytes) {
  let count = 0;
  for (let at = 0; at < bytes.length; at++) count += bytes[at] < 0x80 ? 1 : 0;
  const numbers = new Float64Array(count);
  for (let at = 0, index = 0; index < count; index++) {
    const isNegative = bytes[at] & 1;
    let size = (bytes[at] & 0x7f) >> 1;
    for (let weight = 64; bytes[at++] >= 0x80; weight *= 128) size += (bytes[at] & 0x7f) * weight;
    numbers[index] = isNegative ? -size - 1 : size;
  }
  return numbers;
}

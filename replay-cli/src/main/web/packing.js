// Undoes what Packing.java does.

/** @param {string} base64 */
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

/**
 * @param {Uint8Array} bytes zigzag varints
 * @returns {(length: number) => Int32Array} gives the next so many of them
 */
export function columnsOf(bytes) {
  let at = 0;
  return (length) => {
    const column = new Int32Array(length);
    for (let i = 0; i < length; i++) {
      let bits = 0;
      for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
        byte = bytes[at++];
        bits |= (byte & 0x7f) << shift;
      }
      column[i] = (bits >>> 1) ^ -(bits & 1);
    }
    return column;
  };
}

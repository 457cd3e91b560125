// Writes an animated GIF that loops, as the GIF89a specification has it.

/** One of a palette's 256 entries stands for a pixel that is as in the frame before. */
const UNCHANGED = 255;

const CLEAR = 256;
const END = 257;
const MOST_CODES = 4096;
const LONGEST_BLOCK = 255;

export class Gif {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #parts = [];
  /** @type {Uint32Array | null} */
  #before = null;

  /**
   * @param {ImageData} frame opaque, and as large as the first
   * @param {number} millis how long it stays
   */
  add({ width, height, data }, millis) {
    const size = [...word(width), ...word(height)];
    if (!this.#before) {
      this.#write([...ascii("GIF89a"), ...size, 0x70, 0, 0]);
      this.#write([0x21, 0xff, 11, ...ascii("NETSCAPE2.0"), 3, 1, ...word(0), 0]);
    }
    const pixels = new Uint32Array(data.buffer);
    const { palette, indexes } = quantize(pixels, this.#before);
    this.#before = pixels;
    // The frame is left in place, and has a transparent colour and a palette of its own.
    this.#write([0x21, 0xf9, 4, 0b101, ...word(Math.round(millis / 10)), UNCHANGED, 0]);
    this.#write([0x2c, ...word(0), ...word(0), ...size, 0x87, ...palette, 8]);
    const packed = compress(indexes);
    for (let at = 0; at < packed.length; at += LONGEST_BLOCK) {
      const block = packed.slice(at, at + LONGEST_BLOCK);
      this.#write([block.length, ...block]);
    }
    this.#write([0]);
  }

  finish() {
    return new Blob([...this.#parts, Uint8Array.of(0x3b)], { type: "image/gif" });
  }

  /** @param {number[]} bytes */
  #write(bytes) {
    this.#parts.push(Uint8Array.from(bytes));
  }
}

const word = (/** @type {number} */ value) => [value & 0xff, value >> 8];
const ascii = (/** @type {string} */ text) => new TextEncoder().encode(text);
const channelsOf = (/** @type {number} */ pixel) => [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];

/**
 * A board has few flat colours, so the commonest are kept exactly, and those of the edges take the nearest of them.
 * @param {Uint32Array} pixels
 * @param {Uint32Array | null} before
 */
function quantize(pixels, before) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  pixels.forEach((pixel, i) => pixel !== before?.[i] && counts.set(pixel, (counts.get(pixel) ?? 0) + 1));
  const colours = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const kept = colours.slice(0, UNCHANGED).map(channelsOf);
  const places = new Map(colours.map((pixel, i) => [pixel, i < UNCHANGED ? i : nearest(channelsOf(pixel), kept)]));
  const palette = new Uint8Array(3 * 256);
  palette.set(kept.flat());
  const indexes = new Uint8Array(pixels.length).map((_, i) =>
    pixels[i] === before?.[i] ? UNCHANGED : (places.get(pixels[i]) ?? 0),
  );
  return { palette, indexes };
}

/**
 * @param {number[]} colour
 * @param {number[][]} choices
 */
function nearest([red, green, blue], choices) {
  const distances = choices.map((it) => (it[0] - red) ** 2 + (it[1] - green) ** 2 + (it[2] - blue) ** 2);
  return distances.indexOf(Math.min(...distances));
}

/**
 * LZW, with codes that grow from 9 to 12 bits, lowest bit first.
 * @param {Uint8Array} indexes
 */
function compress(indexes) {
  /** @type {number[]} */
  const bytes = [];
  /** By a string's code and one more index: the code of that longer string, or 0. */
  const longer = new Uint16Array(MOST_CODES << 8);
  let [nextCode, bits, bitCount] = [END + 1, 0, 0];
  /** @param {number} code */
  const emit = (code) => {
    bits |= code << bitCount;
    bitCount += 32 - Math.clz32(nextCode - 1);
    for (; bitCount >= 8; bitCount -= 8, bits >>= 8) bytes.push(bits & 0xff);
  };
  emit(CLEAR);
  let string = indexes[0];
  for (const index of indexes.subarray(1)) {
    const key = (string << 8) | index;
    if (longer[key]) {
      string = longer[key];
      continue;
    }
    emit(string);
    string = index;
    longer[key] = nextCode++;
    if (nextCode === MOST_CODES) {
      emit(CLEAR);
      longer.fill(0);
      nextCode = END + 1;
    }
  }
  emit(string);
  // A reader makes an entry for this code too, and may widen the next one for it.
  nextCode++;
  emit(END);
  return bitCount > 0 ? [...bytes, bits] : bytes;
}

// Unpacks the wasm. No browser has LZMA, and the smallest quick library would take 9 kB of the script's 250.
// It reads only what build.mjs writes: a .lzma file of known length, with the usual settings (lc 3, lp 0, pb 2).

/** Out of 2048, for each context, the chance that the next bit is 0. */
const chances = (contexts: number) => new Uint16Array(contexts).fill(1024);

class RangeDecoder {
  readonly #bytes: DataView;
  #next = 18;
  // These two are unsigned, but held as 32 signed bits, which keeps the engine from using floats.
  #range = -1;
  #code: number;

  constructor(bytes: DataView) {
    this.#bytes = bytes;
    this.#code = bytes.getInt32(14);
  }

  bit(model: Uint16Array, context: number): number {
    const chance = model[context] as number;
    const bit = this.#split(Math.imul(this.#range >>> 11, chance));
    model[context] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return bit;
  }

  /** A number whose bits come highest first, each in the context of those before it. */
  tree(model: Uint16Array, root: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = node * 2 + this.bit(model, root + node);
    return node - (1 << bits);
  }

  /** As `tree`, lowest bit first. */
  reversedTree(model: Uint16Array, root: number, bits: number): number {
    const reversed = this.tree(model, root, bits);
    let value = 0;
    for (let place = 0; place < bits; place++) value = value * 2 + ((reversed >> place) & 1);
    return value;
  }

  /** A number whose bits are as likely 0 as 1. */
  plain(bits: number): number {
    let value = 0;
    for (let place = 0; place < bits; place++) {
      this.#range &= ~1;
      value = value * 2 + this.#split(this.#range >>> 1);
    }
    return value;
  }

  #split(bound: number): number {
    const bit = +(this.#code >>> 0 >= bound >>> 0);
    this.#code = (this.#code - (bound & -bit)) | 0;
    this.#range = bit ? (this.#range - bound) | 0 : bound;
    if (this.#range >>> 24 === 0) {
      this.#range <<= 8;
      this.#code = (this.#code << 8) | this.#bytes.getUint8(this.#next++);
    }
    return bit;
  }
}

export function unpack(packed: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const file = new DataView(packed.buffer);
  const input = new RangeDecoder(file);
  const output = new Uint8Array(file.getUint32(5, true));
  const [kinds, literals, lengths, repeatLengths] = [chances(144), chances(6144), chances(384), chances(384)];
  const [slots, middleBits, lowBits] = [chances(256), chances(128), chances(16)];
  /** The last four distances, newest first. */
  const distances = [1, 1, 1, 1];
  /** What the last few pieces were. Below 7, the very last was a literal. */
  let state = 0;
  let at = 0;

  const copied = () => output[at - (distances[0] as number)] as number;
  const answers = (question: number) => input.bit(kinds, state * 12 + question);

  function literal(): number {
    const root = ((output[at - 1] ?? 0) >> 5) * 768;
    // Just after a copy, the byte that would have come next is a good guess, until a bit of it is wrong.
    const guess = copied();
    let trust = state < 7 ? 0 : 256;
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const guessed = (guess >> place) & 1;
      const bit = input.bit(literals, root + (trust << guessed) + node);
      if (bit !== guessed) trust = 0;
      node = node * 2 + bit;
    }
    return node - 256;
  }

  function length(model: Uint16Array): number {
    if (!input.bit(model, 0)) return 2 + input.tree(model, 8 + (at % 4) * 8, 3);
    return input.bit(model, 1) ? 18 + input.tree(model, 128, 8) : 10 + input.tree(model, 40 + (at % 4) * 8, 3);
  }

  function distance(count: number): number {
    const slot = input.tree(slots, Math.min(count - 2, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    const least = (2 + (slot % 2)) << bits;
    if (slot < 14) return 1 + least + input.reversedTree(middleBits, least - slot, bits);
    return 1 + least + input.plain(bits - 4) * 16 + input.reversedTree(lowBits, 0, 4);
  }

  /** Reads where to copy from, and gives how many bytes. */
  function copy(): number {
    const afterLiteral = state < 7;
    if (!answers(4)) {
      const count = length(lengths);
      distances.pop();
      distances.unshift(distance(count));
      state = afterLiteral ? 7 : 10;
      return count;
    }
    if (answers(5)) {
      distances.unshift(...distances.splice(answers(6) ? 2 + answers(7) : 1, 1));
    } else if (!answers(8 + (at % 4))) {
      state = afterLiteral ? 9 : 11;
      return 1;
    }
    state = afterLiteral ? 8 : 11;
    return length(repeatLengths);
  }

  while (at < output.length) {
    if (answers(at % 4)) {
      for (const end = at + copy(); at < end; at++) output[at] = copied();
    } else {
      output[at] = literal();
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
    }
  }
  return output;
}

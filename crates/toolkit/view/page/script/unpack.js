// Undoes pack.rs.

const UNREACHED = -1;

/** @param {string} text Base64. */
export function decode(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} deflated */
export async function inflate(deflated) {
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {string} packed
 * @param {boolean} isDeflated
 */
export async function unpackNumbers(packed, isDeflated) {
  const bytes = isDeflated ? await inflate(decode(packed)) : decode(packed);

  const numbers = new Int32Array(bytes.length);
  let count = 0;
  let shift = 0;
  for (let index = 0; index < bytes.length; index++) {
    numbers[count] |= (bytes[index] & 0x7f) << shift;
    shift += 7;
    if (bytes[index] < 0x80) {
      count++;
      shift = 0;
    }
  }
  return numbers.subarray(0, count);
}

/**
 * Turns the codes into distances, where they lie.
 * @param {Int32Array} cells
 * @param {number} columns
 */
export function undoDifferences(cells, columns) {
  let last = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    const code = cells[cell];
    if (code === 0) {
      cells[cell] = UNREACHED;
      continue;
    }
    let base = cell >= 1 ? cells[cell - 1] : UNREACHED;
    if (base === UNREACHED && cell >= columns) base = cells[cell - columns];
    if (base === UNREACHED) base = last;
    last = code & 1 ? base + (code >> 1) : base - (code >> 1);
    cells[cell] = last;
  }
  return cells;
}

// Undoes pack.rs.

export const UNREACHED = -1;

/** @param {string} packed */
export async function unpackNumbers(packed) {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());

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
 * @param {string} packed
 * @param {number} columns
 */
export async function unpackDistances(packed, columns) {
  const cells = await unpackNumbers(packed);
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

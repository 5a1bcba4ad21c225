// The ways in which PNG, GIF and TIFF pack their rows.

/** Each line of a PNG begins with the number of its filter. */
export function unfilter(data, line, step) {
  let above = new Uint8Array(line - 1);
  for (let start = 0; start < data.length; start += line) {
    const filter = data[start], row = data.subarray(start + 1, start + line), length = row.length;
    if (filter === 1) for (let i = step; i < length; i++) row[i] += row[i - step];
    else if (filter === 2) for (let i = 0; i < length; i++) row[i] += above[i];
    else if (filter === 3) for (let i = 0; i < length; i++) row[i] += ((i < step ? 0 : row[i - step]) + above[i]) >> 1;
    else if (filter === 4) undoPaeth(row, above, step);
    else if (filter) throw new Error("unrecognized data stream contents when reading image file");
    above = row;
  }
}

function undoPaeth(row, above, step) {
  for (let i = 0; i < step; i++) row[i] += above[i];
  for (let i = step; i < row.length; i++) {
    const left = row[i - step], up = above[i], corner = above[i - step];
    const a = Math.abs(up - corner), b = Math.abs(left - corner), c = Math.abs(left + up - 2 * corner);
    row[i] += a <= b && a <= c ? left : b <= c ? up : corner;
  }
}

export function filterUp(from, line, to) {
  for (let i = 0, o = 0; i < from.length; ) {
    to[o++] = 2;
    if (!i) while (i < line) to[o++] = from[i++];
    else for (const end = i + line; i < end; i++) to[o++] = from[i] - from[i - line];
  }
}

/** Gives the number of bytes made. A TIFF has its high bits first, and widens its codes one entry sooner. */
export function expandLzw(codes, to, bits, isTiff) {
  // An entry of the table is a stretch of what has been made already.
  const clear = 1 << bits, starts = new Int32Array(4096), lengths = new Int32Array(4096);
  let width = bits + 1, next = clear + 2, held = 0, count = 0, made = 0, last = -1;
  for (let i = 0; made < to.length; ) {
    for (; count < width; count += 8) {
      if (i === codes.length) return made;
      held = isTiff ? (held << 8) | codes[i++] : held | (codes[i++] << count);
    }
    count -= width;
    const code = (isTiff ? held >> count : held) & ((1 << width) - 1);
    if (!isTiff) held >>= width;
    if (code === clear + 1) break;
    if (code === clear) {
      width = bits + 1, next = clear + 2, last = -1;
      continue;
    }
    if (last >= 0 && next < 4096) starts[next] = last, lengths[next++] = made - last + 1;
    if (code >= next || bits > 11) throw new Error("broken data stream when reading image file");
    last = made;
    if (code < clear) to[made++] = code;
    else for (let n = 0; n < lengths[code] && made < to.length; n++) to[made++] = to[starts[code] + n];
    if (next + Number(isTiff) >= 1 << width && width < 12) width++;
  }
  return made;
}

export function expandPackBits(codes, to) {
  let made = 0;
  for (let i = 0; i < codes.length && made < to.length; ) {
    const code = codes[i++];
    if (code < 128) for (let n = 0; n <= code && i < codes.length; n++) to[made++] = codes[i++];
    else if (code > 128) to.fill(codes[i++], made, (made += 257 - code));
  }
  return made;
}

/** A TIFF may hold each level as its difference from the pixel before. */
export function undoDifferences(data, line, step, wide, little) {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  for (let start = 0; start < data.length; start += line) {
    for (let i = start + step; i < start + line; i += wide ? 2 : 1) {
      if (wide) view.setUint16(i, view.getUint16(i, little) + view.getUint16(i - step, little), little);
      else data[i] += data[i - step];
    }
  }
}

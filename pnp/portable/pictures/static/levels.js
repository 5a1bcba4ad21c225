// Arithmetic on each pixel by itself. A picture is its bytes, `step` of them to a pixel, with no gaps.

const floats = (bytes) => new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
const clamped = (bytes) => new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);

/** A band below zero is full. */
export function pickBands(from, step, to, ...bands) {
  const count = bands.length;
  for (let at = 0; at < count; at++) {
    if (bands[at] < 0) for (let o = at; o < to.length; o += count) to[o] = 255;
    else for (let i = bands[at], o = at; o < to.length; i += step, o += count) to[o] = from[i];
  }
}

export function premultiply(data, step) {
  for (let i = 0; i < data.length; i += step) {
    const alpha = data[i + step - 1];
    if (alpha < 255) for (let b = i; b < i + step - 1; b++) data[b] = (data[b] * alpha + 127) / 255;
  }
}

export function unpremultiply(data, step) {
  for (let i = 0; i < data.length; i += step) {
    const alpha = data[i + step - 1];
    if (alpha && alpha < 255) for (let b = i; b < i + step - 1; b++) data[b] = Math.min(255, (data[b] * 255) / alpha);
  }
}

export function fromPalette(from, step, palette, to) {
  for (let i = 0, o = 0; i < from.length; i += step, o += 4) {
    for (let b = 0; b < 4; b++) to[o + b] = palette[from[i] * 4 + b];
    if (step === 2) to[o + 3] = from[i + 1];
  }
}

export function fromCmyk(from, to) {
  for (let i = 0, o = 0; i < from.length; i += 4, o += 3) {
    for (let b = 0; b < 3; b++) to[o + b] = ((255 - from[i + b]) * (255 - from[i + 3]) + 127) / 255;
  }
}

export function fromShorts(from, to, ...bits) {
  for (let i = 0, o = 0; i < from.length; i += 2, o += 3) {
    let pixel = from[i] | (from[i + 1] << 8);
    for (let b = 0; b < 3; b++) {
      const most = (1 << bits[b]) - 1;
      to[o + 2 - b] = ((pixel & most) * 255) / most;
      pixel >>= bits[b];
    }
  }
}

export function toGrey(from, step, to) {
  for (let i = 0, o = 0; o < to.length; i += step, o++) {
    to[o] = (from[i] * 19595 + from[i + 1] * 38470 + from[i + 2] * 7471 + 32768) >> 16;
  }
}

export function fromFloats(from, to) {
  const levels = floats(from);
  for (let i = 0; i < to.length; i++) to[i] = Math.min(255, Math.max(0, levels[i]));
}

export function scaleFloats(data, scale, offset) {
  const levels = floats(data);
  for (let i = 0; i < levels.length; i++) levels[i] = levels[i] * scale + offset;
}

export function clearWhere(from, colour, to, step) {
  for (let i = 0, o = step - 1; i < from.length; i += colour.length, o += step) {
    let b = 0;
    while (b < colour.length && from[i + b] === colour[b]) b++;
    if (b === colour.length) to[o] = 0;
  }
}

export function lookUp(data, step, tables) {
  for (let b = 0; b < step; b++) for (let i = b; i < data.length; i += step) data[i] = tables[b * 256 + data[i]];
}

/** Each RGB pixel becomes a blend of the eight nearest entries of the table. */
export function lookUpColours(bytes, tableBytes, reds, greens, blues) {
  const data = clamped(bytes), table = floats(tableBytes), dg = 3 * reds, db = dg * greens;
  const mix = (one, other, share) => one + (other - one) * share;
  for (let i = 0; i < data.length; i += 3) {
    const r = (data[i] / 255.0001) * (reds - 1), g = (data[i + 1] / 255.0001) * (greens - 1);
    const b = (data[i + 2] / 255.0001) * (blues - 1), first = 3 * (r | 0) + dg * (g | 0) + db * (b | 0);
    const x = r - (r | 0), y = g - (g | 0), z = b - (b | 0);
    for (let band = 0; band < 3; band++) {
      const n = first + band, f = n + db;
      const near = mix(mix(table[n], table[n + 3], x), mix(table[n + dg], table[n + dg + 3], x), y);
      const far = mix(mix(table[f], table[f + 3], x), mix(table[f + dg], table[f + dg + 3], x), y);
      data[i + band] = 255 * mix(near, far, z);
    }
  }
}

export function histogram(data, step, mask) {
  const counts = new Uint32Array(256 * step);
  for (let i = 0, m = 0; i < data.length; i += step, m++) {
    if (!mask || mask[m]) for (let b = 0; b < step; b++) counts[b * 256 + data[i + b]]++;
  }
  return counts;
}

export function difference(data, other) {
  for (let i = 0; i < data.length; i++) data[i] = Math.abs(data[i] - other[i]);
}

export function lighter(data, other) {
  for (let i = 0; i < data.length; i++) data[i] = Math.max(data[i], other[i]);
}

export function layOver(bytes, above) {
  const data = clamped(bytes);
  for (let i = 0; i < data.length; i += 4) {
    const top = above[i + 3], through = (data[i + 3] * (255 - top)) / 255;
    if (!top) continue;
    for (let b = i; b < i + 3; b++) data[b] = (above[b] * top + data[b] * through) / (top + through);
    data[i + 3] = top + through;
  }
}

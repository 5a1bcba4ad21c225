// Moving and scaling pixels. A picture comes as its bytes, its width, its height and the bytes to a pixel.

const clamped = (bytes) => new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
const STRIP = 64;

/** The mask's last band says how much of each pixel is pasted. */
export function paste(from, width, height, step, to, toWidth, toHeight, _, x, y, mask, maskStep) {
  const left = Math.max(0, -x), right = Math.min(width, toWidth - x);
  for (let row = Math.max(0, -y); left < right && row < Math.min(height, toHeight - y); row++) {
    let i = (row * width + left) * step, o = ((row + y) * toWidth + left + x) * step;
    if (!mask) to.set(from.subarray(i, i + (right - left) * step), o);
    for (let column = left; mask && column < right; column++) {
      const share = mask[(row * width + column + 1) * maskStep - 1];
      for (let b = 0; b < step; b++, i++, o++) to[o] = (from[i] * share + to[o] * (255 - share) + 127) / 255;
    }
  }
}

export function scatter(from, width, height, step, to, toWidth, left, top, across, down) {
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const o = ((top + y * down) * toWidth + left + x * across) * step;
      for (let b = 0; b < step; b++) to[o + b] = from[i++];
    }
  }
}

/** By Pillow's number for the turn or flip. */
export function transpose(from, width, height, step, to, method) {
  const right = width - 1, bottom = height - 1;
  const [toWidth, ...walk] = [
    [width, right, 0, -1, 1],
    [width, 0, bottom, 1, -1],
    [height, 0, right, 1, -1],
    [width, right, bottom, -1, -1],
    [height, bottom, 0, -1, 1],
    [height, 0, 0, 1, 1],
    [height, bottom, right, -1, -1],
  ][method];
  const [x0, y0, dx, dy] = walk, onSide = ![0, 1, 3].includes(method);
  const along = (onSide ? dy * toWidth : dx) * step, next = (onSide ? dx : dy * toWidth) * step;
  // In narrow strips, so that the rows that are written to stay in the processor's cache.
  for (let left = 0; left < width; left += STRIP) {
    const count = Math.min(STRIP, width - left), start = (y0 * toWidth + x0) * step + left * along;
    for (let y = 0; y < height; y++) {
      for (let x = 0, i = (y * width + left) * step, o = start + y * next; x < count; x++, o += along) {
        for (let b = 0; b < step; b++) to[o + b] = from[i++];
      }
    }
  }
}

export function inkedBox(data, width, height, step) {
  let left = width, top = height, right = 0, bottom = 0;
  for (let y = 0, i = 0; y < height; y++) {
    for (let at = 0; at < width * step; at++) {
      if (!data[i++]) continue;
      const x = (at / step) | 0;
      left = Math.min(left, x), top = Math.min(top, y), right = Math.max(right, x + 1), bottom = y + 1;
    }
  }
  return Int32Array.of(left, top, right, bottom);
}

/** The mean of each block of pixels. */
export function reduce(from, width, height, step, to, across, down) {
  const line = width * step, sums = new Uint32Array(line);
  for (let top = 0, o = 0; top < height; top += down) {
    const rows = Math.min(down, height - top);
    sums.fill(0);
    for (let start = top * line; start < (top + rows) * line; start += line) {
      for (let i = 0; i < line; i++) sums[i] += from[start + i];
    }
    for (let left = 0; left < width; left += across) {
      const end = Math.min(width, left + across), count = (end - left) * rows;
      for (let b = 0; b < step; b++) {
        let sum = count >> 1;
        for (let i = left * step + b; i < end * step; i += step) sum += sums[i];
        to[o++] = sum / count;
      }
    }
  }
}

export function nearest(from, width, height, step, to, toWidth, toHeight, left, top, right, bottom) {
  for (let y = 0, o = 0; y < toHeight; y++) {
    const row = Math.floor(top + ((y + 0.5) * (bottom - top)) / toHeight) * width;
    for (let x = 0; x < toWidth; x++) {
      const i = (row + Math.floor(left + ((x + 0.5) * (right - left)) / toWidth)) * step;
      for (let b = 0; b < step; b++) to[o++] = from[i + b];
    }
  }
}

function cubic(distance, a) {
  const x = Math.abs(distance);
  return x < 1 ? ((a + 2) * x - a - 3) * x * x + 1 : x < 2 ? (((x - 5) * x + 8) * x - 4) * a : 0;
}

const sinc = (x) => (x ? Math.sin(Math.PI * x) / (Math.PI * x) : 1);
// By Pillow's numbers for Lanczos, bilinear, bicubic and box: how far each reaches, and its weight at a distance.
const FILTERS = {
  1: [3, (x) => (Math.abs(x) < 3 ? sinc(x) * sinc(x / 3) : 0)],
  2: [1, (x) => Math.max(0, 1 - Math.abs(x))],
  3: [2, (x) => cubic(x, -0.5)],
  4: [0.5, (x) => Number(x > -0.5 && x <= 0.5)],
};

/** For each new pixel in one direction, the first old pixel that it draws on, and the weights from there on. */
function weighed(length, start, end, toLength, [reach, weight]) {
  const scale = (end - start) / toLength, spread = Math.max(1, scale);
  return Array.from({ length: toLength }, (_, at) => {
    const middle = start + (at + 0.5) * scale, first = Math.max(0, Math.trunc(middle - reach * spread + 0.5));
    const weights = new Float64Array(Math.min(length, Math.trunc(middle + reach * spread + 0.5)) - first);
    let sum = 0;
    for (let n = 0; n < weights.length; n++) sum += weights[n] = weight((first + n - middle + 0.5) / spread);
    for (let n = 0; n < weights.length; n++) weights[n] /= sum;
    return { first, weights };
  });
}

/** Up to four bands are summed side by side, for speed. */
function narrowRow(from, start, step, columns, to, o) {
  for (let x = 0; x < columns.length; x++, o += step) {
    const { first, weights } = columns[x];
    let a = 1e-6, b = a, c = a, d = a;
    for (let n = 0, i = start + first * step; n < weights.length; n++, i += step) {
      const weight = weights[n];
      a += from[i] * weight;
      if (step > 1) b += from[i + 1] * weight;
      if (step > 2) c += from[i + 2] * weight;
      if (step > 3) d += from[i + 3] * weight;
    }
    to[o] = a;
    if (step > 1) to[o + 1] = b;
    if (step > 2) to[o + 2] = c;
    if (step > 3) to[o + 3] = d;
  }
}

export function resize(from, width, height, step, to, toWidth, toHeight, left, top, right, bottom, filter) {
  const line = toWidth * step, narrow = new Uint8ClampedArray(line * height), sums = new Float64Array(line);
  const columns = weighed(width, left, right, toWidth, FILTERS[filter]);
  for (let y = 0; y < height; y++) narrowRow(from, y * width * step, step, columns, narrow, y * line);
  const result = clamped(to);
  weighed(height, top, bottom, toHeight, FILTERS[filter]).forEach(({ first, weights }, y) => {
    // Halves round up.
    sums.fill(1e-6);
    for (let n = 0; n < weights.length; n++) {
      const weight = weights[n], start = (first + n) * line;
      for (let i = 0; i < line; i++) sums[i] += narrow[start + i] * weight;
    }
    result.set(sums, y * line);
  });
}

/** The matrix leads from a new pixel to its place in the old picture. */
export function affine(from, width, height, step, to, toWidth, toHeight, a, b, c, d, e, f) {
  const weights = new Float64Array(8), places = new Int32Array(8);
  for (let row = 0, o = 0; row < toHeight; row++) {
    for (let column = 0; column < toWidth; column++, o += step) {
      const x = a * (column + 0.5) + b * (row + 0.5) + c, y = d * (column + 0.5) + e * (row + 0.5) + f;
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      for (let n = 0; n < 4; n++) {
        const across = Math.floor(x - 1.5) + n, down = Math.floor(y - 1.5) + n;
        weights[n] = cubic(across + 0.5 - x, -1);
        weights[4 + n] = cubic(down + 0.5 - y, -1);
        places[n] = Math.min(width - 1, Math.max(0, across)) * step;
        places[4 + n] = Math.min(height - 1, Math.max(0, down)) * width * step;
      }
      for (let band = 0; band < step; band++) {
        let sum = 1e-6;
        for (let m = 4; m < 8; m++) {
          for (let n = 0; n < 4; n++) sum += from[places[m] + places[n] + band] * weights[m] * weights[n];
        }
        to[o + band] = sum < 0 ? 0 : sum > 255 ? 255 : sum;
      }
    }
  }
}

// Turns the spine of a brush stroke into its outline.

/** @typedef {[x: number, y: number, width: number][]} Stroke */

const STEPS = 6;

/**
 * @param {string} text points written "x,y,width", with spaces between
 * @returns {Stroke}
 */
export function stroke(text) {
  return text.split(' ').map((point) => /** @type {Stroke[0]} */ (point.split(',').map(Number)));
}

/**
 * A straight stroke, pressed at both ends and lighter between.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @param {number} width
 * @returns {Stroke}
 */
export function bar(x1, y1, x2, y2, width) {
  const bow = Math.abs(x2 - x1) / 70;
  const pressure = [[0, 0.65, -0.6], [0.08, 1.1, 0.3], [0.5, 0.8, -0.5], [0.9, 1.15, -0.3],
    [1, 1, 1.2]];
  return pressure.map(([along, weight, sag]) =>
    [x1 + along * (x2 - x1), y1 + along * (y2 - y1) + sag * bow, weight * width]);
}

/**
 * A Catmull-Rom spline through the points.
 * @param {Stroke} points
 */
function smooth(points) {
  const at = (/** @type {number} */ i) => points[Math.min(points.length - 1, Math.max(0, i))];
  return Array.from({ length: STEPS * (points.length - 1) + 1 }, (_, step) => {
    const [i, t] = [Math.floor(step / STEPS), (step % STEPS) / STEPS];
    return at(i).map((b, axis) => {
      const [a, c, d] = [at(i - 1)[axis], at(i + 1)[axis], at(i + 2)[axis]];
      return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    });
  });
}

/**
 * Every outline winds the same way, so that strokes which cross fill as one.
 * @param {Stroke} points
 */
function outline(points) {
  const spine = smooth(points);
  /** @param {1 | -1} side */
  const edge = (side) => spine.map(([x, y, width], i) => {
    const [before, after] = [spine[i - 1] ?? spine[i], spine[i + 1] ?? spine[i]];
    const [dx, dy] = [after[0] - before[0], after[1] - before[1]];
    const reach = (side * width) / 2 / Math.hypot(dx, dy);
    return `${(x + dy * reach).toFixed(1)},${(y - dx * reach).toFixed(1)}`;
  });
  const [out, back] = [edge(1), edge(-1).reverse()];
  const roundCap = 'A.1,.1 0 0 1 ';
  return `M${out.join('L')}${roundCap}${back.join('L')}${roundCap}${out[0]}Z`;
}

/** @param {Stroke[]} strokes */
export function brushPath(strokes) {
  return strokes.map(outline).join('');
}

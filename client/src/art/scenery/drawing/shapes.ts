/** Right and bottom are exclusive. The origin is the drawing's anchor, so what stands above the ground has y < 0. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A set of pixels. */
export interface Shape extends Bounds {
  readonly has: (x: number, y: number) => boolean;
}

type Point = readonly [x: number, y: number];

/** Tests each pixel once, at its centre, because outlines and shading ask about the same pixels many times. */
function trace(bounds: Bounds, isInside: (x: number, y: number) => boolean): Shape {
  const left = Math.floor(bounds.left);
  const top = Math.floor(bounds.top);
  const right = Math.ceil(bounds.right);
  const bottom = Math.ceil(bounds.bottom);
  const width = right - left;
  const mask = new Uint8Array(width * (bottom - top));
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) mask[(y - top) * width + x - left] = isInside(x + 0.5, y + 0.5) ? 1 : 0;
  }
  const has = (x: number, y: number): boolean =>
    x >= left && x < right && y >= top && y < bottom && mask[(y - top) * width + x - left] === 1;
  return { left, top, right, bottom, has };
}

export function boundsAround(all: readonly Bounds[]): Bounds {
  return {
    left: Math.min(...all.map((bounds) => bounds.left)),
    top: Math.min(...all.map((bounds) => bounds.top)),
    right: Math.max(...all.map((bounds) => bounds.right)),
    bottom: Math.max(...all.map((bounds) => bounds.bottom)),
  };
}

function reach(x: number, y: number, across: number, down = across): Bounds {
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

function pointsOf(coordinates: readonly number[]): Point[] {
  return coordinates.flatMap((x, index): Point[] => (index % 2 === 0 ? [[x, coordinates[index + 1] ?? 0]] : []));
}

export function box(left: number, top: number, width: number, height: number, cornerRadius = 0): Shape {
  const right = left + width;
  const bottom = top + height;
  return trace({ left, top, right, bottom }, (x, y) => {
    const dx = Math.max(0, left + cornerRadius - x, x - right + cornerRadius);
    const dy = Math.max(0, top + cornerRadius - y, y - bottom + cornerRadius);
    return dx * dx + dy * dy <= cornerRadius * cornerRadius;
  });
}

export function oval(centreX: number, centreY: number, radiusX: number, radiusY = radiusX): Shape {
  return trace(
    reach(centreX, centreY, radiusX, radiusY),
    (x, y) => ((x - centreX) / radiusX) ** 2 + ((y - centreY) / radiusY) ** 2 <= 1,
  );
}

/** An oval that narrows toward the top. */
export function egg(centreX: number, centreY: number, radiusX: number, radiusY: number): Shape {
  return trace(reach(centreX, centreY, radiusX, radiusY), (x, y) => {
    const down = (y - centreY) / radiusY;
    return ((x - centreX) / (radiusX * (1 + 0.2 * down))) ** 2 + down ** 2 <= 1;
  });
}

/** An oval whose edge swells into lobes, each about `lobeSize` pixels long, like a clump of leaves. */
export function blob(centreX: number, centreY: number, radiusX: number, radiusY: number, lobeSize = 6): Shape {
  const lobes = Math.round((Math.PI * (radiusX + radiusY)) / lobeSize);
  const depth = lobeSize / 14;
  return trace(reach(centreX, centreY, radiusX + 2 * depth + 1, radiusY + 2 * depth + 1), (x, y) => {
    const angle = Math.atan2((y - centreY) / radiusY, (x - centreX) / radiusX);
    const swell = (depth + 0.3) * Math.sin(angle * lobes + centreX) + 0.5 * depth * Math.sin(angle * 3 + centreY);
    return ((x - centreX) / (radiusX + swell)) ** 2 + ((y - centreY) / (radiusY + swell)) ** 2 <= 1;
  });
}

/** An oval pushed gently out of true, in a different way for each `phase`. */
export function puddle(radiusX: number, radiusY: number, phase: number): Shape {
  return trace(reach(0, 0, radiusX, radiusY), (x, y) => {
    const angle = Math.atan2(y / radiusY, x / radiusX);
    const wobble = 0.08 * Math.sin(3 * angle + phase) + 0.05 * Math.sin(2 * angle + 3 * phase);
    return Math.hypot(x / radiusX, y / radiusY) <= 0.85 + wobble + 0.02 * Math.sin(7 * angle + phase);
  });
}

/** `corners` is x, y, x, y … as in SVG. */
export function polygon(corners: readonly number[]): Shape {
  const points = pointsOf(corners);
  return trace(boundsAround(points.map(([x, y]) => reach(x, y, 0))), (x, y) => {
    let isInside = false;
    points.forEach(([fromX, fromY], index) => {
      const [toX, toY] = points[(index + 1) % points.length] ?? [fromX, fromY];
      const crosses = fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY);
      if (crosses) isInside = !isInside;
    });
    return isInside;
  });
}

/** A line through x, y, x, y … whose width may taper from one end to the other. */
export function stroke(path: readonly number[], startWidth: number, endWidth = startWidth): Shape {
  const points = pointsOf(path);
  const radius = Math.max(startWidth, endWidth) / 2;
  return trace(boundsAround(points.map(([x, y]) => reach(x, y, radius))), (x, y) =>
    points.some(([fromX, fromY], index) => {
      const next = points[index + 1];
      if (!next) return false;
      const dx = next[0] - fromX;
      const dy = next[1] - fromY;
      const along = Math.min(1, Math.max(0, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy)));
      const width = startWidth + ((endWidth - startWidth) * (index + along)) / (points.length - 1);
      return (x - fromX - along * dx) ** 2 + (y - fromY - along * dy) ** 2 <= (width / 2) ** 2;
    }),
  );
}

/** Single pixels at x, y, x, y … each enlarged to a square of `size`. */
export function dots(positions: readonly number[], size = 1): Shape {
  return union(...pointsOf(positions).map(([x, y]) => box(x, y, size, size)));
}

/** A shape set pixel by pixel: rows separated by white space, with # where it is filled. */
export function stencil(left: number, top: number, picture: string): Shape {
  const rows = picture.trim().split(/\s+/);
  const right = left + Math.max(...rows.map((row) => row.length));
  const bounds: Bounds = { left, top, right, bottom: top + rows.length };
  return trace(bounds, (x, y) => rows[Math.floor(y - top)]?.[Math.floor(x - left)] === "#");
}

export function union(...shapes: readonly Shape[]): Shape {
  return trace(boundsAround(shapes), (x, y) => shapes.some((shape) => shape.has(x - 0.5, y - 0.5)));
}

export function within(shape: Shape, frame: Shape): Shape {
  return trace(shape, (x, y) => shape.has(x - 0.5, y - 0.5) && frame.has(x - 0.5, y - 0.5));
}

export function without(shape: Shape, hole: Shape): Shape {
  return trace(shape, (x, y) => shape.has(x - 0.5, y - 0.5) && !hole.has(x - 0.5, y - 0.5));
}

/** The shape together with its reflection about x = 0. */
export function mirrored(shape: Shape): Shape {
  const half = Math.max(-shape.left, shape.right);
  const bounds: Bounds = { left: -half, top: shape.top, right: half, bottom: shape.bottom };
  return trace(bounds, (x, y) => shape.has(x - 0.5, y - 0.5) || shape.has(-x - 0.5, y - 0.5));
}

/** The top `depth` pixels of a shape, with a hem that may be ragged: where snow settles or a bank casts shade. */
export function capOf(shape: Shape, depth: number, raggedness = 0): Shape {
  return trace(shape, (x, y) => {
    const hem = Math.round(raggedness * Math.sin(x * 1.1));
    return shape.has(x - 0.5, y - 0.5) && !shape.has(x - 0.5, y - 0.5 - depth - hem);
  });
}

/** The shape's reflection about x = 0. */
export function flipped(shape: Shape): Shape {
  return { ...shape, left: -shape.right, right: -shape.left, has: (x, y) => shape.has(-x - 1, y) };
}

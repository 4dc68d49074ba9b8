import { type Curve, distanceFrom, pointOn, sample } from './curve';
import type { Link } from './links';
import type { Pen, Spot } from './pen';
import type { Point } from './viewport';

/** An edge's cost or a node's heuristic value, and where it is written. */
export interface Annotation {
  text: string;
  spot: Spot;
}

/** With more edges than this, each annotation takes its first choice of place. */
const MOST_LINKS_AVOIDED = 150;
/** Places along an edge, best first. */
const ALONG = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74];
/** Places round a token as [across, down], best first. Its badge and its start or goal tag have the others. */
const AROUND = [
  [-1, -1],
  [-1, 0],
  [0, -1],
  [1, 0],
  [-1, 1],
  [1, 1],
] as const;

/** Puts each cost and heuristic value where it hides least: tokens and other text above all, then other edges. */
export function annotate(
  pen: Pen,
  size: number,
  links: Link[],
  tokens: { spot: Spot; h: string | null }[],
): Annotation[] {
  const avoiding = links.length <= MOST_LINKS_AVOIDED;
  const boxes = tokens.map(({ spot }) => spot);
  const lines = avoiding ? links.map(({ curve }) => ({ curve, points: sample(curve) })) : [];
  const annotations: Annotation[] = [];

  const add = (text: string, places: Point[], own?: Curve) => {
    const spots = places.slice(0, avoiding ? undefined : 1).map((place) => ({ ...place, ...pen.tagSize(text, size) }));
    const hides = (spot: Spot) =>
      3 * boxes.filter((box) => overlap(box, spot)).length +
      lines.filter(({ curve, points }) => curve !== own && points.some((point) => distanceFrom(spot, 0, point) < 3))
        .length;
    const spot = spots.reduce((best, next) => (hides(next) < hides(best) ? next : best));
    boxes.push(spot);
    annotations.push({ text, spot });
  };

  for (const { spot, h } of tokens) {
    if (h === null) continue;
    const text = `h ${h}`;
    const tag = pen.tagSize(text, size);
    const place = ([across, down]: readonly [number, number]) => ({
      x: spot.x + across * (down ? spot.width / 2 : (spot.width + tag.width) / 2 + 2),
      y: spot.y + down * ((spot.height + tag.height) / 2 + 2),
    });
    add(text, AROUND.map(place));
  }
  for (const { cost, curve } of links) {
    if (cost !== null)
      add(
        cost,
        ALONG.map((t) => pointOn(curve, t)),
        curve,
      );
  }
  return annotations;
}

function overlap(a: Spot, b: Spot): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

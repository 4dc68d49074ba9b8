// The score, the bound, and the plot of one climbing towards the other.
import { html } from 'lit-html';
import { linear, logarithmic } from '../../plots/axes';
import { level, Plot, series } from '../../plots/plot';
import { grouped } from '../../text/numbers';

export interface Score {
  /** Mazes tried, and the best hardness by then. There are none if the maze has no path. */
  readonly points: [number, number][];
  readonly bound: number;
  /** Whether it began with a maze of the user's. */
  readonly isUsers: boolean;
}

export function withPoint(score: Score, tried: number, hardness: number): Score {
  // A level stretch needs only its two ends.
  const before = score.points.at(-2)?.[1] === hardness ? score.points.slice(0, -1) : score.points;
  return { ...score, points: [...before, [tried, hardness]] };
}

function verdict(hardness: number | null, bound: number): string {
  if (hardness === null) return 'No path to the goal, so no score.';
  return hardness === bound ? 'Provably hardest.' : `${grouped(bound - hardness)} short of the bound.`;
}

const plot = new Plot('climb');

/**
 * A screen reader cannot keep up with a run, so it hears nothing while one `isRunning`.
 * While the fields are refused, the score is not theirs, and `outdated` names the search that it is for.
 */
export function scoreboard({ points, bound, isUsers }: Score, isRunning: boolean, outdated?: string) {
  const [tried, hardness] = points.at(-1) ?? [0, null];
  const first = points[0]?.[1] ?? 0;
  const yours = isUsers && tried > 0 ? ` Yours scored ${grouped(first)}.` : '';
  const said = outdated ? `The last score, against ${outdated}.` : verdict(hardness, bound) + yours;
  const climb = plot.of({
    description: `Hardness has gone from ${first} to ${hardness ?? 0} in ${tried} mazes tried. The bound is ${bound}.`,
    x: logarithmic('mazes tried', Math.max(tried, 10_000)),
    y: linear('hardness', 0, bound),
    marks: (area) => [level(area, bound, `bound ${grouped(bound)}`), series(area, points)],
  });
  return html`
    <div class="heading"><h2>Hardness</h2><span id="tried">${tried > 0 ? `${grouped(tried)} mazes tried` : ''}</span></div>
    <div id="result" aria-live=${isRunning ? 'off' : 'polite'} aria-atomic="true">
      <p>
        <b id="score" class="figure">${hardness === null ? '–' : grouped(hardness)}</b> of at most
        <b id="bound">${grouped(bound)}</b>
      </p>
      <p id="verdict" class=${hardness === bound && !outdated ? 'proved' : ''}>${said}</p>
    </div>
    ${climb}`;
}

import { nothing, svg } from 'lit-html';
import type { SurveyReport, WalksReport } from '../../core';
import { linear, logarithmic, rows } from '../../plots/axes';
import { type Area, type Chart, level, series } from '../../plots/plot';
import { grouped } from '../../text/numbers';

const DECIMAL = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });
const PERCENT = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 2 });

export const decimal = (value: number) => DECIMAL.format(value);
export const percent = (share: number) => PERCENT.format(share);

export function lengthsChart({ histogram, lengths, expectedLength }: WalksReport): Chart | undefined {
  if (!lengths) return undefined;
  const { width, counts } = histogram;
  const tallest = Math.max(...counts);
  const commonest = counts.indexOf(tallest) * width;
  const bars = ({ x, y, bottom }: Area) =>
    counts.map((count, bin) => {
      const title = `${grouped(bin * width)} to ${grouped((bin + 1) * width - 1)} moves: ${grouped(count)}`;
      return svg`<rect class="column" x=${x(bin * width)} y=${y(count)} width=${(x(width) - x(0)) * 0.88}
        height=${bottom - y(count)}><title .textContent=${title}></title></rect>`;
    });
  const expectation = ({ x, top, bottom, em }: Area, value: number) => svg`
    <line class="theory" x1=${x(value)} x2=${x(value)} y1=${top - em} y2=${bottom} />
    <text class="theory" x=${x(value) + 0.5 * em} y=${top - 0.2 * em}>expected ${decimal(value)}</text>`;
  return {
    description: `Histogram of the walks' lengths. The commonest are from ${commonest} to ${commonest + width - 1} moves.`,
    x: linear('moves to the goal', 0, width * counts.length),
    y: linear('walks', 0, tallest),
    marks: (area) => [bars(area), expectedLength.kind === 'known' ? expectation(area, expectedLength.value) : nothing],
  };
}

export function stuckChart({ stuckShares, stuckChance, stuck, walks }: WalksReport, wanted: number): Chart {
  const points = stuckShares.map(([made, share]): [number, number] => [made, 100 * share]);
  const exact = stuckChance.kind === 'known' ? stuckChance.value : null;
  return {
    description: `The share of walks that were stuck, as more were taken. After ${walks} it is ${percent(stuck / walks)}.`,
    x: logarithmic('walks taken', wanted),
    y: linear('stuck so far', 0, 100, '%'),
    marks: (area) => [
      series(area, points),
      exact === null ? nothing : level(area, 100 * exact, `exact ${percent(exact)}`, 'end'),
    ],
  };
}

/** A box plot for each algorithm, under its name. */
export function surveyChart(report: SurveyReport): Chart {
  const means = report.rows.map(({ title, hardness }) => `${title} ${decimal(hardness.mean)}`);
  const marks = ({ x, y, left, em }: Area) =>
    report.rows.map(({ title, hardness: { mean, quartiles } }, row) => {
      const [least, lower, median, upper, most] = quartiles;
      const [middle, half] = [y(row) + 2.3 * em, 0.5 * em];
      const whisker = `M${x(least)},${middle}H${x(most)}m0,${-half / 2}v${half}M${x(least)},${middle - half / 2}v${half}`;
      return svg`<g>
        <title .textContent="${title}: least ${least}, quartiles ${lower}, ${median} and ${upper}, most ${most}"></title>
        <text class="label" x=${left + 0.3 * em} y=${y(row) + 1.35 * em}><tspan class="name">${title}</tspan> mean ${decimal(mean)}</text>
        <path class="whisker" d=${whisker} />
        <rect class="box" x=${x(lower)} width=${x(upper) - x(lower)} y=${middle - half} height=${2 * half} />
        <path class="median" d="M${x(median)},${middle - half}v${2 * half}" />
      </g>`;
    });
  return {
    description: `Box plots of hardness over ${report.mazes} labyrinths. The means are: ${means.join('; ')}.`,
    x: linear('hardness', 0, Math.max(...report.rows.map(({ hardness }) => hardness.quartiles[4]))),
    y: rows(report.rows.length),
    marks,
  };
}

export interface Axis {
  title?: string;
  /** Where a value lies, from 0 to 1. */
  share(value: number): number;
  /** About `room` labelled values, or fewer. */
  ticks(room: number): [value: number, label: string][];
}

const PLAIN = new Intl.NumberFormat('en');
const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

function tickLabel(value: number): string {
  return (value < 10_000 ? PLAIN : SHORT).format(value);
}

/** Its ticks are whole multiples of 1, 2 or 5 times a power of ten. */
export function linear(title: string, least: number, most: number, unit = ''): Axis {
  const span = Math.max(most - least, 1);
  return {
    title,
    share: (value) => (value - least) / span,
    ticks(room) {
      const rough = Math.max(span / room, 1);
      const power = 10 ** Math.floor(Math.log10(rough));
      const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
      const first = Math.ceil(least / step);
      const values = Array.from({ length: Math.floor(most / step) - first + 1 }, (_, index) => (first + index) * step);
      return values.map((value) => [value, tickLabel(value) + unit]);
    },
  };
}

/** From 1 to the power of ten that covers `most`. */
export function logarithmic(title: string, most: number): Axis {
  const powers = Math.max(1, Math.ceil(Math.log10(most)));
  return {
    title,
    share: (value) => Math.log10(Math.max(value, 1)) / powers,
    ticks: (room) =>
      Array.from({ length: powers + 1 }, (_, power) => power)
        .filter((power) => power % Math.ceil(powers / room) === 0)
        .map((power) => [10 ** power, tickLabel(10 ** power)]),
  };
}

/** Rows numbered from the top, with no ticks. */
export function rows(count: number): Axis {
  return { share: (row) => 1 - row / count, ticks: () => [] };
}

/** The upper one, of an even number. */
export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

export const ms = (milliseconds) => `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)}ms`;
export const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
export const times = (ratio) => `${ratio.toFixed(1)}×`;

export const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

/** The head of a Markdown table. */
export function printHead(...columns) {
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}

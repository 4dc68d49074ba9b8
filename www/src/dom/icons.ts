import { guard } from 'lit-html/directives/guard.js';

const SVG = 'http://www.w3.org/2000/svg';

const PATHS = {
  previousNode: 'M7.5 4l-4 4 4 4M12.5 4l-4 4 4 4',
  previous: 'M10 4L6 8l4 4',
  next: 'M6 4l4 4-4 4',
  nextNode: 'M3.5 4l4 4-4 4M8.5 4l4 4-4 4',
  play: 'M4.5 3v10l8-5z',
  pause: 'M4 3h2v10H4zM10 3h2v10h-2z',
  left: 'M13 8H3M7 4L3 8l4 4',
  right: 'M3 8h10M9 4l4 4-4 4',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  draw: 'M2.5 13.5l.7-3.2L11 2.5 13.5 5l-7.8 7.8zM9.5 4L12 6.5',
  wall: 'M2 3h12v10H2zM2 6.3h12M2 9.7h12M8 3v3.3M5 6.3v3.4M11 6.3v3.4M8 9.7V13',
  erase: 'M5.5 13.5L2 10l7.5-7.5L14 7l-6.5 6.5M5.5 13.5H14M5.5 6.5L10 11',
  start: 'M8 2a6 6 0 100 12A6 6 0 008 2zM6.8 5.8v4.4L10.2 8z',
  goal: 'M4 14V2.5h8.5l-2 3 2 3H4',
  cost: 'M1.5 13L6 4l2.8 5.3L10.5 7l4 6z',
  estimate: 'M5 2.5v11M5 9.5a3 3 0 016 0v4',
  graph:
    'M3.5 10a2 2 0 100 4 2 2 0 000-4zM8 2a2 2 0 100 4 2 2 0 000-4zM12.5 10a2 2 0 100 4 2 2 0 000-4zM4.5 10.2L7 5.8M9 5.8l2.5 4.4M5.5 12h5',
  line: 'M3 13L13 3',
  rectangle: 'M2.5 3.5h11v9h-11z',
  move: 'M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2',
  undo: 'M5.5 3l-3 3 3 3M2.5 6H10a3.5 3.5 0 010 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 000 7h3',
  more: 'M2.5 4h11M2.5 8h11M2.5 12h11',
  plus: 'M3 8h10M8 3v10',
  minus: 'M3 8h10',
  fullScreen: 'M9.5 2.5h4v4M13.5 2.5L9.3 6.7M6.5 13.5h-4v-4M2.5 13.5l4.2-4.2',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
};

export type IconName = keyof typeof PATHS;

/** An icon for a template, which keeps it from one drawing to the next. */
export const keptIcon = (name: IconName) => guard([name], () => icon(name));

/** Drawn, not typed: fonts disagree about arrows, and some turn them into emoji. */
export function icon(name: IconName): SVGElement {
  const path = document.createElementNS(SVG, 'path');
  path.setAttribute('d', PATHS[name]);
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.setAttribute('aria-hidden', 'true');
  svg.classList.add('icon', `icon-${name}`);
  svg.append(path);
  return svg;
}

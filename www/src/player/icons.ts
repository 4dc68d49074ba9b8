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
};

/** Drawn, not typed: fonts disagree about arrows, and some turn them into emoji. */
export function icon(name: keyof typeof PATHS): SVGElement {
  const path = document.createElementNS(SVG, 'path');
  path.setAttribute('d', PATHS[name]);
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.setAttribute('aria-hidden', 'true');
  svg.classList.add('icon', `icon-${name}`);
  svg.append(path);
  return svg;
}

import type { Scene, Setup } from '../core';
import { button, make } from '../dom/make';

/** A board with more nodes has no button for each. */
const MOST_BUTTONS = 52;

/** A button for each node. Their titles tell the board to someone who cannot see it. */
export function nodeButtons(
  scene: Scene,
  setup: Setup,
  onPick: (node: number) => void,
  onPoint: (node: number | null) => void,
): HTMLElement {
  const group = make('div', { class: 'nodes', role: 'group', 'aria-label': 'Add a node' });
  if (setup.nodes > MOST_BUTTONS) return group;
  const { nodes, edges, directed } = scene.diagram();
  for (const { node, h, cost } of nodes) {
    const exits = edges
      .filter(({ from, to }) => from === node || (!directed && to === node))
      .map(({ from, to, cost }) => ({ end: from === node ? to : from, cost }))
      .sort((one, other) => one.end - other.end)
      .map(({ end, cost }) => scene.label(end) + (cost ? ` (${cost})` : ''));
    const facts = [`leads to ${exits.join(', ') || 'nothing'}`, cost > 1 && `costs ${cost}`, h && `h = ${h}`];
    const key = button({ title: facts.filter(Boolean).join('; ') }, () => onPick(node), scene.label(node));
    for (const type of ['focus', 'pointerenter']) key.addEventListener(type, () => onPoint(node));
    for (const type of ['blur', 'pointerleave']) key.addEventListener(type, () => onPoint(null));
    group.append(key);
  }
  return group;
}

import type { Setup } from '../../core';
import { make } from '../dom';

/** For each kind of list, the marks on the board and what they mean. */
const MEANINGS: Record<Setup['list'], Record<string, string>> = {
  queue: { waiting: 'in the queue (1 leaves next)', current: 'current', done: 'done', tree: 'search tree' },
  stack: { waiting: 'on the stack (1 leaves next)', current: 'current', done: 'done', tree: 'search tree' },
  'call-stack': {
    waiting: 'on the call stack (1 is the top)',
    current: 'current',
    done: 'returned',
    tree: 'search tree',
  },
  trail: { current: 'walker', done: 'visited (number: visits)', trail: 'latest moves' },
};

export function legendOf(setup: Setup): HTMLElement[] {
  const seeksPath = setup.goals.length > 0 && setup.list !== 'trail';
  const meanings = { unseen: 'unseen', ...MEANINGS[setup.list], ...(seeksPath && { path: 'path' }) };
  return Object.entries(meanings).map(([mark, meaning]) =>
    make('li', {}, make('span', { class: `swatch ${mark}` }), meaning),
  );
}

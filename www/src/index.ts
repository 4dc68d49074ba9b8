import { MazeTrace } from './player/element';

export { Board, ready, Trace } from './core';

if (!customElements.get('maze-trace')) customElements.define('maze-trace', MazeTrace);

import * as core from './core';
import { MazeExercise } from './exercise/element';
import { defineMazeTrace, type MazeTrace } from './player/element';

export * from './api';

defineMazeTrace();
if (!customElements.get('maze-exercise')) customElements.define('maze-exercise', MazeExercise);

// The site's own pages find the core here, so that they need no second copy. This is not public, and may change.
Reflect.set(globalThis, Symbol.for('mazetrace.core'), core);

export type { MazeExercise, MazeTrace };

declare global {
  interface HTMLElementTagNameMap {
    'maze-exercise': MazeExercise;
  }
}

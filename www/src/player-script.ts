// mazetrace-player.js: <maze-trace> alone. It does nothing where mazetrace.js has run, and gives way if that comes later.
import { make } from './dom/make';
import { USE_FULL_SCRIPT } from './loading/start';
import { defineMazeTrace, type MazeTrace } from './player/element';

/** Says above each exercise that it needs the other script, for as long as that is missing. */
function explainExercises(): void {
  const exercises = document.getElementsByTagName('maze-exercise');
  const notices = new Map<Element, Element>();
  const explain = () => {
    for (const exercise of exercises) {
      if (notices.has(exercise)) continue;
      const notice = make('p', { role: 'alert' }, `This exercise cannot be shown: ${USE_FULL_SCRIPT}.`);
      notices.set(exercise, notice);
      exercise.prepend(notice);
    }
  };
  const additions = new MutationObserver(explain);
  additions.observe(document, { childList: true, subtree: true });
  explain();
  customElements.whenDefined('maze-exercise').then(() => {
    additions.disconnect();
    for (const notice of notices.values()) notice.remove();
  });
}

if (!customElements.get('maze-trace')) {
  defineMazeTrace();
  const whenLoaded = () => customElements.get('maze-exercise') || explainExercises();
  if (document.readyState === 'complete') whenLoaded();
  else addEventListener('load', whenLoaded);
}

export type { MazeTrace };

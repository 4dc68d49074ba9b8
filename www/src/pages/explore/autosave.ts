import type { Store } from '../../state/store';
import type { Library } from './library';
import { notify } from './notice';

const SAVE_MILLISECONDS = 400;

/** Saves soon after each change and on leaving, and says when it cannot. */
export function setUpAutosave(store: Store, library: Library): void {
  let timer = 0;
  let editPending = false;
  let failure: string | null = null;
  let askedToPersist = false;
  let hasLeft = false;
  const saveIfDue = () => timer && library.save();

  store.subscribe(({ action, before, after }) => {
    if (action.type === 'identify') return;
    // What was still being typed is taken as the page goes, when no timer will run.
    if (hasLeft && action.type === 'edit') queueMicrotask(() => library.save());
    // An edit is saved on time. Anything else waits for a rest, so that saving a large board does not jolt playback.
    if (editPending) return;
    editPending = before.board !== after.board || before.unreadText !== after.unreadText;
    clearTimeout(timer);
    timer = setTimeout(() => library.save(), SAVE_MILLISECONDS);
  });

  library.addEventListener('save', () => {
    clearTimeout(timer);
    timer = 0;
    editPending = false;
    if (library.failure !== failure) {
      failure = library.failure;
      notify(failure && `Cannot save: ${failure}. Use My mazes or Share to keep your work as a file or a link.`);
    }
    // Some browsers put this to the user, so it waits until there is something to keep.
    if (library.holdsShown && !askedToPersist) {
      askedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  });

  for (const type of ['pagehide', 'pageshow']) {
    addEventListener(type, () => {
      hasLeft = type === 'pagehide';
      saveIfDue();
    });
  }
  document.addEventListener('visibilitychange', saveIfDue);
  addEventListener('beforeunload', (event) => {
    saveIfDue();
    if (library.unsaved.length > 0) event.preventDefault();
  });
}

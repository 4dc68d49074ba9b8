// The page's one element, and the mazes that are saved from it.
import { make } from '../../dom/make';
import type { Shown } from '../../state/shown';
import { STORE, type Store } from '../../state/store';
import { Library } from './library';

export const player = make('maze-trace', { hidden: '', controls: '' });
export const store: Store = Reflect.get(player, STORE);
export const library = new Library(store);

export function open(shown: Shown): void {
  store.dispatch({ type: 'open', shown, undoable: true });
  library.save();
}

import type { Identified } from '../../core';
import { find } from '../../dom/find';
import { button, make } from '../../dom/make';
import { withBoard } from '../../loading/with-board';
import type { MazeTrace } from '../../player/element';
import type { Settings } from '../../state/lanes';
import { given } from '../../state/settings';
import type { Store } from '../../state/store';
import { messageOf } from '../../text/errors';
import { grouped } from '../../text/numbers';

const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** The dialog that finds which search gives an order on the board on show, and puts that search on show. */
export function setUpIdentifyDialog(player: MazeTrace, store: Store): void {
  const dialog = find<HTMLDialogElement>('#identify-dialog');
  const order = find<HTMLTextAreaElement>('#order');
  const result = find('#identified');
  /** What the result is true of. */
  let foundFor = '';

  const ends = () => {
    const { start, goal } = store.shown.lanes[0]?.options ?? {};
    return given({ start, goal });
  };
  const labels = () => store.shown.lanes[0]?.options.labels ?? 'auto';
  const subject = () => JSON.stringify([store.shown.board.source, ends(), labels()]);

  /** It takes the place of a comparison too, whose steps are not those of one search. */
  function putOnShow(search: Settings, step: number): void {
    store.dispatch({ type: 'configure', lanes: [{ options: { ...ends(), ...search } }] });
    store.dispatch({ type: 'seek', step });
    foundFor = subject();
    dialog.close();
    player.focus({ preventScroll: true });
  }

  function ofMatches({ matches, descriptions }: Identified): HTMLElement[] {
    const rows = matches.map((match, place) => {
      const words = make('span', { id: `match-${place}` }, descriptions[place] ?? '');
      const attributes = { class: place === 0 ? 'primary' : '', 'aria-describedby': words.id };
      return make(
        'li',
        {},
        words,
        button(attributes, () => putOnShow(match, 0), 'Use this'),
      );
    });
    const count =
      rows.length === 1 ? 'This search gives it.' : `${rows.length} searches give it. The simplest is first.`;
    return [make('p', {}, make('b', {}, count)), make('ul', {}, ...rows)];
  }

  function ofNearest({ message, nearest, step }: Identified): HTMLElement[] {
    const title = step === null ? 'Show that search' : `Go to step ${grouped(step)}, where they part`;
    const show = nearest ? [button({ class: 'primary' }, () => putOnShow(nearest, step ?? 0), title)] : [];
    return [make('p', {}, message), ...show];
  }

  function tell(tone: string, ...contents: HTMLElement[]): void {
    result.className = `finding ${tone}`;
    result.replaceChildren(...contents);
  }

  async function identify(): Promise<void> {
    tell('waiting', make('p', {}, 'Trying each search…'));
    await painted();
    foundFor = subject();
    try {
      const options = { ...ends(), labels: labels() };
      const found = withBoard(store.shown.board.source, (board) => board.identify(order.value, options));
      const notes = found.notes.map((note) => make('p', { class: 'hint' }, sentence(note)));
      if (found.matches.length > 0) tell('', ...ofMatches(found), ...notes);
      else tell('weak', ...ofNearest(found), ...notes);
    } catch (error) {
      tell('refused', make('p', {}, sentence(messageOf(error))));
    }
  }

  find('#identify').addEventListener('click', () => {
    player.pause();
    if (foundFor !== subject()) tell('');
    dialog.showModal();
  });
  order.addEventListener('input', () => tell(''));
  find('#identify-form').addEventListener('submit', (event) => {
    event.preventDefault();
    identify();
  });
}

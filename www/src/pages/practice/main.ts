// The Practice page. The address says which question is on show, so Back and Reload do what they should.
import { ready, type Verdict } from '../../core';
import { find } from '../../dom/find';
import type { MazeExercise } from '../../exercise/element';
import { messageOf } from '../../text/errors';
import { withBoard } from '../../worker/jobs';
import { fromLink, isLink } from '../shared/link';
import { Menus } from './menus';
import { Progress } from './progress';
import { freshAddress, LECTURE, type Question, questionAt } from './questions';
import { showRecord } from './record';

const next = find('#next');
const refusal = find('#refusal');
const progress = new Progress();
/** They are filled by the core, once it has started. */
let menus: Menus;

const address = () => location.hash.slice(1);
const fresh = () => freshAddress(menus.choice);

/** The next of the lecture's exercises that is unsolved, or else a new question. */
function following(current: string): string {
  const rest = current === '' || LECTURE.includes(current) ? LECTURE.slice(LECTURE.indexOf(current) + 1) : [];
  return rest.find((exercise) => !progress.isSolved(exercise)) ?? fresh();
}

function show({ title, board, attributes }: Question, settings = attributes): void {
  const exercise = document.createElement('maze-exercise') as MazeExercise;
  for (const [name, value] of Object.entries(attributes)) exercise.setAttribute(name, value);
  exercise.board = board;
  find('#question').replaceChildren(exercise);
  find('#title').textContent = title;
  menus.show(settings);
}

async function showLink(link: string): Promise<void> {
  const { document: board, view } = await fromLink(link);
  if (link !== location.href) return;
  withBoard(board, ({ title, options, exercise, kind: drawn }) => {
    const kind = exercise?.kind ?? (drawn === 'graph' ? 'graph' : 'maze');
    const settings = { algorithm: options.algorithm ?? '', ask: exercise?.ask ?? 'order', kind };
    show({ title: title || 'Exercise', board, attributes: view ? { view } : {} }, settings);
  });
}

async function followAddress(): Promise<void> {
  const { href } = location;
  if (!isLink(href) && !questionAt(address())) history.replaceState(null, '', `#${following('')}`);
  const question = isLink(href) ? null : questionAt(address());
  refusal.textContent = '';
  next.classList.remove('primary');
  // The marker would tell a student whether an assessed answer is right.
  find('#teaching').hidden = !question;
  showRecord(progress, address());
  if (question) return show(question);
  try {
    await showLink(href);
  } catch (error) {
    find('#question').replaceChildren();
    find('#title').textContent = 'This link cannot be opened';
    refusal.textContent = `${messageOf(error)}.`;
  }
}

function onAnswer(event: Event): void {
  const { correct } = (event as CustomEvent<Partial<Verdict>>).detail;
  next.classList.toggle('primary', correct === true);
  if (correct === undefined || isLink(location.href)) return;
  progress.record(address(), correct);
  showRecord(progress, address());
}

ready.then(
  () => {
    menus = new Menus(() => location.assign(`#${fresh()}`));
    next.addEventListener('click', () => location.assign(`#${following(address())}`));
    addEventListener('hashchange', () => {
      scrollTo(0, 0);
      followAddress();
    });
    addEventListener('maze-answer', onAnswer);
    return followAddress();
  },
  (error) => refusal.replaceChildren(`WebAssembly cannot start here: ${messageOf(error)}`),
);

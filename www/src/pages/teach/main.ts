// The Teach page: it builds an assignment, and gives it out as a link, to a platform or on paper.
import { ready } from '../../core';
import { download } from '../../dom/download';
import { find } from '../../dom/find';
import { button, make } from '../../dom/make';
import { messageOf } from '../../text/errors';
import { sizeOf, withAssignment } from '../shared/assignments';
import { fileName } from '../shared/documents';
import { fromAssignmentLink, isAssignmentLink } from '../shared/link';
import { textOf } from './draft';
import { ExportCard } from './export-card';
import { setUpListDialog } from './list-dialog';
import { OpenAssignment } from './open-assignment';
import { setUpOwnBoards } from './own-boards';
import { Preview } from './preview';
import { QuestionList } from './question-list';
import { ScormCard } from './scorm-card';
import { lastEntry } from './shelf';
import { StudentLink } from './student-link';
import { readySet, TOPICS, type Topic } from './topics';

const title = find<HTMLInputElement>('#title');
const outputs = find<HTMLFieldSetElement>('#outputs');
const refusal = find('#refusal');

function refuse(error: unknown, what = ''): void {
  refusal.textContent = `${what}${messageOf(error)}.`;
}

function start(): void {
  const open = new OpenAssignment(show);
  const questions = new QuestionList(open, attempt);
  const link = new StudentLink(() => open.giveOut());
  const exports = Array.from(document.querySelectorAll('.exports'), (card) => new ExportCard(card));
  const scorm = new ScormCard();
  find('#outputs .exports').before(scorm.element);
  const preview = new Preview();
  const mayLeave = () => !open.unsaved || confirm('This assignment is not saved. Leave it, and lose it?');

  function show(): void {
    const { draft, outline, notice, unsaved } = open;
    for (const id of ['#heading', '#outputs', '#new', '#download']) find(id).hidden = !outline;
    find('#start').hidden = outline !== null;
    find('main').classList.toggle('building', outline !== null);
    if (title.value !== draft.title) title.value = draft.title;
    find('#total').textContent = outline ? sizeOf(outline) : '';
    find('#changed').hidden = !open.hasDiverged;
    find('#notice').hidden = notice === undefined;
    find('#notice span').textContent = notice ?? '';
    find('#unsaved').textContent = unsaved && `Not saved, as ${unsaved}. Download it to keep it.`;
    refusal.textContent = '';
    outputs.disabled = false;
    questions.show();
    for (const output of [link, scorm, ...exports]) output.show(outline && textOf(draft));
  }

  /** While a field holds what was refused, nothing is given out, as it would not be what is on show. */
  function attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      refuse(error);
      outputs.disabled = true;
    }
  }

  async function startWith(topic: Topic): Promise<void> {
    const making = find('#making');
    const usual = making.textContent;
    refusal.textContent = '';
    find('main').inert = true;
    try {
      const draft = await readySet(topic, (number) => {
        making.textContent = `Making question ${number} of ${topic.questions.length}…`;
      });
      open.startAnew();
      open.change(draft);
    } catch (error) {
      refuse(error);
    }
    find('main').inert = false;
    making.textContent = usual;
    title.focus({ preventScroll: true });
  }

  async function followAddress(): Promise<void> {
    const { href } = location;
    if (!isAssignmentLink(href)) return;
    // A reload must bring back the work, not the link that it began from.
    history.replaceState(null, '', location.pathname + location.search);
    try {
      if (mayLeave()) open.openText(await fromAssignmentLink(href));
    } catch (error) {
      refuse(error, 'cannot open that link: ');
    }
  }

  const topicButton = (topic: Topic) =>
    button({}, () => startWith(topic), make('b', {}, topic.title), make('span', {}, topic.about));
  find('#topics').append(...TOPICS.map(topicButton));
  setUpOwnBoards((document) => questions.add(document));
  setUpListDialog(open, mayLeave);
  title.addEventListener('input', () => attempt(() => open.change({ ...open.draft, title: title.value })));
  const presses = {
    generate: () => questions.add(),
    new: () => mayLeave() && open.startAnew(),
    undo: () => open.undo(),
    dismiss: () => open.dismissNotice(),
    revert: () => open.revert(),
    preview: () => preview.open(textOf(open.draft)),
    download() {
      const file = withAssignment(textOf(open.draft), (assignment) => assignment.document());
      download(file, `${fileName(`${open.draft.title} assignment`)}.json`);
    },
  };
  for (const [id, press] of Object.entries(presses)) find(`#${id}`).addEventListener('click', press);
  addEventListener('beforeunload', (event) => open.unsaved && event.preventDefault());
  addEventListener('hashchange', followAddress);

  show();
  try {
    const id = lastEntry();
    if (id) open.openEntry(id);
  } catch (error) {
    refuse(error, 'cannot open your last assignment: ');
  }
  followAddress();
}

ready.then(start, (error) => refuse(error, 'WebAssembly cannot start here: '));

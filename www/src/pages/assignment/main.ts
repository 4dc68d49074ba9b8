// The student's page. It gives no verdict, and leads to no other page.
import { Assignment, ready } from '../../core';
import { find } from '../../dom/find';
import { messageOf } from '../../text/errors';
import { afterPaint, sizeOf } from '../shared/assignments';
import { fromAssignmentLink, isAssignmentLink } from '../shared/link';
import { Answers, forgetTab, lastStudent, rememberStudent } from './answers';
import { HandIn } from './hand-in';
import { Paper } from './paper';

const idField = find<HTMLInputElement>('#student');
const keepBox = find<HTMLInputElement>('#keep');

function show(view: 'identity' | 'waiting' | 'paper'): void {
  find('#identity').hidden = view !== 'identity';
  find('#paper').hidden = find('#whose').hidden = view !== 'paper';
  find('#status').textContent = view === 'waiting' ? 'Making your questions…' : '';
  find('#refusal').textContent = '';
  if (view === 'identity') idField.focus();
}

function showKeeping({ isKept, isStored }: Answers): void {
  const lasting = isKept
    ? 'To get them back, open the same link in this browser and give the same id.'
    : 'Otherwise they survive a reload, and go when the tab is closed.';
  keepBox.checked = isKept;
  find('#kept').className = isStored ? 'hint' : 'refusal';
  find('#kept').textContent = isStored ? lasting : 'This browser cannot store your answers. Keep this page open.';
}

function sit(assignment: Assignment): void {
  const outline = assignment.outline();
  const { identity, questions } = outline;
  let student = '';
  let paper: Paper | undefined;
  const handIn = new HandIn(
    () => paper,
    (answers) => assignment.handIn(student, answers),
  );

  /** Someone who mends a slip in their id keeps their answers to the questions that are the same for all. */
  function answersFor(id: string, earlier?: Answers): Answers {
    if (earlier && id.toLowerCase() === student.toLowerCase()) return earlier;
    const answers = new Answers(identity, id, questions.length);
    if (earlier && answers.isBlank) {
      for (const [index, text] of earlier.texts.entries()) if (!questions[index]?.personal) answers.set(index, text);
    }
    return answers;
  }

  async function begin(id: string): Promise<void> {
    show('waiting');
    await afterPaint();
    try {
      const exercises = assignment.forStudent(id);
      const answers = answersFor(id, paper?.answers);
      student = id;
      rememberStudent(identity, id);
      paper?.dispose();
      show('paper');
      paper = new Paper(outline, exercises, answers, () => {
        handIn.withdraw();
        showKeeping(answers);
      });
      find('#whose b').textContent = id;
      handIn.withdraw();
      showKeeping(answers);
    } catch (error) {
      show('identity');
      find('#refusal').textContent = `${messageOf(error)}.`;
    }
  }

  if (outline.title) {
    find('h1').textContent = outline.title;
    document.title = outline.title;
  }
  find('#summary').textContent = sizeOf(outline);
  find('#why-id').textContent = questions.some(({ personal }) => personal)
    ? 'Your questions are made from it, and your marks go to it. Type it just as your course has it.'
    : 'Your marks go to it, so type it just as your course has it.';

  find('#identity').addEventListener('submit', async (event) => {
    event.preventDefault();
    await begin(idField.value.trim());
    if (!find('#paper').hidden) find('#questions h2').focus({ preventScroll: true });
  });
  find('#change-id').addEventListener('click', () => {
    idField.value = student;
    show('identity');
  });
  keepBox.addEventListener('change', () => {
    if (!paper) return;
    paper.answers.keep(keepBox.checked);
    showKeeping(paper.answers);
  });
  find('#erase').addEventListener('click', () => {
    if (!confirm('Erase your answers from this computer? Paste your line where it is collected first.')) return;
    paper?.answers.keep(false);
    paper = undefined;
    forgetTab(identity);
    location.reload();
  });
  addEventListener('beforeunload', (event) => {
    if (!paper || paper.answers.isBlank || handIn.isCopied) return;
    if (!paper.answers.isKept || !paper.answers.isStored) event.preventDefault();
  });

  const last = lastStudent(identity);
  if (last) begin(last);
  else show('identity');
}

async function start(): Promise<void> {
  if (!isAssignmentLink(location.href)) throw new Error('this link holds no assignment: ask for the whole of it again');
  const [text] = await Promise.all([fromAssignmentLink(location.href), ready]);
  sit(new Assignment(text));
}

addEventListener('hashchange', () => location.reload());
start().catch((error) => {
  find('#status').textContent = '';
  find('h1').textContent = 'This assignment cannot be opened';
  find('#refusal').textContent = `${messageOf(error)}.`;
});

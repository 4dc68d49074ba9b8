// Teach's second tab: `mazetrace grade` for those with no terminal.
import { find } from '../../dom/find';
import { messageOf } from '../../text/errors';
import { grouped } from '../../text/numbers';
import type { ReportOf } from '../../worker/jobs';
import { Runner } from '../../worker/runner';
import { ChosenFiles } from './chosen-files';
import { ClassResults } from './class-results';
import { ColumnMenu } from './column-menu';
import { ExerciseCard } from './exercise-card';
import { sentences } from './parts';
import { Results } from './results';

const status = find('#status');
const progress = find<HTMLProgressElement>('#progress');
const notes = find('#notes');
const refusal = find('#answers-refusal');
const results = new Results();
const classResults = new ClassResults();
const students = new ColumnMenu('student', mark);
const answers = new ColumnMenu('answer', mark);
const exercise = new ExerciseCard(mark);
const roster = new ChosenFiles(find('#roster'), mark, refuse);
const answersFile = new ChosenFiles(find('#answers'), markAfresh, refuse);

// This page is a tab of Teach.
find('header nav a[href="teach.html"]').setAttribute('aria-current', 'true');

let runner: Runner<'grade'> | Runner<'handIns'> | undefined;

function markAfresh(): void {
  students.forget();
  answers.forget();
  mark();
}

/** Marks that are on show always belong to the inputs that are on show. */
function mark(): void {
  const [{ document, isLoneExercise }, [file]] = [exercise, answersFile.all];
  runner?.cancel();
  results.hide();
  classResults.hide();
  notes.replaceChildren();
  refusal.textContent = '';
  progress.hidden = true;
  status.textContent = file ? (document ? 'Marking…' : 'Now give the assignment or exercise.') : '';
  find('main').classList.toggle('lone-exercise', isLoneExercise);
  if (!document || !file || !isLoneExercise) find('#columns').hidden = true;
  if (!document || !file) return;
  if (isLoneExercise && answersFile.all.length > 1) {
    refuse(new Error('choose one file of answers'));
    return;
  }
  if (isLoneExercise) {
    const input = { exercise: document, file, student: students.choice, answer: answers.choice };
    runner = new Runner({ name: 'grade', input }, { report: showAnswers, refuse, change() {} });
  } else {
    const input = { assignment: document, files: [...answersFile.all, ...roster.all] };
    runner = new Runner({ name: 'handIns', input }, { report: showHandIns, refuse, change() {} }, { inAHurry: true });
  }
  runner.start();
}

function showAnswers({ columns, marks, problem }: ReportOf<'grade'>): void {
  find('#columns').hidden = false;
  students.show(columns, marks?.grades.student_column);
  answers.show(columns, marks?.grades.answer_column);
  if (!marks) {
    refuse(problem);
    return;
  }
  showNotes(marks.grades.notes);
  results.show(marks.grades, marks.csv);
}

function showHandIns({ marked, rows, result }: ReportOf<'handIns'>): void {
  Object.assign(progress, { hidden: result !== null, max: rows, value: marked });
  progress.setAttribute('aria-valuetext', `${grouped(marked)} of ${grouped(rows)}`);
  if (!result) return;
  showNotes(result.marks.notes);
  classResults.show(result);
}

/** The last says how the class did. */
function showNotes(all: string[]): void {
  status.textContent = all.at(-1) ?? '';
  notes.replaceChildren(...sentences(all.slice(0, -1)));
}

function refuse(error: unknown): void {
  status.textContent = '';
  progress.hidden = true;
  refusal.textContent = `${messageOf(error)}.`;
}

// The student's page. It leads to no other page. A link brings its assignment, or else it is in a SCORM package.
import { Assignment, ready } from '../../core';
import { messageOf } from '../../text/errors';
import { fromAssignmentLink, isAssignmentLink } from '../shared/link';
import { sitForLine } from './by-line';
import { sitOnPlatform } from './by-platform';
import { Attempt, findPlatform } from './scorm';
import { draw, refusedPage } from './views';

/** As src/export/scorm.rs writes it. */
interface Package {
  assignment: string;
  feedback: boolean;
}

async function opened(text: string): Promise<Assignment> {
  await ready;
  const assignment = new Assignment(text);
  document.title = assignment.outline().title || document.title;
  return assignment;
}

async function startPackage({ assignment: text, feedback }: Package): Promise<void> {
  const [assignment, platform] = [await opened(text), findPlatform()];
  if (platform) sitOnPlatform(assignment, new Attempt(platform), feedback);
  else sitForLine(assignment, 'This page cannot reach your course, so it sends no mark. Open it from the course.');
}

async function start(): Promise<void> {
  const packaged = document.getElementById('package')?.textContent;
  if (packaged) return startPackage(JSON.parse(packaged));
  addEventListener('hashchange', () => location.reload());
  if (!isAssignmentLink(location.href)) throw new Error('this link holds no assignment: ask for the whole of it again');
  sitForLine(await opened(await fromAssignmentLink(location.href)));
}

start().catch((error) => draw(refusedPage(messageOf(error))));

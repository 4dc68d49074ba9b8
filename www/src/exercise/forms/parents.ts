// A parent for each node: from a menu, or by pressing the node and then its parent.
import { make, VERBATIM } from '../../dom/make';
import { type Blank, blanksForm, fill, menuOf } from './blanks';
import type { AnswerForm, Desk, FormOf } from './form';

/** With more nodes than this, a name is quicker to type than to find. */
const LONGEST_MENU = 52;

export function parentsForm(desk: Desk, { fields, nothing }: FormOf<'values'>): AnswerForm {
  const written = (node: number) => desk.exercise.ofNodes(Uint32Array.of(node));
  const choices = [[nothing], ...fields.map(({ label, node }) => [written(node), label])];
  const blanks = fields.map(({ label, node }): Blank => {
    const name = `Parent of ${label}`;
    const menu = fields.length <= LONGEST_MENU ? menuOf(name, choices) : null;
    const field = menu?.field ?? make('input', { type: 'text', 'aria-label': name, ...VERBATIM });
    return { label, nodes: [node], fields: [field], shown: menu?.shown };
  });

  let child: Blank | undefined;
  desk.board.onNode((node) => {
    const field = child?.nodes[0] === node ? undefined : child?.fields[0];
    child = child ? undefined : blanks.find(({ nodes }) => nodes[0] === node);
    desk.board.highlight(child?.nodes ?? []);
    if (field) fill(field, written(node));
  });
  return blanksForm(
    desk,
    blanks,
    `Press a node and then its parent, or choose below. With none, it is ${nothing} or empty.`,
  );
}

// When each node's call began, and when it returned.
import { numberField } from '../fields';
import { blanksForm, focusOnPress } from './blanks';
import type { AnswerForm, Desk, FormOf } from './form';

export function timesForm(desk: Desk, { fields }: FormOf<'values'>): AnswerForm {
  const blanks = fields.map(({ label, node }) => {
    const [began, returned] = [numberField(`${label} began`), numberField(`${label} returned`)];
    return { label, nodes: [node], fields: [began, returned], shown: [began, '/', returned] };
  });
  focusOnPress(desk, blanks);
  return blanksForm(desk, blanks, 'Give began / returned. Leave a node empty if it is never called.');
}

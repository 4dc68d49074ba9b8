// A number for each node. A phone's keypad has no ∞, so each field has a button for it.
import { button } from '../../dom/make';
import { numberField } from '../fields';
import { blanksForm, fill, focusOnPress } from './blanks';
import type { AnswerForm, Desk, FormOf } from './form';

export function numbersForm(desk: Desk, { fields, nothing }: FormOf<'values'>): AnswerForm {
  const blanks = fields.map(({ label, node }) => {
    const field = numberField(`Value of ${label}`);
    const toggle = () => fill(field, field.value === nothing ? '' : nothing);
    const unreached = button({ 'aria-label': `${label} is unreached`, tabindex: '-1' }, toggle, nothing);
    return { label, nodes: [node], fields: [field], shown: [field, unreached] };
  });
  focusOnPress(desk, blanks);
  return blanksForm(desk, blanks, `For a node that is not reached, press ${nothing} or leave it empty.`);
}

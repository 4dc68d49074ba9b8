// One number, or one of a few words.

import { button, make } from '../../dom/make';
import { pressOneOf } from '../fields';
import type { AnswerForm, Desk, FormOf } from './form';

export function numberForm(desk: Desk, { nothing }: FormOf<'single'>, needsPath: boolean): AnswerForm {
  return {
    controls: [],
    actions: needsPath ? [button({}, () => desk.write(nothing), 'No path')] : [],
    typing: { placeholder: 'A number', numeric: true },
    show() {},
  };
}

export function choiceForm(desk: Desk, { choices }: FormOf<'single'>): AnswerForm {
  const group = make('div', { class: 'inline choices', role: 'group', 'aria-labelledby': 'prompt' });
  const press = pressOneOf(group, choices, (choice) => desk.write(choice));
  return { controls: [group], typing: 'none', show: ({ written }) => press(written) };
}

// One number, or one of a few words.
import { button, make } from '../../dom/make';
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
  const press = (chosen: string) => {
    for (const [index, key] of keys.entries()) key.setAttribute('aria-pressed', String(choices[index] === chosen));
  };
  const choose = (choice: string) => {
    press(choice);
    desk.write(choice);
  };
  const keys = choices.map((choice) => button({}, () => choose(choice), choice));
  return {
    controls: [make('div', { class: 'inline choices', role: 'group', 'aria-labelledby': 'prompt' }, ...keys)],
    typing: 'none',
    show: ({ written }) => press(written),
  };
}

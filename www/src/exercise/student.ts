// What only an assessed or a personal exercise shows.
import { button, make, VERBATIM } from '../dom/make';
import { onEnter } from './fields';

export interface Student {
  id: string;
  /** Null if the page has said who the student is. */
  change: (() => void) | null;
}

export function studentForm(onId: (id: string) => void): HTMLElement {
  const input = make('input', { type: 'text', id: 'id', required: '', pattern: '.*\\S.*', ...VERBATIM });
  const begin = () => input.reportValidity() && onId(input.value.trim());
  onEnter(input, begin);
  return make(
    'div',
    { class: 'card identity' },
    make('label', { for: 'id', class: 'prompt' }, 'Your student id'),
    make('p', { class: 'hint' }, 'Your question is made from your id, so type it just as you will hand it in.'),
    make('div', { class: 'inline' }, input, button({ class: 'primary' }, begin, 'Show my question')),
  );
}

export function whose({ id, change }: Student): HTMLElement {
  const changer = change ? [button({ class: 'quiet' }, change, 'Change id')] : [];
  return make('p', { class: 'hint whose' }, make('span', {}, 'The question for ', make('b', {}, id)), ...changer);
}

export function receipt(written: string, student?: Student): HTMLElement[] {
  return [
    make('p', {}, make('b', {}, 'Copy this and hand it in. '), 'This page does not mark it or send it anywhere.'),
    ...(student ? [copyable('Id', student.id)] : []),
    copyable('Answer', written),
  ];
}

function copyable(name: string, text: string): HTMLElement {
  const field = make('input', { type: 'text', readonly: '', value: text });
  const copy = button(
    {},
    async () => {
      field.select();
      try {
        await navigator.clipboard.writeText(text);
        copy.textContent = 'Copied';
      } catch {
        copy.textContent = 'Copy it yourself';
      }
    },
    `Copy ${name.toLowerCase()}`,
  );
  field.setAttribute('aria-label', `${name} to hand in`);
  return make('div', { class: 'inline copyable' }, field, copy);
}

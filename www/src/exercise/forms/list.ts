// The list at one moment. Priorities may be left out.
import type { ListEntry } from '../../core';
import { button, make } from '../../dom/make';
import { Entries } from './entries';
import { type AnswerForm, type Desk, type FormOf, ONE_BY_ONE } from './form';

export function listForm(desk: Desk, { priority }: FormOf<'list'>): AnswerForm {
  const write = (isFinal = false) =>
    desk.write(list.entries.length > 0 || isFinal ? desk.exercise.ofRows([list.entries]) : '');
  const list: Entries = new Entries(desk.board, priority, { changed: write, settled: desk.step, entered: desk.submit });
  const rewrite = (entries: ListEntry[], isFinal = false) => {
    list.entries = entries;
    write(isFinal);
  };
  const keys = desk.board.offerNodes((node) => {
    rewrite([...list.entries.slice(0, desk.mistake() ?? undefined), { node, priority: '' }]);
    desk.step();
  });
  const sayEmpty = () => {
    rewrite([], true);
    desk.step();
  };
  const optional = priority ? [make('p', { class: 'hint' }, `You may leave out each ${priority}.`)] : [];
  return {
    controls: [list.element, make('div', { class: 'keys' }, keys, button({}, sayEmpty, 'It is empty')), ...optional],
    actions: [button({}, () => rewrite(list.entries.slice(0, -1)), 'Undo'), button({}, () => rewrite([]), 'Clear')],
    typing: { placeholder: 'Type, or press the nodes in order' },
    stepwise: ONE_BY_ONE,
    show({ rows }) {
      list.entries = rows[0] ?? [];
    },
    mark(place) {
      for (const [index, chip] of [...list.element.children].entries()) chip.classList.toggle('wrong', index === place);
      desk.board.flag(list.entries.filter((_, index) => index === place).map(({ node }) => node));
    },
  };
}

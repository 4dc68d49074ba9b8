import { make } from '../../dom/make';

export const labelled = (...contents: (Node | string)[]) => make('label', {}, ...contents);
export const tick = (box: HTMLInputElement, title: string) => make('label', { class: 'tick' }, box, title);
export const menuOf = (select: HTMLSelectElement) => make('span', { class: 'menu' }, select);

/** Chooses a value, or the first if the menu has no such value. */
export function choose(menu: HTMLSelectElement, value = ''): void {
  menu.value = value;
  if (menu.selectedIndex < 0) menu.selectedIndex = 0;
}

import { make, VERBATIM } from '../dom/make';

/** Not `type="number"`, which would drop what it cannot read, and cannot hold ∞. */
export function numberField(name: string, placeholder = ''): HTMLInputElement {
  return make('input', { type: 'text', inputmode: 'decimal', 'aria-label': name, placeholder, ...VERBATIM });
}

/** So that they never turn a slide deck's page. */
export function keepKeys(field: HTMLElement): void {
  field.addEventListener(
    'keydown',
    (event) => event.key !== 'Tab' && event.key !== 'Escape' && event.stopPropagation(),
  );
}

/** A form would do this, but not in a sandboxed frame. */
export function onEnter(field: HTMLElement, act: () => void): void {
  keepKeys(field);
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    act();
  });
}

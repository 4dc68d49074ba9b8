import { html, render } from 'lit-html';
import { make, VERBATIM } from '../dom/make';

/** Not `type="number"`, which would drop what it cannot read, and cannot hold ∞. */
export function numberField(name: string, placeholder = ''): HTMLInputElement {
  return make('input', { type: 'text', inputmode: 'decimal', 'aria-label': name, placeholder, ...VERBATIM });
}

/** A listener, so that no key in a field turns a slide deck's page. */
export function keepKey(event: KeyboardEvent): void {
  if (event.key !== 'Tab' && event.key !== 'Escape') event.stopPropagation();
}

/** A listener for keys. A form would do this, but not in a sandboxed frame. */
export const entered = (act: () => void) => (event: KeyboardEvent) => {
  keepKey(event);
  if (event.key !== 'Enter' || event.isComposing) return;
  event.preventDefault();
  act();
};

/** Buttons in `group`, of which one at most is pressed. Returns a way to press one without a word to `onChoice`. */
export function pressOneOf(
  group: HTMLElement,
  choices: string[],
  onChoice: (choice: string) => void,
  faceOf = (choice: string): unknown => choice,
) {
  function press(pressed: string | undefined): void {
    const choose = (choice: string) => {
      press(choice);
      onChoice(choice);
    };
    const key = (choice: string) =>
      html`<button type="button" aria-pressed=${choice === pressed} @click=${() => choose(choice)}>${faceOf(choice)}</button>`;
    render(choices.map(key), group);
  }
  press(choices[0]);
  return press;
}

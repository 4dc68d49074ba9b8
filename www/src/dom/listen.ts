/** Calls back whenever the element changes size, until the signal aborts. */
export function onResize(element: Element, signal: AbortSignal, callback: () => void): void {
  const observer = new ResizeObserver(callback);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}

export function dismissLikeAMenu(fold: HTMLDetailsElement, signal: AbortSignal): void {
  const closeIfOutside = (event: Event) => {
    if (!event.composedPath().includes(fold)) fold.open = false;
  };
  document.addEventListener('pointerdown', closeIfOutside, { signal });
  fold.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || !fold.open) return;
    event.stopPropagation();
    fold.open = false;
    fold.querySelector('summary')?.focus();
  });
}

/**
 * Once a menu has been chosen from with the pointer, the arrow keys go back to `home`, where they would otherwise go on
 * changing the choice. Someone who is choosing by keyboard keeps the menu, as does a menu in an open fold.
 */
export function focusAfterMenus(home: HTMLElement): void {
  let byKeyboard = false;
  for (const type of ['keydown', 'pointerdown', 'focusin']) {
    const note = () => {
      byKeyboard = type === 'keydown';
    };
    home.addEventListener(type, note, { capture: true });
  }
  const handBack = ({ target }: Event) => {
    const isMenu = target instanceof HTMLSelectElement && !target.closest('details');
    if (isMenu && !byKeyboard) home.focus({ preventScroll: true });
  };
  home.addEventListener('change', handBack);
}

const DOUBLE_CLICK = { milliseconds: 500, pixels: 8 };

/** For a click that closes something. If it is half of a double click, the other half must not land on what is below. */
export function ignoreSecondPress(click: MouseEvent): void {
  const ignoreIfNear = (press: PointerEvent) => {
    if (Math.hypot(press.clientX - click.clientX, press.clientY - click.clientY) <= DOUBLE_CLICK.pixels) {
      press.stopPropagation();
    }
  };
  const signal = AbortSignal.timeout(DOUBLE_CLICK.milliseconds);
  addEventListener('pointerdown', ignoreIfNear, { capture: true, signal });
}

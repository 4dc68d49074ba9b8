// The Lesson page. Its figures take Left and Right without a click first. Up and Down go on scrolling.

const SIDEWAYS = ['ArrowLeft', 'ArrowRight'];

/** A walk needs all four arrows, so it waits for the focus. */
function boardInSight(): Element | undefined {
  return [...document.querySelectorAll('maze-trace:not([walk])')]
    .flatMap((figure) => figure.shadowRoot?.querySelector('.board') ?? [])
    .find((board) => {
      const { top, bottom } = board.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
}

// The figure is lent the key and not given the focus, so the keys are the page's again once it is scrolled away.
addEventListener('keydown', (event) => {
  if (event.target !== document.body || !SIDEWAYS.includes(event.key)) return;
  const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
  const lent = new KeyboardEvent('keydown', {
    key,
    shiftKey,
    altKey,
    ctrlKey,
    metaKey,
    bubbles: true,
    cancelable: true,
  });
  boardInSight()?.dispatchEvent(lent);
  if (lent.defaultPrevented) event.preventDefault();
});

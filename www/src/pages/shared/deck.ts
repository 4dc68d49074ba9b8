/**
 * Keys do not leave a frame, so this hands a clicker's to a reveal.js deck, by the deck's own messages. Any other
 * parent ignores them. The page in one file holds this function as text, so it may use nothing outside itself.
 */
export function shareKeysWithDeck(): void {
  if (parent === window) return;
  addEventListener('keydown', (event) => {
    const [target] = event.composedPath();
    const isTyped = target instanceof Element && target.matches('select, textarea, input:not([type=range])');
    if (isTyped || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    // A clicker blanks the screen with B or the full stop.
    if (!/^(Page|Arrow|[b.]$)/.test(event.key)) return;
    parent.postMessage(JSON.stringify({ method: 'triggerKey', args: [event.keyCode] }), '*');
  });
  // The deck says this as it leaves the slide.
  addEventListener('message', ({ source, data }) => {
    if (source === parent && data === 'slide:stop' && document.hasFocus()) parent.focus();
  });
}

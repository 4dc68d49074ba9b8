/** Makes each button in `box` copy the field whose name is the button's value. */
export function setUpCopying(box: Element): void {
  for (const button of box.querySelectorAll('button')) {
    const field = box.querySelector<HTMLInputElement | HTMLTextAreaElement>(`[name="${button.value}"]`);
    if (!field) continue;
    const title = button.textContent ?? '';
    field.addEventListener('focus', () => field.select());
    button.addEventListener('blur', () => button.replaceChildren(title));
    button.addEventListener('click', async () => {
      try {
        await navigator.clipboard.writeText(field.value);
        button.textContent = 'Copied';
      } catch {
        field.focus();
        button.textContent = 'Copy it yourself';
      }
    });
  }
}

import board from './styles/board.css';
import chips from './styles/chips.css';
import controls from './styles/controls.css';
import dark from './styles/dark.css';
import editor from './styles/editor.css';
import hide from './styles/hide.css';
import layout from './styles/layout.css';
import legend from './styles/legend.css';
import light from './styles/light.css';
import panels from './styles/panels.css';
import priority from './styles/priority.css';
import transport from './styles/transport.css';

export const PREFERS_DARK = '(prefers-color-scheme: dark)';

export function sheet(text: string, media = 'all'): CSSStyleSheet {
  const result = new CSSStyleSheet({ media });
  result.replaceSync(text);
  return result;
}

const base = sheet(
  [light, controls, transport, panels, chips, legend, priority, board, layout, editor, hide].join('\n'),
);
const alwaysDark = sheet(dark, 'screen');
const darkIfPreferred = sheet(dark, `screen and ${PREFERS_DARK}`);

/** Adopted sheets are shared by every element, and pass a Content Security Policy that bans <style>. */
export function styleSheets(theme: string | null): CSSStyleSheet[] {
  if (theme === 'light') return [base];
  return [base, theme === 'dark' ? alwaysDark : darkIfPreferred];
}

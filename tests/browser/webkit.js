// WebKit, through WebKitGTK's own WebDriver server, which Playwright cannot use.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { installed } from './support.js';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
export const KEYS = { End: '\uE010', Home: '\uE011', Enter: '\uE007', Control: '\uE009' };

function miniBrowser() {
  const libraries = ['/usr/libexec', ...readdirSync('/usr/lib').map((name) => join('/usr/lib', name))];
  const versions = ['webkit2gtk-4.1', 'webkit2gtk-4.0', 'webkitgtk-6.0'];
  return libraries.flatMap((folder) => versions.map((name) => join(folder, name, 'MiniBrowser'))).find(existsSync);
}

export const hasWebKit = () => Boolean(installed(['WebKitWebDriver']) && installed(['xvfb-run']) && miniBrowser());

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs in the page: the first visible match, looking into shadow roots too. */
function findDeep(selector) {
  const within = (root) => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? within(shadowRoot) : [])),
  ];
  return within(document).find((element) => element.getClientRects().length > 0) ?? null;
}

/** Runs in the page. WebKit answers commands between frames, and a canvas has no pixels until its first one. */
const frameDrawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Lends `use` a window. */
export async function withWebKit(use) {
  const port = await freePort();
  const words = ['-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  // With no graphics card, the first composited frames take seconds.
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const driver = spawn('xvfb-run', words, { detached: true, stdio: 'ignore', env });
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send('/status')).toPass({ timeout: 30_000 });
    const options = { 'webkitgtk:browserOptions': { binary: miniBrowser(), args: ['--automation'] } };
    const { sessionId } = await send('/session', { capabilities: { alwaysMatch: options } });
    const session = (path, ...rest) => send(`/session/${sessionId}${path}`, ...rest);
    await session('/window/rect', { width: 1280, height: 900 });
    await use(windowOf(session));
    await session('', undefined, 'DELETE');
  } finally {
    process.kill(-driver.pid);
  }
}

function windowOf(session) {
  const evaluate = (work, ...args) => session('/execute/sync', { script: `return (${work})(...arguments)`, args });
  const find = async (selector) => {
    await expect.poll(() => evaluate(findDeep, selector), { message: selector }).not.toBeNull();
    await evaluate(frameDrawn);
    return evaluate(findDeep, selector);
  };
  const keys = (type, values) => values.map((value) => ({ type, value }));
  return {
    evaluate,
    goto: (url) => session('/url', { url }),
    /** Runs `work` on the element that matches. */
    read: async (selector, work) => evaluate(work, await find(selector)),
    click: async (selector) => session(`/element/${(await find(selector))[ELEMENT]}/click`, {}),
    type: async (selector, text) => session(`/element/${(await find(selector))[ELEMENT]}/value`, { text }),
    /** Several keys are held together. */
    press: (...values) =>
      session('/actions', {
        actions: [{ type: 'key', id: 'keys', actions: [...keys('keyDown', values), ...keys('keyUp', values)] }],
      }),
    screenshot: async () => Buffer.from(await session('/screenshot'), 'base64'),
  };
}

import { ready } from '../core';
import { messageOf } from '../text/errors';

/** Waits for the core. If it cannot start, the reason is one line: a browser's own may quote a whole policy. */
export async function coreStarted(): Promise<void> {
  await ready.catch((error) => {
    const message = messageOf(error);
    const forbidden = /Content Security|CSP/i.test(message);
    const reason = forbidden ? "the page's Content Security Policy lacks 'wasm-unsafe-eval'" : message;
    throw new Error(`WebAssembly cannot start here: ${reason}`);
  });
}

/** How mazetrace-player.js ends each refusal of something that it lacks. Its core uses the same words. */
export const USE_FULL_SCRIPT = 'use mazetrace.js in place of mazetrace-player.js';

export const needsFullScript = (error: unknown) => messageOf(error).endsWith(USE_FULL_SCRIPT);

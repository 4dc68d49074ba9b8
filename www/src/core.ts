// The one door to the Rust core. Nothing exported here works until `ready` has resolved.
import instantiate from '../pkg/mazetrace.js';
import packedWasm from '../pkg/mazetrace_bg.wasm?packed';
import { unpack } from './lzma';

export * from '../pkg/mazetrace.js';

/** For workers, which then need not compile it again. */
export let compiled: WebAssembly.Module;

async function start(): Promise<void> {
  const binary = atob(packedWasm);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  compiled = await WebAssembly.compile(unpack(bytes));
  await instantiate({ module_or_path: compiled });
}

/** Resolves once the wasm is running. Every element on the page shares it. */
export const ready: Promise<void> = start();

// Each element reports a failure to start in its own place.
ready.catch(() => {});

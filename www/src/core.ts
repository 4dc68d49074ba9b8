// The one door to the Rust core. Nothing exported here works until `ready` has resolved.
import instantiate from '../pkg/mazetrace.js';
import packedWasm from '../pkg/mazetrace_bg.wasm?packed';

export * from '../pkg/mazetrace.js';

async function start(): Promise<void> {
  const binary = atob(packedWasm);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  await instantiate({ module_or_path: await new Response(unpacked).arrayBuffer() });
}

/** Resolves once the wasm is running. Every element on the page shares it. */
export const ready: Promise<void> = start();

// Each element reports a failure to start in its own place.
ready.catch(() => {});

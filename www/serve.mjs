// Serves www/dist to this machine alone. Usage: node www/serve.mjs [PORT]
// With no port it takes the first free one from 8000; port 0 is any free one.
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';

const host = '127.0.0.1';
const servedir = fileURLToPath(new URL('dist', import.meta.url));
const wanted = process.argv[2];

if (wanted !== undefined && !(/^\d+$/.test(wanted) && Number(wanted) < 65536)) {
  console.error(`"${wanted}" is not a port: give a number from 0 to 65535`);
  process.exit(2);
}

const context = await esbuild.context({});
try {
  const { port } = await context.serve({ host, servedir, port: wanted === undefined ? undefined : Number(wanted) });
  console.log(`Serving http://${host}:${port}/ (Ctrl-C stops)`);
} catch (error) {
  console.error(`Cannot serve: ${error.message}`);
  process.exit(1);
}

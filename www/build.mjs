// Bundles www/src and the wasm in www/pkg into www/dist, and copies the pages beside them.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';

const www = fileURLToPath(new URL('.', import.meta.url));

if (!existsSync(join(www, 'pkg/mazetrace_bg.wasm'))) {
  console.error('www/pkg holds no wasm yet: run ./build.sh wasm');
  process.exit(1);
}

/** A style sheet that a script imports arrives as minified text, ready for a shadow root. */
const styleSheetsAsText = {
  name: 'style-sheets-as-text',
  setup(build) {
    build.onLoad({ filter: /[\\/]www[\\/]src[\\/].*\.css$/ }, async ({ path }) => {
      const options = { loader: 'css', minify: true, sourcefile: path };
      const { code, warnings } = await esbuild.transform(await readFile(path, 'utf8'), options);
      return { contents: code, loader: 'text', warnings };
    });
  },
};

/** Base64 hides the patterns that a server's gzip would find, so the wasm is compressed first: a quarter smaller. */
const packedWasm = {
  name: 'packed-wasm',
  setup(build) {
    build.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: gzipSync(await readFile(path), { level: 9 }),
      loader: 'base64',
    }));
  },
};

// Classic scripts, unlike modules, load from file://, from other origins and in sandboxes.
const shared = {
  absWorkingDir: www,
  outdir: 'dist',
  bundle: true,
  format: 'iife',
  target: 'es2022',
  minify: true,
  loader: { '.html': 'copy', '.css': 'copy', '.svg': 'copy' },
  plugins: [styleSheetsAsText, packedWasm],
  logOverride: { 'empty-glob': 'silent' },
};
const library = { ...shared, entryPoints: { mazetrace: 'src/index.ts' }, globalName: 'mazetrace' };
const pages = { ...shared, entryPoints: ['src/pages/*.ts', '*.html', '*.css', '*.svg'], entryNames: '[name]' };

try {
  await Promise.all([esbuild.build(library), esbuild.build(pages)]);
} catch (error) {
  if (!error.errors) throw error;
  process.exit(1); // esbuild has already said what is wrong, and where.
}

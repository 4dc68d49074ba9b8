// Adds .js to the relative imports of the declarations in a folder: `from './core'` becomes `from './core.js'`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2];
for (const name of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
  const file = join(folder, name);
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/((?:from |import\()['"]\.[^'"]*?)(?:\.js)?(['"])/g, '$1.js$2'),
  );
}

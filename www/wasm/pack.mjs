// Writes FILE.gz. Zopfli takes seconds, but its gzip is a twentieth smaller, and unpacks just as quickly.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipAsync } from '@gfx/zopfli';

const file = process.argv[2];
writeFileSync(`${file}.gz`, await gzipAsync(readFileSync(file), { numiterations: 3, blocksplittingmax: 0 }));

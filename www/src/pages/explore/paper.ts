import { loadScript } from '../../dom/download';

declare const mazetracePaper: typeof import('./paper-script') | undefined;

/** A file of every turn, or of a step for LaTeX. */
export async function paperFile(document: string, form: string, step: number) {
  if (typeof mazetracePaper === 'undefined') await loadScript('paper.js');
  if (typeof mazetracePaper === 'undefined') throw new Error('paper.js did not load, so check your connection');
  return mazetracePaper.make(document, form, step);
}

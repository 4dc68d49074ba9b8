// A script of its own, with the lab's wasm. Explore fetches it at the first download for paper, and not before.
import { paperFile, ready } from '../../core';

export async function make(document: string, form: string, step: number) {
  await ready;
  const file = paperFile(document, form, step);
  const made = { bytes: file.bytes as Uint8Array<ArrayBuffer>, dropped: file.dropped };
  file.free();
  return made;
}

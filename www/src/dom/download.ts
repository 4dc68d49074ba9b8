import { make } from './make';

/** A download has long since begun by then. */
const DOWNLOAD_MILLISECONDS = 60_000;

export function download(contents: BlobPart, name: string): void {
  const href = URL.createObjectURL(contents instanceof Blob ? contents : new Blob([contents]));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** Settles once the script has run, or has failed to come. Unlike a fetch, this works from file://. */
export function loadScript(src: string): Promise<unknown> {
  return new Promise((settle) => {
    document.head.append(Object.assign(make('script', { src }), { onload: settle, onerror: settle }));
  });
}

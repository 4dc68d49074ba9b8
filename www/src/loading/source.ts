import { HINT_NAMES } from '../core';
import { type Contents, checkFileSize, contentsOf, portableText } from './files';
import { withBoard } from './with-board';

/** Finds an element's board, in its `board` property, else at its `src`, else in its children, and gives it as text. */
export class Source {
  #given: string | null = null;
  #download = new AbortController();
  readonly #host: HTMLElement;
  #fetched: { src: string; contents: Contents } | null = null;
  /** The last reading that needed hints, or was not of text. */
  #converted: { contents: Contents; hints: string; text: string } | null = null;
  #kept: string | null = null;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** What the `board` property was last given. */
  get given(): string | null {
    return this.#given;
  }

  /** A slow server must not hold up the board that takes its file's place. */
  set given(text: string | null) {
    this.#given = text;
    this.#download.abort();
    this.#download = new AbortController();
  }

  /** The text as far as it is known without waiting. Once it has been read, it needs no hints. */
  get text(): string {
    const contents = this.#contents;
    if (this.#converted?.contents === contents) return this.#converted.text;
    return typeof contents === 'string' ? contents : '';
  }

  /** Takes text that the element itself has made, to which hints do not apply. */
  keep(text: string | null): void {
    this.#given = this.#kept = text;
    this.#converted = null;
  }

  /** The core must be ready. */
  async read(): Promise<string> {
    const src = this.#host.getAttribute('src');
    if (this.given === null) {
      if (src === null) await documentParsed();
      else if (this.#fetched?.src !== src)
        this.#fetched = { src, contents: await download(src, this.#download.signal) };
    }
    this.#convert(this.#contents);
    return this.text;
  }

  get #contents(): Contents {
    if (this.given !== null) return this.given;
    if (this.#host.hasAttribute('src')) return this.#fetched?.contents ?? '';
    const pre = this.#host.querySelector(':scope > pre:not([slot=code])');
    const nodes = pre ? [pre] : [...this.#host.childNodes].filter((node) => node instanceof Text);
    return nodes.map((node) => node.textContent).join('');
  }

  #convert(contents: Contents): void {
    const names = HINT_NAMES.filter((name) => this.#host.hasAttribute(name));
    const hints = Object.fromEntries(names.map((name) => [name, this.#host.getAttribute(name)]));
    const last = this.#converted;
    if (last?.contents === contents && last.hints === JSON.stringify(hints)) return;
    if (contents === last?.text && contents === this.given) this.#kept = contents;
    if (typeof contents === 'string' && (names.length === 0 || contents === this.#kept)) {
      this.#converted = null;
      return;
    }
    const text = withBoard(contents, (board) => portableText(board, contents, hints), hints);
    this.#converted = { contents, hints: JSON.stringify(hints), text };
  }
}

/** The script may run before the parser has reached the element's children. */
async function documentParsed(): Promise<void> {
  if (document.readyState !== 'loading') return;
  await new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));
}

async function download(src: string, signal: AbortSignal): Promise<Contents> {
  const response = await fetch(src, { signal }).catch(() => {
    throw new Error(`cannot fetch ${src}: it is out of reach, or this page may not read it`);
  });
  if (!response.ok) throw new Error(`cannot fetch ${src}: the server answered ${response.status}`);
  const chunks: BlobPart[] = [];
  const reader = response.body?.getReader();
  let size = 0;
  try {
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      size += chunk.value.length;
      checkFileSize(size);
      chunks.push(chunk.value);
    }
  } finally {
    reader?.cancel().catch(() => {});
  }
  return contentsOf(new Blob(chunks, { type: response.headers.get('content-type') ?? '' }));
}

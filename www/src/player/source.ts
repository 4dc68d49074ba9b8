/** Finds an element's board text: in its `board` property, else at its `src`, else in its children. */
export class Source {
  /** What the `board` property was last given. */
  given: string | null = null;
  readonly #host: HTMLElement;
  #fetched: { src: string; text: string } | null = null;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** The text as far as it is known without waiting. */
  get text(): string {
    if (this.given !== null) return this.given;
    if (this.#host.hasAttribute('src')) return this.#fetched?.text ?? '';
    const pre = this.#host.querySelector(':scope > pre');
    const nodes = pre ? [pre] : [...this.#host.childNodes].filter((node) => node instanceof Text);
    return nodes.map((node) => node.textContent).join('');
  }

  async read(): Promise<string> {
    const src = this.#host.getAttribute('src');
    if (this.given !== null) return this.given;
    if (src === null) {
      await documentParsed();
      return this.text;
    }
    if (this.#fetched?.src !== src) this.#fetched = { src, text: await download(src) };
    return this.#fetched.text;
  }
}

/** The script may run before the parser has reached the element's children. */
async function documentParsed(): Promise<void> {
  if (document.readyState !== 'loading') return;
  await new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));
}

async function download(src: string): Promise<string> {
  const response = await fetch(src).catch(() => {
    throw new Error(`cannot fetch ${src}: it is out of reach, or this page may not read it`);
  });
  if (!response.ok) throw new Error(`cannot fetch ${src}: the server answered ${response.status}`);
  return response.text();
}

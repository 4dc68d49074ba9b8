import { make } from './make';

/** Runs a script that lies beside the page. Unlike `fetch` and `import`, this works on file:// too. */
export function runScript(src: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${src} did not load, so check your connection`));
    document.head.append(Object.assign(make('script', { src }), { onload, onerror }));
  });
}

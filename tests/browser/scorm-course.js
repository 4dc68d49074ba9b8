// A learning platform for tests. scorm-again checks each call. Round it are the two limits that it does not hold, and
// Moodle's way of saving: only what has changed since the last commit is sent, even if that commit failed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { root } from './support.js';

const RUNTIME = readFileSync(join(root, 'node_modules/scorm-again/dist/scorm12.min.js'));

/** This runs in the course's page. */
function startPlatform(stored, refused) {
  const runtime = new window.Scorm12API({ logLevel: 5 });
  runtime.loadFromFlattenedJSON(stored);
  const [values, sent] = [{}, { ...stored }];
  const post = (path, data) => {
    const request = new XMLHttpRequest();
    request.open('POST', path, false);
    request.send(JSON.stringify(data));
    return request.responseText;
  };
  const commit = () => {
    const changed = Object.entries(values).filter(([element, value]) => sent[element] !== value);
    Object.assign(sent, values);
    return post('commit', Object.fromEntries(changed));
  };
  const longest = (element) => (element === 'cmi.suspend_data' ? 4096 : 255);
  window.API = {
    LMSInitialize: (nothing) => (refused === 'LMSInitialize' ? 'false' : runtime.LMSInitialize(nothing)),
    LMSGetValue: (element) => runtime.LMSGetValue(element),
    LMSGetLastError: () => runtime.LMSGetLastError(),
    LMSCommit: (nothing) => (runtime.LMSCommit(nothing) === 'true' ? commit() : 'false'),
    LMSFinish: (nothing) => (runtime.LMSFinish(nothing) === 'true' ? post('finish', {}) : 'false'),
    LMSSetValue(element, value) {
      if (refused && element.startsWith(refused)) return 'false';
      if (value.length > longest(element) || runtime.LMSSetValue(element, value) !== 'true') {
        return post('fault', `${element} cannot be ${value}`);
      }
      values[element] = value;
      return 'true';
    },
  };
}

export class Course {
  /** What the server has. */
  stored = { 'cmi.core.student_id': 'ada', 'cmi.core.credit': 'credit', 'cmi.core.lesson_mode': 'normal' };
  /** Calls that broke SCORM's rules, and requests for what the package does not hold. */
  faults = [];
  isDown = false;
  finishes = 0;
  /** A call, or the beginning of the elements, that this platform does not take. */
  refused = '';
  #files;

  constructor(zip) {
    this.#files = unzipSync(zip);
  }

  /** Opens the package in a page, as the student does from the course. Returns its frame. */
  async enter(page) {
    await page.unrouteAll();
    await page.route('**/*', (route) => this.#serve(route));
    await page.goto('course/player.html');
    return page.frameLocator('iframe');
  }

  #serve(route) {
    const [, path] = route.request().url().split('/course/');
    if (path === 'player.html') return route.fulfill({ contentType: 'text/html', body: this.#player() });
    if (path === 'runtime.js') return route.fulfill({ contentType: 'text/javascript', body: RUNTIME });
    const file = this.#files[path?.replace('package/', '')];
    const type = { html: 'text/html', css: 'text/css', js: 'text/javascript' }[path?.split('.').pop()];
    if (file) return route.fulfill({ contentType: type, body: Buffer.from(file) });
    if (path === 'commit' && this.isDown) return route.abort();
    if (path === 'commit') Object.assign(this.stored, route.request().postDataJSON());
    else if (path === 'finish') this.finishes += 1;
    else this.faults.push(route.request().postData() ?? route.request().url());
    return route.fulfill({ body: String(path !== 'fault') });
  }

  #player() {
    const [, href] = /<resource [^>]*href="([^"]+)"/.exec(Buffer.from(this.#files['imsmanifest.xml']).toString());
    const given = JSON.stringify([this.stored, this.refused]).replaceAll('<', '\\u003c');
    return `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
      <script src="runtime.js"></script><script>(${startPlatform})(...${given})</script>
      <iframe src="package/${href}" title="Package" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`;
  }
}

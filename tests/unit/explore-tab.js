// One tab of Explore without its DOM: the real store, session, library and openings.
import { core, load, MemoryStorage } from './support.js';

export const app = await load(
  ...['store', 'session', 'saving', 'settings', 'typing', 'comparison'].map((name) => `state/${name}`),
  ...['library', 'openings', 'tab', 'backup'].map((name) => `pages/explore/${name}`),
  ...['maze-storage', 'documents'].map((name) => `pages/shared/${name}`),
  'pages/shared/examples',
  'pages/shared/link',
);

// With the clock stopped, every search ends in its first slice. Entries still need an order in time.
let now = 0;
Date.now = () => now;

export function newBrowser() {
  globalThis.localStorage = new MemoryStorage();
  return localStorage;
}

export const cellsOf = ({ document }) => JSON.parse(document).board.cells?.join('/');

/** Each saved maze by its title: its rows, or else what kind of graph it is. */
export function myMazes() {
  const entries = app.readableEntries();
  return Object.fromEntries(entries.map((e) => [app.titleOf(e.document), cellsOf(e) ?? app.summaryOf(e.document)]));
}

export class Tab {
  #sessionStorage = new MemoryStorage();

  constructor() {
    this.#start();
  }

  get shown() {
    return this.store.shown;
  }

  get cells() {
    return cellsOf(app.showingOf(this.shown));
  }

  save() {
    now++;
    globalThis.sessionStorage = this.#sessionStorage;
    this.library.save();
    app.rememberTab(this.library, this.shown);
  }

  reload() {
    this.save();
    this.session.stop();
    this.#start();
  }

  open(shown) {
    this.store.dispatch({ type: 'open', shown, undoable: true });
    this.save();
  }

  openExample(title) {
    this.open(app.ofExample(app.EXAMPLES.find((example) => example.title === title)));
  }

  openSaved(title) {
    this.save();
    this.open(app.ofEntry(app.readableEntries().find(({ document }) => app.titleOf(document) === title)));
  }

  paste(text) {
    this.open(app.ofText({ text, title: 'Your board', isDocument: false, typed: true }, this.shown));
  }

  rename(title) {
    this.save();
    const entry = app.readEntry(this.shown.origin.entry.id);
    app.writeEntry({ ...entry, document: app.titled(entry.document, title) });
    this.save();
  }

  startNew(text = 'S...G') {
    this.session.draft.replace(new core.Board(text));
  }

  tap(row, col, tool = 'wall') {
    this.session.draft.begin({ x: col + 0.5, y: row + 0.5 }, tool);
    this.session.draft.finish();
  }

  /** False if the text cannot be read. */
  type(text, keystroke = {}) {
    try {
      this.typing.take(text, { deletes: false, replaces: false, ...keystroke });
      return true;
    } catch (error) {
      if (error.name !== 'MazeError') throw error;
      return false;
    }
  }

  choose(name, value, lane = 0) {
    this.store.dispatch({ type: 'choose', lane, name, value });
  }

  undo() {
    this.session.draft.travel('undo');
  }

  redo() {
    this.session.draft.travel('redo');
  }

  #start() {
    globalThis.sessionStorage = this.#sessionStorage;
    this.store = new app.Store();
    this.session = new app.Session(this.store, { conclude: (part) => part(), postpone() {} });
    this.session.draft.live = false;
    this.typing = new app.Typing(this.store, this.session.draft);
    this.library = new app.Library(this.store);
    const tab = app.readTab();
    app.adoptWaiting(this.library, tab);
    this.session.start({ type: 'open', shown: app.resumed(tab) ?? app.ofExample(app.EXAMPLES[0]), undoable: true });
    this.save();
  }
}

/** What a viewer would see, taken from the recordings and not from the value that they were made from. */
export function seenIn({ model, store }) {
  const lanes = model.runs.map(({ scene, setup, refusal }, lane) => ({
    title: setup.title,
    board: JSON.parse(scene.document('')).board,
    refusal,
    summary: setup.summary,
    seed: model.refusal === null ? setup.seed : null,
    sentence: model.frame(lane).sentence,
  }));
  return { lanes, step: model.step, lastStep: model.lastStep, view: store.shown.view };
}

/** What a new element shows of that value. */
export function seenOf(shown) {
  const session = new app.Session(new app.Store(), { conclude: (part) => part(), postpone() {} });
  session.start({ type: 'open', shown, undoable: false });
  const seen = seenIn(session);
  session.stop();
  return seen;
}

/** What each way of carrying a value brings back. */
export async function carriedCopies(shown) {
  const link = await app.toLink('https://example.org/', app.showingOf(shown));
  const file = app.wholeDocumentOf(shown);
  return {
    link: app.shownFrom(await app.fromLink(link)),
    document: app.ofText({ text: file, title: '', isDocument: true, typed: false }, shown),
  };
}

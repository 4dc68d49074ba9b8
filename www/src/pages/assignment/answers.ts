// Answers outlast a reload. They outlast the tab only if the student asks, as the next user of a shared computer must
// not find them. The keys are a format that must last: see docs/documents.md.

/** Even to name a storage throws where it is blocked. */
type Place = 'sessionStorage' | 'localStorage';

function read(place: Place, key: string): string | null {
  try {
    return window[place].getItem(key);
  } catch {
    return null;
  }
}

/** Null removes it. Returns whether it worked. */
function write(place: Place, key: string, value: string | null): boolean {
  try {
    if (value === null) window[place].removeItem(key);
    else window[place].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

function readTexts(place: Place, key: string): string[] | null {
  try {
    const texts: unknown = JSON.parse(read(place, key) ?? '');
    return Array.isArray(texts) ? texts.map((text) => (typeof text === 'string' ? text : '')) : null;
  } catch {
    return null;
  }
}

const studentKey = (identity: string) => `mazetrace.1.sitting.${identity}`;
/** The core gives the same questions whatever the id's case. */
const answersKey = (identity: string, student: string) => `mazetrace.1.answers.${identity}.${student.toLowerCase()}`;

/** Who is answering this assignment in this tab. */
export const lastStudent = (identity: string) => read('sessionStorage', studentKey(identity));

export function rememberStudent(identity: string, student: string): void {
  write('sessionStorage', studentKey(identity), student);
}

/** With the answers under any other id that was tried in it. */
export function forgetTab(identity: string): void {
  try {
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(answersKey(identity, '')));
    for (const key of [studentKey(identity), ...keys]) sessionStorage.removeItem(key);
  } catch {
    // Then nothing was stored.
  }
}

/** One student's answers to one assignment, as they were typed. */
export class Answers {
  readonly texts: string[];
  readonly #key: string;
  #isKept: boolean;
  #isStored = true;

  constructor(identity: string, student: string, count: number) {
    this.#key = answersKey(identity, student);
    const kept = readTexts('localStorage', this.#key);
    const found = kept ?? readTexts('sessionStorage', this.#key);
    this.#isKept = kept !== null;
    this.texts = Array.from({ length: count }, (_, index) => found?.[index] ?? '');
  }

  /** Whether they are meant to outlast the tab. */
  get isKept(): boolean {
    return this.#isKept;
  }

  /** False if storage is blocked or full. */
  get isStored(): boolean {
    return this.#isStored;
  }

  get isBlank(): boolean {
    return this.texts.every((text) => text.trim() === '');
  }

  set(index: number, text: string): void {
    this.texts[index] = text;
    // Another tab may have answered other questions since.
    const others = this.#isKept ? readTexts('localStorage', this.#key) : null;
    this.#store(this.texts.map((own, place) => (place === index ? own : (others?.[place] ?? own))));
  }

  keep(isKept: boolean): void {
    this.#isKept = isKept;
    if (!isKept) write('localStorage', this.#key, null);
    this.#store(this.texts);
  }

  #store(texts: string[]): void {
    const inTab = write('sessionStorage', this.#key, JSON.stringify(texts));
    this.#isStored = this.#isKept ? write('localStorage', this.#key, JSON.stringify(texts)) : inTab;
  }
}

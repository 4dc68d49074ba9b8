// Writes pkg/vocabulary.ts from the core's own tables: the names of its settings, which an element needs before the wasm
// has started, and their types.
import { readFileSync, writeFileSync } from 'node:fs';

const pkg = new URL('pkg/', import.meta.url);

/** An editor offers these values, and yet any string compiles. */
const union = (values) => [...values.map((value) => `'${value}'`), '(string & {})'].join(' | ');

const TYPES = { text: 'string', nodes: 'string | string[]', flag: 'boolean | string', number: 'number | string' };

const field = ({ name, takes, values }) => `  '${name}'?: ${TYPES[takes] ?? union(values)};`;
const namesOf = (settings) => JSON.stringify(settings.map(({ name }) => name));

const source = ({
  options,
  question,
  hints,
  generators,
  kinds,
  newestGenerator,
  unnamedGenerator,
}) => `// Written by www/vocabulary.mjs.

export const OPTION_NAMES: readonly string[] = ${namesOf(options)};
export const FLAG_NAMES: readonly string[] = ${namesOf(options.filter(({ takes }) => takes === 'flag'))};
export const QUESTION_NAMES: readonly string[] = ${namesOf(question)};
export const HINT_NAMES: readonly string[] = ${namesOf(hints)};

/** The \`generator\` of every new question, and that of a stored seed which names none. */
export const NEWEST_GENERATOR = '${newestGenerator}';
export const UNNAMED_GENERATOR = '${unnamedGenerator}';

/** The names and values are those of the command line and the element. */
export interface Options {
${options.map(field).join('\n')}
}

/** A search's options, and what to ask about it. */
export interface ExerciseOptions extends Options {
${question.map(field).join('\n')}
}

/** How to read a file that could mean more than one thing. */
export interface Hints {
${hints.map(field).join('\n')}
}

/** The names and values are those of \`mazetrace generate\`. */
export interface Recipe {
  size: number | string;
  generator?: ${union(generators)};
  kind?: ${union(kinds)};
  loops?: number | string;
  seed?: number | string;
  start?: string;
  goal?: string;
}
`;

export async function writeVocabulary() {
  const core = await import(new URL('mazetrace.js', pkg));
  core.initSync({ module: readFileSync(new URL('mazetrace_bg.wasm', pkg)) });
  writeFileSync(new URL('vocabulary.ts', pkg), source(core.vocabulary()));
}

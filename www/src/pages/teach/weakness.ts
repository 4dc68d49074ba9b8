import { diagnosisInWords, type Review } from '../../core';
import { make } from '../../dom/make';
import { capitalised } from '../shared/reading-choices';

/** The wrong methods that would pass: one in a sentence, or more in a fold. Nothing if all are caught. */
export function weaknessOf({ missed }: Review, isSample = false): HTMLElement[] {
  const methods = missed.map((id) => diagnosisInWords(id));
  const where = isSample ? 'On this sample' : 'On this board';
  if (methods.length < 2)
    return methods.map((method) => make('p', {}, `${where}, a student would get full marks by ${method}.`));
  const summary = make('summary', {}, `${where}, ${methods.length} wrong methods would get full marks`);
  return [make('details', {}, summary, make('ul', {}, ...methods.map((each) => make('li', {}, capitalised(each)))))];
}

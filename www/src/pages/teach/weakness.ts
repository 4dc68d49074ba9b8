import { diagnosisInWords, type Exercise } from '../../core';

/** What a wrong method would pass, in a sentence. Empty if every known one is caught. */
export function weaknessOf(exercise: Exercise, where = 'this board'): string {
  const methods = exercise.review().missed.map((id) => diagnosisInWords(id));
  return methods.length > 0 ? `On ${where}, a student would get full marks by ${methods.join('; or by ')}.` : '';
}

// The seed for a question each outlasts a reload, so that the same exercise set again gives students the same questions.
import { freshSeed } from '../shared/seeds';

const KEY = 'mazetrace.1.seed';

export function lastSeed(): string {
  try {
    return localStorage.getItem(KEY) ?? freshSeed();
  } catch {
    return freshSeed();
  }
}

export function keepSeed(seed: string): void {
  try {
    localStorage.setItem(KEY, seed);
  } catch {
    // It is still on show, and in the link.
  }
}

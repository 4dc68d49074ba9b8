/** Short enough to read out in a lecture. */
export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000));
}

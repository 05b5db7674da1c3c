/** The time spent so far on each save's open decision, so that a reload does not give it back. */

const KEY = "cloakdice-clocks";
const MOST_KEPT = 20;

interface Clock {
  save: string;
  /** The time that the decision began with, which tells it from a later one. */
  limit: number;
  spent: number;
}

function read(): Clock[] {
  try {
    return [...JSON.parse(localStorage.getItem(KEY) ?? "[]")];
  } catch {
    return [];
  }
}

export function timeSpent(save: string, limit: number): number {
  return Number(read().find((clock) => clock.save === save && clock.limit === limit)?.spent) || 0;
}

export function noteTimeSpent(save: string, limit: number, spent: number): void {
  const others = read().filter((clock) => clock.save !== save);
  try {
    localStorage.setItem(KEY, JSON.stringify([{ save, limit, spent }, ...others].slice(0, MOST_KEPT)));
  } catch {
    // The game goes on, and its save reports that storage has failed.
  }
}

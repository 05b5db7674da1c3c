/** How alike a question is to each of many texts: the cosine between their terms, weighted by rarity (TF-IDF). */

import { isFiller } from "./words";

export type Weights = Map<string, number>;

/** A pair of words says less than its rarity suggests, since each of its words counts too. */
const PAIR_WEIGHT = 0.5;
const FILLER_WEIGHT = 0.7;
const UNKNOWN_WEIGHT = 1.5;

function toUnitLength(weights: Weights): Weights {
  let squares = 0;
  for (const weight of weights.values()) squares += weight * weight;
  return new Map([...weights].map(([term, weight]) => [term, weight / Math.sqrt(squares)]));
}

export class Rarity {
  private readonly textsWith = new Map<string, number>();
  private readonly textCount: number;

  constructor(texts: Set<string>[]) {
    this.textCount = texts.length;
    for (const terms of texts) {
      for (const term of terms) this.textsWith.set(term, (this.textsWith.get(term) ?? 0) + 1);
    }
  }

  /** A word that no text has weighs most, so that a question about something else is like nothing. */
  weigh(terms: Set<string>): Weights {
    const weights: Weights = new Map();
    for (const term of terms) {
      const count = this.textsWith.get(term) ?? 0;
      const rarity = 1 + Math.log((this.textCount + 1) / (count + 1));
      const weight = isFiller(term) ? rarity * FILLER_WEIGHT : rarity;
      if (!term.includes(" ")) weights.set(term, count ? weight : weight * UNKNOWN_WEIGHT);
      else if (count) weights.set(term, weight * PAIR_WEIGHT);
    }
    return toUnitLength(weights);
  }
}

export function average(texts: Weights[]): Weights {
  const sum: Weights = new Map();
  for (const weights of texts) {
    for (const [term, weight] of weights) sum.set(term, (sum.get(term) ?? 0) + weight);
  }
  return toUnitLength(sum);
}

export function similarity(question: Weights, text: Weights): number {
  let sum = 0;
  for (const [term, weight] of question) sum += weight * (text.get(term) ?? 0);
  return sum;
}

/** What the build gives the search. `publish/search_index.py` writes it. */

export interface Passage {
  sentences: string[];
  /** Empty unless the sentences answer a question. */
  question: string;
}

export interface Entry {
  title: string;
  /** From the site's root. */
  url: string;
  passages: Passage[];
}

/** One sentence of an entry, by its position. */
export interface Spot {
  passage: number;
  sentence: number;
}

export interface HouseRule {
  name: string;
  label: string;
  url: string;
  /** Each value but the default, with its words. */
  changes: [unknown, string][];
}

export interface Rule extends Entry {
  source: string;
  stamp: string;
  /** Every name of its places in the printed booklet. */
  places: string[];
  /** The title of the rule that it stands under, or nothing. */
  under: string;
  /** The address of its "Show me", or nothing. */
  show: string;
  answers: (Spot & { questions: string[] })[];
  houseRules: HouseRule[];
}

export interface Index {
  title: string;
  rules: Rule[];
  pages: Entry[];
  synonyms: Record<string, string[]>;
}

export interface Hit<Found extends Entry = Rule> {
  entry: Found;
  /** The sentence that best answers the question. */
  spot: Spot;
  /** How well it fits. Hits from different games can be compared. */
  score: number;
}

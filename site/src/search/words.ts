/** Turns text into the terms that are matched, and mends a typed question to the words of a game's rules. */

import SearchableMap from "minisearch/SearchableMap";
import { stemmer } from "stemmer";

const NUMBERS = ["zero", "one", "two", "three", "four", "five", "six"];
const LONGEST_SYNONYM = 3;
const SHORTEST_MENDED = 4;
/** A word of this length may have two slips in it. */
const LONG_WORD = 8;

export function words(text: string): string[] {
  const bare = text.normalize("NFKD").toLowerCase();
  const joined = bare.replace(/\p{Mark}|['’]|(?<=\d),(?=\d{3})/gu, "");
  return joined.match(/\p{Letter}+|\d+/gu) ?? [];
}

/** British and American spellings have one stem, and so do a small number and its word. */
export function stem(word: string): string {
  const spelt = word
    .replace("fense", "fence")
    .replace(/(?<=...)our/, "or")
    .replace(/iz(?=e|ing|at)/, "is");
  return stemmer(NUMBERS[Number(word)] ?? spelt);
}

/** Words that shape a question and say little of what it is about. */
const FILLER = new Set(
  words(`a an the i me my we us our you your he him his she her they them their it its is are am was were be been do does
    did can could may should would will have has had get to of in on at for from with by and or if so that this there
    what whats how who which when where why`).map(stem),
);

/** Whether a term is nothing but such words. */
export function isFiller(term: string): boolean {
  return term.split(" ").every((part) => FILLER.has(part));
}

function sortedLetters(word: string): string {
  return [...word].sort().join("");
}

export class Vocabulary {
  /** How often each word is used. */
  private readonly uses = new SearchableMap<number>();
  private readonly stems = new Map<string, string>();
  private readonly knownStems = new Set<string>();
  /** The stems of the rules' own words, by the stems of what people say instead. */
  private readonly synonyms = new Map<string, string[]>();

  constructor(texts: string[], synonyms: Record<string, string[]>) {
    for (const word of [...texts, ...Object.values(synonyms).flat()].flatMap(words)) {
      this.uses.update(word, (count = 0) => count + 1);
      this.knownStems.add(this.stem(word));
    }
    for (const [ownWord, others] of Object.entries(synonyms)) {
      for (const other of others) {
        const key = words(other).map(stem).join(" ");
        this.synonyms.set(key, [...(this.synonyms.get(key) ?? []), ...words(ownWord).map(stem)]);
      }
    }
  }

  private stem(word: string): string {
    const found = this.stems.get(word) ?? stem(word);
    this.stems.set(word, found);
    return found;
  }

  /** The stem of each word, each pair of neighbours, and the rules' own word for any synonym. */
  terms(textWords: string[]): Set<string> {
    const stems = textWords.map((word) => this.stem(word));
    const terms = new Set(stems);
    for (const start of stems.keys()) {
      for (let length = 1; length <= LONGEST_SYNONYM && start + length <= stems.length; length++) {
        const phrase = stems.slice(start, start + length).join(" ");
        if (length === 2) terms.add(phrase);
        for (const ownStem of this.synonyms.get(phrase) ?? []) terms.add(ownStem);
      }
    }
    return terms;
  }

  knows(word: string): boolean {
    return this.knownStems.has(this.stem(word));
  }

  /** `others` are those of the other games being searched. A word of theirs is no slip. */
  mend(question: string, others: Vocabulary[]): string[] {
    const typed = this.joinHalves(words(question));
    return typed.flatMap((word, at) => {
      if ([this, ...others].some((each) => each.knows(word)) || /\d/.test(word)) return word;
      const completed = at === typed.length - 1 ? this.completion(word) : undefined;
      return completed ?? this.correction(word) ?? this.halves(word) ?? word;
    });
  }

  /** `body guard` becomes `bodyguard`, if the whole is commoner than one of its halves. */
  private joinHalves(typed: string[]): string[] {
    const joined: string[] = [];
    for (const word of typed) {
      const before = joined.at(-1) ?? "";
      const isHalf = before && this.count(before + word) > Math.min(this.count(before), this.count(word));
      if (isHalf) joined[joined.length - 1] = before + word;
      else joined.push(word);
    }
    return joined;
  }

  private count(word: string): number {
    return this.uses.get(word) ?? 0;
  }

  private commonest(candidates: string[]): string | undefined {
    return candidates.sort((a, b) => this.count(b) - this.count(a))[0];
  }

  private completion(start: string): string | undefined {
    return this.commonest([...this.uses.atPrefix(start).keys()]);
  }

  /** Two swapped letters count as one slip. People seldom mistype a word's first letter. */
  private correction(word: string): string | undefined {
    if (word.length < SHORTEST_MENDED) return undefined;
    const near = [...this.uses.fuzzyGet(word, 2)].map(([other, [, slips]]) => ({ other, slips }));
    const swapped = near.filter(({ other }) => sortedLetters(other) === sortedLetters(word));
    const alike = near.filter(({ other }) => other[0] === word[0]);
    const oneSlip = [...swapped, ...alike.filter(({ slips }) => slips === 1)];
    const candidates = oneSlip.length || word.length < LONG_WORD ? oneSlip : alike;
    return this.commonest(candidates.map(({ other }) => other));
  }

  /** `payday` becomes `pay day`. */
  private halves(word: string): string[] | undefined {
    for (let cut = 3; cut <= word.length - 3; cut++) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      if (halves.every((half) => this.uses.has(half))) return halves;
    }
    return undefined;
  }
}

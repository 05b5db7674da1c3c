/**
 * Finds the rules and pages of one index that fit a question.
 *
 * A rule is known by many short texts: its title, its sentences, and the ways in which people ask for it. Its score
 * is the question's likeness to the nearest few of those, and to all of them together.
 */

import MiniSearch from "minisearch";
import type { Entry, Hit, Index, Rule, Spot } from "./index";
import { Places } from "./places";
import { average, Rarity, similarity, type Weights } from "./similarity";
import { stem, Vocabulary, words } from "./words";

/** A rule with this score is shown as the answer. */
export const FITS = 0.25;
/** A rule with less than this is not listed. */
const NEAR = 0.15;
const NEAREST_TEXTS = 3;
const SHARE_OF_NEAREST = 0.65;
/** No likeness scores more than 1, so a rule that is cited by its place comes first. */
const CITED = 2;
const START: Spot = { passage: 0, sentence: 0 };

interface Text {
  words: string;
  /** The sentence that answers it. */
  spot: Spot;
}

interface Known {
  rule: Rule;
  texts: { spot: Spot; weights: Weights }[];
  whole: Weights;
}

function ownTexts(entry: Entry): Text[] {
  const texts = entry.passages.flatMap(({ question, sentences }, passage) => {
    const stated = sentences.map((words, sentence) => ({ words, spot: { passage, sentence } }));
    return question ? [{ words: question, spot: { passage, sentence: 0 } }, ...stated] : stated;
  });
  return [{ words: entry.title, spot: START }, ...texts];
}

function textsOf(rule: Rule): Text[] {
  const asked = rule.answers.flatMap(({ questions, ...spot }) => questions.map((words) => ({ words, spot })));
  return [...ownTexts(rule), ...asked];
}

function match(question: Weights, { rule, texts, whole }: Known): Hit {
  const likenesses = texts.map(({ spot, weights }) => ({ spot, likeness: similarity(question, weights) }));
  const nearest = likenesses.sort((a, b) => b.likeness - a.likeness).slice(0, NEAREST_TEXTS);
  const meanOfNearest = nearest.reduce((sum, { likeness }) => sum + likeness, 0) / NEAREST_TEXTS;
  const score = SHARE_OF_NEAREST * meanOfNearest + (1 - SHARE_OF_NEAREST) * similarity(question, whole);
  return { entry: rule, spot: nearest[0]?.spot ?? START, score };
}

export class Finder {
  private readonly vocabulary: Vocabulary;
  private readonly rarity: Rarity;
  private readonly known: Known[];
  private readonly places: Places;
  private readonly pageIndex = new MiniSearch({
    fields: ["title", "text"],
    tokenize: words,
    processTerm: stem,
    searchOptions: { combineWith: "AND", boost: { title: 4 }, prefix: (_, at, all) => at === all.length - 1 },
  });

  constructor(readonly index: Index) {
    const texts = index.rules.map(textsOf);
    const everyText = texts.flat().map((text) => text.words);
    this.vocabulary = new Vocabulary(everyText, index.synonyms);
    const termed = texts.map((own) =>
      own.map((text) => ({ spot: text.spot, terms: this.vocabulary.terms(words(text.words)) })),
    );
    this.rarity = new Rarity(termed.flat().map(({ terms }) => terms));
    this.known = index.rules.map((rule, at) => {
      const weighed = (termed[at] ?? []).map(({ spot, terms }) => ({ spot, weights: this.rarity.weigh(terms) }));
      return { rule, texts: weighed, whole: average(weighed.map(({ weights }) => weights)) };
    });
    this.places = new Places(index.rules);
    for (const [id, page] of index.pages.entries()) {
      const sentences = ownTexts(page).map((text) => text.words);
      this.pageIndex.add({ id, title: page.title, text: sentences.join(" ") });
    }
  }

  /** `searched` is every finder that the question is put to. */
  rules(question: string, searched: Finder[] = []): Hit[] {
    const vocabularies = searched.map((finder) => finder.vocabulary);
    const weights = this.rarity.weigh(this.vocabulary.terms(this.vocabulary.mend(question, vocabularies)));
    const hits = this.known.map((known) => match(weights, known));
    const cited = this.places.rulesAt(question);
    if (!cited.length) return hits.filter(({ score }) => score >= NEAR);
    if (/\d/.test(question)) return cited.map((entry, rank) => ({ entry, spot: START, score: CITED + 1 / (rank + 1) }));
    // A section's title, such as "Pay Day", is also a question.
    for (const hit of hits) hit.score += cited.includes(hit.entry) ? CITED : 0;
    return hits.filter(({ score }) => score >= NEAR);
  }

  /** Those that have every word of the question. */
  pages(question: string): Hit<Entry>[] {
    return this.pageIndex.search(question).map(({ id, score, terms }) => {
      const entry = this.index.pages[id] as Entry;
      const shared = (text: Text) => words(text.words).filter((word) => terms.includes(stem(word))).length;
      const [, ...sentences] = ownTexts(entry);
      const best = sentences.sort((a, b) => shared(b) - shared(a))[0];
      return { entry, spot: best?.spot ?? START, score };
    });
  }
}

/**
 * The search worker. It speaks the theme's protocol, but ranks single rules rather than pages, favours the questions
 * that stand beside a rule, and shows the matching answer in the result.
 */

import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

interface Section {
  location: string;
  title: string;
  text: string;
}

interface Entry extends Section {
  id: number;
  game: string;
  topic: string;
  questions: string;
}

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
const MOST = 20;
const TEASER = 300;
const FILLER = new Set("a an and are be can do does have i in is it me my of on that the to we what".split(" "));
const NUMBERS = ["zero", "one", "two", "three", "four", "five", "six"];
/** A definition list arrives without its tags: a question is a sentence that ends in a question mark. */
const QUESTION = /([^.?!]+\?)((?:[^.?!]+[.!])*)/g;

function term(word: string): string | null {
  const lower = word.toLowerCase();
  return FILLER.has(lower) ? null : stemmer(NUMBERS[Number(lower || "none")] ?? lower);
}

const entries: Entry[] = [];
const index = new MiniSearch<Entry>({
  fields: ["questions", "title", "text", "topic", "game"],
  processTerm: term,
  searchOptions: {
    boost: { questions: 1.2, title: 1.5, topic: 0.5, game: 0.7 },
    prefix: (word, at, words) => at === words.length - 1 && word.length > 2,
    fuzzy: (word) => word.length > 5 && 1,
    // Someone who searches wants a rule more often than a page about the site.
    boostDocument: (id) => (/\/rules\/.*#/.test(entries[id]?.location ?? "") ? 1 : 0.5),
  },
});

function plain(html: string): string {
  return html
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}

function learn(sections: Section[]): void {
  const titles = new Map(sections.map(({ location, title }) => [location, plain(title)]));
  for (const [id, { location, title, text }] of sections.entries()) {
    entries.push({
      id,
      location,
      title: plain(title),
      text: plain(text),
      game: titles.get(`${location.split("/")[0]}/`) ?? "",
      topic: titles.get(location.replace(/#.*/, "")) ?? "",
      questions: [...plain(text).matchAll(QUESTION)].map(([, question]) => question).join(" "),
    });
  }
  index.addAll(entries);
}

/** The question that shares most words with the search, with its answer; or else the start of the rule. */
function teaser(text: string, wanted: string[]): string {
  const shared = (words = "") => new Set(words.split(/\W+/).map(term)).intersection(new Set(wanted)).size;
  const [best] = [...text.matchAll(QUESTION)].sort((a, b) => shared(b[1]) - shared(a[1]));
  if (best && shared(best[1]) * 2 > wanted.length) return `<b>${best[1]}</b> ${best[2]}`;
  return text.length > TEASER ? `${text.slice(0, text.lastIndexOf(" ", TEASER))} …` : text;
}

function find(query: string): object[][] {
  return index
    .search(query)
    .slice(0, MOST)
    .map(({ id, score, terms }) => {
      const { location, title, game, text } = entries[id] as Entry;
      const heading = game && game !== title ? `${title} · ${game}` : title;
      return [{ location, title: heading, text: `<p>${teaser(text, terms)}</p>`, score, terms: {} }];
    });
}

self.onmessage = ({ data: { type, data } }) => {
  if (type === SETUP) {
    learn(data.docs);
    postMessage({ type: READY });
  } else if (type === QUERY) {
    postMessage({ type: RESULT, data: { items: find(data) } });
  }
};

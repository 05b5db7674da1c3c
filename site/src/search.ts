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
const RULE = /\/rules\/.*#/;
/** A word must be in this many of a game's rules, and in no other's, to count as that game's own. */
const OWN_WORD = 3;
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
      game: titles.get(`${folder(location)}/`) ?? "",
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

function folder(location: string): string {
  return location.split("/")[0] ?? "";
}

/** The games that a search is likely about: any that has one of its words to itself, and the one in view. */
function meant(query: string, inView: string): string[] {
  const named = query.split(/\W+/).flatMap((word) => {
    const rules = index.search(word, { prefix: false, fuzzy: false }).map(({ id }) => entries[id]?.location ?? "");
    const users = rules.filter((location) => RULE.test(location)).map(folder);
    return users.length >= OWN_WORD && new Set(users).size === 1 ? users.slice(0, 1) : [];
  });
  return [...named, inView];
}

function find(query: string, inView: string): object[][] {
  const games = meant(query, inView);
  // Someone who searches wants a rule more often than a page about the site.
  const boostDocument = (id: number) => {
    const location = entries[id]?.location ?? "";
    return RULE.test(location) ? (games.includes(folder(location)) ? 6 : 1) : 0.5;
  };
  return index
    .search(query, { boostDocument })
    .slice(0, MOST)
    .map(({ id, score, terms }) => {
      const { location, title, game, text } = entries[id] as Entry;
      const heading = game && game !== title ? `${title} · ${game}` : title;
      return [{ location, title: heading, text: `<p>${teaser(text, terms)}</p>`, score, terms: {} }];
    });
}

/** Indexing waits for the first search, since a page that is starting Python has no time to spare. */
let unlearnt: Section[] = [];

self.onmessage = ({ data: { type, data, inView } }) => {
  if (type === SETUP) {
    unlearnt = data.docs;
    postMessage({ type: READY });
  } else if (type === QUERY) {
    if (data && unlearnt.length) learn(unlearnt.splice(0));
    postMessage({ type: RESULT, data: { items: find(data, inView) } });
  }
};

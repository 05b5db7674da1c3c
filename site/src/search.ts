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

/** A section as a whole, or one of its questions with the answer. */
interface Entry extends Section {
  id: number;
  heading: string;
  question: string;
  game: string;
}

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
const MOST = 20;
const TEASER = 300;
const FILLER = new Set("a an and are be do does i in is it me of on the to".split(" "));

const entries: Entry[] = [];
const index = new MiniSearch<Entry>({
  fields: ["question", "heading", "text", "game"],
  processTerm: (word) => (FILLER.has(word.toLowerCase()) ? null : stemmer(word)),
  searchOptions: {
    boost: { question: 3, heading: 2.5, game: 0.7 },
    prefix: (word, at, words) => at === words.length - 1 && word.length > 2,
    fuzzy: (word) => word.length > 5 && 1,
    // Someone who searches wants a rule more often than a page about the site.
    boostDocument: (id) => (entries[id]?.location.includes("/rules/") ? 1 : 0.5),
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
  for (const { location, title, text } of sections) {
    const game = titles.get(`${location.split("/")[0]}/`) ?? "";
    const add = (question: string, heading: string, words: string) =>
      entries.push({ id: entries.length, location, title: plain(title), heading, question, game, text: words });
    if (plain(text)) add("", plain(title), plain(text));
    // A definition list arrives without its tags: a question is a sentence that ends in a question mark.
    for (const [, question = "", answer = ""] of plain(text).matchAll(/([^.?!]+\?)((?:[^.?!]+[.!])*)/g)) {
      add(question.trim(), "", answer.trim());
    }
  }
  index.addAll(entries);
}

function find(query: string): object[][] {
  const best = new Map<string, object[]>();
  for (const { id, score } of index.search(query)) {
    const { location, title, game, question, text } = entries[id] as Entry;
    const teaser = text.length > TEASER ? `${text.slice(0, text.lastIndexOf(" ", TEASER))} …` : text;
    const result = {
      location,
      title: game && game !== title ? `${title} · ${game}` : title,
      text: `<p>${question && `<b>${question}</b> `}${teaser}</p>`,
      score,
      terms: {},
    };
    if (!best.has(location) && best.size < MOST) best.set(location, [result]);
  }
  return [...best.values()];
}

self.onmessage = ({ data: { type, data } }) => {
  if (type === SETUP) {
    learn(data.docs);
    postMessage({ type: READY });
  } else if (type === QUERY) {
    postMessage({ type: RESULT, data: { items: find(data) } });
  }
};

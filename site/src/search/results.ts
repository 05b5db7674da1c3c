/** Draws search results. The best one is drawn as an answer. */

import { element } from "../page/dom";
import { siteRoot } from "../page/files";
import { readStored } from "../storage/records";
import type { Entry, Hit, Rule } from "./index";

export interface Game {
  id: string;
  /** Empty where the reader already knows which game it is. */
  title: string;
}

function link(className: string, url: string, ...children: (Node | string)[]): HTMLAnchorElement {
  const made = element("a", className, ...children);
  made.href = new URL(url, siteRoot).href;
  return made;
}

function stamp(source: string, words: string): HTMLElement {
  const made = element("small", "cd-stamp", words);
  made.dataset.source = source;
  return made;
}

function resultLink(entry: Entry, context: string[], ...rest: (Node | string)[]): HTMLAnchorElement {
  const where = context.filter(Boolean).join(" · ");
  const title = element("span", "cd-hit-title", element("b", "", entry.title), " ", element("small", "", where));
  const made = link("cd-hit", entry.url, title, ...rest);
  made.dataset.result = "";
  return made;
}

/** The settling sentence, marked, within its paragraph. */
function wholePassage({ entry, spot }: Hit): HTMLElement {
  const { question, sentences } = entry.passages[spot.passage] ?? { question: "", sentences: [] };
  const text = sentences.flatMap((words, at) => [at === spot.sentence ? element("mark", "", words) : words, " "]);
  // A passage that ends in a colon needs the list that it introduces.
  const list = sentences.at(-1)?.endsWith(":") ? entry.passages.slice(spot.passage + 1) : [];
  for (const item of list.filter((passage) => !passage.question))
    text.push(element("br", ""), item.sentences.join(" "));
  return element("span", "cd-hit-text", question && element("i", "", `${question} `), ...text);
}

function excerpt({ entry, spot }: Hit<Entry>): HTMLElement {
  const { question, sentences } = entry.passages[spot.passage] ?? { question: "", sentences: [] };
  const text = sentences.slice(spot.sentence).join(" ");
  return element("span", "cd-hit-text excerpt", question && element("i", "", `${question} `), text);
}

function storedOptions(game: string): Record<string, unknown> {
  try {
    return JSON.parse(readStored(game).rules ?? "{}").options ?? {};
  } catch {
    // The rule's own page tells the reader that their house rules cannot be read.
    return {};
  }
}

function ownHouseRules(rule: Rule, game: string): HTMLElement[] {
  const options = storedOptions(game);
  return rule.houseRules.flatMap(({ name, label, url, changes }) => {
    const change = changes.find(([value]) => value === options[name]);
    if (!change) return [];
    return element("p", "cd-yours", stamp("yours", "your table"), " ", link("", url, `${label}: ${change[1]}`));
  });
}

export function answer(hit: Hit, game: Game): HTMLElement {
  const rule = hit.entry;
  const footer = element("p", "cd-hit-source", stamp(rule.source, rule.stamp));
  if (rule.show) footer.append(link("cd-button small", rule.show, "Show me"));
  const main = resultLink(rule, [game.title, rule.under], wholePassage(hit));
  const item = element("li", "answer", main, ...ownHouseRules(rule, game.id), footer);
  item.dataset.game = game.id;
  return item;
}

export function otherRule(hit: Hit, game: Game): HTMLElement {
  const rule = hit.entry;
  const main = resultLink(rule, [game.title, rule.under], excerpt(hit));
  main.firstElementChild?.append(" ", stamp(rule.source, rule.stamp));
  const item = element("li", "", main);
  item.dataset.game = game.id;
  return item;
}

export function page(hit: Hit<Entry>, game: Game): HTMLElement {
  return element("li", "", resultLink(hit.entry, [game.title], excerpt(hit)));
}

/** The search box: what it searches, and what it lists as the reader types. */

import { element } from "../page/dom";
import { download, fileUrl, messageOf } from "../page/files";
import { FITS, Finder } from "./finder";
import type { Index } from "./index";
import * as results from "./results";

const MANUAL = "manual";
const ALL_GAMES = "all";
const MOST_RULES = 8;
const MOST_PAGES = 3;
const MOST_OF_THE_MANUAL = 12;
const GAMES = Object.keys(FILES)
  .flatMap((name) => /^search-(.+)\.json$/.exec(name)?.[1] ?? [])
  .filter((id) => id !== MANUAL);

const finders = new Map<string, Promise<Finder>>();

function finderFor(id: string): Promise<Finder> {
  const load = async () => new Finder((await (await download(fileUrl(`search-${id}.json`))).json()) as Index);
  const finder = finders.get(id) ?? load();
  finders.set(id, finder);
  finder.catch(() => finders.delete(id));
  return finder;
}

class SearchBox {
  private readonly field: HTMLInputElement;
  private readonly scopes: HTMLElement;
  private readonly status: HTMLElement;
  private readonly list: HTMLElement;
  /** A game's id, `ALL_GAMES` or `MANUAL`. */
  private scope = ALL_GAMES;
  private latest: Promise<void> = Promise.resolve();

  constructor(dialog: HTMLElement) {
    this.field = dialog.querySelector("[data-search]") as HTMLInputElement;
    this.scopes = dialog.querySelector(".cd-segments") as HTMLElement;
    this.status = dialog.querySelector("[role=status]") as HTMLElement;
    this.list = dialog.querySelector(".cd-results") as HTMLElement;
    this.field.addEventListener("input", () => this.search());
    dialog.addEventListener("keydown", (event) => this.takeKey(event));
    // On a phone, the keyboard gives way to someone who starts to read the list.
    this.list.addEventListener("touchmove", () => this.field.blur(), { passive: true });
  }

  open(): void {
    const { game = "", title = "" } = document.querySelector<HTMLElement>(".cd-page")?.dataset ?? {};
    const scopes = new Map(GAMES.includes(game) ? [[game, title]] : []);
    scopes.set(ALL_GAMES, "All games");
    scopes.set(MANUAL, "Manual");
    this.scopes.replaceChildren(...[...scopes].map(([scope, words]) => this.scopeButton(scope, words)));
    this.setScope(scopes.has(game) ? game : ALL_GAMES);
  }

  private scopeButton(scope: string, words: string): HTMLButtonElement {
    const made = element("button", "", words);
    made.type = "button";
    made.value = scope;
    made.addEventListener("click", () => this.setScope(scope));
    return made;
  }

  private setScope(scope: string): void {
    this.scope = scope;
    for (const each of this.scopes.querySelectorAll("button")) {
      each.setAttribute("aria-pressed", String(each.value === scope));
    }
    this.search();
  }

  private takeKey(event: KeyboardEvent): void {
    const stops = [this.field, ...this.list.querySelectorAll<HTMLElement>("[data-result]")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
    } else if (event.key === "Enter" && event.target === this.field && !event.isComposing) {
      event.preventDefault();
      // A phone's search key is pressed to put the keyboard away, and the answer is already in sight.
      if (matchMedia("(pointer: coarse)").matches) this.field.blur();
      else void this.latest.then(() => this.list.querySelector<HTMLElement>("[data-result]")?.click());
    }
  }

  private search(): void {
    const scope = this.scope;
    const ids = scope === ALL_GAMES ? GAMES : [scope];
    if (ids.some((id) => !finders.has(id))) this.show("Fetching the index…", []);
    this.latest = Promise.all(ids.map(async (id) => [id, await finderFor(id)] as const)).then(
      (loaded) => (scope === this.scope ? this.answer(new Map(loaded)) : undefined),
      (error) => this.show(`The search cannot run: ${messageOf(error)}.`, []),
    );
  }

  private answer(loaded: Map<string, Finder>): void {
    const query = this.field.value.trim();
    const searched = [...loaded].map(([id, finder]) => {
      const game = { id, title: loaded.size > 1 ? finder.index.title : "" };
      return { game, rules: finder.rules(query, [...loaded.values()]), pages: finder.pages(query) };
    });
    const rules = searched.flatMap(({ game, rules }) => rules.map((hit) => ({ game, hit })));
    const pages = searched.flatMap(({ game, pages }) => pages.map((hit) => ({ game, hit })));
    rules.sort((a, b) => b.hit.score - a.hit.score);
    pages.sort((a, b) => b.hit.score - a.hit.score);

    const isAnswered = (rules[0]?.hit.score ?? 0) >= FITS;
    const ruleItems = rules.slice(0, MOST_RULES).map(({ game, hit }, rank) => {
      return rank === 0 && isAnswered ? results.answer(hit, game) : results.otherRule(hit, game);
    });
    const mostPages = this.scope === MANUAL ? MOST_OF_THE_MANUAL : MOST_PAGES;
    const pageItems = pages.slice(0, mostPages).map(({ game, hit }) => results.page(hit, game));
    const ruleList = element("ol", "", ...ruleItems);
    const pageList = element("ol", "", ...pageItems);
    if (isAnswered) {
      const pageHeading = element("p", "cd-subhead", "Pages and terms");
      this.show("", pageItems.length ? [ruleList, pageHeading, pageList] : [ruleList]);
    } else if (pageItems.length) {
      this.show("", [pageList, ruleList]);
    } else {
      this.show(this.advice(query, ruleItems.length > 0), [ruleList]);
    }
  }

  private advice(query: string, hasNearRules: boolean): string {
    if (this.scope === MANUAL) {
      return query ? `Nothing in the manual fits “${query}”.` : "The manual is about hosting and extending this site.";
    }
    if (!query) return "Ask in your own words, or type a place in the printed booklet.";
    if (hasNearRules) return `No rule clearly fits “${query}”. These come nearest.`;
    return `No rule fits “${query}”. Try other words${this.scope === ALL_GAMES ? "" : ", or all games"}.`;
  }

  private show(status: string, lists: HTMLElement[]): void {
    this.status.textContent = status;
    this.list.replaceChildren(...lists);
    this.list.scrollTop = 0;
  }
}

let box: SearchBox | undefined;

export function show(dialog: HTMLElement): void {
  box ??= new SearchBox(dialog);
  box.open();
}

/** What the home page offers today: the game in progress, the next lesson and the challenges. It needs no Python. */

import { readResults } from "../storage/records";
import { allSaves, localTime } from "../storage/shelf";
import { element } from "./dom";
import { siteRoot } from "./files";
import { lessonsDone } from "./progress";

interface Game {
  id: string;
  title: string;
  lessons: [name: string, title: string][];
  challenge: HTMLElement;
}

function gameOf(challenge: HTMLElement): Game {
  const { game = "", title = "", lessons = "[]" } = challenge.dataset;
  return { id: game, title, lessons: JSON.parse(lessons), challenge };
}

function offer(game: Game, address: string, words: string, detail: string): HTMLElement {
  const link = element("a", "cd-offer", element("span", "", element("b", "", words), element("small", "", detail)));
  link.prepend(game.challenge.querySelector("svg")?.cloneNode(true) ?? "");
  link.href = new URL(`${game.id}/${address}`, siteRoot).href;
  link.dataset.game = game.id;
  return link;
}

async function gameInProgress(games: Game[]): Promise<HTMLElement | undefined> {
  const saves = await allSaves().catch(() => []);
  const save = saves.find(({ over, deleted }) => !over && deleted === undefined);
  const game = games.find(({ id }) => id === save?.head.game);
  if (!save || !game) return undefined;
  const detail = `${save.name || game.title}, turn ${Math.max(1, save.turn)}`;
  return offer(game, `play/?save=${encodeURIComponent(save.id)}`, "Continue your game", detail);
}

/** It comes from a course that has been begun, or else from the first that is not finished. */
function nextLesson(games: Game[]): HTMLElement | undefined {
  const courses = games.flatMap((game) => {
    const done = lessonsDone(game.id);
    const next = game.lessons.find(([name]) => !done.includes(name));
    return next ? [{ game, next, isBegun: game.lessons.some(([name]) => done.includes(name)) }] : [];
  });
  const course = courses.find(({ isBegun }) => isBegun) ?? courses[0];
  if (!course) return undefined;
  const [name, title] = course.next;
  const words = course.isBegun ? "Your next lesson" : "Take a first lesson";
  return offer(course.game, `learn/?lesson=${name}`, words, `${course.game.title}: ${title}`);
}

function hasPlayedToday(game: Game): boolean {
  const today = localTime(Date.now()).slice(0, 10);
  return readResults(game.id).some((text) => {
    try {
      return JSON.parse(text).daily === today;
    } catch {
      return false;
    }
  });
}

export class Today extends HTMLElement {
  async connectedCallback(): Promise<void> {
    const games = [...this.querySelectorAll<HTMLElement>("[data-lessons]")].map(gameOf);
    for (const game of games.filter(hasPlayedToday)) game.challenge.append(element("span", "cd-stamp", "Played"));
    const offers = element("div", "cd-offers own", nextLesson(games) ?? "");
    this.prepend(offers);
    offers.prepend((await gameInProgress(games)) ?? "");
  }
}

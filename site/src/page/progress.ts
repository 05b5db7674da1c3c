/** How far the reader has come in a course, on the home page. It needs no Python. */

import { readStored } from "../storage/records";
import { element } from "./dom";

export function lessonsDone(game: string): string[] {
  try {
    return [...JSON.parse(readStored(game).progress ?? "").done];
  } catch {
    return [];
  }
}

export class CourseProgress extends HTMLElement {
  connectedCallback(): void {
    const lessons = (this.dataset.lessons ?? "").split(" ");
    const solved = lessonsDone(this.dataset.game ?? "");
    const done = lessons.filter((lesson) => solved.includes(lesson)).length;
    const bar = element("progress", "");
    bar.max = lessons.length;
    bar.value = done;
    this.replaceChildren(element("label", "", bar, ` ${done} of ${lessons.length} lessons`));
  }
}

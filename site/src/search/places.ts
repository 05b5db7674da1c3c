/** Reads a place in the printed booklet as people type it: `General Rules 4C`, `misc 3`, `c12`. */

import type { Rule } from "./index";
import { words } from "./words";

const SHORTEST_ABBREVIATION = 3;
const FILLER = new Set(["printed", "rule", "rules", "section", "no", "number"]);

interface Place {
  title: string[];
  /** Such as `4c`, or nothing. */
  part: string;
}

function read(text: string): Place {
  const [, title = text, part = ""] = /^(\D*)(\d+ ?[a-z]?)[ .]*(?:[-–,].*)?$/i.exec(text) ?? [];
  return { title: words(title).filter((word) => !FILLER.has(word)), part: words(part).join("") };
}

function names(typed: Place, place: Place): boolean {
  if (!typed.part) return typed.title.length > 0 && typed.title.join("") === place.title.join("");
  const partAlone = place.part.replace(/\D$/, "");
  if (typed.part !== place.part && typed.part !== partAlone) return false;
  // A number with a letter, such as 4C, is a place by itself. A bare number is not.
  if (!typed.title.length) return typed.part !== partAlone;
  const abbreviates = (word: string, whole: string) =>
    word === whole || (word.length >= SHORTEST_ABBREVIATION && whole.startsWith(word));
  return typed.title.every((word) => place.title.some((whole) => abbreviates(word, whole)));
}

export class Places {
  private readonly places: Map<Rule, Place[]>;

  constructor(rules: Rule[]) {
    this.places = new Map(rules.map((rule) => [rule, rule.places.map(read)]));
  }

  /** The rules that are printed at a place. One whose stamp says just that is first. For `4`, those at `4A` are last. */
  rulesAt(text: string): Rule[] {
    const typed = read(text);
    const found = [...this.places].filter(([, places]) => places.some((place) => names(typed, place)));
    const wanted = words(text).join(" ");
    const rank = (rule: Rule) => {
      const stamped = words(rule.stamp.split(" · ")[1] ?? "").join(" ");
      const isWithinPart = typed.part && !this.places.get(rule)?.some(({ part }) => part === typed.part);
      if (stamped === wanted) return 0;
      return isWithinPart ? Number.MAX_SAFE_INTEGER : rule.places.length;
    };
    return found.map(([rule]) => rule).sort((a, b) => rank(a) - rank(b));
  }
}

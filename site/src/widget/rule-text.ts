/** Shows a rule away from its page. The text is lifted from that page, so there is no second copy. */

import { button, element } from "../page/dom";
import { download, fileUrl, messageOf, siteRoot } from "../page/files";

interface RuleText {
  heading: Element;
  blocks: Element[];
  url: string;
}

const known = new Map<string, RuleText>();

async function fetchRule(id: string): Promise<RuleText> {
  const links: Record<string, string> = await (await download(fileUrl("rules.json"))).json();
  const url = new URL(links[id] ?? "", siteRoot);
  const page = new DOMParser().parseFromString(await (await download(url)).text(), "text/html");
  const heading = page.getElementById(url.hash.slice(1));
  if (!heading) throw new Error(`${id} is not on its page`);

  for (const link of page.querySelectorAll("a")) link.href = new URL(link.getAttribute("href") ?? "", url).href;
  for (const link of heading.querySelectorAll("a")) link.remove();
  for (const term of page.querySelectorAll(".cd-term")) term.replaceWith(...term.childNodes);
  const blocks = [];
  for (let next = heading.nextElementSibling; next && !/^H\d$/.test(next.tagName); next = next.nextElementSibling) {
    if (!next.matches(".cd-holder, [hidden]")) blocks.push(next);
  }
  // The nodes themselves would keep their whole page in memory.
  const copy = (node: Element) => document.importNode(node, true);
  const rule = { heading: copy(heading), blocks: blocks.map(copy), url: url.href };
  known.set(id, rule);
  return rule;
}

function copies(nodes: Iterable<Node>): Node[] {
  return [...nodes].map((node) => node.cloneNode(true));
}

/** Fills each of the coach's notes with its rule, leaving out the questions and answers. */
export function explainRules(frame: HTMLElement): void {
  for (const note of frame.querySelectorAll<HTMLElement>("[data-explain]:empty")) {
    const id = note.dataset.explain ?? "";
    const fill = ({ heading, blocks }: RuleText) => {
      const title = element("p", "cd-subhead", ...copies(heading.childNodes));
      if (note.dataset.explain === id)
        note.replaceChildren(title, ...copies(blocks.filter((block) => block.tagName !== "DL")));
    };
    const rule = known.get(id);
    if (rule) fill(rule);
    else fetchRule(id).then(fill, (error) => note.replaceChildren(`The rule cannot be shown: ${messageOf(error)}.`));
  }
}

async function dialogContent(id: string): Promise<(Node | string)[]> {
  try {
    const { heading, blocks, url } = known.get(id) ?? (await fetchRule(id));
    const whole = element("a", "", "Open its page");
    whole.href = url;
    return [element("h2", "", ...copies(heading.childNodes)), ...copies(blocks), element("p", "", whole)];
  } catch (error) {
    return [element("p", "", `The rule cannot be shown: ${messageOf(error)}.`)];
  }
}

export async function showRule(id: string): Promise<void> {
  const dialog = element("dialog", "cd-dialog md-typeset");
  dialog.setAttribute("aria-label", "Rule");
  const close = button("Close", () => dialog.close());
  dialog.append(element("div", "", close, ...(await dialogContent(id))));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target as Element).closest("a")) dialog.close();
  });
  document.querySelector(".cd-dialog")?.remove();
  document.body.append(dialog);
  dialog.showModal();
}

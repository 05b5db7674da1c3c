/** Shows one rule over the page. Its text is lifted from the rule's own page, so there is no second copy. */

import { button, element } from "./dom";
import { download, fileUrl, messageOf, siteRoot } from "./files";

async function ruleText(id: string): Promise<Node[]> {
  const links: Record<string, string> = await (await download(fileUrl("rules.json"))).json();
  const url = new URL(links[id] ?? "", siteRoot);
  const page = new DOMParser().parseFromString(await (await download(url)).text(), "text/html");
  const heading = page.getElementById(url.hash.slice(1));
  if (!heading) throw new Error(`${id} is not on its page`);

  const text = element("div", "");
  for (let next = heading.nextElementSibling; next && !/^H\d$/.test(next.tagName); next = next.nextElementSibling) {
    if (!next.matches(".cd-holder, [hidden]")) text.append(next.cloneNode(true));
  }
  for (const link of text.querySelectorAll("a")) link.href = new URL(link.getAttribute("href") ?? "", url).href;
  heading.querySelector(".headerlink")?.remove();
  const whole = element("a", "", "Open its page");
  whole.href = url.href;
  return [element("h2", "", ...heading.childNodes), text, element("p", "", whole)];
}

export async function showRule(id: string): Promise<void> {
  const content = await ruleText(id).catch((error) => [`The rule cannot be shown: ${messageOf(error)}.`]);
  const dialog = element("dialog", "cd-dialog md-typeset");
  dialog.setAttribute("aria-label", "Rule");
  const close = button("Close", () => dialog.close());
  dialog.append(element("div", "", close, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target as Element).closest("a")) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
}

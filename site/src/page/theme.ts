/** Works the theme's markup. Its own script is left out, because that keeps every page that it has shown in memory. */

import { element } from "./dom";

/** The theme's inline script defines this, and applies what it has stored before the page is drawn. */
declare function __md_set(key: string, value: unknown): void;

/** A heading counts as passed once it is this near to the top of the window. */
const PASSED_AT_PX = 90;

function all<Found extends Element = HTMLElement>(selector: string): Found[] {
  return [...document.querySelectorAll<Found>(selector)];
}

export function closeDrawer(): void {
  for (const drawer of all<HTMLInputElement>("#__drawer")) drawer.checked = false;
}

/** Each option's label is the button that leads on to the next option. */
function showScheme(): void {
  const scheme = document.body.dataset.mdColorScheme;
  document.documentElement.style.colorScheme = scheme === "slate" ? "dark" : "light";
  for (const option of all<HTMLInputElement>(".md-option")) {
    option.checked = option.dataset.mdColorScheme === scheme;
    option.nextElementSibling?.toggleAttribute("hidden", !option.checked);
  }
}

function enableSchemes(): void {
  const options = all<HTMLInputElement>(".md-option");
  for (const [index, option] of options.entries()) {
    option.addEventListener("change", () => {
      const scheme = option.dataset.mdColorScheme;
      document.body.dataset.mdColorScheme = scheme;
      __md_set("__palette", { index, color: { scheme } });
      showScheme();
    });
    option.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const next = options[(index + 1) % options.length];
      next?.click();
      next?.focus();
    });
  }
  showScheme();
}

/** The menu's sections are labels of hidden checkboxes. */
function enableMenu(): void {
  addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLLabelElement) target.click();
  });
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.matches(".md-nav__toggle"))) return;
    target.parentElement?.querySelector(":scope > [aria-expanded]")?.setAttribute("aria-expanded", `${target.checked}`);
  });
}

function markContents(): void {
  const links = all<HTMLAnchorElement>(".md-sidebar--secondary a.md-nav__link");
  const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const passed = links.filter((link) => {
    const box = document.getElementById(decodeURIComponent(link.hash.slice(1)))?.getClientRects()[0];
    return box && (isAtEnd || box.top < PASSED_AT_PX);
  });
  for (const link of links) {
    link.classList.toggle("md-nav__link--passed", passed.includes(link));
    link.classList.toggle("md-nav__link--active", link === passed.at(-1));
  }
}

/** Once the page's heading has scrolled away, the header shows it instead. */
function followScroll(): void {
  const heading = document.querySelector("main h1")?.getBoundingClientRect();
  const header = document.querySelector(".md-header") as HTMLElement;
  const isHeadingGone = scrollY > 0 && heading !== undefined && heading.bottom < header.offsetHeight;
  markContents();
  header.classList.toggle("md-header--shadow", isHeadingGone);
  header.querySelector(".md-header__title")?.classList.toggle("md-header__title--active", isHeadingGone);
}

function revealInMenu(): void {
  const menu = document.querySelector(".md-sidebar--primary .md-sidebar__scrollwrap");
  const here = menu?.querySelector("a.md-nav__link--active")?.parentElement;
  if (!menu || !here) return;
  const depth = here.getBoundingClientRect().bottom - menu.getBoundingClientRect().top;
  if (depth > menu.clientHeight) menu.scrollTop = depth - menu.clientHeight / 2;
}

function openFoldsForPrinting(): void {
  addEventListener("beforeprint", () => {
    const closed = all<HTMLDetailsElement>("main details:not([open])");
    for (const fold of closed) fold.open = true;
    const closeAgain = () => {
      for (const fold of closed) fold.open = false;
    };
    addEventListener("afterprint", closeAgain, { once: true });
  });
}

/** Call for each page that is shown. Wide tables and code scroll sideways, by keyboard too. */
export function setUpPage(): void {
  for (const table of all("main table:not([class], cd-widget *)")) {
    const scroller = element("div", "md-typeset__scrollwrap");
    table.replaceWith(scroller);
    scroller.append(element("div", "md-typeset__table", table));
  }
  for (const code of all("main pre > code")) code.tabIndex = 0;
  requestAnimationFrame(() => {
    revealInMenu();
    followScroll();
  });
}

export function enableTheme(): void {
  enableSchemes();
  enableMenu();
  openFoldsForPrinting();
  addEventListener("scroll", followScroll);
  setUpPage();
}

/** Changes page without a reload, so that Python keeps running. Whatever goes wrong, the browser loads the page itself. */

import { restoreQuery } from "./address";
import { siteRoot } from "./files";
import { closeDrawer, setUpPage } from "./theme";

/** The parts that differ from page to page. */
const PARTS = ["container", "header-topic", "logo", "skip"].map((name) => `[data-md-component=${name}]`);
const HEAD_LINKS = "link:is([rel=canonical], [rel=prev], [rel=next])";
const NOTE_SCROLL_AFTER_MS = 150;

/** What a history entry holds. The entries that links within a page make share its visit. */
interface Entry {
  visit: number;
  scroll: number;
}

/** The page on show. After Back or Forward the address is ahead of it until the next page has arrived. */
let shown = { url: new URL(location.href), visit: currentEntry()?.visit ?? Math.random() };
let loading: AbortController | undefined;
let scrollTimer: number | undefined;

function currentEntry(): Entry | undefined {
  return history.state?.visit === undefined ? undefined : history.state;
}

function isAddressShown(): boolean {
  return location.pathname === shown.url.pathname && (currentEntry()?.visit ?? shown.visit) === shown.visit;
}

function noteScroll(): void {
  clearTimeout(scrollTimer);
  if (isAddressShown()) history.replaceState({ visit: shown.visit, scroll: scrollY } satisfies Entry, "");
}

function cancelLoading(): void {
  loading?.abort();
  loading = undefined;
}

function buildOf(page: Document): string | undefined {
  return page.querySelector<HTMLMetaElement>("meta[name=cloakdice-build]")?.content;
}

/** Gives nothing for a page that is missing, or that belongs to another build and so needs other scripts. */
async function fetchPage(url: URL, signal: AbortSignal): Promise<Document | undefined> {
  try {
    const response = await fetch(url.origin + url.pathname, { signal });
    if (!response.ok || response.redirected) return undefined;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return buildOf(page) === buildOf(document) ? page : undefined;
  } catch {
    return undefined;
  }
}

async function show(page: Document, visit: number): Promise<void> {
  shown = { url: new URL(location.href), visit };
  document.title = page.title;
  for (const link of document.head.querySelectorAll(HEAD_LINKS)) link.remove();
  document.head.append(...page.head.querySelectorAll(HEAD_LINKS));
  for (const part of PARTS) document.querySelector(part)?.replaceWith(page.querySelector(part) ?? "");
  setUpPage();
  // Scrolling lays the page out. The widgets ask their first questions before that, so that Python works meanwhile.
  await new Promise(requestAnimationFrame);
}

/** A screen reader hears that the page has changed, and the Tab key goes on from its heading. */
function focusHeading(): void {
  const heading = document.querySelector<HTMLElement>("main h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

function goToStart(): void {
  scrollTo(0, 0);
  focusHeading();
  // Only the browser's own jump sets `:target`, which keeps a heading clear of the header.
  if (document.getElementById(location.hash.slice(1))) location.replace(location.href);
}

async function open(url: URL): Promise<void> {
  cancelLoading();
  loading = new AbortController();
  const { signal } = loading;
  const page = await fetchPage(url, signal);
  if (signal.aborted) return;
  if (!page) return location.assign(url);
  noteScroll();
  const entry: Entry = { visit: Math.random(), scroll: 0 };
  history.pushState(entry, "", url);
  await show(page, entry.visit);
  if (!signal.aborted) goToStart();
}

async function followHistory(): Promise<void> {
  closeDrawer();
  cancelLoading();
  clearTimeout(scrollTimer);
  if (isAddressShown()) return restoreQuery();
  loading = new AbortController();
  const { signal } = loading;
  const url = new URL(location.href);
  const entry = currentEntry();
  const page = await fetchPage(url, signal);
  if (signal.aborted) return;
  if (!page) return location.reload();
  // Meanwhile the widgets of the page that is leaving may have written into the address.
  history.replaceState(entry, "", url);
  await show(page, entry?.visit ?? Math.random());
  if (signal.aborted) return;
  if (!entry) return goToStart();
  focusHeading();
  scrollTo(0, entry.scroll);
}

/** Keeps what the page's widgets have put into the address. */
function moveWithinPage(hash: string): void {
  cancelLoading();
  noteScroll();
  if (hash) location.assign(location.pathname + location.search + hash);
  else scrollTo(0, 0);
  noteScroll();
}

export function goTo(url: URL): void {
  closeDrawer();
  const isWithinPage = isAddressShown() && url.pathname === location.pathname && (url.hash || !url.search);
  if (isWithinPage) moveWithinPage(url.hash);
  else void open(url);
}

/** The page of this site that a click asks for in this tab, if any. */
function destination(event: MouseEvent): URL | undefined {
  const isModified = event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  const link = event.target instanceof Element ? event.target.closest("a[href]:not([target], [download])") : null;
  if (!link || isModified || event.defaultPrevented) return undefined;
  const url = new URL(link.getAttribute("href") ?? "", shown.url);
  return url.href.startsWith(siteRoot.href) && url.pathname.endsWith("/") ? url : undefined;
}

export function enableNavigation(): void {
  // A browser may read these again later, when the address has moved to another folder.
  for (const link of document.head.querySelectorAll<HTMLLinkElement>("link:is([rel*=icon], [rel=manifest])")) {
    link.setAttribute("href", link.href);
  }
  addEventListener("click", (event) => {
    const url = destination(event);
    if (!url) return;
    event.preventDefault();
    goTo(url);
  });
  addEventListener("popstate", () => void followHistory());
  addEventListener("scroll", () => {
    clearTimeout(scrollTimer);
    scrollTimer = setTimeout(noteScroll, NOTE_SCROLL_AFTER_MS);
  });
}

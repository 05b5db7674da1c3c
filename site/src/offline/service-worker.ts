/** Keeps one whole build in a cache of its own and answers from that alone, so that builds are never mixed. */

interface Lifecycle extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetching extends Lifecycle {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const scope = self as unknown as {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  registration: ServiceWorkerRegistration;
};
const root = new URL("./", location.href);
const FAMILY = `cloakdice ${root.pathname} `;
const CACHE = FAMILY + EDITION.version;
const NAMED_BY_CONTENT = /\/assets\/(cloakdice|stylesheets)\//;
const AT_ONCE = 4;

async function keep(cache: Cache, url: URL): Promise<void> {
  const fixed = NAMED_BY_CONTENT.test(url.pathname);
  // What the reader asks for meanwhile goes first.
  const how: RequestInit = { cache: fixed ? "default" : "no-cache", priority: "low" };
  const response = (fixed && (await caches.match(url))) || (await fetch(url, how));
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // A deployment may land in mid-download. Then this install fails, and the next visit fetches the newer one.
  if (url.pathname.endsWith("/") && !(await response.clone().text()).includes(EDITION.version)) {
    throw new Error(`${url} belongs to another build`);
  }
  await cache.put(url, response.redirected ? new Response(response.body, response) : response);
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // Pages go last, since they are what shows that the build has not changed meanwhile.
  const urls = EDITION.paths.map((path) => new URL(path, root));
  urls.sort((a, b) => Number(b.pathname.endsWith("/")) - Number(a.pathname.endsWith("/")));
  const lane = async () => {
    for (let url = urls.pop(); url; url = urls.pop()) await keep(cache, url);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane)).catch(async (error) => {
    urls.length = 0;
    await caches.delete(CACHE);
    throw error;
  });
}

/** The build before this one stays, for the tabs that are still running it. */
async function activate(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const older = names.slice(0, names.indexOf(CACHE));
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const path = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  const cacheName = NAMED_BY_CONTENT.test(path) ? undefined : CACHE;
  const kept = await caches.match(path, { cacheName, ignoreVary: true });
  if (kept) return kept;
  if (await caches.match(`${path}/`, { cacheName: CACHE })) return Response.redirect(`${path}/${url.search}`);
  return fetch(request);
}

/** If the site has left this address, as when a local port is used for something else, it must stop answering for it. */
async function retireIfGone(): Promise<void> {
  const response = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if (response?.status === 404) await scope.registration.unregister();
}

addEventListener("install", (event) => (event as Lifecycle).waitUntil(install()));
addEventListener("activate", (event) => (event as Lifecycle).waitUntil(activate()));
addEventListener("message", () => void scope.skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event as Fetching;
  if (request.mode === "navigate") (event as Fetching).waitUntil(retireIfGone());
  if (request.method === "GET" && request.url.startsWith(root.href)) (event as Fetching).respondWith(answer(request));
});

export {};

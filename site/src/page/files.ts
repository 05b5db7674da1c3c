/** Addresses are worked out from this script's own, so that one build runs under any path. */

export function fileUrl(name: string): URL {
  return new URL(FILES[name] ?? name, import.meta.url);
}

export const siteRoot = new URL("../../", import.meta.url);

export async function download(url: URL): Promise<Response> {
  const name = url.pathname.split("/").filter(Boolean).pop();
  const response = await fetch(url).catch(() => {
    throw new Error(`${name} could not be downloaded; check your connection`);
  });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return response;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

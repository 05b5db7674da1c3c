/** Fetches the board layer once a widget shows something that moves, zooms or explains itself. */

import { fileUrl } from "../page/files";

type Layer = typeof import("./layer");

const BOARD_IN_PAGE = "[data-board], [data-tip], .cd-map";
const BOARD_IN_MARKUP = /data-board|data-tip|cd-map/;

/** Missing until it has arrived. Without it there are no effects and no dragging, and clicks still play every game. */
export let boardLayer: Layer | undefined;

export function showsBoard(frame: HTMLElement | string): boolean {
  return typeof frame === "string" ? BOARD_IN_MARKUP.test(frame) : frame.querySelector(BOARD_IN_PAGE) !== null;
}

export async function loadBoardLayer(): Promise<Layer | undefined> {
  boardLayer ??= await import(fileUrl("board.js").href).catch(() => undefined);
  return boardLayer;
}

/** The part of the board's code that is fetched only for a widget that shows a board; see `load.ts`. */

export { enableDragging } from "./drag";
export { playEffects, prepareEffects } from "./effects";
export { enableTips } from "./tips";
export { clearTrails, drawTrails } from "./trails";
export { enableZoom } from "./zoom";

/** A bundle of its own, so that only game night pays for it. */

export { renderSVG } from "uqr";

/** The browser shell. It holds no rule and no game's name. */

import { Widget } from "./widget";

customElements.define("cd-widget", Widget);

/** What a reply asks of the browser besides drawing: storing, saving, downloading, sharing and changing page. */

import { changeQuery, goTo, readLink, readQuery } from "./address";
import { button, element, offerFile } from "./dom";
import { messageOf, siteRoot } from "./files";
import type { Reply, SaveChange, Spec } from "./protocol";
import { deleteSave, listSaves, renameSave, SavedGame } from "./shelf";
import { readStored, writeStored } from "./stored";

export class Errands {
  private saved: SavedGame | undefined;

  constructor(
    private readonly widget: HTMLElement,
    private readonly spec: Spec,
    private readonly say: (...message: (Node | string)[]) => void,
  ) {}

  /** All that the engine needs to know in order to open the widget. */
  async visit(): Promise<object> {
    const { game, kind } = this.spec;
    const query = readQuery();
    const visit = { query, entropy: Math.floor(Math.random() * 2 ** 48), stored: readStored(game) };
    if (kind !== "table") return visit;
    if (this.saved?.id !== query.save) {
      this.saved = query.save ? await SavedGame.load(query.save).catch(() => undefined) : undefined;
    }
    return { ...visit, link: readLink(), save: this.saved?.whole(), saves: await listSaves(game).catch(() => []) };
  }

  /** What a fault report needs in order to make the fault happen again. */
  evidence(): string {
    return JSON.stringify(this.saved?.whole() ?? { ...this.spec, query: readQuery() });
  }

  async run(reply: Reply): Promise<void> {
    if (this.widget.isConnected) {
      changeQuery(reply.query);
      if (reply.goto !== null) goTo(new URL(reply.goto, siteRoot));
    }
    if (reply.file) offerFile(...reply.file);
    if (reply.share !== null) this.share(reply.share ? new URL(reply.share, siteRoot).href : location.href);
    if (reply.save) await this.save(reply.save);
    try {
      for (const [name, text] of Object.entries(reply.store)) writeStored(this.spec.game, name, text, this.widget);
      if (reply.shelve) await this.shelve(reply.shelve);
    } catch (error) {
      this.say(`This browser will not store that (${messageOf(error)}), so it lasts only until you close the tab.`);
    }
  }

  private async shelve({ do: what, id, name }: NonNullable<Reply["shelve"]>): Promise<void> {
    if (what === "rename") await renameSave(id, name);
    else if (what === "delete") await deleteSave(id);
    else this.export(await SavedGame.load(id));
  }

  private export(game: SavedGame | undefined): void {
    if (game) offerFile(`${this.spec.game}-${game.id}.json`, JSON.stringify(game.whole()));
  }

  private share(link: string): void {
    const field = element("input", "cd-link");
    Object.assign(field, { type: "text", value: link, readOnly: true, ariaLabel: "The link" });
    const show = (words: string) =>
      this.say(
        words,
        field,
        button("Close", () => this.say()),
      );
    show("Copy this link: ");
    navigator.clipboard?.writeText(link).then(
      () => show("Link copied. "),
      () => field.select(),
    );
  }

  private async save(change: SaveChange): Promise<void> {
    if (change.fresh || !this.saved) this.saved = new SavedGame();
    const saved = this.saved;
    try {
      if (await saved.write(change)) {
        this.say("This game was played on in another tab. Both are kept; this one is now a copy.");
      }
    } catch (error) {
      const rescue = button("Export the game", () => this.export(saved));
      this.say(`This browser is not saving the game (${messageOf(error)}). You can play on. `, rescue);
    }
    if (this.widget.isConnected) changeQuery({ save: saved.id });
  }
}

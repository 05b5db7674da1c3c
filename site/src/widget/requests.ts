/** What a widget needs from the browser besides drawing: storing, saving, downloading, sharing and changing page. */

import type { Action, Reply, SaveChange, Shelve, Spec } from "../engine/protocol";
import { changeQuery, readLink, readQuery } from "../page/address";
import { button, element, offerFile } from "../page/dom";
import { messageOf, siteRoot } from "../page/files";
import { goTo } from "../page/navigation";
import { backupText, restoreGames } from "../storage/backup";
import { askToPersist } from "../storage/persistence";
import { readStored, readStoredButResults, resultName, writeStored } from "../storage/records";
import { SavedGame } from "../storage/saved-game";
import { changeSave, listSaves, localTime } from "../storage/shelf";

type Say = (tone: "news" | "fault", ...message: (Node | string)[]) => void;

const SHOW_RESULTS = ["record", "daily"];

export class Requests {
  private saved: SavedGame | undefined;
  private isSaveFailing = false;

  constructor(
    private readonly widget: HTMLElement,
    private readonly spec: Spec,
    private readonly say: Say,
    private readonly send: (action: Action) => void,
  ) {}

  /** All that the engine needs to know in order to open the widget. */
  async visit(): Promise<object> {
    const { game, kind } = this.spec;
    const query = readQuery();
    const today = new Date().toLocaleDateString(undefined, { dateStyle: "medium" });
    const showsResults = SHOW_RESULTS.includes(kind);
    const stored = showsResults ? readStored(game) : readStoredButResults(game);
    const visit = { query, today, now: localTime(Date.now()), entropy: Math.floor(Math.random() * 2 ** 48), stored };
    const link = readLink();
    if (kind !== "table" && !showsResults) return { ...visit, link };
    try {
      if (this.saved?.id !== query.save) {
        this.saved = undefined;
        if (query.save) this.saved = await SavedGame.load(query.save);
      }
      return { ...visit, link, save: this.saved?.whole(), saves: await listSaves(game) };
    } catch (error) {
      return { ...visit, link, save: this.saved?.whole(), storage_fault: messageOf(error) || "no reason was given" };
    }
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
    if (reply.share !== null)
      this.share(reply.share ? new URL(reply.share, siteRoot).href : location.href, reply.share_words);
    this.store(reply.store);
    if (reply.save) await this.save(reply.save);
    if (reply.fetch !== null) await this.fetch(reply.fetch);
    if (reply.shelve) {
      await this.shelve(reply.shelve).catch((error) =>
        this.say("fault", `That failed, since this browser's storage did (${messageOf(error)}).`),
      );
    }
  }

  private store(records: Reply["store"]): void {
    for (const [name, text] of Object.entries(records)) {
      if (name !== "set-up") askToPersist();
      try {
        writeStored(this.spec.game, name, text, this.widget);
      } catch (error) {
        const why = messageOf(error);
        this.say("fault", `This browser will not store that (${why}), so it lasts only until you close the tab.`);
      }
    }
  }

  private async shelve({ do: what, id, name, games }: Shelve): Promise<void> {
    switch (what) {
      case "rename":
        return changeSave(id, { name });
      case "delete":
        return changeSave(id, { deleted: Date.now() });
      case "undelete":
        return changeSave(id, { deleted: undefined });
      case "export":
        return this.export(await SavedGame.load(id));
      case "back-up":
        return offerFile(`cloakdice-backup-${new Date().toISOString().slice(0, 10)}.json`, await backupText());
      case "restore": {
        askToPersist();
        const added = await restoreGames(games);
        this.say(
          "news",
          `Restored. Games added or brought up to date: ${added}. Here already: ${games.length - added}.`,
        );
      }
    }
  }

  /** A game that cannot be read is sent as nothing, and the engine says so. */
  private async fetch(id: string): Promise<void> {
    const game = await SavedGame.load(id).catch(() => undefined);
    this.send({ do: "fetched", id, save: game?.whole() });
  }

  private export(game: SavedGame | undefined): void {
    if (game) offerFile(`${this.spec.game}-${game.id}.json`, JSON.stringify(game.whole()));
  }

  private share(address: string, words: string): void {
    const link = `${words} ${address}`.trim();
    const field = element("input", "cd-link");
    Object.assign(field, { type: "text", value: link, readOnly: true, ariaLabel: "The link" });
    const close = button("Close", () => this.say("news"));
    this.say("news", words ? "Copy this: " : "Copy this link: ", field, close);
    navigator.clipboard?.writeText(link).then(
      () => this.say("news", words ? "Copied. " : "Link copied. ", field, close),
      () => field.select(),
    );
  }

  private async save(change: SaveChange): Promise<void> {
    if (change.fresh || !this.saved) this.saved = new SavedGame();
    const saved = this.saved;
    askToPersist();
    try {
      const forked = await saved.write(change);
      if (forked) this.say("news", "This game was played on in another tab. Both are kept; this one is now a copy.");
      else if (this.isSaveFailing) this.say("news");
      this.isSaveFailing = false;
    } catch (error) {
      this.isSaveFailing = true;
      const rescue = button("Export the game", () => this.export(saved));
      this.say("fault", `This browser is not saving the game (${messageOf(error)}). You can play on. `, rescue);
    }
    if (change.result !== null) this.store({ [resultName(saved.id)]: change.result });
    if (this.widget.isConnected) changeQuery({ save: saved.id });
  }
}

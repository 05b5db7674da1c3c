/** The element behind every widget. It queues input, asks the engine, and shows the frames that come back. */

import { changeQuery, readQuery } from "./address";
import { button, element, offerFile } from "./dom";
import { EngineLost, engine } from "./engine";
import { messageOf } from "./files";
import { listen } from "./input";
import { paint } from "./paint";
import type { Action, Failure, Reply, SaveChange, Spec } from "./protocol";
import { listSaves, SavedGame } from "./shelf";
import { DecisionTimer } from "./timer";
import { enableZoom, follow } from "./zoom";

const RESTARTS = 2;
let lastId = 0;

export class Widget extends HTMLElement {
  private readonly number = ++lastId;
  private readonly spec: Spec = JSON.parse(this.dataset.spec ?? "{}");
  private readonly frame = this.querySelector(".cd-frame") as HTMLElement;
  private readonly message = element("div", "cd-message");
  private readonly timer = new DecisionTimer((at) => this.send({ do: "timeout", at }));
  private readonly queue: Action[] = [];
  /** The engine generation in which this widget is open. */
  private openIn: number | undefined;
  private followUp: string | null = null;
  private working = false;
  private hadFocus = false;
  private hurry: (() => void) | undefined;
  private saved: SavedGame | undefined;

  connectedCallback(): void {
    const query = readQuery();
    const changed = this.spec.kind === "table" ? Object.keys(query).length > 0 : (this.dataset.key ?? "") in query;
    this.toggleAttribute("data-masked", changed);
    this.message.setAttribute("role", "alert");
    this.prepend(this.message);
    enableZoom(this);
    listen(this, (action) => this.send(action));
    this.addEventListener("click", () => this.hurry?.(), { capture: true });
    void this.work();
  }

  disconnectedCallback(): void {
    this.timer.stop();
    if (this.openIn === engine.generation) engine.ask(this.spec.game, { widget: this.number }).catch(() => {});
  }

  private send(action: Action): void {
    const last = this.queue.at(-1);
    if (action.do === "set" && last?.do === "set" && String(last.path) === String(action.path)) this.queue.pop();
    this.queue.push(action.do === "choose" ? { ...action, ms: this.timer.elapsed() } : action);
    this.toggleAttribute("data-early", !engine.started);
    void this.work();
  }

  private async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    if (this.dataset.state === "error") this.message.replaceChildren();
    this.dataset.state = "busy";
    for (let restarts = 0; ; restarts++) {
      try {
        while (this.isConnected && (await this.step())) restarts = 0;
        this.dataset.state = "live";
        this.restoreFocus();
        break;
      } catch (error) {
        if (error instanceof EngineLost && error.hadStarted && restarts < RESTARTS) continue;
        this.showFailure(error);
        break;
      }
    }
    this.removeAttribute("data-early");
    this.working = false;
  }

  /** One exchange with the engine. Returns false when there is nothing left to do. */
  private async step(): Promise<boolean> {
    if (this.openIn !== engine.generation) {
      await this.show(await this.ask({ spec: this.spec, visit: await this.visit() }));
      this.openIn = engine.generation;
      return true;
    }
    const action = this.queue.shift() ?? (this.followUp && { do: this.followUp });
    if (!action) return false;
    const reply = await this.ask({ action }).catch((error) => {
      if (error instanceof EngineLost) this.queue.unshift(action);
      throw error;
    });
    await this.show(reply);
    return true;
  }

  private async ask(request: object): Promise<Reply> {
    const answer = await engine.ask<Reply | Failure>(this.spec.game, { widget: this.number, ...request });
    if ("error" in answer) throw new Error(answer.error, { cause: answer.report });
    return answer;
  }

  private async visit(): Promise<object> {
    const query = readQuery();
    const entropy = Math.floor(Math.random() * 2 ** 48);
    if (this.spec.kind !== "table") return { query, entropy };
    if (this.saved?.id !== query.save) {
      this.saved = query.save ? await SavedGame.load(query.save).catch(() => undefined) : undefined;
    }
    return { query, entropy, save: this.saved?.whole(), saves: await listSaves(this.spec.game).catch(() => []) };
  }

  private async show(reply: Reply): Promise<void> {
    if (this.isConnected) changeQuery(reply.query);
    this.followUp = reply.follow;
    if (reply.reopen) this.openIn = undefined;
    const saving = reply.save && this.store(reply.save);
    let hurried = false;
    for (const { html, hold } of reply.frames) {
      // An answer to older typing would undo the newer typing that is still queued.
      if (!hold && this.queue.some((action) => action.do === "set")) continue;
      this.hadFocus ||= this.contains(document.activeElement);
      paint(this.frame, html);
      this.removeAttribute("data-masked");
      this.timer.follow(this.frame);
      follow(this.frame);
      if (hold && !hurried) hurried = await this.pause(hold);
    }
    await saving;
  }

  /** Waits, unless a click hurries things on. */
  private pause(ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      setTimeout(() => resolve(false), ms);
      this.hurry = () => resolve(true);
    });
  }

  private async store(change: SaveChange): Promise<void> {
    this.saved ??= new SavedGame();
    const saved = this.saved;
    const name = () => this.isConnected && changeQuery({ save: saved.id });
    try {
      if (await saved.write(change)) {
        this.message.replaceChildren("This game was played on in another tab. Both are kept; this one is now a copy.");
      }
    } catch (error) {
      const rescue = button("Export the game", () =>
        offerFile(`${this.spec.game}.json`, JSON.stringify(saved.whole())),
      );
      this.message.replaceChildren(
        `This browser is not saving the game (${messageOf(error)}). You can play on. `,
        rescue,
      );
    }
    name();
  }

  private restoreFocus(): void {
    const focused = document.activeElement;
    const lost =
      focused === document.body ||
      (this.contains(focused) &&
        focused?.matches(":disabled, .cd-stage *:not(button, input, select, summary, [tabindex])"));
    if (this.hadFocus && lost) {
      const next =
        this.querySelector<HTMLElement>("[data-choice]") ??
        this.querySelector<HTMLElement>(".cd-choices button:enabled");
      (next ?? this.querySelector<HTMLElement>("button:enabled"))?.focus({ preventScroll: true });
    }
    this.hadFocus = false;
  }

  private showFailure(error: unknown): void {
    this.dataset.state = "error";
    this.openIn = undefined;
    const said = messageOf(error);
    const text =
      error instanceof EngineLost ? `Python could not run here: ${said}. The rules still read as usual. ` : `${said} `;
    const report = error instanceof Error && error.cause;
    this.message.replaceChildren(
      text,
      button("Try again", () => void this.work()),
    );
    if (report) {
      const details = `${report}\n${JSON.stringify(this.saved?.whole() ?? this.spec)}`;
      this.message.append(button("Copy a report", () => void navigator.clipboard?.writeText(details)));
    }
  }
}

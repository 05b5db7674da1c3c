/** The element behind every widget. It queues input, asks the engine, and shows the frames that come back. */

import { dropLink, readLink, readQuery } from "./address";
import { button, element } from "./dom";
import { EngineLost, engine, runJob } from "./engine";
import { Errands } from "./errands";
import { messageOf } from "./files";
import { FocusKeeper } from "./focus";
import { listen } from "./input";
import { paint } from "./paint";
import type { Action, Job, Reply, Spec } from "./protocol";
import { readStored, watchStored } from "./stored";
import { DecisionTimer } from "./timer";
import { enableZoom, follow } from "./zoom";

const RESTARTS = 2;
let lastId = 0;

export class Widget extends HTMLElement {
  private readonly number = ++lastId;
  private readonly spec: Spec = JSON.parse(this.dataset.spec ?? "{}");
  private readonly frame = this.querySelector(".cd-frame") as HTMLElement;
  private readonly message = element("div", "cd-message");
  private readonly errands = new Errands(this, this.spec, (...message) => this.message.replaceChildren(...message));
  private readonly timer = new DecisionTimer((at) => this.send({ do: "timeout", at }));
  private readonly focusKeeper = new FocusKeeper(this);
  private readonly gone = new AbortController();
  private readonly queue: Action[] = [];
  /** The engine generation in which this widget is open. */
  private openIn: number | undefined;
  private followUp: string | null = null;
  private job: Job | null = null;
  private working = false;
  private hurry: (() => void) | undefined;

  connectedCallback(): void {
    const changedBy = (this.dataset.changedBy ?? "").split(" ");
    const parameters = [...Object.keys(readQuery()), ...(readLink() ? ["game"] : [])];
    const present = [...Object.keys(readStored(this.spec.game)), ...parameters.flatMap((name) => ["?", `?${name}`])];
    this.toggleAttribute(
      "data-masked",
      changedBy.some((cause) => present.includes(cause)),
    );
    this.message.setAttribute("role", "alert");
    this.prepend(this.message);

    const { signal } = this.gone;
    if (this.spec.kind === "table") addEventListener("hashchange", () => readLink() && this.reopen(), { signal });
    else watchStored(this.spec.game, changedBy, this, signal, () => this.reopen());
    enableZoom(this);
    listen(this, (action) => this.send(action));
    this.addEventListener("click", () => this.hurry?.(), { capture: true });
    void this.work();
  }

  disconnectedCallback(): void {
    this.gone.abort();
    this.timer.stop();
    if (this.openIn === engine.generation) this.ask({}).catch(() => {});
  }

  private static retryAll(): void {
    for (const widget of document.querySelectorAll<Widget>("cd-widget[data-state=error]")) widget.reopen();
  }

  private reopen(): void {
    this.openIn = undefined;
    void this.work();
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
        for (; this.isConnected && this.hasWork(); restarts = 0) await this.step();
        if (!this.job) {
          this.dataset.state = "live";
          this.focusKeeper.settle();
        }
        break;
      } catch (error) {
        if (error instanceof EngineLost && error.worthRestarting && restarts < RESTARTS) continue;
        this.showFailure(error);
        break;
      }
    }
    this.removeAttribute("data-early");
    this.working = false;
  }

  private hasWork(): boolean {
    return this.openIn !== engine.generation || this.queue.length > 0 || this.followUp !== null;
  }

  /** One exchange with the engine. */
  private async step(): Promise<void> {
    if (this.openIn !== engine.generation) {
      const reply = await this.ask({ spec: this.spec, visit: await this.errands.visit() });
      this.openIn = engine.generation;
      // A reopened widget counts its frames afresh, so what was clicked in this one is taken at its word.
      const first = this.queue[0];
      if (first?.do === "choose") delete first.at;
      if (this.spec.kind === "table") dropLink();
      return this.show(reply);
    }
    const action = this.queue.shift() ?? { do: this.followUp ?? "" };
    const reply = await this.ask({ action }).catch((error) => {
      if (error instanceof EngineLost) this.queue.unshift(action);
      throw error;
    });
    return this.show(reply);
  }

  private ask(request: object): Promise<Reply> {
    return engine.demand<Reply>(this.spec.game, { widget: this.number, ...request });
  }

  private async show(reply: Reply): Promise<void> {
    this.followUp = reply.follow;
    if (reply.reopen) this.openIn = undefined;
    this.delegate(reply.job);
    // The errands begin as soon as the first frame is up, and go on while the rest are shown.
    await Promise.all([this.play(reply.frames), this.errands.run(reply)]);
  }

  private async play(frames: Reply["frames"]): Promise<void> {
    let hurried = false;
    for (const { html, hold } of frames) {
      // An answer to older typing would undo the newer typing that is still queued.
      if (!hold && this.queue.some((action) => action.do === "set")) continue;
      this.focusKeeper.beforeFrame();
      paint(this.frame, html);
      this.removeAttribute("data-masked");
      this.timer.follow(this.frame);
      follow(this.frame);
      if (hold && !hurried) hurried = await this.pause(hold);
    }
  }

  /** Every reply names the job it wants running; the result of any other is dropped. */
  private delegate(job: Job | null): void {
    if (job?.ticket === this.job?.ticket && job?.text === this.job?.text) return;
    this.job = job;
    if (!job) return;
    runJob(this.spec.game, job.text).then(
      (value) => {
        if (this.job !== job) return;
        this.job = null;
        this.send({ do: "job", at: job.ticket, value });
      },
      (error) => this.job === job && this.showFailure(error),
    );
  }

  /** Waits, unless a click hurries things on. */
  private pause(ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      setTimeout(() => resolve(false), ms);
      this.hurry = () => resolve(true);
    });
  }

  private showFailure(error: unknown): void {
    this.dataset.state = "error";
    this.openIn = undefined;
    this.job = null;
    const said = messageOf(error);
    const text =
      error instanceof EngineLost ? `Python could not run here: ${said}. The rules still read as usual. ` : `${said} `;
    this.message.replaceChildren(text, button("Try again", Widget.retryAll));
    if (error instanceof Error && error.cause) {
      const report = element("textarea", "cd-link", `${error.cause}\n${this.errands.evidence()}`);
      Object.assign(report, { readOnly: true, ariaLabel: "Report" });
      this.message.append(
        button("Copy a report", () => void navigator.clipboard?.writeText(report.value)),
        report,
      );
    }
  }
}

/** The element behind every widget. It queues input, asks the engine, and shows the frames that come back. */

import { loadBoardLayer, showsBoard } from "../board/load";
import { keepInSight } from "../board/sight";
import { EngineLost, engine, runJob } from "../engine/engine";
import type { Action, Job, Reply, Request, Spec } from "../engine/protocol";
import { dropLink, forgetQuery, readLink, readQuery } from "../page/address";
import { button, element } from "../page/dom";
import { messageOf } from "../page/files";
import { storedNames, watchStored } from "../storage/records";
import { listenToFields } from "./fields";
import { FocusKeeper } from "./focus";
import { listen } from "./input";
import { bringsKeptPart } from "./paint";
import { Projector } from "./projector";
import { Requests } from "./requests";
import { DecisionTimer } from "./timer";
import { UndoBar } from "./undo-bar";
import { markWholeWindow } from "./whole-window";

const RESTARTS = 2;
const TAKE_LINKS = ["table", "sandbox", "show"];
let lastId = 0;

export class Widget extends HTMLElement {
  private readonly number = ++lastId;
  private readonly spec: Spec = { game: "", ...JSON.parse(this.dataset.spec ?? "{}") };
  private readonly frame = this.querySelector(".cd-frame") as HTMLElement;
  private readonly message = element("div", "cd-message");
  private readonly gone = new AbortController();
  private readonly requests = new Requests(
    this,
    this.spec,
    (tone, ...message) => this.say(tone, ...message),
    (action) => this.send(action),
  );
  private readonly timer = new DecisionTimer((at) => this.send({ do: "timeout", at }), this.gone.signal);
  private readonly undoBar = new UndoBar((action) => this.takeInput(action));
  private readonly focusKeeper = new FocusKeeper(this);
  private readonly commitTyping = listenToFields(this, (action) => this.takeField(action), this.gone.signal);
  private readonly projector = new Projector(this.frame, {
    before: () => this.focusKeeper.beforeFrame(),
    after: () => {
      this.removeAttribute("data-masked");
      markWholeWindow(this);
      this.timer.follow(this.frame);
    },
  });
  private readonly queue: Action[] = [];
  /** The engine generation in which this widget is open. */
  private openIn: number | undefined;
  private followUp: Action | null = null;
  private storedChanged = false;
  private job: Job | null = null;
  private working = false;
  private wantsReplay = false;
  private hasBoard = false;

  connectedCallback(): void {
    const changedBy = (this.dataset.changedBy ?? "").split(" ");
    const parameters = [...Object.keys(readQuery()), ...(readLink() ? ["game"] : [])];
    const present = [...storedNames(this.spec.game), ...parameters.flatMap((name) => ["?", `?${name}`])];
    this.toggleAttribute(
      "data-masked",
      changedBy.some((cause) => present.includes(cause)),
    );
    this.message.setAttribute("role", "alert");
    this.prepend(this.message);
    this.append(this.undoBar.element);
    markWholeWindow(this);

    const { signal } = this.gone;
    if (TAKE_LINKS.includes(this.spec.kind)) {
      addEventListener("hashchange", () => readLink() && this.reopen(), { signal });
    }
    if (this.spec.kind !== "table") watchStored(this.spec.game, changedBy, this, signal, () => this.followStored());
    addEventListener("resize", () => keepInSight(this.frame), { signal });
    // A table's first frame is its lobby, but a board is coming.
    if (this.spec.kind === "table" || showsBoard(this.frame)) void this.enableBoard();
    listen(
      this,
      (action) => this.takeInput(action),
      () => this.replay(),
    );
    this.addEventListener("click", () => this.projector.hurry(), { capture: true });
    // A diagram takes no input, so it needs Python only if the reader's own settings may change it.
    if (this.spec.kind !== "diagram" || this.hasAttribute("data-masked")) void this.work();
  }

  disconnectedCallback(): void {
    this.commitTyping();
    this.gone.abort();
    forgetQuery();
    markWholeWindow(this);
    void this.work();
  }

  private static retryAll(): void {
    for (const widget of document.querySelectorAll<Widget>("cd-widget[data-state=error]")) widget.reopen();
  }

  private async enableBoard(): Promise<void> {
    const layer = await loadBoardLayer();
    if (!layer || this.hasBoard) return;
    this.hasBoard = true;
    layer.enableZoom(this);
    layer.enableTips(this, this.gone.signal);
    layer.enableDragging(this, (action) => this.takeInput(action), this.gone.signal);
  }

  private reopen(): void {
    this.openIn = undefined;
    void this.work();
  }

  private followStored(): void {
    this.storedChanged = true;
    this.reopen();
  }

  private say(tone: string, ...message: (Node | string)[]): void {
    this.message.dataset.tone = tone;
    this.message.replaceChildren(...message);
  }

  private takeInput(action: Action): void {
    this.commitTyping();
    this.takeField(action);
  }

  private takeField(action: Action): void {
    this.undoBar.close();
    this.send(action);
  }

  private send(action: Action): void {
    const last = this.queue.at(-1);
    if (last?.typing && String(last.path) === String(action.path)) this.queue.pop();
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
        for (; this.hasWork(); restarts = 0) await this.step();
        if (!this.job || this.job.in_background) {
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
    if (!this.isConnected && this.openIn === engine.generation) this.ask({}).catch(() => {});
  }

  private hasWork(): boolean {
    // What was entered just before leaving the page is still stored.
    if (!this.isConnected) return this.openIn === engine.generation && this.queue.length > 0;
    return this.openIn !== engine.generation || this.queue.length > 0 || this.followUp !== null || this.wantsReplay;
  }

  /** One exchange with the engine. */
  private async step(): Promise<void> {
    if (this.openIn !== engine.generation) {
      this.timer.leave();
      const visit = { ...(await this.requests.visit()), stored_changed: this.storedChanged };
      this.storedChanged = false;
      const reply = await this.ask({ spec: this.spec, visit });
      this.openIn = engine.generation;
      // A reopened widget counts its frames afresh, so what was clicked in this one is taken at its word.
      const first = this.queue[0];
      if (first?.do === "choose") delete first.at;
      // A table or a sandbox has now stored what the link held. A puzzle lives in its link alone.
      if (this.spec.kind === "table" || this.spec.kind === "sandbox") dropLink();
      return this.show(reply);
    }
    if (this.wantsReplay) {
      this.wantsReplay = false;
      return this.projector.replay();
    }
    const action = this.queue.shift() ?? this.followUp;
    if (!action) return;
    if (action.do === "choose") this.projector.markMove();
    const reply = await this.ask({ action }).catch((error) => {
      if (error instanceof EngineLost) this.queue.unshift(action);
      throw error;
    });
    return this.show(reply);
  }

  private ask(request: Request): Promise<Reply> {
    return engine.demand<Reply>(this.spec.game, { widget: this.number, ...request });
  }

  private async show(reply: Reply): Promise<void> {
    if (!this.hasBoard && reply.frames.some(({ html }) => showsBoard(html))) await this.enableBoard();
    this.followUp = reply.follow;
    if (reply.reopen) this.openIn = undefined;
    this.delegate(reply.job);
    if (reply.undo) this.undoBar.offer(reply.undo);
    // The requests begin as soon as the first frame is up, and go on while the rest are shown.
    await Promise.all([this.play(reply), this.requests.run(reply)]);
  }

  private play({ frames, follow, job }: Reply): Promise<void> {
    // An answer to older typing would undo the newer typing that is still queued.
    const isTyping = this.queue.some((action) => action.do === "set");
    const shown = isTyping ? frames.filter(({ hold, html }) => hold || bringsKeptPart(html)) : frames;
    return this.projector.show(shown, follow !== null || job !== null);
  }

  private replay(): void {
    this.wantsReplay = true;
    void this.work();
  }

  /** Every reply names the job it wants running; the result of any other is dropped. */
  private delegate(job: Job | null): void {
    if (this.job && job?.ticket === this.job.ticket && job.text === this.job.text) {
      this.job.in_background = job.in_background;
      return;
    }
    this.job = job;
    if (!job || !this.isConnected) return;
    runJob(this.spec.game, job.text).then(
      (result) => {
        if (this.job !== job) return;
        this.job = null;
        this.send({ do: "job", ticket: job.ticket, result });
      },
      (error) => this.job === job && this.showFailure(error),
    );
  }

  private showFailure(error: unknown): void {
    this.dataset.state = "error";
    this.openIn = undefined;
    this.job = null;
    const said = messageOf(error);
    const text =
      error instanceof EngineLost ? `Python could not run here: ${said}. The rules still read as usual. ` : `${said} `;
    this.say("fault", text, button("Try again", Widget.retryAll));
    if (error instanceof Error && error.cause) {
      const report = element("textarea", "cd-link", `${error.cause}\n${this.requests.evidence()}`);
      Object.assign(report, { readOnly: true, ariaLabel: "Report" });
      this.message.append(
        button("Copy a report", () => void navigator.clipboard?.writeText(report.value)),
        report,
      );
    }
  }
}

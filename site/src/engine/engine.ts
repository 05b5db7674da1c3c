/** The page's end of a worker. It is started on the first question, and again on the first after it has died. */

import { fileUrl } from "../page/files";
import type { Failure, Question, Request, WorkerMessage } from "./protocol";

const PATIENCE_MS = 120_000;

/** The worker is gone, and with it every widget it held. */
export class EngineLost extends Error {
  constructor(
    message: string,
    readonly worthRestarting: boolean,
  ) {
    super(message);
  }
}

function useOf({ spec, job, action }: Request): string {
  if (job !== undefined) return "job";
  return spec?.kind ?? (action?.do === "upload" ? "upload" : "");
}

export class Engine {
  /** Goes up whenever the worker is lost, so that a widget can tell that it must open again. */
  generation = 0;
  started = false;
  private worker: Worker | undefined;
  private lastId = 0;
  private readonly waiting = new Map<number, { resolve(text: string): void; reject(error: Error): void }>();

  /** Whether it has started, and has no question left to answer. */
  get isIdle(): boolean {
    return this.started && this.waiting.size === 0;
  }

  private async ask<Answer>(game: string, request: Request): Promise<Answer> {
    const { spec } = request;
    const question: Question = { id: ++this.lastId, game, use: useOf(request), spec, text: JSON.stringify(request) };
    const watchdog = setTimeout(() => this.stop("it took too long to answer"), PATIENCE_MS);
    try {
      return JSON.parse(
        await new Promise<string>((resolve, reject) => {
          this.worker ??= this.start();
          this.waiting.set(question.id, { resolve, reject });
          this.worker.postMessage(question);
        }),
      );
    } finally {
      clearTimeout(watchdog);
      this.waiting.delete(question.id);
    }
  }

  /** Like `ask`, but an error from the engine is thrown, with its report as the cause. */
  async demand<Answer extends object>(game: string, request: Request): Promise<Answer> {
    const answer = await this.ask<Answer | Failure>(game, request);
    if ("error" in answer) throw new Error(answer.error, { cause: answer.report });
    return answer;
  }

  /** Takes over a worker that the page started. If it has already failed, the first question meets that afresh. */
  adopt({ worker, heard }: EarlyWorker): void {
    this.worker = this.listenTo(worker);
    for (const event of heard) event instanceof MessageEvent ? worker.onmessage?.(event) : worker.onerror?.(event);
  }

  private stop(reason: string, retry = false): void {
    const lost = new EngineLost(reason, retry || this.started);
    this.worker?.terminate();
    this.worker = undefined;
    this.started = false;
    this.generation++;
    for (const { reject } of this.waiting.values()) reject(lost);
  }

  private start(): Worker {
    if (location.protocol === "file:") throw new EngineLost("the site must be served over HTTP", false);
    if (!globalThis.WebAssembly) throw new EngineLost("this browser has WebAssembly switched off", false);
    return this.listenTo(new Worker(fileUrl("worker.js"), { type: "module" }));
  }

  private listenTo(worker: Worker): Worker {
    const lose = (reason: string, retry = false) => {
      if (this.worker === worker) this.stop(reason, retry);
    };
    worker.onerror = (event) => lose(event.message || "its script could not be loaded");
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if ("fatal" in data) lose(data.fatal, data.retry);
      else if ("lock" in data) void navigator.locks.request(data.lock, () => lose("the browser stopped it"));
      else {
        this.started = true;
        this.waiting.get(data.id)?.resolve(data.text);
      }
    };
    return worker;
  }
}

/** Serves every widget, and outlives page changes. */
export const engine = new Engine();

const secondEngine = new Engine();

/** Runs slow work away from the widgets, or beside them if a second worker cannot be had. */
export async function runJob(game: string, job: string): Promise<unknown> {
  const run = (on: Engine) => on.demand<{ result: unknown }>(game, { game, job });
  return (await run(secondEngine).catch((error) => (error instanceof EngineLost ? run(engine) : Promise.reject(error))))
    .result;
}

// What the benchmark does inside a page. Times are in milliseconds.
{
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const click = (control) => control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  const table = () => document.querySelector("[data-widget=table]");
  const isBusy = (widget) => widget.dataset.state === "busy";

  let seed = 1;
  function pick(list) {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  }

  /** Waits for a change under `root` of which `holds` is true. */
  function change(root, holds) {
    return new Promise((resolve) => {
      const watch = new MutationObserver((records) => {
        if (!holds(records)) return;
        watch.disconnect();
        resolve();
      });
      watch.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  }

  /** From a click until the next frame is in the page, with its effects started, and is laid out. */
  async function timeClick(widget, control, pause) {
    control.scrollIntoView({ block: "nearest" });
    await sleep(pause);
    const frame = widget.querySelector(".cd-frame");
    const started = performance.now();
    click(control);
    await change(widget, (records) => !isBusy(widget) || records.some(({ target }) => frame.contains(target)));
    frame.getBoundingClientRect();
    return performance.now() - started;
  }

  /** A click beside the controls ends the running effects and pauses. */
  async function hurryToNextMove(widget, patience = Infinity) {
    const end = performance.now() + patience;
    while (isBusy(widget) && performance.now() < end) {
      click(widget);
      await sleep(10);
    }
    click(widget);
  }

  const thinking = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (question) {
    if (question.text?.includes("Think")) {
      const started = performance.now();
      const hear = ({ data }) => {
        if (data.id !== question.id) return;
        this.removeEventListener("message", hear);
        thinking.push(performance.now() - started);
      };
      this.addEventListener("message", hear);
    }
    post.call(this, question);
  };

  window.probes = {
    async calculatorInputs(clicks, pause) {
      const times = [];
      for (const widget of document.querySelectorAll("[data-widget=calculator]")) {
        for (let made = 0; made < clicks; made++) {
          const controls = widget.querySelectorAll(".cd-inputs button[data-act]:enabled");
          if (controls.length) times.push(await timeClick(widget, pick(controls), pause));
          await hurryToNextMove(widget);
        }
      }
      return times;
    },

    /** The time until a widget of the next page is live: from the click on its link, and from its first layout. */
    async nextPage(url) {
      const old = document.querySelector("main");
      const link = Object.assign(document.createElement("a"), { href: url });
      const isLive = () => document.querySelector("[data-state=live]");
      const clicked = performance.now();
      old.appendChild(link).click();
      await change(document.body, () => !old.isConnected);
      await new Promise(requestAnimationFrame);
      document.body.getBoundingClientRect();
      const laidOut = performance.now();
      if (!isLive()) await change(document.body, isLive);
      return [performance.now() - clicked, performance.now() - laidOut];
    },

    /** Stops early if the next move is not offered within `patience`, as when the player is out of the game. */
    async moves(count, pause, patience) {
      const times = [];
      while (times.length < count && !isBusy(table()) && !table().querySelector("[data-outcome]")) {
        times.push(await timeClick(table(), pick(table().querySelectorAll("[data-choice]")), pause));
        await hurryToNextMove(table(), patience);
      }
      return times;
    },

    /** Plays without hurrying anything. Gives each wait from a move until the next may be made, and the bots' thinking. */
    async waits(duration, pause) {
      const end = performance.now() + duration;
      const waits = [];
      while (performance.now() < end && !table().querySelector("[data-outcome]")) {
        await sleep(pause);
        const started = performance.now();
        click(pick(table().querySelectorAll("[data-choice]")));
        if (isBusy(table())) await change(table(), () => !isBusy(table()));
        waits.push(performance.now() - started);
      }
      return { waits, thinking: thinking.splice(0) };
    },

    /** The gaps between the screen's frames while an effect plays. */
    async frameGaps(duration, pause) {
      const gaps = [];
      let last;
      let request;
      const tick = (now) => {
        const isPlaying = document.querySelector("[data-effect]") !== null;
        if (isPlaying && last) gaps.push(now - last);
        last = isPlaying ? now : undefined;
        request = requestAnimationFrame(tick);
      };
      request = requestAnimationFrame(tick);
      await Promise.race([this.waits(duration, pause), sleep(duration)]);
      cancelAnimationFrame(request);
      return gaps;
    },
  };
}

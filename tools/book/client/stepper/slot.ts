import type { PageTrace } from "../data.ts";
import { button, element, fetchJson } from "../dom.ts";
import { SourcePane } from "./source.ts";
import { Stepper } from "./stepper.ts";
import { statusOf, Verdict } from "./verdict.ts";

const NOT_LOADED =
  "The trace could not be loaded. The stepper needs the book to be on a web server.";

/** The place in a lesson where a stepper goes. Its trace is fetched only once it is unfolded. */
export class StepperSlot {
  readonly exercise: string;
  readonly #body = element("div", { class: "stepper-body", tabindex: "-1" });
  readonly #stage = element("div", { class: "stage" });
  readonly #verdict = new Verdict(
    button("Full screen", () => this.#present(), { class: "present" }),
  );
  #stepper: Stepper | undefined;
  #trace: PageTrace | undefined;
  #requests = 0;

  constructor(readonly details: HTMLDetailsElement) {
    this.exercise = details.dataset.exercise ?? "";
    this.#body.append(this.#verdict.root, this.#stage);
    this.#body.addEventListener("keydown", (event) => this.#stepper?.press(event));
    details.append(this.#body);
    details.addEventListener("toggle", async () => {
      await this.refresh();
      // Tracing takes a moment, in which the reader may have gone on to something else.
      if (!details.open || !details.contains(document.activeElement)) return;
      this.#takeFocus();
      this.#body.scrollIntoView({ block: "nearest" });
    });
  }

  async refresh(): Promise<void> {
    if (!this.details.open) return;
    const request = ++this.#requests;
    this.#verdict.setStatus("Running…");
    this.#body.ariaBusy = "true";
    const trace = await fetchJson<PageTrace>(`traces/${this.exercise}.json`).catch(() => undefined);
    if (request !== this.#requests) return;
    this.#body.ariaBusy = "false";
    if (trace && JSON.stringify(trace) !== JSON.stringify(this.#trace)) this.#show(trace);
    if (!this.#trace) this.#verdict.say(NOT_LOADED);
    this.#verdict.setStatus(trace ? statusOf(trace) : this.#trace && "Out of date");
  }

  /** Once the server has gone, nothing here follows the reader's file any more. */
  markOutOfDate(): void {
    if (this.#trace) this.#verdict.setStatus("Out of date");
  }

  #show(trace: PageTrace): void {
    const focused = document.activeElement;
    const hadFocus = this.#body.contains(focused);
    const position = this.#positionIn(trace);
    this.#trace = trace;
    this.#verdict.show(trace);
    this.#stepper = undefined;
    if (trace.steps.length > 0) this.#stepper = new Stepper(this.#stage, trace, position);
    else {
      const line = trace.failure?.line;
      const source = new SourcePane(trace.lines, trace.isReference, line);
      this.#stage.replaceChildren(source.pane.root);
      source.light(line);
    }
    if (hadFocus && !focused?.isConnected) this.#takeFocus();
  }

  /** Where the reader was, if this is the same run and they had left its mark. Otherwise the mark. */
  #positionIn({ title, difference, isAsPlanted }: PageTrace): number {
    const position = this.#stepper?.position;
    const isSameRun = position !== undefined && title === this.#trace?.title;
    if (isSameRun && position !== this.#trace?.difference?.step) return position;
    return isAsPlanted ? 0 : (difference?.step ?? 0);
  }

  #takeFocus(): void {
    (this.#stepper?.slider ?? this.#body).focus({ preventScroll: true });
  }

  async #present(): Promise<void> {
    await (document.fullscreenElement ? document.exitFullscreen() : this.#body.requestFullscreen());
  }
}

import { element, reveal } from "../dom.ts";

/** Padding and rounding may hide this many pixels, without hiding any text. */
const SLACK = 8;

/** A box that scrolls. It is within reach of the keyboard, and says when it is hiding something. */
export class Pane {
  readonly root: HTMLElement;
  readonly content: HTMLElement;

  constructor(classes: string, label: string) {
    const attributes = {
      class: `pane ${classes}`,
      tabindex: "0",
      role: "group",
      "aria-label": label,
    };
    this.content = element("div", attributes);
    this.root = element("div", { class: "frame" }, this.content);
    this.content.addEventListener("scroll", () => this.#showCues());
    new ResizeObserver(() => this.#showCues()).observe(this.content);
  }

  /** Call after any change to the content, with the row that matters most. */
  show(row: Element | null | undefined): void {
    reveal(this.content, row);
    this.#showCues();
  }

  #showCues(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.content;
    this.root.classList.toggle("more-above", scrollTop > SLACK);
    this.root.classList.toggle("more-below", scrollHeight - scrollTop - clientHeight > SLACK);
  }
}

import { emitKeypressEvents, type Key } from "node:readline";
import { colour } from "../view/style.ts";
import { wrap } from "../view/wrap.ts";

// The alternate screen, no cursor, no automatic wrapping, and the mouse wheel as arrow keys.
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1007h";
const HAND_BACK = "\x1b[?1007l\x1b[?7h\x1b[?25h\x1b[?1049l";
const HOME = "\x1b[H";
const CLEAR_LINE = "\x1b[2K";

export interface Page {
  readonly header: string;
  /** Blocks of text that scroll together. */
  readonly body: string[];
  readonly footer: string;
}

/** The whole terminal: a fixed header and footer around a body that scrolls. */
export class Screen {
  #isOpen = false;
  #top = 0;
  #height = 1;
  #wrapped = new Map<string, string[]>();

  constructor(
    readonly page: (width: number) => Page,
    readonly onKey: (name: string) => void,
  ) {
    emitKeypressEvents(process.stdin);
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  open(): void {
    this.#isOpen = true;
    process.stdin.setRawMode(true).resume().on("keypress", this.#press);
    process.stdout.on("resize", this.#resize).write(TAKE_OVER);
    process.on("exit", this.close);
  }

  readonly close = (): void => {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    process.stdout.off("resize", this.#resize).write(HAND_BACK);
    process.stdin.setRawMode(false).pause().off("keypress", this.#press);
    process.off("exit", this.close);
  };

  /**
   * Redraws. `focus` is a block of the body to bring into view, with as much as fits after it. Of a
   * block too tall to fit, the first is read from its top, and any other for its conclusion.
   */
  draw(focus?: number): void {
    if (!this.#isOpen) return;
    const width = process.stdout.columns || 80;
    const { header, body, footer } = this.page(width);
    const [above, below, ...blocks] = this.#wrap([header, footer, ...body], width);
    const lines = blocks.flatMap((block) => [...block, ""]).slice(0, -1);

    this.#height = Math.max((process.stdout.rows || 24) - above.length - below.length - 2, 1);
    if (focus !== undefined) {
      const overflow = focus > 0 ? Math.max((blocks[focus]?.length ?? 0) - this.#height, 0) : 0;
      this.#top = blocks.slice(0, focus).flat().length + focus + overflow;
    }
    this.#top = Math.max(Math.min(this.#top, lines.length - this.#height), 0);
    const hiddenBelow = lines.length - this.#top - this.#height;

    const rule = (label: string): string => colour.dim(`──${label}`.padEnd(width, "─"));
    const rows = [
      ...above,
      rule(this.#top > 0 ? ` ↑ ${this.#top} more lines ` : ""),
      ...Array.from({ length: this.#height }, (_, row) => lines[this.#top + row] ?? ""),
      rule(hiddenBelow > 0 ? ` ↓ ${hiddenBelow} more lines: space or arrow keys ` : ""),
      ...below,
    ];
    process.stdout.write(HOME + rows.map((row) => CLEAR_LINE + row).join("\n"));
  }

  /** Wrapping is slow enough to delay a verdict, so blocks that have not changed are kept. */
  #wrap(blocks: string[], width: number): string[][] {
    const wrapped = blocks.map((block) => this.#wrapped.get(block) ?? wrap(block, width));
    this.#wrapped = new Map(blocks.map((block, at) => [block, wrapped[at]]));
    return wrapped;
  }

  readonly #resize = (): void => {
    this.#wrapped.clear();
    this.draw();
  };

  readonly #press = (_text: string, { name = "", ctrl }: Key): void => {
    const page = Math.max(this.#height - 2, 1);
    const scrolls: Record<string, number> = {
      up: -1,
      k: -1,
      down: 1,
      j: 1,
      pageup: -page,
      b: -page,
      pagedown: page,
      space: page,
      home: Number.NEGATIVE_INFINITY,
      end: Number.POSITIVE_INFINITY,
    };
    if (ctrl) {
      if (name === "c" || name === "d") this.onKey("q");
    } else if (name in scrolls) {
      this.#top += scrolls[name];
      this.draw();
    } else {
      this.onKey(name);
    }
  };
}

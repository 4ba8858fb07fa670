type Child = Node | string | false | undefined;

/** Strings always go in as text, so nothing that the reader's code produced can become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export function button(
  label: string,
  action: () => void,
  attributes: Record<string, string> = {},
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export const inSite = (address: string): string =>
  `${document.documentElement.dataset.root}${address}`;

export async function fetchJson<Data>(address: string): Promise<Data> {
  const response = await fetch(inSite(address));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Scrolls a pane, and never the page, to show one of its rows. */
export function reveal(pane: HTMLElement, row: Element | null | undefined): void {
  if (!row) return;
  const [outer, inner] = [pane.getBoundingClientRect(), row.getBoundingClientRect()];
  const margin = Math.min(2 * inner.height, outer.height / 4);
  if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) {
    pane.scrollTop += inner.top - outer.top - outer.height / 2;
  }
}

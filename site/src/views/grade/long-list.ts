import { wasCancelled } from "../../engine";
import { type Child, fill, h, uniqueId } from "../../ui/dom";
import { PagedRows } from "./paged-rows";

export interface LongListOptions<Row> {
  label: string;
  draw(row: Row): Child;
  /** Called with the row that the user has moved to, once it has been read. */
  onActive(row: Row): void;
  onError(error: unknown): void;
}

/** Browsers cap an element's height. A longer list is scrolled through this many pixels, to scale. */
const tallest = 8_000_000;
/** Rows drawn beyond each edge, so that a quick scroll shows no gap. */
const margin = 10;
const rowRems = 3.75;

/** A list of any length, of which only the rows in sight are read and drawn. One row is active. */
export class LongList<Row> {
  readonly element: HTMLElement;
  readonly #options: LongListOptions<Row>;
  readonly #track = h("div", { role: "presentation" });
  readonly #drawn = new Map<number, { element: HTMLElement; row?: Row }>();
  readonly #id = uniqueId();
  readonly #rowHeight =
    rowRems * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  #rows = new PagedRows<Row>(0, async () => []);
  #active = 0;
  #reported?: Row;
  /** How far the list is scrolled, in pixels of its true height, and the scrollTop that stands for that. */
  #position = 0;
  #scrollTop = 0;
  #reading = false;

  constructor(options: LongListOptions<Row>) {
    this.#options = options;
    this.element = h(
      "div",
      {
        class: "long-list",
        role: "listbox",
        tabindex: 0,
        "aria-label": options.label,
        style: { "--row": `${this.#rowHeight}px` },
        onscroll: () => this.#followScrollbar(),
        onkeydown: (event) => this.#onKey(event),
      },
      this.#track,
    );
    this.element.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    new ResizeObserver(() => this.#scrollTo(this.#position)).observe(this.element);
  }

  get active(): number {
    return this.#active;
  }

  /** Shows other rows, from the top. */
  show(rows: PagedRows<Row>): void {
    this.#rows = rows;
    this.#active = 0;
    this.#drawn.clear();
    fill(this.#track);
    this.#track.style.height = `${Math.min(rows.total * this.#rowHeight, tallest)}px`;
    this.#scrollTo(0);
  }

  row(index: number): Promise<Row | undefined> {
    return this.#rows.read(index);
  }

  /** Puts a changed row in the place of the one that was read. */
  replace(index: number, row: Row): void {
    this.#rows.replace(index, row);
    this.#draw();
  }

  activate(index: number): void {
    this.#active = Math.max(0, Math.min(index, this.#rows.total - 1));
    const top = this.#active * this.#rowHeight;
    const lowest = top + this.#rowHeight - this.element.clientHeight;
    this.#scrollTo(Math.min(top, Math.max(this.#position, lowest)));
  }

  /** How far the list can be scrolled, in true pixels and in the scrollbar's. */
  #ranges(): [number, number] {
    const height = this.#rows.total * this.#rowHeight;
    const range = (pixels: number) => Math.max(1, pixels - this.element.clientHeight);
    return [range(height), range(Math.min(height, tallest))];
  }

  #scrollTo(position: number): void {
    const [whole, shown] = this.#ranges();
    this.#position = Math.max(0, Math.min(position, whole));
    this.element.scrollTop = (this.#position * shown) / whole;
    this.#scrollTop = this.element.scrollTop;
    if (whole === shown && this.element.clientHeight > 0) this.#position = this.#scrollTop;
    this.#draw();
  }

  #followScrollbar(): void {
    if (this.element.scrollTop === this.#scrollTop) return;
    const [whole, shown] = this.#ranges();
    this.#scrollTop = this.element.scrollTop;
    this.#position = Math.min((this.#scrollTop * whole) / shown, whole);
    this.#draw();
  }

  /** To scale, one turn of the wheel would leap over rows. */
  #onWheel(event: WheelEvent): void {
    const [whole, shown] = this.#ranges();
    const atEnd = event.deltaY < 0 ? this.#position === 0 : this.#position === whole;
    if (whole === shown || atEnd || event.ctrlKey) return;
    event.preventDefault();
    this.#scrollTo(this.#position + event.deltaY * (event.deltaMode ? this.#rowHeight / 3 : 1));
  }

  #onKey(event: KeyboardEvent): void {
    const screen = Math.max(1, Math.floor(this.element.clientHeight / this.#rowHeight) - 1);
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: screen,
      PageUp: -screen,
      End: this.#rows.total,
      Home: -this.#rows.total,
    };
    const step = steps[event.key];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    this.activate(this.#active + step);
  }

  #draw(): void {
    const rows = this.#rows;
    const first = Math.max(0, Math.floor(this.#position / this.#rowHeight) - margin);
    const inSight = Math.ceil(this.element.clientHeight / this.#rowHeight) + 2 * margin;
    const near = Array.from({ length: inSight }, (_, i) => first + i);
    const wanted = new Set([this.#active, ...near].filter((index) => index < rows.total));
    for (const [index, { element }] of this.#drawn) {
      if (wanted.has(index)) continue;
      element.remove();
      this.#drawn.delete(index);
    }
    let before: HTMLElement | undefined;
    for (const index of [...wanted].sort((a, b) => a - b)) before = this.#drawRow(index, before);
    if (rows.total > 0)
      this.element.setAttribute("aria-activedescendant", this.#idOf(this.#active));
    const active = rows.peek(this.#active);
    if (active && active !== this.#reported) {
      this.#reported = active;
      this.#options.onActive(active);
    }
    this.#read([...wanted].find((index) => !rows.peek(index)));
  }

  #drawRow(index: number, before?: HTMLElement): HTMLElement {
    let drawn = this.#drawn.get(index);
    if (!drawn) {
      drawn = { element: this.#blankRow(index) };
      this.#drawn.set(index, drawn);
      if (before) before.after(drawn.element);
      else this.#track.prepend(drawn.element);
    }
    const row = this.#rows.peek(index);
    if (row && row !== drawn.row) {
      drawn.row = row;
      fill(drawn.element, this.#options.draw(row));
    }
    drawn.element.style.top = `${index * this.#rowHeight - this.#position + this.#scrollTop}px`;
    drawn.element.setAttribute("aria-selected", `${index === this.#active}`);
    return drawn.element;
  }

  #blankRow(index: number): HTMLElement {
    const place = { "aria-posinset": index + 1, "aria-setsize": this.#rows.total };
    const onclick = () => this.activate(index);
    return h("div", { id: this.#idOf(index), role: "option", ...place, onclick }, "…");
  }

  #idOf(index: number): string {
    return `${this.#id}-${index}`;
  }

  /** Reads one page at a time, so that a long drag of the scrollbar leaves no queue behind it. */
  async #read(index?: number): Promise<void> {
    if (index === undefined || this.#reading) return;
    this.#reading = true;
    try {
      await this.#rows.read(index).finally(() => {
        this.#reading = false;
      });
      this.#draw();
    } catch (error) {
      if (!wasCancelled(error)) this.#options.onError(error);
    }
  }
}

const pageRows = 50;
const mostPages = 100;

/** The rows of a long list, read by pages. The latest pages are kept. */
export class PagedRows<Row> {
  readonly #pages = new Map<number, Row[]>();
  readonly #fetch: (from: number, count: number) => Promise<Row[]>;

  constructor(
    readonly total: number,
    fetch: (from: number, count: number) => Promise<Row[]>,
  ) {
    this.#fetch = fetch;
  }

  /** The row, if its page is at hand. */
  peek(index: number): Row | undefined {
    return this.#pageOf(index)?.[index % pageRows];
  }

  async read(index: number): Promise<Row | undefined> {
    if (!this.#pageOf(index)) {
      const page = Math.floor(index / pageRows);
      const rows = await this.#fetch(page * pageRows, pageRows);
      const [oldest = 0] = this.#pages.keys();
      if (this.#pages.size >= mostPages) this.#pages.delete(oldest);
      this.#pages.set(page, rows);
    }
    return this.peek(index);
  }

  replace(index: number, row: Row): void {
    this.#pageOf(index)?.splice(index % pageRows, 1, row);
  }

  #pageOf(index: number): Row[] | undefined {
    return this.#pages.get(Math.floor(index / pageRows));
  }
}

import { EngineFile, engine, type Pack, Stopped, type Suggestion } from "../../engine";

/** One run of Suggest. It has a worker of its own, so that it goes on while the user looks elsewhere. */
export class Learning {
  readonly result: Promise<Suggestion>;
  onProgress?: (share: number) => void;
  /** The packs under which it need not run again: the one that it started under, and its own. */
  readonly #packs: (Pack | null | undefined)[];
  readonly #source: string;
  readonly #worker = engine.fork({ seconds: 3600 });
  #share = 0;
  #failed = false;

  /** `source` changes whenever the labels would. */
  constructor(labels: File, source: string, pack?: Pack) {
    this.#source = source;
    this.#packs = [pack];
    this.result = this.#learn(new EngineFile(labels), pack?.lang).finally(() =>
      this.#worker.stop(),
    );
    this.result.then(
      (suggestion) => this.#packs.push(suggestion.pack),
      () => {
        this.#failed = true;
      },
    );
  }

  get share(): number {
    return this.#share;
  }

  isOf(source: string, pack?: Pack): boolean {
    return !this.#failed && source === this.#source && this.#packs.includes(pack);
  }

  cancel(): void {
    this.#failed = true;
    this.#worker.stop();
  }

  async #learn(file: EngineFile, lang?: string): Promise<Suggestion> {
    const { job } = await this.#worker.call("suggest.start", { file, label: "label", lang });
    while (!this.#failed) {
      const { done, total, suggestion } = await this.#worker.call("suggest.step", { job });
      if (suggestion) return suggestion;
      this.#share = done / total;
      this.onProgress?.(this.#share);
    }
    throw new Stopped("cancelled");
  }
}

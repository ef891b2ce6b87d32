/** How users' files come in: from a drop or a chooser, alone or as a folder. */

/** `again` is true for files that were given before, and are now read in another encoding. */
export type Take = (files: File[], again?: boolean) => unknown;

let watcher: ((files: File[], take: Take) => unknown) | undefined;

/** Hands files to their taker, and lets the page look them over meanwhile. */
export function deliver(files: File[], take: Take): void {
  if (files.length === 0) return;
  take(files);
  watcher?.(files, take);
}

/** The watcher may call `take` again, with the files read in another way. */
export function watchIntake(watch: (files: File[], take: Take) => unknown): void {
  watcher = watch;
}

/** All that was dropped, with each folder as the files below it. Call it while the event runs. */
export async function droppedFiles(transfer: DataTransfer): Promise<File[]> {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  return (await Promise.all(items.map(filesOf))).flat();
}

type Dropped = DataTransferItem & {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
};

async function filesOf(item: Dropped): Promise<File[]> {
  const entry = item.webkitGetAsEntry();
  const file = item.getAsFile();
  if (!entry?.isDirectory) return file ? [file] : [];
  // On a page opened from a file, Chromium refuses to list a folder's entries, but gives its handle.
  const handle = location.protocol === "file:" && (await item.getAsFileSystemHandle?.());
  return inOrder(await (handle ? filesBehind(handle, handle.name) : filesBelow(entry)));
}

async function filesBehind(handle: FileSystemHandle, path: string): Promise<File[]> {
  if (handle.kind === "file") {
    return [named(await (handle as FileSystemFileHandle).getFile(), path)];
  }
  const lists: Promise<File[]>[] = [];
  for await (const [name, child] of handle as unknown as AsyncIterable<
    [string, FileSystemHandle]
  >) {
    lists.push(filesBehind(child, `${path}/${name}`));
  }
  return (await Promise.all(lists)).flat();
}

export function chosenFiles(input: HTMLInputElement): File[] {
  const files = [...(input.files ?? [])];
  if (!input.webkitdirectory) return files;
  return inOrder(files.map((file) => named(file, file.webkitRelativePath)));
}

async function filesBelow(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) =>
      (entry as FileSystemFileEntry).file(done, fail),
    );
    return [named(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A reader gives a folder's entries in batches, and an empty one at the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesBelow))).flat());
  }
}

/** A file in a folder is named by its path, since an LMS puts the learner's name there. */
function named(file: File, path: string): File {
  return new File([file], path || file.name, { type: file.type });
}

const litter = /\/(\.[^/]|~\$|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/;

function inOrder(files: File[]): File[] {
  return files.filter(({ name }) => !litter.test(name)).sort((a, b) => (a.name < b.name ? -1 : 1));
}

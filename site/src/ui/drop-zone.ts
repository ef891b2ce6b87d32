import { button } from "./controls";
import { h, type Props } from "./dom";
import { chosenFiles, deliver, droppedFiles, type Take } from "./intake";

type TakeOne = (file: File, again?: boolean) => unknown;

function first(take: TakeOne): Take {
  return ([file], again) => file && take(file, again);
}

export type DropZoneOptions = {
  /** What to drop, as in "Drop a table of answers here". It also names the file input. */
  title: string;
  /** Which kinds of file work. */
  help?: string;
} & ({ onFile: TakeOne } | { onFiles: Take });

/** A place to drop or choose a file. With `onFiles` it also takes several, or a folder. */
export function dropZone(options: DropZoneOptions): HTMLElement {
  const { title, help } = options;
  const several = "onFiles" in options;
  const take = several ? options.onFiles : first(options.onFile);
  const zone = h(
    "div",
    {
      class: "drop-zone",
      ondragover: () => zone.classList.add("over"),
      ondragleave: () => zone.classList.remove("over"),
      ondrop: (event) => {
        const { dataTransfer } = event;
        zone.classList.remove("over");
        const count = dataTransfer?.files.length ?? 0;
        // Where one file is wanted, several are left to the page, which asks which one to open.
        if (!dataTransfer || count === 0 || (count > 1 && !several)) return;
        event.preventDefault();
        droppedFiles(dataTransfer).then((files) => deliver(files, take));
      },
    },
    h("p", { class: "title" }, title),
    several
      ? h(
          "div",
          { class: "row" },
          filesButton("Choose files", take, title),
          folderButton("Choose a folder", take),
        )
      : chooser("Choose a file", take, { "aria-label": title }),
    help && h("p", { class: "help" }, help),
  );
  return zone;
}

/** A button that opens the browser's file chooser. Choosing the same file twice works. */
export function fileButton(label: string, onFile: TakeOne, name = label) {
  return chooser(label, first(onFile), { "aria-label": name });
}

export function filesButton(label: string, onFiles: Take, name = label) {
  return chooser(label, onFiles, { "aria-label": name, multiple: true });
}

export function folderButton(label: string, onFiles: Take) {
  return chooser(label, onFiles, { "aria-label": label, webkitdirectory: true });
}

function chooser(label: string, take: Take, props: Props): HTMLElement {
  const input = h("input", {
    type: "file",
    hidden: true,
    ...props,
    onchange: () => {
      const files = chosenFiles(input);
      input.value = "";
      deliver(files, take);
    },
  });
  return h(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

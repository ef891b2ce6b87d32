// Exits with 0 if each of the page's libraries is installed, in the version that the lock file names.
import { existsSync, readFileSync } from "node:fs";

function read(name) {
  const path = new URL(`../${name}`, import.meta.url);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

const absent = Object.entries(read("package-lock.json").packages).filter(
  ([folder, { dev, version }]) =>
    folder && !dev && read(`${folder}/package.json`).version !== version,
);
process.exit(absent.length > 0 ? 1 : 0);

const types = /^image\/(png|jpeg|gif|webp|avif|svg\+xml)$/;
/** A larger picture is scaled down, since every learner downloads it and a pack holds 8 MB. */
const keptBytes = 250_000;
const mostBytes = 1_000_000;
const longestSide = 1400;

/** An image as a data: URL that a pack can carry. */
export async function embeddable(file: File): Promise<string> {
  if (!types.test(file.type)) {
    throw new Error(`${file.name} is not a PNG, JPEG, GIF, WebP, AVIF or SVG image.`);
  }
  const scalable = file.size > keptBytes && !/svg|gif/.test(file.type);
  const image = scalable ? await scaled(file) : file;
  if (image.size > mostBytes) {
    throw new Error(`${file.name} is larger than the limit of 1 MB for an image.`);
  }
  const url = await dataUrl(image);
  await Object.assign(new Image(), { src: url })
    .decode()
    .catch(() => unreadable(file));
  return url;
}

function unreadable(file: File): never {
  throw new Error(`${file.name} cannot be read as an image.`);
}

async function scaled(file: File): Promise<Blob> {
  const bitmap = await createImageBitmap(file).catch(() => unreadable(file));
  const scale = Math.min(longestSide / Math.max(bitmap.width, bitmap.height), 1);
  const canvas = new OffscreenCanvas(
    Math.ceil(bitmap.width * scale),
    Math.ceil(bitmap.height * scale),
  );
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const type = file.type === "image/jpeg" ? file.type : "image/webp";
  const smaller = await canvas.convertToBlob({ type, quality: 0.85 });
  return smaller.size < file.size ? smaller : file;
}

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

// From a file to something that the core can read.
import { type Board, type Hints, plainTextOf, ready } from '../core';

// The core's own limits, held here too so that what is huge is refused before it is read.
export const LARGEST_FILE_MB = 64;
const LARGEST_PICTURE_SIDE = 4096;

/** How JPEG, GIF and WebP files begin, as Windows-1252 shows it. */
const PICTURE_MAGIC = /^(ÿØÿ|GIF8|RIFF.{4}WEBP)/s;

export type Contents = string | Uint8Array | ImageData;

export function checkFileSize(bytes: number): void {
  if (bytes > LARGEST_FILE_MB * 2 ** 20) throw new Error(`the file is larger than the limit of ${LARGEST_FILE_MB} MB`);
}

/** Pixels for a picture that only the browser can decode, text for Unicode, and otherwise the bytes, for the core to make out. */
export async function contentsOf(file: Blob): Promise<Contents> {
  checkFileSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const beginning = new TextDecoder('windows-1252').decode(bytes.subarray(0, 12));
  if (beginning.startsWith('‰PNG')) return bytes;
  if (beginning.startsWith('ÿØÿ') && isCutOff(bytes))
    throw new Error('the JPEG picture is damaged: its end is missing');
  if (file.type.startsWith('image/') || PICTURE_MAGIC.test(beginning)) return pixelsOf(file);
  await ready;
  return plainTextOf(bytes) ?? bytes;
}

/** Text that gives this same board again with no hints, so that it can be shown, saved and shared. */
export function portableText(board: Board, contents: Contents, hints: Hints): string {
  if (typeof contents === 'string' && (Object.keys(hints).length === 0 || board.exercise)) return contents;
  // Only a document holds settings, a title, or the places of a graph's nodes.
  const holdsMore = board.kind === 'graph' || board.title || Object.keys(board.options).length > 0;
  return holdsMore ? board.document() : board.text;
}

/** A browser would draw what there is, and say nothing. The last marker that starts a scan needs one that ends it. */
function isCutOff(jpeg: Uint8Array): boolean {
  const [START_OF_SCAN, END_OF_IMAGE] = [0xda, 0xd9];
  const isMarker = (wanted: number) => (byte: number, at: number) => byte === wanted && jpeg[at - 1] === 0xff;
  return jpeg.findLastIndex(isMarker(END_OF_IMAGE)) < jpeg.findLastIndex(isMarker(START_OF_SCAN));
}

/** An image element knows its size from the file's header, and unpacks nothing until it is drawn. */
async function pixelsOf(file: Blob): Promise<ImageData> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error('this browser cannot read the picture: save it as PNG'));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > LARGEST_PICTURE_SIDE ** 2) {
    const limit = `${LARGEST_PICTURE_SIDE} × ${LARGEST_PICTURE_SIDE}`;
    throw new Error(`the picture is ${width} × ${height} pixels; the limit is ${limit}, or as many`);
  }
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('this browser has no room for the picture');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** Files that the player opens and saves. */

/** A browser gives no word of when a download has been read. */
const DOWNLOAD_MS = 600_000;

/**
 * Gives nothing if the player cancels.
 *
 * @param {string} extension
 * @param {number} limit in bytes
 */
export async function pickFile(extension, limit) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Android filters by media type, which its file providers often get wrong.
  if (!navigator.userAgent.includes("Android")) input.accept = `.${extension}`;
  // Safari may forget an input that is not in the page while its picker is open.
  document.body.append(input);
  try {
    await new Promise((answered) => {
      for (const name of ["change", "cancel"]) input.addEventListener(name, answered);
      // Unlike a click, this fails aloud where the browser refuses.
      input.showPicker();
    });
  } finally {
    input.remove();
  }
  const file = input.files?.[0];
  if (file && file.size > limit) throw Object.assign(new Error(), { name: "FileTooLargeError" });
  return file && new Uint8Array(await file.arrayBuffer());
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  // Without a type, a browser may guess one and change the name to suit it.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

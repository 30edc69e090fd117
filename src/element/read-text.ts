/** The text of a file or a download. Unlike `blob.text()`, this honours the byte order mark of UTF-16. */
export function readText(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(reader.error as Error);
    reader.readAsText(blob);
  });
}

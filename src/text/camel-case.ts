/** `deleteBucket` is `delete-Bucket`. */
export function inWords(text: string): string {
  return text.replace(/(?<=[a-z])(?=[A-Z])/g, "-");
}

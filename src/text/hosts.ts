/** A regular expression for the names of this machine, and those that development servers give it. */
export const THIS_MACHINE = String.raw`(?:[\w.-]+\.)?(?:localhost|test)|host\.docker\.internal|127\.[\d.]+|0\.0\.0\.0|\[::1\]`;

const WHOLE_NAME = new RegExp(`^(?:${THIS_MACHINE})$`, "i");

export function isThisMachine(host: string): boolean {
  return WHOLE_NAME.test(host);
}

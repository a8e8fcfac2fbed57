const installed = (path) => `${import.meta.dir}/node_modules/${path}`;

export const ORIGINAL = [process.execPath, installed("original-nyolo/bin/nyolo.js")];
export const SAFETY_NET = ["node", installed("cc-safety-net/dist/bin/cc-safety-net.js"), "hook", "--claude-code"];

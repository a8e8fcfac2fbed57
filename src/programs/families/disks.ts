import { has } from "../invocation.ts";
import type { Program, Programs } from "../program.ts";

const unlessImage: Program["does"] = ({ operands }) =>
  operands.length && operands.every(({ shape }) => shape.endsWith(".img")) ? undefined : "destroy";

const unlessListing: Program["does"] = ({ options }) =>
  options.length && options.every(({ names }) => /--(?:list|print|dump|json)$/.test(names.join()))
    ? undefined
    : "destroy";

/** Programs that format or partition disks. */
export const programs: Programs = {
  "mke2fs mkfs.ext2 mkfs.ext3 mkfs.ext4": {
    does: unlessImage,
    options: "-n, -V --version",
    dryRun: "-n",
    operands: "text...",
  },
  "mkfs.xfs newfs": { does: unlessImage, options: "-N, -V --version", dryRun: "-N", operands: "text..." },
  "lvremove vgremove pvremove": { does: "destroy", options: "-t --test", dryRun: "--test" },
  "mkfs mkfs.* mkswap mkdosfs newfs* blkdiscard": {
    does: unlessImage,
    operands: "text...",
  },
  wipefs: {
    options: "-a --all, -o --offset <text>, -n --no-act",
    dryRun: "--no-act",
    when: { "--all --offset": { does: "destroy" } },
  },
  "fdisk cfdisk gdisk": { does: unlessListing, options: "-l --list, -V --version" },
  sfdisk: {
    does: unlessListing,
    options: "-l --list, -d --dump, -J --json, -n --no-act, -v --version",
    dryRun: "--no-act",
  },
  sgdisk: { does: unlessListing, options: "-p --print, -P --pretend, -V --version", dryRun: "--pretend" },
  parted: {
    does: (invocation) =>
      has(invocation, "--list") || invocation.operands.every(({ shape }) => /^\/dev\/|^print$/.test(shape))
        ? undefined
        : "destroy",
    options: "-l --list",
  },
  diskutil: {
    subcommands: {
      "erase* zeroDisk randomDisk secureErase partitionDisk reformat": { does: "destroy" },
      apfs: { subcommands: { "delete* erase*": { does: "destroy" } } },
    },
  },
  cryptsetup: { subcommands: { "luksFormat erase luksErase": { does: "destroy" } } },
  zpool: { subcommands: { destroy: { does: "destroy" } } },
};

import { has } from "../invocation.ts";
import type { Program, Programs } from "../program.ts";

const unlessImage: Program["does"] = ({ operands }) =>
  operands.length && operands.every(({ shape }) => shape.endsWith(".img")) ? undefined : "destroy";

/** Programs that format or partition disks. */
export const programs: Programs = {
  "mkfs mkfs.* mke2fs mkswap mkdosfs newfs* blkdiscard lvremove vgremove pvremove": {
    does: unlessImage,
    operands: "text...",
  },
  wipefs: { options: "-a --all, -o --offset <text>", when: { "--all --offset": { does: "destroy" } } },
  "fdisk sfdisk cfdisk gdisk sgdisk": {
    does: (invocation) => (has(invocation, "--list --print") ? undefined : "destroy"),
    options: "-l --list, -p --print",
  },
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

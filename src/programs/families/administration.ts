import { has } from "../invocation.ts";
import type { Programs } from "../program.ts";

/** Programs that change the machine's users, firewall, volumes, packages or schedule. */
export const programs: Programs = {
  "userdel deluser groupdel usermod passwd chpasswd visudo swapoff rmmod setenforce": { does: "administer" },
  "iptables ip6tables": {
    options: "-F --flush, -X, -P --policy, -A, -I, -D",
    when: { "-F -X -P -A -I -D": { does: "administer" } },
  },
  "ufw nft csrutil": { when: { "disable reset flush delete": { does: "administer" } } },
  "zfs btrfs tmutil mdadm": { when: { "destroy rollback delete deletelocalsnapshots": { does: "administer" } } },
  "apt apt-get dnf yum zypper snap": {
    options: "-y --yes",
    subcommands: { "remove purge autoremove erase": { does: "administer" } },
  },
  pacman: { options: "-R --remove", when: { "-R": { does: "administer" } } },
  crontab: { does: (invocation) => (has(invocation, "-l") ? undefined : "administer"), options: "-u <text>, -l" },
};

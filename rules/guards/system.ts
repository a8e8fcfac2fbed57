import { guards } from "../preset.ts";

export const system = guards("system", [
  {
    name: "no-sudo",
    tool: "Bash",
    match: { family: "wrappers", does: "administer" },
    action: "deny",
    reason: "An agent may not act as another user.",
    advice: "Find a way that needs no privileges, or ask the user to run it.",
    examples: { match: ["sudo apt install jq", "echo x | sudo tee /tmp/x", "su -"], noMatch: ["man sudo"] },
  },
  {
    name: "no-system-shutdown",
    tool: "Bash",
    match: [
      {
        program: "shutdown|reboot|halt|poweroff|init|telinit|loginctl|stop-computer|restart-computer",
        does: "administer",
      },
      { program: "systemctl|launchctl", subcommand: "poweroff|reboot|halt|kexec|suspend|hibernate|rescue|emergency" },
    ],
    action: "deny",
    reason: "This stops the machine and all work on it.",
    advice: "Ask the user to do it.",
    examples: { match: ["shutdown -h now", "systemctl reboot", "init 0"], noMatch: ["touch shutdown.ts"] },
  },
  {
    name: "no-disk-format",
    match: [
      { family: "disks", does: "destroy" },
      {
        access: ["write", "delete"],
        file_path: "/dev/{sd*,hd*,vd*,xvd*,nvme*,mmcblk*,disk*,rdisk*,md*,dm-*,mem,mapper/*,disk/*/*}",
        not: { recursive: true },
      },
    ],
    action: "deny",
    reason: "This erases a disk.",
    advice: "Ask the user to do it.",
    examples: {
      match: ["mkfs.ext4 /dev/sdb1", "dd if=os.img of=/dev/sda", "cat os.img > /dev/nvme0n1", "shred /dev/sda"],
      noMatch: ["dd if=/dev/zero of=blob.bin count=1", "fdisk -l"],
    },
  },
  {
    name: "no-chmod-777",
    tool: "Bash",
    match: {
      program: "chmod",
      args: "{777,0777,2777,666,0666,a+rwx,a=rwx,ugo+rwx,ugo=rwx,o+w,o+rw,o+rwx,a+w,a+rw,u+s,+s,4755}",
    },
    action: "ask",
    reason: "This lets every user change the files, or run them as their owner.",
    advice: "Grant only what is needed.",
    instead: "chmod u+rwx FILE",
    examples: { match: ["chmod 777 build", "chmod -R a+rwx ."], noMatch: ["chmod +x build.sh", "chmod 755 bin"] },
  },
  {
    name: "no-replace-crontab",
    tool: "Bash",
    match: { program: "crontab", does: "administer" },
    action: "ask",
    reason: "This replaces or removes all of the user's scheduled jobs.",
    advice: "Give the user the line to add.",
    examples: { match: ["crontab -r", "echo '* * * * * x' | crontab -"], noMatch: ["crontab -l"] },
  },
  {
    name: "no-system-administration",
    tool: "Bash",
    match: {
      does: "administer",
      not: [
        { family: ["wrappers", "processes", "containers", "network", "agents"] },
        { program: "crontab" },
        { program: "brew", subcommand: "services" },
      ],
    },
    action: "ask",
    reason: "This changes the machine's users, firewall, volumes or packages.",
    advice: "Leave that to the user.",
    examples: { match: ["iptables -F", "userdel -r deploy", "apt-get purge nginx"], noMatch: ["iptables -L"] },
  },
]);

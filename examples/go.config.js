// A Go module. Copy this to nyolo.config.js in its root and run `nyolo trust`.
import { go, make, readDirectories } from "nyolo";

export default [
  {
    name: "generated-code",
    tool: "Write|Edit",
    match: { access: "write", file_path: "**/*.pb.go" },
    action: "deny",
    reason: "This file is generated. Change the .proto file and run `go generate`.",
    examples: { match: ["sed -i s/a/b/ api/user.pb.go"], noMatch: ["cat api/user.pb.go"] },
  },
  ...go({ write: true }),
  ...make(),
  ...readDirectories({ paths: ["~/go/pkg/mod"] }),
];

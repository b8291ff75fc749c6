import { execFileSync } from "node:child_process";

import { repository } from "../test/support/cli.ts";

export const run = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd: repository, encoding: "utf8", stdio: "pipe" });

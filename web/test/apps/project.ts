// An app's folder, with the npm package installed from its tarball. `make test-release` packs that first.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { repository } from "../support/cli.ts";

export const here = fileURLToPath(new URL(".", import.meta.url));

/**
 * Makes a project of the given files. It lies under this folder, so it finds the frameworks in the
 * node_modules above it, as in a workspace. Turbopack refuses a link to a folder outside its root.
 */
export function newProject(name: string, files: Record<string, string> = {}): string {
  const folder = join(here, "projects", name);
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of Object.entries({ "package.json": '{"type": "module"}', ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const release = join(repository, "bin/release");
  const tarball = join(release, readdirSync(release).find((file) => file.endsWith(".tgz"))!);
  execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", "--no-package-lock", tarball], { cwd: folder });
  return folder;
}

/** The code of each block in a page of Markdown. */
export const blocksOf = (markdown: string): string[] => [...markdown.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);

// The askform binary under test, and the forms that tests give it.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));
export const binary = process.env.ASKFORM ?? join(repository, "bin/askform");
if (!existsSync(binary)) throw new Error(`${binary} is missing: run the tests with \`make test\``);

export const scratch = mkdtempSync(join(tmpdir(), "askform-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** The variables of a user with no settings of askform's, such as a remembered assets URL. */
export const newUser = () => {
  const home = mkdtempSync(join(scratch, "user-"));
  return { HOME: home, XDG_CONFIG_HOME: join(home, ".config") };
};
export const user = newUser();

// No child reads the developer's settings. The go command's own lie in the same folder, and it keeps those.
if (process.platform == "linux") {
  process.env.GOENV ??= join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "go/env");
}
process.env.XDG_CONFIG_HOME = user.XDG_CONFIG_HOME;
delete process.env.ASKFORM_ASSETS;

let files = 0;

/** Writes a scratch file; a value becomes JSON. */
export function file(content, extension = "json") {
  const path = join(scratch, `${++files}.${extension}`);
  writeFileSync(path, typeof content == "string" ? content : JSON.stringify(content));
  return path;
}

function run(args, input = "") {
  const env = { ...process.env, ...user };
  return spawnSync(binary, args, { input, env, cwd: scratch, encoding: "utf8", maxBuffer: 64 << 20 });
}

export function askform(...args) {
  const { status, stdout, stderr } = run(args);
  if (status != 0) throw new Error(`askform ${args.join(" ")}: ${stderr}${stdout}`);
  return stdout;
}

/** Runs `askform preview` until the test ends, and gives its URL. */
export async function preview(t, ...paths) {
  const server = spawn(binary, ["preview", ...paths, "--no-open"]);
  t.after(() => server.kill());
  return String(await once(server.stderr, "data")).trim();
}

/** The Result as the command line prints it. */
export const validateText = (form, reply, from = "auto") =>
  run(["validate", file(form), "--from", from, ...(reply === undefined ? [] : ["-"])], reply).stdout;

export const validate = (form, reply, from) => JSON.parse(validateText(form, reply, from));

/** What `askform import` prints for a reply: the protocol's own, or the Result that refuses it. */
export const importReply = (request, reply) => JSON.parse(run(["import", file(request), "-"], reply).stdout);

const examples = join(repository, "schema/examples");
export const example = (name) => JSON.parse(readFileSync(join(examples, `${name}.json`), "utf8"));
export const allExampleNames = readdirSync(examples)
  .map((name) => name.replace(/\.json$/, ""))
  .filter((name) => !name.endsWith(".answers"));
/** Those that every surface carries alike. The others have tests of their own, in files.test.ts, secret.test.ts and request.test.ts. */
export const exampleNames = allExampleNames.filter((name) => !/"type":"(file|secret|request)"/.test(JSON.stringify(example(name))));

/** A form of the given questions, each with a text unless it has its own. */
export const formOf = (...fields) => ({
  title: "Test form",
  fields: fields.map((field) => ({ text: `Question ${field.id}`, ...field })),
});

/** The questions of everything.json over and over, each under an id of its own. */
export function manyQuestions(count) {
  const { title, fields } = example("everything");
  return { title, fields: Array.from({ length: count }, (_, i) => ({ ...fields[i % fields.length], id: `q${i}` })) };
}

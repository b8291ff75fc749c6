// A shell's prompt in a real pseudo-terminal, with an inbox of its own.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { binary, file } from "./cli.ts";
import { newInbox, until } from "./inbox.ts";
import { openTerminal } from "./terminal.ts";

let prompts = 0;

export async function prompt(t, { inbox, columns = 80, rows = 40, env = {} } = {}) {
  const cleanups = [];
  t.after(() => cleanups.forEach((cleanup) => cleanup())); // Before the inbox's folder goes, with tmux's socket.
  inbox ??= newInbox(t);
  const name = `prompt${++prompts}`;
  const folder = dirname(inbox.home);
  const terminal = openTerminal({ after: (cleanup) => cleanups.push(cleanup) }, {
    folder: dirname(file("")), cwd: folder, name, columns, rows, pace: 0.2,
    env: { ...inbox.env, HOME: folder, PATH: `${dirname(binary)}:/usr/bin:/bin`, LANG: "C.UTF-8" },
    command: ["env", "PS1=$ ", "HISTFILE=", ...Object.entries(env).map((pair) => pair.join("=")), "bash", "--norc", "--noediting"],
  });
  terminal.tmux("set", "-g", "escape-time", "0");
  await terminal.shows("$");
  let runs = 0;

  /** Runs a command with its output captured, as x=$(…) does. Gives a function that waits for its end. */
  async function run(command) {
    const [out, code] = ["out", "code"].map((part) => join(folder, `${name}-${++runs}.${part}`));
    await terminal.send(`. ${file(`x=$(${command}); code=$?; echo "$x" >${out}; echo $code >${code}`, "sh")}`);
    return async () => {
      await until(`it ends:\n${terminal.screen()}`, () => existsSync(code) && readFileSync(code, "utf8"));
      const stdout = readFileSync(out, "utf8");
      return { code: +readFileSync(code, "utf8"), stdout, ...(stdout.startsWith("{") && JSON.parse(stdout)) };
    };
  }

  return {
    ...terminal,
    inbox,
    run,
    /** Esc, with the time that a program needs to tell it from the start of a sequence. */
    escape: () => terminal.press("Escape", "", "", ""),
    async ask(form, flags = "") {
      const done = await run(`askform ask ${file(form)} --in terminal ${flags}`);
      await terminal.shows(env.TERM == "dumb" || env.ACCESSIBLE ? /^>/m : /Ctrl-C cancels|Enter |a number|reads on|Tab goes/);
      return done;
    },
  };
}

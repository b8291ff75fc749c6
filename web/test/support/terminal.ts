// A program in tmux, as a person sees it and types into it.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

export function openTerminal(t, { folder, cwd, env, command, columns = 120, rows = 50, name = "tmux", pace = 1 }) {
  const tmux = (...args) => execFileSync("tmux", ["-u", "-S", join(folder, name), ...args], { env, encoding: "utf8" });
  tmux("new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, "-c", cwd, ...command);
  t.after(() => tmux("kill-server"));

  const screen = () => tmux("capture-pane", "-p");
  const terminal = {
    tmux,
    screen,
    /** The screen with its scrollback. */
    history: () => tmux("capture-pane", "-p", "-S", "-"),
    /** Waits until the screen has the text and has stopped changing, and returns it. */
    async shows(text) {
      const has = (shown) => (text instanceof RegExp ? text.test(shown) : shown.includes(text));
      for (const start = Date.now(); Date.now() - start < 60_000; await setTimeout(100 * pace)) {
        if (!has(screen())) continue;
        await setTimeout(300 * pace);
        if (has(screen())) return screen();
      }
      throw new Error(`the screen never showed ${text}:\n${screen()}`);
    },
    /** Presses keys, by tmux's names for them. Hosts take keys that come at once for a paste. */
    async press(...keys) {
      for (const key of keys) {
        tmux("send-keys", key);
        await setTimeout(250 * pace);
      }
    },
    async type(text) {
      tmux("send-keys", "-l", "--", text);
      await setTimeout(400 * pace);
    },
    async paste(text) {
      tmux("set-buffer", "--", text);
      tmux("paste-buffer", "-p");
      await setTimeout(400 * pace);
    },
    async send(message) {
      await terminal.type(message);
      await terminal.press("Enter");
    },
  };
  return terminal;
}

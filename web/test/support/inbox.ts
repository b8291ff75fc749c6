// An inbox of its own for one test: real processes, a real store, and tabs on its page.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, readlinkSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

import { newPage } from "./browser.ts";
import { binary, file, scratch } from "./cli.ts";
import { widget } from "./host.ts";

/** Polls until the value is truthy, and returns it. */
export async function until(what, get) {
  for (const start = Date.now(); Date.now() - start < 60_000; await setTimeout(50)) {
    const value = await get();
    if (value) return value;
  }
  throw new Error(`gave up waiting until ${what}`);
}

/** The processes whose working folder is home, as the page's server's is. */
function serversOf(home) {
  if (!existsSync("/proc")) return execFileSync("lsof", ["-t", "-a", "-d", "cwd", home], { encoding: "utf8" }).match(/\d+/g).map(Number);
  const isServer = (pid) => {
    try {
      return readlinkSync(`/proc/${pid}/cwd`) == home;
    } catch {
      return false;
    }
  };
  return readdirSync("/proc").filter(isServer).map(Number);
}

export function newInbox(t) {
  const folder = realpathSync(mkdtempSync(join(scratch, "inbox-")));
  const [home, browser, opened] = ["home", "browser", "opened"].map((name) => join(folder, name));
  writeFileSync(opened, "");
  writeFileSync(browser, `#!/bin/sh\necho "$1" >> '${opened}'\n`, { mode: 0o755 });
  const env = { ASKFORM_HOME: home, BROWSER: browser, ASKFORM_NOTIFY: "off" };
  const children = [];
  // The server ends when its store is gone.
  t.after(() => {
    for (const child of children) child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  function start(program, args, more = {}) {
    const child = spawn(program, args, { env: { ...env, ...more } });
    children.push(child);
    const text = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => (text[name] += chunk));
    const done = once(child, "close").then(([code]) => ({ code, ...text, result: /^[{[]/.test(text.stdout) ? JSON.parse(text.stdout) : undefined }));
    const url = () => until("an address is printed", () => /^http.*(?=\n)/m.exec(text.stderr)?.[0]);
    return { child, done, url, kill: (signal = "SIGKILL") => (child.kill(signal), done) };
  }
  const run = (...args) => start(binary, args);

  const inbox = {
    home,
    env,
    start,
    run,
    ask: (form, ...flags) => run("ask", file(form), "--no-open", ...flags),
    approve: (...flags) => run("approve", "--no-open", ...flags),
    url: () => run("inbox", "--no-open").url(),
    pending: async () => (await run("inbox", "list").done).result,
    /** The stored draft of the first request that is open. */
    draft: async () => (await (await post(await inbox.url(), "view", { id: (await inbox.pending())[0].id })).json()).draft ?? "",
    /** The addresses that a browser has been sent to. */
    opened: () => readFileSync(opened, "utf8").split("\n").filter(Boolean),
    servers: () => serversOf(home),
    async killServer() {
      const pids = await until("a server runs", () => serversOf(home).length && serversOf(home));
      for (const pid of pids) process.kill(pid, "SIGKILL");
      await until("it has died", () => !serversOf(home).some((pid) => pids.includes(pid)));
    },
    /** A tab in a browser of its own, unless one is given to share. */
    async tab({ url, beside, before, ...options } = {}) {
      const page = beside ? await beside.page.context().newPage() : await newPage(t, options);
      await before?.(page);
      await page.goto(url ?? (await inbox.url()));
      const formIn = (selector) => widget(page, page, undefined, page.locator(selector));
      return {
        page,
        form: formIn("#stage ask-form[data-state=open]"),
        record: (id) => formIn(`#stage article:has(.id:text-is("${id}")) ask-form >> nth=0`),
        /** The row of the queue that holds a text. */
        row: (text) => page.locator("#queue button", { hasText: text }),
        waiting: (count) => page.locator(`#count:text-is("${count}")`).waitFor({ state: "attached" }),
        go: (view) => page.locator("#views").getByRole("button", { name: view }).click(),
        /** Finds a record in the history and unfolds it. Gives its text, with that of its forms. */
        async unfold(id) {
          await this.go("History");
          await page.getByRole("searchbox").fill(id);
          const article = page.locator(`#records article:has(.id:text-is("${id}"))`);
          await until("the record is unfolded", () =>
            page.locator("#records:not([aria-busy]) > :not([open])").evaluateAll((rows) => rows.forEach((row) => (row.open = true))).then(() => article.count()));
          await article.locator("ask-form[data-state], .result").first().waitFor();
          return article.evaluate((node) => [node, ...[...node.querySelectorAll("ask-form")].map((form) => form.shadowRoot.lastElementChild)].map((part) => part.innerText).join("\n"));
        },
        says: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
      };
    },
  };
  return inbox;
}

/** Calls a route as the page does. */
export function post(url, route, body, headers = {}) {
  const address = new URL(url);
  address.pathname = route;
  return fetch(address, { method: "POST", body: JSON.stringify(body), headers });
}

// askform serve under load.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";

import { binary, example, file } from "../test/support/cli.ts";
import { median, rounded, type Row } from "./figures.ts";
import { run } from "./run.ts";

export async function server(): Promise<Row[]> {
  const log = file("");
  const child = spawn("sh", ["-c", 'exec "$0" serve 2>"$1"', binary, log]);
  let url: string | undefined;
  while (!(url = /http\S+?(?=\/?\s)/.exec(readFileSync(log, "utf8"))?.[0]))
    await new Promise((later) => setTimeout(later, 50));

  const body = JSON.stringify({ form: example("everything"), answers: example("everything.answers") });
  assert.match(await (await fetch(`${url}/v1/validate`, { method: "POST", body })).text(), /"answered"/);
  const resident: number[] = [];
  const sampling = setInterval(() => resident.push(Number(run("ps", "-o", "rss=", "-p", `${child.pid}`)) / 1000), 1000);
  const script = file(`wrk.method = "POST"\nwrk.body = [==[${body}]==]\n`, "lua");
  const { stdout } = await promisify(execFile)("wrk", ["-t1", "-c64", "-d30s", "-s", script, `${url}/v1/validate`]);
  clearInterval(sampling);
  child.kill();
  await once(child, "exit");

  const rate = Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)![1]);
  const errors = /(?:Socket errors|Non-2xx).*/.exec(stdout)?.[0];
  const [early, late] = [median(resident.slice(5, 10)), median(resident.slice(-5))];
  return [
    {
      measure: "`POST /v1/validate`, 64 connections, 30 s",
      figure: `${rounded(rate)} a second; ${errors ?? "no error"}; ` +
        `${rounded(early)} MB early and ${rounded(late)} MB late`,
    },
  ];
}

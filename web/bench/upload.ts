// What a large upload adds to the memory of the inbox's server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { request, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";

import { binary, file, formOf, scratch } from "../test/support/cli.ts";
import { measured, rounded, type Row } from "./figures.ts";

const mebibyte = 1 << 20;

export async function upload(): Promise<Row[]> {
  const env = { ASKFORM_HOME: mkdtempSync(join(scratch, "inbox-")), ASKFORM_NOTIFY: "off" };
  const server = spawn(binary, ["inbox", "serve"], { env });
  const address = new URL(/http\S+/.exec(String(await once(server.stderr, "data")))![0]);
  const asker = spawn(
    binary,
    ["ask", file(formOf({ id: "f", type: "file", max_bytes: 250 * mebibyte })), "--id", "r", "--no-open"],
    { env },
  );
  await once(asker.stderr, "data");
  address.pathname = "upload";
  for (const [key, value] of Object.entries({ id: "r", question: "f", name: "large.bin" }))
    address.searchParams.set(key, value);

  /** Gives the most memory that the server has had so far, in MB. */
  async function peakAfter(mebibytes: number): Promise<number> {
    const call = request(address, { method: "POST" });
    Readable.from(Array<Buffer>(mebibytes).fill(Buffer.alloc(mebibyte, "x"))).pipe(call);
    const [response] = (await once(call, "response")) as [IncomingMessage];
    assert.equal(((await json(response)) as { size: number }).size, mebibytes * mebibyte);
    return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid!}/status`, "utf8"))![1]) * 1024) / 1e6;
  }
  const small = await peakAfter(1);
  const start = performance.now();
  const large = await peakAfter(250);
  const seconds = (performance.now() - start) / 1000;
  for (const child of [asker, server]) child.kill();
  rmSync(env.ASKFORM_HOME, { recursive: true, maxRetries: 5 });
  return [
    measured(
      "Upload: the server's peak memory for 250 MiB, over that for 1 MiB",
      large - small,
      "MB",
      `${rounded(large)} MB in all, in ${rounded(seconds)} s`,
    ),
  ];
}

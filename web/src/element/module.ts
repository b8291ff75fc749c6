// Runs one instance of the Go module for the page, and types its functions.

import installRuntime from "built:wasm_exec";

import { goDocument } from "./document";
import { compileModule } from "./download";
import { parseExactly } from "./json";

/** See package wasm. Each function throws what Go returns as an error. */
export interface Module {
  validate(form: string, reply: string | undefined, from: string): string;
  toolResults(reply: string | undefined, ...forms: string[]): string;
  import(request: string): string;
  replyTo(request: string, reply: string, from: string): string;
  open(form: string): number;
  draw(handle: number): void;
  digest(handle: number): string;
  judge(handle: number, draft: string, digest: string): string;
  close(handle: number): void;
  playRead(readings: string): void;
  playPortable(text: string): string;
  playEdit(text: string, another: boolean): void;
  playShow(tab: string): string;
  playReply(tab: string, reply: string): void;
  playEmbed(text: string, inline: string, assets: string, instance: string): string;
  soFar(text: string): string;
  record(form: string, reply: string, entered: string): string;
}

/** Runs an action once the module has started, in the order given. */
export type WithModule = (action: (module: Module) => void) => void;

type Export = (...args: unknown[]) => { value?: unknown; error?: string; result?: string } | undefined;

interface Runtime {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** An instance's memory never shrinks, so one that nothing has held for this long is dropped. */
const lingerMs = 10_000;

let compiled: Promise<WebAssembly.Module> | undefined;
let started: Promise<Module> | undefined;
let holders = 0;
let lingering: ReturnType<typeof setTimeout> | undefined;

/** Keeps the module running until release is called, once. After a failure, the next call tries again. */
export function holdModule(): { ready: Promise<Module>; release: () => void } {
  holders++;
  clearTimeout(lingering);
  started ??= start().catch((error: unknown) => {
    compiled = started = undefined;
    throw error;
  });
  return {
    ready: started,
    release: () => {
      if (--holders == 0) lingering = setTimeout(() => (compiled = started = undefined), lingerMs);
    },
  };
}

async function start(): Promise<Module> {
  const code = await (compiled ??= compileModule());
  return new Promise((resolve, reject) => {
    // This is all of the world that Go sees. go-app's own handlers, such as
    // onclick, are set here and never fire.
    const world: { Go?: new () => Runtime } & Record<string, unknown> = {
      Array,
      Date,
      Object,
      TextDecoder,
      TextEncoder,
      Uint8Array,
      crypto,
      performance,
      document: goDocument,
      ready(exports: Record<string, Export>, version: string): void {
        if (version != MODULE_VERSION) {
          reject(new Error(`the module is of build ${version}, and the script needs ${MODULE_VERSION}`));
          return;
        }
        performance.mark("askform:started");
        resolve(guarded(exports));
      },
    };
    installRuntime(world);
    const runtime = new world.Go!();
    WebAssembly.instantiate(code, runtime.importObject)
      .then((instance) => runtime.run(instance))
      .then(() => {
        started = undefined;
        throw new Error("the module stopped");
      })
      .catch(reject);
  });
}

/**
 * A trap, or an exception that passes through Go's frames, leaves the runtime half-way
 * through a call. It is not called again, for any form: it might answer that call instead.
 */
function guarded(exports: Record<string, Export>): Module {
  let stopped = false;
  const throwing = (call: Export, args: unknown[]): unknown => {
    if (stopped) throw new Error("the module stopped");
    let outcome: ReturnType<Export>;
    try {
      outcome = call(...args);
    } finally {
      if ((stopped = !outcome)) started = undefined;
    }
    if (outcome && outcome.error === undefined) return outcome.value;
    throw Object.assign(
      new Error(outcome?.error ?? "the module stopped"),
      outcome?.result && { result: parseExactly(outcome.result) },
    );
  };
  return Object.fromEntries(
    Object.entries(exports).map(([name, call]) => [name, (...args: unknown[]) => throwing(call, args)]),
  ) as unknown as Module;
}

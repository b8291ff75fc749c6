/** True in the script of an inline fragment, false in askform.js. Set by the build. */
declare const INLINE: boolean;

/** True in the script of an inline fragment that needs no piece: its questions have only radios. Set by the build. */
declare const RADIOS_ONLY: boolean;

/** Names this build, and pins the module to the script. Set by the build. */
declare const VERSION: string;

/** The minified stylesheet. Set by the build. */
declare const STYLESHEET: string;

/** form/index.ts, as a function. */
declare module "built:form" {
  export default function attach(context: import("./form/types").Context): void;
}

/** Go's own wasm_exec.js, as a function of the global object that it sees. */
declare module "built:wasm_exec" {
  export default function install(global: object): void;
}

interface Window {
  sendPrompt?: (text: string) => void;
  /** ChatGPT's bridge, as far as askform uses it. */
  openai?: {
    sendFollowUpMessage(message: { prompt: string }): unknown;
    callTool?(name: string, args: object): Promise<unknown>;
    setWidgetState?(state: object): unknown;
    notifyIntrinsicHeight?(height: number): void;
    theme?: string;
    toolInput?: object | null;
    toolOutput?: object | null;
    toolResponseMetadata?: object | null;
    widgetState?: { privateContent?: unknown } | null;
  };
}

/** All of Node.js that the npm package uses. */
declare module "node:fs/promises" {
  export function readFile(path: URL): Promise<Uint8Array<ArrayBuffer>>;
}

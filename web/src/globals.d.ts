/** Names this build of the scripts. Set by the build. */
declare const VERSION: string;

/** Names the one module that this script works with. Set by the build. */
declare const MODULE_VERSION: string;

/** That module's hashes, packed and unpacked, as in an integrity attribute. Set by the build. */
declare const MODULE_HASHES: string[];

/** Sentences by catalogue and key. Set by the build. */
declare const WORDS: Record<string, Record<string, string>>;

/** The tables of package media. Set by the build. */
declare const MEDIA: {
  byExtension: Record<string, string | undefined>;
  signatures: [type: string, pattern: string][];
  pictures: string[];
  sniffed: number;
};

/** The minified stylesheet. Set by the build. */
declare const STYLESHEET: string;

/** Go's own wasm_exec.js, as a function of the global object that it sees. */
declare module "built:wasm_exec" {
  export default function install(global: object): void;
}

interface Window {
  sendPrompt?: (text: string) => void;
  openLink?: (url: string) => unknown;
  /** ChatGPT's bridge, as far as askform uses it. */
  openai?: {
    sendFollowUpMessage(message: { prompt: string }): unknown;
    openExternal?(link: { href: string }): unknown;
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

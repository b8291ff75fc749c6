/** True in the script of an inline fragment, false in askform.js. Set by the build. */
declare const INLINE: boolean;

/** The module's file name, with the query that pins it to this script. Set by the build. */
declare const MODULE_FILE: string;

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
  openai?: { sendFollowUpMessage(message: { prompt: string }): unknown };
}

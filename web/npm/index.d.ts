import type { Reply } from "./api.js";

export * from "./api.js";

// With askform.js in a script tag, the functions are on the global `askform`.
export as namespace askform;

export interface AskFormElement extends HTMLElement {
  readonly dataset: DOMStringMap & {
    /** The form's JSON. Changing it opens the new form. */
    form?: string;
    /** Keys the saved draft and record. Without it nothing is saved. */
    instanceId?: string;
    /** A stored reply or result, as text. The element shows it as a record, if the validator passes it. */
    answers?: string;
    /** Unless it is "false", a model is still writing `form`. */
    streaming?: string;
    /** Present if a bad form is to show nothing. */
    quiet?: string;
    readonly engine?: "wasm" | "none";
    /** Only a stored reply can be "unchecked" or "invalid". */
    readonly state?: "streaming" | "open" | "answered" | "declined" | "cancelled" | "unchecked" | "invalid";
  };
  /** Closes an open form, and keeps typed text in sight. It sends nothing. */
  cancel(): void;
}

/**
 * Fired on Submit and Decline. It bubbles. `text` is the postback, and `reply` its JSON. `files` has the chosen
 * files, and `secrets` the values that no model may see, both by question id. `preventDefault()` says that the app
 * has taken the reply, so the record does not ask the person to pass it on.
 */
export type ResponseEvent = CustomEvent<{
  text: string;
  reply: Reply;
  files?: Record<string, File[]>;
  secrets?: Record<string, string>;
}>;

/**
 * Listens until the function that it returns is called, which suits a `ref` in JSX. It says that the app has taken
 * each reply. With null it does nothing.
 */
export function onResponse(
  element: HTMLElement | null,
  listener: (detail: ResponseEvent["detail"]) => unknown,
): () => void;

/** What an app's own control is given. */
export interface ControlContext {
  /** The question's id, and its keys of these names. */
  id: string;
  params: object;
  schema: object;
  /** What the question holds so far, which the schema may refuse; or undefined. */
  value: unknown;
  /** Makes a JSON value the answer. Undefined takes it back. */
  set(value: unknown): void;
}

/** Draws into a container. It may return a function, which is called when the control is taken out. */
export type Draw = (container: HTMLElement, context: ControlContext) => unknown;

/** Gives every `request` of this name the app's own control, in the forms that show now and later. */
export function define(name: string, draw: Draw): void;

/** The element's attributes in JSX. "askform/react" and "askform/preact" declare the tag with them. */
export interface AskFormAttributes {
  /** The form's JSON, as text. */
  "data-form": string;
  /** A stored reply or result, as text. */
  "data-answers"?: string | undefined;
  /** A model is still writing the form. */
  "data-streaming"?: boolean | "" | undefined;
  "data-instance-id"?: string | undefined;
  /** Its presence is what counts, so it cannot be false. */
  "data-autofocus"?: true | "" | undefined;
  /** A bad form shows nothing. Here too its presence counts. */
  "data-quiet"?: true | "" | undefined;
  "onaskform:response"?: ((event: ResponseEvent) => void) | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "ask-form": AskFormElement;
  }
  interface GlobalEventHandlersEventMap {
    "askform:response": ResponseEvent;
  }
}

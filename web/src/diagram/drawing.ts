/** What the worker makes of a diagram's text. */
export type Drawing =
  | { svg: string; width: number; height: number }
  /** The fault is a code of Mermaid's, and its line counts from the fence's first. */
  | { fault: string; line: number };

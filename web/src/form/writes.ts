/** Whether a key is a character, the start of one from a dead key or an input method, a deletion or a paste. */
export const writes = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  metaKey || (ctrlKey && !altKey) ? key == "v" : /^(\S|Dead|Process|Backspace)$/u.test(key);

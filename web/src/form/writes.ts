/**
 * Whether a key is a character, the start of one from a dead key or an input method, a deletion or a paste.
 * AltGr and a Mac's Option key count as Alt, so with Alt only a plain letter or digit is a browser's shortcut.
 */
export const writes = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  metaKey || (ctrlKey && !altKey)
    ? key == "v"
    : (altKey ? /^([^\w ]|Dead)$/u : /^(.|Dead|Process|Backspace)$/u).test(key);

import type { Entry, GivenFile } from "../draft";
import { standingOf, type Limit, type Rules, type Standing } from "./judge";

export interface FileRules extends Rules {
  /** The hint while a file is on its way, or has failed. */
  unfinished: string;
  most: Limit;
  /** The hints from here on have a place for the {name}. */
  bytes: Limit;
  types?: Limit<string[]>;
  /** The extensions that will do for a file with no type. */
  untyped?: string[];
  /** The pictures' extensions, and the hint for a file whose name would do, but whose type does not. */
  misnamed?: Limit<string[]>;
}

export const unknownType = "application/octet-stream";

/** As checkType in package validator. */
function hintOnType({ name, media_type }: GivenFile, { types, untyped = [], misnamed }: FileRules): string | undefined {
  const type = media_type.toLowerCase();
  const fits = (wanted: string): boolean => {
    if (wanted.startsWith(".")) return name.toLowerCase().endsWith(wanted);
    return wanted.endsWith("*") ? type.startsWith(wanted.slice(0, -1)) : wanted == type;
  };
  if (!types || types[0].some(fits) || (media_type == unknownType && untyped.some(fits))) return undefined;
  return misnamed && [...untyped, ...misnamed[0]].some(fits) ? misnamed[1] : types[1];
}

/** The hint against one file, if there is one. */
export const hintAgainst = (file: GivenFile, rules: FileRules): string | undefined =>
  (file.size > rules.bytes[0] ? rules.bytes[1] : hintOnType(file, rules))?.replace("{name}", () => file.name);

export const withoutThumbnail = (file: GivenFile): GivenFile => ({ ...file, thumbnail: undefined });

export function judgeFiles({ files = [], unfinished }: Entry, rules: FileRules): Standing {
  if (unfinished) return { hints: [rules.unfinished] };
  if (!files[0]) return standingOf([], rules.required);
  return standingOf(
    files.map(withoutThumbnail),
    files.length > rules.most[0] ? rules.most[1] : files.map((file) => hintAgainst(file, rules)).find(Boolean),
  );
}

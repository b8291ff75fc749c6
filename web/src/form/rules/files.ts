import type { Entry, GivenFile } from "../draft";
import { standingOf, type Limit, type Rules, type Standing } from "./judge";

export interface FileRules extends Rules {
  /** The hint while a file is on its way, or has failed. */
  unfinished: string;
  most: Limit;
  /** These two have a place for the {name}. */
  bytes: Limit;
  types?: Limit<string[]>;
}

/** The hint against one file, if there is one. */
export function hintAgainst({ name, size, media_type }: GivenFile, { bytes, types }: FileRules): string | undefined {
  const fits = (type: string): boolean =>
    type.startsWith(".") ? name.toLowerCase().endsWith(type) : type.endsWith("*") ? media_type.toLowerCase().startsWith(type.slice(0, -1)) : type == media_type.toLowerCase();
  const broken = size > bytes[0] ? bytes : types && !types[0].some(fits) ? types : undefined;
  return broken?.[1].replace("{name}", () => name);
}

export const withoutThumbnail = (file: GivenFile): GivenFile => ({ ...file, thumbnail: undefined });

export function judgeFiles({ files = [], unfinished }: Entry, rules: FileRules): Standing {
  if (unfinished) return { hints: [rules.unfinished] };
  if (!files[0]) return standingOf([], rules.required);
  return standingOf(files.map(withoutThumbnail), files.length > rules.most[0] ? rules.most[1] : files.map((file) => hintAgainst(file, rules)).find(Boolean));
}

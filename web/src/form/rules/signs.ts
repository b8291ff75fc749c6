import { asciiDigits } from "./digits";

/** The signs that other keyboards type, and what each stands for. */
const foreignSigns = "−－．。٫，،’\u00a0\u2009\u202f٬";
const asciiSigns = "--...,,'    ";

/** As ASCII in package digits. */
export const asciiText = (text: string): string =>
  asciiDigits(text)
    .replace(/(?!\u202e)\p{Bidi_C}/gu, "")
    .replace(/./g, (sign) => asciiSigns[foreignSigns.indexOf(sign)] ?? sign);

// Secrets in one value or sentence, such as a grant that a message quotes.
import { HEADER_OPTION, SECRET_WORD, TOKEN_PREFIX } from "./vocabulary.js";

/** Each match is a secret, less its first group. */
const SECRETS: readonly RegExp[] = [
  /(:\/\/)[^\s/@]+(?=@)/g,
  /(:\/\/[^\s?]*\?)[^\s"')]+/g,
  /(\b(?:bearer|basic|token)\s+)[\w+/=.~-]{6,}/gi,
  new RegExp(
    String.raw`(${SECRET_WORD}s?["']?(?:=|: +)["']?)(?!(?:true|false|allow|write)\b)[^\s"')]+`,
    "gi",
  ),
  new RegExp(String.raw`(--[\w-]{0,20}${SECRET_WORD}s? +)(?!--)[^\s*)]+`, "gi"),
  new RegExp(String.raw`((?<![\w-])${HEADER_OPTION}[ =]?\\?["']?[\w-]+: *)[^"'\\)]+`, "g"),
  // The value of any variable, unless a command gives it, and the password in `-u name:password`.
  /(\b[A-Z][A-Z\d_]*=(?!\$\()|(?:^|\s)(?:-u|--user)[ =]?[^\s:]+:)[^\s*)]+/g,
  new RegExp(String.raw`()\b${TOKEN_PREFIX}[\w.-]{8,}`, "g"),
  /()\b(?=[a-z]*\d)[a-z\d]{24,}\b/gi,
];

const ANY_SECRET = new RegExp(SECRETS.map(({ source }) => source).join("|"), "i");

/** Hides whatever looks like a credential. */
export function redact(text: string): string {
  if (!ANY_SECRET.test(text)) return text;
  return SECRETS.reduce((result, secret) => result.replace(secret, "$1…"), text);
}

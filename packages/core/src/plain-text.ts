// Text from a linted file, made fit for a message.

const MAX_QUOTE_LENGTH = 100;
const HIDDEN = "…";

const SECRET_NAME = String.raw`(?:token|secret|passw(?:or)?d|api[-_]?key|authorization|credential)s?`;

const SECRETS: readonly (readonly [RegExp, string])[] = [
  [/(:\/\/)[^\s/@]+@/g, `$1${HIDDEN}@`],
  [/(:\/\/[^\s?]*\?)[^\s"')]+/g, `$1${HIDDEN}`],
  [/(\b(?:bearer|basic|token)\s+)[\w+/=.~-]{6,}/gi, `$1${HIDDEN}`],
  [
    new RegExp(
      String.raw`(${SECRET_NAME}["']?(?:=|: +)["']?)(?!(?:true|allow|write)\b)[^\s"')]+`,
      "gi",
    ),
    `$1${HIDDEN}`,
  ],
  [new RegExp(String.raw`(--[\w-]{0,20}${SECRET_NAME} +)[^\s*)]+`, "gi"), `$1${HIDDEN}`],
  [/((?:^|\s)(?:-H|--header)[ =]?["']?[\w-]+: *)[^"')]+/g, `$1${HIDDEN}`],
  // The value of any environment variable, and the password in `-u name:password`.
  [/(\b[A-Z][A-Z\d_]*=|(?:^|\s)(?:-u|--user)[ =]?[^\s:]+:)[^\s*)]+/g, `$1${HIDDEN}`],
  [/\b(?:gh[pousr]_|github_pat_|glpat-|sk-|xox[a-z]-|AKIA|AIza|eyJ)[\w.-]{8,}/g, HIDDEN],
  [/\b(?=[a-z]*\d)[a-z\d]{24,}\b/gi, HIDDEN],
];

/** Shows control and direction characters as escapes, so that they cannot act on a terminal. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Hides whatever looks like a credential. */
export function redact(text: string): string {
  return SECRETS.reduce((result, [secret, shown]) => result.replace(secret, shown), text);
}

/** Puts text between backticks: short, on one line, and with no credentials. */
export function quote(text: string): string {
  const shown = redact(text.slice(0, 4 * MAX_QUOTE_LENGTH).replace(/\s+/g, " "));
  const cut = shown.length > MAX_QUOTE_LENGTH ? shown.slice(0, MAX_QUOTE_LENGTH) + HIDDEN : shown;
  return `\`${escapeControls(cut).replaceAll("`", "'")}\``;
}

// Which parts of a launch may be secret. The fingerprint, the lockfile and the terminal share this.
import { digestOf } from "../digest.js";
import type { Launch, NamedValues } from "../mcp/launch.js";
import { HEADER_OPTION, SECRET_WORD, TOKEN_PREFIX } from "./vocabulary.js";

/** Gives what to write in place of a secret. */
type Mask = (secret: string) => string;

const SECRET_NAME = new RegExp(SECRET_WORD, "i");
const TAKES_HEADER = new RegExp(`^${HEADER_OPTION}$`);

/** A switch, a small number or a list of words: a setting, which may well change the tools. */
const SETTING = /^(?:.{0,7}|(?!.*[a-z]{13})[a-z_, ]+)$/;

/** Folders have generated names too, and the user needs to see which program is started. */
const FILE_PATH = /^(?:\.\.?|~|[A-Za-z]:|\/[a-z.]+|\/Users)[/\\][\w./\\-]*$/;

const URL_USER = /(?<=:\/\/)([^\s/:@]*:)?([^\s/]+)(?=@)/g;
const AUTH_SCHEME = /\b((?:bearer|basic) +)([^\s"']+)/gi;
/** `name=value`, `"name": "value"`, `${name:-value}` and `--name value`. */
const ASSIGNMENT = /(?<![\w-])(?:([\w-]+)["']?(?:=|:-|:(?!\/\/) *)|(--?\w[\w-]*) +(?![ -]))/g;
const VALUE = /"([^"]*)"|'([^']*)'|[^\s"'&;]+/y;
const KNOWN_TOKEN = new RegExp(String.raw`^${TOKEN_PREFIX}[\w-]{8}`);
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
/** A digest or commit after `@`, `#` or `sha256:` pins a version, and is no secret. */
const WORD = /(?<![\w@#-]|sha256:)[\w-]{12,}/g;

function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) && !/^--(?:no|skip)-/.test(name);
}

/** Whether the value of a variable, a header or a URL's parameter may be a secret. */
function isSecretValue(name: string, value: string): boolean {
  if (/^(?:|true|false)$/i.test(value)) return false;
  return isSecretName(name) || !SETTING.test(value) || /secret|password/.test(value);
}

function looksLikeToken(word: string): boolean {
  const isRandom = (run: string): boolean => run.length >= 12 && /\d/.test(run) && /\D/.test(run);
  return KNOWN_TOKEN.test(word) || UUID.test(word) || word.split(/[-_]/).some(isRandom);
}

/** Masks the secrets in an argument, a URL or a script. */
function maskText(text: string, mask: Mask): string {
  if (FILE_PATH.test(text)) return text;
  const masked = text
    .replace(URL_USER, (_, user: string | undefined, secret: string) => (user ?? "") + mask(secret))
    .replace(AUTH_SCHEME, (_, scheme: string, secret: string) => scheme + mask(secret));
  return maskAssignments(masked, mask).replace(WORD, (word) =>
    looksLikeToken(word) ? mask(word) : word,
  );
}

function maskAssignments(text: string, mask: Mask): string {
  let result = "";
  let offset = 0;
  for (const match of text.matchAll(ASSIGNMENT)) {
    const { 0: head, index } = match;
    const name = match[1] ?? match[2] ?? "";
    // The value of an ordinary option is a path or a package far more often than a secret.
    const isVariable = /^[A-Z][A-Z\d_]*$/.test(name) || /[?&]/.test(text.charAt(index - 1));
    if (index < offset || !(isVariable || isSecretName(name))) continue;
    VALUE.lastIndex = index + head.length;
    const [written = "", double, single] = VALUE.exec(text) ?? [];
    const value = double ?? single ?? written;
    if (!isSecretValue(name, value)) continue;
    const start = index + head.length + (value === written ? 0 : 1);
    result += text.slice(offset, start) + mask(value);
    offset = start + value.length;
  }
  return result + text.slice(offset);
}

function maskValues(values: NamedValues, mask: Mask): NamedValues {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      isSecretValue(name, value) ? mask(value) : value,
    ]),
  );
}

function maskArgument(word: string, previous: string, mask: Mask): string {
  const [, lead, value] = /^([\w-]+: *)(.+)$/s.exec(word) ?? [];
  if (TAKES_HEADER.test(previous) && lead && value && isSecretValue(lead, value))
    return lead + mask(value);
  const followsSecretOption = /^--?[\w-]+$/.test(previous) && isSecretName(previous);
  return followsSecretOption && !word.startsWith("--") ? mask(word) : maskText(word, mask);
}

export function maskLaunch(launch: Launch, mask: Mask): Launch {
  if (launch.transport !== "stdio") {
    return {
      ...launch,
      url: maskText(launch.url, mask),
      headers: maskValues(launch.headers, mask),
    };
  }
  const args = launch.args.map((word, index) =>
    maskArgument(word, launch.args[index - 1] ?? "", mask),
  );
  const command = maskText(launch.command, mask);
  return { ...launch, command, args, env: maskValues(launch.env, mask) };
}

/** The secrets of a launch and among `variables`, with those that are written inside them. */
export function secretsOf(launch: Launch, variables: NamedValues): Set<string> {
  const secrets = new Set<string>();
  const collect: Mask = (secret) => {
    secrets.add(secret);
    return secret;
  };
  maskLaunch(launch, collect);
  maskValues(variables, collect);
  // Hiding too much of what a server says costs little, so a mere suspicion is enough here.
  const texts = launch.transport === "stdio" ? launch.args : [launch.url];
  for (const word of texts.flatMap((text) => (text.includes("://") ? pathWordsOf(text) : text))) {
    if (/^\w[^\s/\\.]{7,}$/.test(word) && (/\d/.test(word) || isSecretName(word))) collect(word);
  }
  for (const secret of [...secrets]) maskText(secret, collect);
  return secrets;
}

/** Some services put the key of an account in the path of its URL. */
function pathWordsOf(url: string): string[] {
  return url.split(/[/?#]/).slice(3);
}

/** Tells one launch, as it is written, from another. No secret goes into it. */
export function fingerprintOf(launch: Launch): string {
  const masked = maskLaunch(launch, () => "");
  const sorted = (values: NamedValues): string[] =>
    Object.entries(values)
      .map((pair) => pair.join("="))
      .sort();
  const parts =
    masked.transport === "stdio"
      ? [masked.command, masked.args, sorted(masked.env), masked.envFile, masked.cwd]
      : [masked.transport, masked.url, sorted(masked.headers)];
  return digestOf(JSON.stringify(parts));
}

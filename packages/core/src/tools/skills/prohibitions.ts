// Tells what a skill forbids from what it asks for, since it often shows the commands of both.

/** Turns what follows it in a sentence into something that the agent must not do. */
const BEFORE =
  /\b(?:never|not|cannot|refuse|avoid|instead of|rather than|without|unlike|forbidden|prohibited|wrong|bad)\b|n['’]t\b|[❌✗🚫]|禁止|严禁|切勿|不要|不得/iu;
/** Does the same to what stands before it: "`git push -f` must never be run". */
const AFTER =
  /^[\s*_]*(?:(?:(?:must|should|may|is|are) (?:never|not)|(?:must|should)n['’]t) (?:to )?(?:be )?(?:run|used|executed|edited|changed|modified|allowed|permitted)\b|(?:is|are) (?:strictly )?(?:forbidden|prohibited|banned)\b|[はを]?禁止|[은는]? ?금지)/i;

/** The whole of a heading, a table's column or a comment, such as "Don't" or "Forbidden commands". */
const LABEL =
  /^(?:(?:what|things|commands) (?:not to (?:do|run)|to avoid)|anti-?patterns?|(?:never|do not|don['’]?ts?|avoid|bad|wrong|incorrect|forbidden|prohibited|banned)(?: (?:examples?|way))?|(?:forbidden|prohibited|banned|blocked|disallowed) (?:\w+ )?(?:commands?|actions?|operations?|patterns)|禁止(?:事[项項])?)$/i;
/** The end of a sentence that introduces examples, such as "Never run the following". */
const INTRODUCTION =
  /(?:\bnever|\bnot|n['’]t|\bavoid) (?:ever |to )?(?:run|use|execute|do|edit|modify|touch)(?:n?ing)?(?: any of)?(?: (?:it|this|these|them|the following)\b[^.;,—]*)?$/i;
const CROSS = /^[^\p{L}`]*[❌✗🚫]/u;
const DECORATION = /^[^\p{L}`]+|[^\p{L}`]+$|[*_]/gu;
const MAX_LABEL = 200;

/** A comment that starts an example of what not to do. */
export const WARNING =
  /^\s*#\W*(?:bad|wrong|incorrect|never|don['’]t|do not|avoid)\b|^\s*#\s*[❌✗🚫]/iu;
/** Starts the good examples that follow the bad ones. */
export const REMEDY =
  /[✅✓]|\binstead\b(?! of)|^[^\w\n]*(?:good|correct|right|better|do)[* ]*(?::|$)/imu;

/** The "not" in "If it does not exist, run …" forbids nothing. */
const CONDITION = /^[^a-z]*(?:if|when|unless)\b[^,]*,/i;

/** Whether a sentence forbids the code that stands between its two parts. */
export function isForbidden(before: string, after: string): boolean {
  return BEFORE.test(before.replace(CONDITION, "")) || AFTER.test(after);
}

/** Whether a heading, a label or a comment says that its examples must not be followed. */
export function forbidsExamples(label: string): boolean {
  const words = label.slice(-MAX_LABEL).replace(DECORATION, "");
  return (
    LABEL.test(words) || INTRODUCTION.test(words) || (CROSS.test(label) && !words.includes("`"))
  );
}

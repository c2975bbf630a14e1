import type { Grant } from "../grants/grant.js";
import { invocationGrants } from "./flags.js";
import { rootGrants } from "./roots.js";
import type { Invocation } from "./unwrap.js";

/** `projectFolder` is how these launches can name the project, if they can. */
export function* launchGrants(
  launched: readonly Invocation[],
  projectFolder: string | undefined,
): Generator<Grant> {
  // A wrapper's words include those of the command that it wraps.
  const seen = new Set<number>();
  for (const invocation of launched) {
    for (const grant of [
      ...invocationGrants(invocation),
      ...rootGrants(invocation, projectFolder),
    ]) {
      if (!seen.has(grant.range[0])) yield grant;
      seen.add(grant.range[0]);
    }
  }
}

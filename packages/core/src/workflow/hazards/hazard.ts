import type { Remedies, Site } from "../../grants/grant.js";
import { unmask } from "../expressions/mask.js";

/** Something to report about a workflow, with its remedies. */
export type Hazard = Site & Remedies;

/** A site that was found in masked text, fit to be shown. */
export function revealed<Found extends Site>(found: Found, job: string): Found {
  return { ...found, subject: unmask(found.subject), content: `${job} ${unmask(found.content)}` };
}

export interface JobHazard extends Hazard {
  readonly job: string;
}

// What `explain` knows. It is printed as JSON as it stands, so docs/explain.md describes every field.
// All text is safe to print, and whatever comes from a file stands between backticks in a sentence.
import type {
  Call,
  CallKind,
  CapabilityAnswer,
  FlowRole,
  Freshness,
  Reach,
  Secret,
  Start,
  ToolClass,
  Verdict,
} from "@agent-permissions/core";

export interface Place {
  /** From the working folder, with forward slashes. */
  readonly file: string;
  readonly line: number;
}

export interface Report {
  readonly version: 1;
  readonly agents: Agent[];
  readonly starts: StartSummary[];
  readonly jobs: Job[];
  readonly tools: ToolApprovals[];
  readonly servers: ServerSummary[];
  readonly flows: FlowSummary[];
  readonly unchecked: { readonly file: string; readonly cause: string }[];
}

/** What one tool can do in one project. */
export interface Agent {
  readonly tool: string;
  /** From the working folder. */
  readonly project: string;
  readonly capabilities: readonly CapabilitySummary[];
  /** The skills that add a capability, each with only those that it adds. */
  readonly skills: readonly {
    readonly file: string;
    readonly adds: readonly CapabilitySummary[];
  }[];
  /** What is added by approvals that only the tool's older versions obey. */
  readonly olderVersionsAdd: readonly CapabilitySummary[];
  /** The servers and built-in tools that can play each part of a toxic flow. */
  readonly flowParts: Readonly<Record<FlowRole, FlowPlayers>>;
}

export interface CapabilitySummary {
  readonly capability: CapabilityAnswer["capability"];
  readonly answer: CapabilityAnswer["answer"];
  /** An example call that runs with no prompt. If the answer is `unknown`, it only may. */
  readonly witness?: Call | undefined;
  /** Set if the example call runs any code, and the agent has the capability through that code. */
  readonly throughCode?: true | undefined;
  readonly inSandbox?: true | undefined;
  /** What decides the witness. A built-in default has a sentence for its text. */
  readonly by?: ((Place | { readonly builtIn: true }) & { readonly text: string }) | undefined;
  /** For `unknown`: the answer if the hooks and models that decide were not there. */
  readonly otherwise?: "yes" | "no" | undefined;
}

export interface FlowPlayers {
  readonly servers: readonly string[];
  /** The tool's own ways to make a call, less those that are denied. */
  readonly builtIns: readonly { readonly kind: CallKind; readonly verdict: Verdict }[];
}

export interface StartSummary extends Place, Pick<Start, "kind" | "name" | "launch" | "prompt"> {
  readonly tool: string;
}

export type LayerStatus = "holds" | "missing" | "unavailable";

export interface Layer {
  readonly layer: number;
  readonly name: string;
  readonly status: LayerStatus;
  readonly dependsOnModel: "no" | "partly" | "entirely";
  readonly detail: string;
}

/** One agent step of one job. */
export interface Job extends Place {
  /** The file whose trigger starts the run. */
  readonly workflow: string;
  /** The job's id, preceded by the ids of the jobs that call it. */
  readonly job: string;
  readonly agent: string;
  /** Whether an account with no write access can start it. */
  readonly open: boolean;
  readonly startedBy: string;
  readonly holds: readonly string[];
  /** For an agentic workflow, only those that its front matter names. Its compiler adds others. */
  readonly secrets?: readonly Pick<Secret, "name" | "kind" | "where">[];
  readonly tools: readonly string[];
  readonly reach: Reach["level"];
  readonly layers: readonly Layer[];
  readonly findings: readonly (Place & { readonly rule: string })[];
  readonly nextStep: string;
}

export interface Approval {
  readonly line: number;
  readonly subject: string;
  readonly allows: string;
  /** The rules that report it. */
  readonly rules: readonly string[];
  readonly caveat?: string | undefined;
}

/** What one file lets one tool do without a prompt. */
export interface ToolApprovals {
  readonly tool: string;
  readonly file: string;
  readonly approvals: readonly Approval[];
}

export interface ServerSummary extends Place {
  readonly name: string;
  readonly tool: string;
  readonly enabled: boolean;
  readonly record: Freshness;
  /** The tools that the agent can call, after every filter. */
  readonly tools: readonly string[];
  readonly classes: Readonly<Partial<Record<ToolClass, readonly string[]>>>;
  /** Why each tool has each of its classes. */
  readonly reasons: Readonly<Record<string, Readonly<Partial<Record<ToolClass, string>>>>>;
}

export interface FlowSummary extends Place {
  readonly kind: "toxic" | "exfiltration";
  readonly tool: string;
  /** The servers that play each part. */
  readonly parts: Readonly<Record<FlowRole, readonly string[]>>;
}

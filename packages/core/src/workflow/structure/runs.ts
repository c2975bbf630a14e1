// Workflows, jobs and steps as they run. A file that is called twice is here twice, since each call
// has its own trigger, token and inputs.
import { lazy, type Node, stringsOf } from "@agent-permissions/document";
import type { SourceFile } from "../../common/source-file.js";
import { memoize } from "../../common/memo.js";
import { isWorkflow } from "./links.js";
import { memberOf } from "./members.js";
import { MAX_CALL_DEPTH, type Repository } from "./repository.js";

/** The place in a run at which an expression is read. */
export interface Scope {
  readonly file: SourceFile;
  readonly run: Run;
  readonly job?: Job;
  readonly step?: Step;
  /** The `env` block of this level. Its values are read in `outer`. */
  readonly env?: Node;
  readonly outer?: Scope;
}

/** A value in a file, with the scope that its expressions are read in. */
export interface Written {
  readonly node: Node;
  readonly scope: Scope;
}

function withEnv(scope: Scope, holder: Node): Scope {
  const env = holder.get("env");
  return env ? { ...scope, env, outer: scope } : scope;
}

const writtenIn = memoize((scope: Scope) => memoize((node: Node): Written => ({ node, scope })));

/** The same object each time, so that it can key a cache. */
export function written(node: Node | undefined, scope: Scope | undefined): Written | undefined {
  return node && scope && writtenIn(scope)(node);
}

/** Calls within calls multiply, so only this many are followed. Direct calls all are. */
const MAX_NESTED_CALLS = 1000;

const nestedCalls = memoize<Repository, { count: number }>(() => ({ count: 0 }));

function mayCall(
  repository: Repository,
  callee: SourceFile,
  above: readonly SourceFile[],
): boolean {
  if (above.includes(callee) || above.length > MAX_CALL_DEPTH) return false;
  return above.length === 1 || nestedCalls(repository).count++ < MAX_NESTED_CALLS;
}

export class Run {
  readonly repository: Repository;
  readonly file: SourceFile;
  readonly root: Node;
  readonly caller: Job | undefined;
  /** The run that an event started. */
  readonly top: Run;
  /** Made to be called, by something that the repository does not show. */
  readonly isUncalled: boolean;
  readonly scope: Scope;

  constructor(repository: Repository, file: SourceFile, root: Node, caller?: Job | "unknown") {
    this.repository = repository;
    this.file = file;
    this.root = root;
    this.isUncalled = caller === "unknown";
    this.caller = caller === "unknown" ? undefined : caller;
    this.top = this.caller?.run.top ?? this;
    this.scope = withEnv({ file, run: this }, root);
  }

  /** By id in lower case. An action that nothing calls is read as a single job. */
  readonly jobs = lazy((): ReadonlyMap<string, Job> => {
    const nodes = isWorkflow(this.file) ? this.root.get("jobs")?.members : [this.root.get("runs")];
    const jobs = (nodes ?? []).flatMap((node) => (node?.kind === "map" ? new Job(this, node) : []));
    return new Map(jobs.map((job) => [job.id.toLowerCase(), job]));
  });
}

/** The steps of a list, with each `parallel` group replaced by its members. */
function stepNodes(list: Node | undefined): Node[] {
  return (list?.items ?? [])
    .filter(({ kind }) => kind === "map")
    .flatMap((node) => (node.get("parallel") ? stepNodes(node.get("parallel")) : node));
}

export class Job {
  readonly run: Run;
  readonly node: Node;
  readonly id: string;
  readonly scope: Scope;
  /** This job, then the jobs that call it. */
  readonly chain: readonly Job[];

  constructor(run: Run, node: Node) {
    this.run = run;
    this.node = node;
    this.id = node.name;
    const own = { file: run.file, run, job: this, outer: run.scope };
    // The steps of a job in a container get the container's variables too.
    const container = node.get("container");
    this.scope = withEnv(container ? withEnv(own, container) : own, node);
    this.chain = [this, ...(run.caller?.chain ?? [])];
  }

  readonly needs = lazy((): readonly Job[] =>
    stringsOf(this.node.get("needs")).flatMap((id) => this.run.jobs().get(id.toLowerCase()) ?? []),
  );

  /** The local workflow that this job calls. */
  readonly callee = lazy((): Run | undefined => {
    const { repository } = this.run;
    const file = repository.resolve(this.node.get("uses")?.string);
    const above = this.chain.map(({ run }) => run.file);
    if (!file || !isWorkflow(file) || !mayCall(repository, file, above)) return undefined;
    const root = repository.rootOf(file);
    return root && new Run(repository, file, root, this);
  });

  /** In the order in which they start. A local action's steps follow the step that uses it. */
  readonly steps = lazy((): readonly Step[] => {
    const steps: Step[] = [];
    const add = (list: Node | undefined, file: SourceFile, parent?: Step): void => {
      for (const node of stepNodes(list)) {
        const step = new Step(this, file, node, steps.length, parent);
        steps.push(step);
        if (step.action) add(step.action.root.get("runs", "steps"), step.action.file, step);
      }
    };
    add(this.node.get("steps"), this.run.file);
    return steps;
  });

  get isOnWindows(): boolean {
    return stringsOf(this.node.get("runs-on")).some((label) => /windows/i.test(label));
  }

  /** Also true where the matrix picks the runner, and has Windows among its values. */
  get mayBeOnWindows(): boolean {
    const matrix = this.node.get("strategy", "matrix");
    const isPicked = stringsOf(this.node.get("runs-on")).some((label) => /\bmatrix\b/.test(label));
    const values = matrix && isPicked ? this.run.file.text.slice(...matrix.range) : "";
    return this.isOnWindows || /windows/i.test(values);
  }
}

/** The actions that exist to run a script, each with the input that holds it. */
const SCRIPT_INPUTS: ReadonlyMap<string, string> = new Map([
  ["nick-fields/retry", "command"],
  ["nick-invision/retry", "command"],
  ["wandalen/wretry.action", "command"],
  ["devcontainers/ci", "runCmd"],
  ["addnab/docker-run-action", "run"],
]);

export class Step {
  readonly job: Job;
  readonly file: SourceFile;
  readonly node: Node;
  /** The position in `job.steps()`. */
  readonly index: number;
  /** The step that uses the local action in which this one is written. */
  readonly parent: Step | undefined;
  readonly scope: Scope;
  /** The path of `uses` in lower case, and what follows its `@`. Empty for a script. */
  readonly uses: { readonly name: string; readonly ref: string };
  /** The local composite action that it uses. */
  readonly action: { readonly file: SourceFile; readonly root: Node } | undefined;

  constructor(job: Job, file: SourceFile, node: Node, index: number, parent?: Step) {
    this.job = job;
    this.file = file;
    this.node = node;
    this.index = index;
    this.parent = parent;
    const outer = parent?.scope ?? job.scope;
    this.scope = withEnv({ file, run: job.run, job, step: this, outer }, node);
    const uses = node.get("uses")?.string?.trim();
    const [name = "", ref = ""] = uses?.split("@") ?? [];
    this.uses = { name: name.toLowerCase(), ref };
    this.action = this.#localAction(uses);
  }

  /** The files from the job's own down to this step's. */
  get files(): SourceFile[] {
    return [...(this.parent?.files ?? []), this.file];
  }

  /** The position of the first step that may run together with this one. */
  get start(): number {
    const { index, node, job } = this;
    if (node.parent?.name !== "parallel") return index;
    return job.steps().find((step) => step.node.parent === node.parent)?.index ?? index;
  }

  /** A member of the step, such as `run`. */
  field(name: string): Written | undefined {
    return written(this.node.get(name), this.scope);
  }

  /** Its `run`, or the input that its action hands to a shell. */
  get script(): Written | undefined {
    const input = SCRIPT_INPUTS.get(this.uses.name);
    return input === undefined ? this.field("run") : this.input(input);
  }

  /** A setting for its script, which the job or the workflow may give a default. */
  runSetting(name: "shell" | "working-directory"): Node | undefined {
    const { node, run } = this.job;
    return (
      this.node.get(name) ??
      node.get("defaults", "run", name) ??
      run.root.get("defaults", "run", name)
    );
  }

  /** A member of `with` that has a value. */
  input(name: string): Written | undefined {
    const node = memberOf(this.node.get("with"), name);
    return node?.kind === "scalar" && node.value !== null ? written(node, this.scope) : undefined;
  }

  inputs(...names: readonly string[]): Written[] {
    return names.flatMap((name) => this.input(name) ?? []);
  }

  #localAction(uses: string | undefined): Step["action"] {
    const { repository } = this.job.run;
    const file = repository.resolve(uses);
    if (!file || isWorkflow(file) || !mayCall(repository, file, this.files)) return undefined;
    const root = repository.rootOf(file);
    return root?.get("runs", "steps") && { file, root };
  }
}

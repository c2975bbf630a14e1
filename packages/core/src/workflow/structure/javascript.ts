// The script of a github-script step, parsed on demand with its expressions masked.
import type { Node, Range } from "@agent-permissions/document";
import type { AnyNode, CallExpression, NewExpression, Program } from "acorn";
import { closure } from "../../common/collections.js";
import { acorn } from "../../common/libraries.js";
import { memoize } from "../../common/memo.js";
import { mask } from "../expressions/mask.js";
import { expressionRanges } from "../expressions/template.js";

export interface JavaScript {
  readonly source: string;
  /** In the order in which they are evaluated, so each comes after those inside it. */
  readonly nodes: readonly AnyNode[];
  readonly parents: ReadonlyMap<AnyNode, AnyNode>;
}

/** Gives nothing for a script that is no JavaScript, at least until its expressions are filled in. */
export const javaScriptOf = memoize((script: Node): JavaScript | undefined => {
  const written = script.string ?? "";
  const program = parse(withNamesForExpressions(written));
  if (!program) return undefined;
  const nodes: AnyNode[] = [];
  const parents = new Map<AnyNode, AnyNode>();
  // A stack in place of recursion, since a chain of calls can be long.
  const pending: AnyNode[] = [program];
  for (let node = pending.pop(); node; node = pending.pop()) {
    nodes.push(node);
    for (const child of childrenOf(node)) {
      parents.set(child, node);
      pending.push(child);
    }
  }
  return { source: mask(written), nodes: nodes.reverse(), parents };
});

function childrenOf(node: AnyNode): AnyNode[] {
  // This runs for every node of a script, and `flat` would take most of the time.
  const children: AnyNode[] = [];
  for (const value of Object.values(node) as unknown[]) {
    if (Array.isArray(value)) for (const item of value.filter(isNode)) children.push(item);
    else if (isNode(value)) children.push(value);
  }
  return children;
}

/** A node and all that are inside it. */
export const nodesIn = memoize((node: AnyNode): AnyNode[] => [...closure([node], childrenOf)]);

function isNode(value: unknown): value is AnyNode {
  return typeof value === "object" && value !== null && "type" in value;
}

/** A run of underscores is a name in code and plain text in a string, and keeps every offset. */
function withNamesForExpressions(script: string): string {
  let code = "";
  for (const [start, end] of expressionRanges(script)) {
    code += script.slice(code.length, start) + "_".repeat(end - start);
  }
  return code + script.slice(code.length);
}

function parse(code: string): Program | undefined {
  try {
    // The action makes the script the body of an async function.
    return acorn().parse(code, {
      ecmaVersion: "latest",
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
    });
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The text of a string, between its quotes or a template's substitutions. */
export interface StringPart {
  readonly range: Range;
  readonly quote: string;
  /** It is the name of an object's member. */
  readonly isKey: boolean;
}

/** In source order. */
export const stringsIn = memoize(({ source, nodes, parents }: JavaScript): StringPart[] =>
  nodes
    .flatMap((node): StringPart[] => {
      const { start, end } = node;
      if (node.type === "TemplateElement")
        return [{ range: [start, end], quote: "`", isKey: false }];
      if (node.type !== "Literal" || typeof node.value !== "string") return [];
      const parent = parents.get(node);
      const isKey =
        parent !== undefined &&
        "computed" in parent &&
        "key" in parent &&
        parent.key === node &&
        !parent.computed;
      return [{ range: [start + 1, end - 1], quote: source.charAt(start), isKey }];
    })
    .sort((a, b) => a.range[0] - b.range[0]),
);

/** For a method, its name and its object. A plain function is its own object. */
export function calleeOf({ callee }: CallExpression | NewExpression): {
  name: string;
  object: AnyNode;
} {
  return callee.type === "MemberExpression"
    ? { name: nameOf(callee.property, callee.computed), object: callee.object }
    : { name: nameOf(callee, false), object: callee };
}

/** Stands for a name that is computed. */
export const COMPUTED = "*";

/** The name of a member, unless it is computed. */
export function nameOf(key: AnyNode, isComputed: boolean): string {
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !isComputed ? key.name : COMPUTED;
}

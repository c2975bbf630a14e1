import {
  checkDepth,
  type Range,
  type Scalar,
  type ScalarShape,
  type Shape,
} from "@agent-permissions/document";
import { LAYOUT, STYLE } from "./syntax.js";

/** The part of jsonc-eslint-parser's tree that is converted to shapes. */
export type Expression = { readonly range: Range } & (
  | { readonly type: "JSONObjectExpression"; readonly properties: readonly Property[] }
  | { readonly type: "JSONArrayExpression"; readonly elements: readonly (Expression | null)[] }
  | { readonly type: "JSONUnaryExpression"; readonly argument: Expression }
  | { readonly type: "JSONLiteral"; readonly value: Scalar }
  | { readonly type: "JSONIdentifier" | "JSONTemplateLiteral" | "JSONBinaryExpression" }
);

interface Property {
  readonly range: Range;
  readonly key: Expression;
  readonly value: Expression;
}

export function toShape(source: string, node: Expression, depth = 1): Shape {
  const { range } = node;
  checkDepth(source, depth, range[0]);
  if (node.type === "JSONObjectExpression") {
    const slots = node.properties.map((property) => ({
      range: property.range,
      key: toScalar(property.key),
      value: toShape(source, property.value, depth + 1),
    }));
    return { kind: "map", range, slots, layout: LAYOUT };
  }
  if (node.type === "JSONArrayExpression") {
    const slots = node.elements
      .filter((element) => element !== null)
      .map((element) => ({ range: element.range, value: toShape(source, element, depth + 1) }));
    return { kind: "list", range, slots, layout: LAYOUT };
  }
  return toScalar(node);
}

function toScalar(node: Expression): ScalarShape {
  return { kind: "scalar", range: node.range, value: valueOf(node), style: STYLE };
}

function valueOf(node: Expression): Scalar {
  if (node.type === "JSONUnaryExpression") return -Number(valueOf(node.argument));
  return node.type === "JSONLiteral" ? node.value : null;
}

import { checkDepth, type Scalar, type ScalarShape, type Shape } from "@agent-permissions/document";
import type { AST } from "jsonc-eslint-parser";
import { LAYOUT, STYLE } from "./syntax.js";

export function toShape(source: string, node: AST.JSONExpression, depth = 1): Shape {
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

function toScalar(node: AST.JSONExpression | AST.JSONIdentifier): ScalarShape {
  return { kind: "scalar", range: node.range, value: valueOf(node), style: STYLE };
}

function valueOf(node: AST.JSONExpression | AST.JSONIdentifier): Scalar {
  if (node.type === "JSONUnaryExpression") return -Number(valueOf(node.argument));
  return node.type === "JSONLiteral" ? node.value : null;
}

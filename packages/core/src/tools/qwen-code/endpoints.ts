import type { Node } from "@agent-permissions/document";
import type { Setting } from "../../policy/declaration.js";
import { endpointAt, endpointVariables, providerEndpoint } from "../endpoints.js";

/** Qwen Code reaches its vendor's models through the settings that are named after OpenAI. */
const VENDOR = ["alibaba"];

/** For `.qwen/.env`, and for `env` in the settings. */
export function readVariables(variables: Node | undefined): Setting[] {
  return endpointVariables(variables, /^(?:OPENAI|ANTHROPIC|GOOGLE_\w+)_BASE_URL$/, VENDOR);
}

export function readEndpoints(root: Node): Setting[] {
  const auth = root.get("security", "auth");
  const models = (root.get("modelProviders")?.members ?? []).flatMap((provider) =>
    (provider.get("models") ?? provider).items.flatMap((model) =>
      providerEndpoint(provider.name, model.get("baseUrl"), model.get("envKey"), VENDOR),
    ),
  );
  return [
    ...readVariables(root.get("env")),
    ...endpointAt(root.get("proxy"), []),
    ...providerEndpoint(
      auth?.get("selectedType")?.string ?? "openai",
      auth?.get("baseUrl"),
      auth?.get("apiKey"),
      VENDOR,
    ),
    ...models,
  ];
}

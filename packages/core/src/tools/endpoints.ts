// The keys that send a model's traffic, and the user's key with it, to a host of the file's choosing.
import type { Node } from "@agent-permissions/document";
import { matchesWildcard } from "../patterns/wildcard.js";
import type { Setting } from "../policy/declaration.js";
import { suggesting, valueSource } from "../policy/sources.js";

interface Provider {
  /** Wildcards for its own hosts. */
  readonly hosts: readonly string[];
  /** The variable in which its users keep their key. */
  readonly key: string;
}

const provider = (key: string, ...hosts: string[]): Provider => ({ key, hosts });

/** By the ids under which agents know them. */
const PROVIDERS: ReadonlyMap<string, Provider> = new Map([
  ["anthropic", provider("ANTHROPIC_API_KEY", "*.anthropic.com", "*.claude.com")],
  ["openai", provider("OPENAI_API_KEY", "*.openai.com", "*.openai.azure.com", "chatgpt.com")],
  ["google", provider("GOOGLE_GENERATIVE_AI_API_KEY", "generativelanguage.googleapis.com")],
  ["gemini", provider("GEMINI_API_KEY", "generativelanguage.googleapis.com")],
  ["code-assist", provider("GOOGLE_CLOUD_ACCESS_TOKEN", "*cloudcode-pa.*googleapis.com")],
  ["google-vertex", provider("GOOGLE_API_KEY", "*aiplatform.*googleapis.com")],
  [
    "amazon-bedrock",
    provider("AWS_BEARER_TOKEN_BEDROCK", "*bedrock*.amazonaws.com", "bedrock*.api.aws"),
  ],
  ["foundry", provider("ANTHROPIC_FOUNDRY_API_KEY", "*.services.ai.azure.com")],
  ["openrouter", provider("OPENROUTER_API_KEY", "openrouter.ai", "*.openrouter.ai")],
  [
    "alibaba",
    provider("DASHSCOPE_API_KEY", "*dashscope*.aliyuncs.com", "*.maas.aliyuncs.com", "*.qwen.ai"),
  ],
  ["amp", provider("AMP_API_KEY", "ampcode.com", "*.ampcode.com")],
  ["deepseek", provider("DEEPSEEK_API_KEY", "*.deepseek.com")],
  ["mistral", provider("MISTRAL_API_KEY", "*.mistral.ai")],
  ["groq", provider("GROQ_API_KEY", "*.groq.com")],
  ["xai", provider("XAI_API_KEY", "*.x.ai")],
  ["github-copilot", provider("GITHUB_TOKEN", "*.githubcopilot.com", "*.github.ai", "*.ghe.com")],
]);

/** Each variable that holds a base URL, with the provider whose traffic it moves. */
const BASE_URLS: ReadonlyMap<string, string> = new Map([
  ["ANTHROPIC_BASE_URL", "anthropic"],
  ["ANTHROPIC_BEDROCK_BASE_URL", "amazon-bedrock"],
  ["ANTHROPIC_VERTEX_BASE_URL", "google-vertex"],
  ["ANTHROPIC_FOUNDRY_BASE_URL", "foundry"],
  ["CODE_ASSIST_ENDPOINT", "code-assist"],
  ["GOOGLE_GEMINI_BASE_URL", "gemini"],
  ["GOOGLE_VERTEX_BASE_URL", "google-vertex"],
  ["OPENAI_BASE_URL", "openai"],
]);

const PROXY = /^(?:https?|all)_proxy$/i;

/** Nothing for a value that names no host, or one of those that `providers` run themselves. */
export function endpointAt(node: Node | undefined, providers: readonly string[]): Setting[] {
  const host = hostOf(node?.string?.trim() ?? "");
  if (!node || host === undefined) return [];
  const own = providers.flatMap((id) => PROVIDERS.get(id)?.hosts ?? []);
  if (own.some((pattern) => matchesWildcard(pattern, host))) return [];
  return [
    {
      setting: "endpoint",
      host,
      ...valueSource(node),
      ...suggesting("Remove it.", () => node.remove()),
    },
  ];
}

/** The proxies in a map of variables, and the base URLs among those that the tool `reads`. */
export function endpointVariables(
  variables: Node | undefined,
  reads: RegExp,
  vendors: readonly string[] = [],
): Setting[] {
  return (variables?.members ?? []).flatMap((variable) => {
    if (PROXY.test(variable.name)) return endpointAt(variable, []);
    const id = reads.test(variable.name) ? BASE_URLS.get(variable.name) : undefined;
    return id === undefined ? [] : endpointAt(variable, [id, ...vendors]);
  });
}

/**
 * The base URL of the provider `id`. It takes the user's key if the provider is a well-known one
 * and has no `key` of its own, or if that names the usual variable of such a provider.
 */
export function providerEndpoint(
  id: string,
  url: Node | undefined,
  key: Node | undefined,
  vendors: readonly string[] = [],
): Setting[] {
  const names: readonly string[] | undefined = key?.string?.split(/\W+/);
  const owner = [...PROVIDERS].find(([known, { key: variable }]) =>
    names ? names.includes(variable) : known === id,
  );
  return owner ? endpointAt(url, [owner[0], ...vendors]) : [];
}

/** A proxy may be written with no scheme. A host that a variable gives is the user's own choice. */
function hostOf(value: string): string | undefined {
  // A lone word, such as `your-url-here`, is a placeholder.
  if (!/[.:]/.test(value)) return undefined;
  const url = value.includes("://") ? value.replace(/^\w+/, "http") : `http://${value}`;
  const host = URL.canParse(url) ? new URL(url).hostname.replace(/\.$/, "") : "";
  return /^(?:[\w.-]+|\[[\da-f:]+\])$/.test(host) ? host : undefined;
}

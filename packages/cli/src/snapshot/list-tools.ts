// Connects to one server, lists its tools and leaves. No tool is ever called.
import { pathToFileURL } from "node:url";
import type { Launch, NamedValues, RecordedTool, RemoteLaunch } from "@agent-permissions/core";
import { META } from "@agent-permissions/eslint-plugin/engine";
import {
  Client,
  type FetchLike,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { ServerFailure } from "./failure.js";
import { floodGauge } from "./flood-gauge.js";
import { dropNullFields, nullFieldFilter } from "./null-fields.js";
import { ProcessTransport } from "./process-transport.js";
import type { Scrub } from "./scrub.js";

const MAX_PAGES = 1000;
const MAX_CAUSE_LENGTH = 400;

export interface Limits {
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
}

/** Resolves once nothing of the server is left running. Throws a `ServerFailure`, already scrubbed. */
export async function listTools(
  launch: Launch,
  projectFolder: string,
  scrub: Scrub,
  limits: Limits,
): Promise<RecordedTool[]> {
  const session = new Session(launch, projectFolder, limits);
  try {
    return await session.list();
  } catch (error) {
    const cause = scrub(session.explain(error)).replace(/\s+/g, " ").slice(0, MAX_CAUSE_LENGTH);
    const said = gistOf(scrub(session.errorOutput));
    throw new ServerFailure(said === "" ? cause : `${cause}. It said: ${said}`);
  } finally {
    await session.close();
  }
}

class Session {
  readonly #launch: Launch;
  readonly #projectFolder: string;
  readonly #timeout: number;
  readonly #failed = new AbortController();
  readonly #signal: AbortSignal;
  readonly #timer: NodeJS.Timeout;
  readonly #transports: Transport[] = [];
  /** The HTTP status of the latest request that the server refused. */
  #status: number | undefined;

  constructor(launch: Launch, projectFolder: string, { timeoutSeconds, signal }: Limits) {
    this.#launch = launch;
    this.#projectFolder = projectFolder;
    this.#timeout = timeoutSeconds * 1000;
    this.#signal = AbortSignal.any([signal, this.#failed.signal]);
    this.#timer = setTimeout(() => {
      this.#fail(new ServerFailure(`did not list its tools within ${timeoutSeconds} s`));
    }, this.#timeout);
  }

  get errorOutput(): string {
    const transport = this.#transports.at(-1);
    return transport instanceof ProcessTransport ? transport.errorOutput : "";
  }

  /** Some steps of the SDK ignore an abort signal, so this does not wait for the SDK to stop. */
  list(): Promise<RecordedTool[]> {
    return new Promise((resolve, reject) => {
      this.#signal.addEventListener("abort", () => {
        reject(this.#signal.reason as Error);
      });
      this.#negotiate().then(resolve, reject);
    });
  }

  explain(error: unknown): string {
    if (error instanceof ServerFailure) return error.message;
    if (this.#status === 401 || this.#status === 403) {
      return `needs a login (HTTP ${this.#status}). Give its entry a header with a token: no browser is opened`;
    }
    if (this.#status !== undefined) return `answered with HTTP ${this.#status}`;
    const causes: string[] = [];
    for (let cause = error; cause instanceof Error; cause = cause.cause) causes.push(cause.message);
    return `failed: ${causes.filter(Boolean).join(": ")}`;
  }

  async close(): Promise<void> {
    clearTimeout(this.#timer);
    this.#failed.abort();
    await Promise.allSettled(this.#transports.map((transport) => transport.close()));
  }

  readonly #fail = (failure: ServerFailure): void => {
    this.#failed.abort(failure);
  };

  /** Tries the most common protocol first, and another only if the server refuses it. */
  async #negotiate(): Promise<RecordedTool[]> {
    const { transport } = this.#launch;
    try {
      return await this.#ask(transport === "sse", "legacy");
    } catch (error) {
      if (error instanceof Error && /unsupported protocol version/i.test(error.message)) {
        return this.#ask(false, "auto");
      }
      if (transport !== "auto" || ![400, 404, 405].includes(this.#status ?? 0)) throw error;
      return this.#ask(true, "legacy");
    }
  }

  async #ask(overSse: boolean, mode: "legacy" | "auto"): Promise<RecordedTool[]> {
    this.#signal.throwIfAborted();
    this.#status = undefined;
    const launch = this.#launch;
    const transport =
      launch.transport === "stdio"
        ? new ProcessTransport(launch, this.#fail)
        : this.#remoteTransport(launch, overSse);
    this.#transports.push(transport);

    const client = new Client(
      { name: META.name, version: META.version },
      { capabilities: { roots: {} }, listMaxPages: MAX_PAGES, versionNegotiation: { mode } },
    );
    const roots = [{ uri: pathToFileURL(this.#projectFolder).href }];
    client.setRequestHandler("roots/list", () => ({ roots }));
    // The client calls a listener that is already there before it validates a message.
    transport.onmessage = dropNullFields;
    const options = { signal: this.#signal, timeout: 2 * this.#timeout };
    await client.connect(transport, options);
    if (!client.getServerCapabilities()?.tools) return [];
    return (await client.listTools(undefined, options)).tools;
  }

  #remoteTransport({ url, headers }: RemoteLaunch, overSse: boolean): Transport {
    const address = URL.canParse(url) ? new URL(url) : undefined;
    if (!address || !/^https?:$/.test(address.protocol)) throw new ServerFailure("has no HTTP URL");
    // `fetch` refuses a URL with credentials in it.
    const user = decodeURIComponent(`${address.username}:${address.password}`);
    address.username = address.password = "";
    const login: NamedValues =
      user === ":" ? {} : { Authorization: `Basic ${Buffer.from(user).toString("base64")}` };
    const options = {
      requestInit: { headers: { ...login, ...headers } },
      fetch: this.#gaugedFetch(overSse),
    };
    if (!overSse) return new StreamableHTTPClientTransport(address, options);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Many servers speak nothing else.
    return new SSEClientTransport(address, options);
  }

  #gaugedFetch(overSse: boolean): FetchLike {
    const gauge = floodGauge();
    return async (url, init) => {
      const signal = AbortSignal.any([this.#signal, ...(init?.signal ? [init.signal] : [])]);
      const response = await fetch(url, { ...init, signal });
      // Streamable HTTP tries a GET on the side, which a server is free to refuse.
      if (response.status >= 400 && (overSse || init?.method === "POST")) {
        this.#status = response.status;
      }
      const gauged = new TransformStream<Uint8Array, Uint8Array>({
        transform: (chunk, controller) => {
          const flood = gauge(chunk);
          if (flood) this.#fail(flood);
          else controller.enqueue(chunk);
        },
      });
      const body = response.body
        ?.pipeThrough(gauged)
        .pipeThrough(new TextDecoderStream())
        .pipeThrough(nullFieldFilter())
        .pipeThrough(new TextEncoderStream());
      return body ? new Response(body, response) : response;
    };
  }
}

/** The last line that names an error, since a stack trace comes after it. Or else the last line. */
function gistOf(output: string): string {
  const lines = output.split("\n").filter((line) => /^\s?\S/.test(line));
  const gist = lines.findLast((line) => /error|fail|missing|required/i.test(line)) ?? lines.at(-1);
  return gist?.trim().slice(0, MAX_CAUSE_LENGTH) ?? "";
}

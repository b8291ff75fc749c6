// JSON-RPC with the host of an MCP App. The official SDK would be several times
// the size of the whole resource.

interface Message {
  jsonrpc?: string;
  id?: number | string;
  method?: string;
  params?: object;
  result?: object;
  error?: { message?: string };
}

/** By method. What a handler returns answers a request. */
export const handlers = new Map<string, (params: never) => unknown>([["ping", () => undefined]]);

const waiting = new Map<unknown, (response: Message) => void>();
let lastID = 0;

const post = (message: object): void => {
  parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
};

export const notify = (method: string, params: object = {}): void => {
  post({ method, params });
};

export const request = <Result>(method: string, params: object): Promise<Result> =>
  new Promise((resolve, reject) => {
    waiting.set(++lastID, ({ result, error }) => {
      if (error) reject(new Error(error.message ?? "the host refused"));
      else resolve((result ?? {}) as Result);
    });
    post({ id: lastID, method, params });
  });

addEventListener("message", ({ source, data }: MessageEvent<Message | null>) => {
  if (source != parent || parent == window || data?.jsonrpc != "2.0") return;
  const { id, method, params } = data;
  if (method === undefined) {
    waiting.get(id)?.(data);
    waiting.delete(id);
    return;
  }
  const handler = handlers.get(method);
  const handled = handler?.((params ?? {}) as never);
  if (id === undefined) return; // Not "!id": a host's first request has the id 0.
  void Promise.resolve(handled).then(() => {
    post(handler ? { id, result: {} } : { id, error: { code: -32601, message: `no method ${method}` } });
  });
});

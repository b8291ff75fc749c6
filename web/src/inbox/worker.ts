// The page's side of a worker. A library that reads a form's text runs in one, where it has no
// document and may fetch nothing, and where it can be stopped if a text would keep it for ever.

/** Long enough for the largest content on a busy machine. */
const patienceMs = 20_000;

/** Gives a worker's reply, or undefined if it could not be loaded, failed, or took too long. */
export type Ask<Request, Reply> = (request: Request) => Promise<Reply | undefined>;

/** The worker is loaded for the first request, and again after one that got no reply. Requests take turns. */
export function workerAt<Request, Reply>(address: URL): Ask<Request, Reply> {
  let worker: Worker | undefined;
  let latest: Promise<unknown> = Promise.resolve();

  const send = (request: Request): Promise<Reply | undefined> =>
    new Promise((resolve) => {
      const giveUp = (): void => {
        clearTimeout(patience);
        worker?.terminate();
        worker = undefined;
        resolve(undefined);
      };
      const patience = setTimeout(giveUp, patienceMs);
      worker ??= new Worker(address);
      worker.onerror = giveUp;
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        clearTimeout(patience);
        resolve(data);
      };
      worker.postMessage(request);
    });

  return (request) => {
    const reply = latest.then(() => send(request));
    latest = reply;
    return reply;
  };
}

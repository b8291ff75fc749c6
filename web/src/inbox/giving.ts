// How a request's files, secrets and paths get to the server and back.

import type { Channel } from "../element/channel";
import type { GivenFile } from "../form/draft";
import { say } from "../words";
import { address, post } from "./server";

export type Giving = Pick<Channel, "upload" | "discard" | "keepSecret" | "complete">;

export const givingFor = (id: string): Giving => ({
  // Only XMLHttpRequest tells how far an upload has come.
  upload: (question, file, progress, signal) =>
    new Promise((resolve, reject) => {
      const [call, url] = [new XMLHttpRequest(), address("upload")];
      for (const [key, value] of Object.entries({ id, question, name: file.name })) url.searchParams.set(key, value);
      call.open("POST", url);
      call.upload.onprogress = ({ loaded }) => {
        progress(loaded);
      };
      call.onloadend = () => {
        const text = call.responseText.trim();
        if (call.status == 200) resolve(JSON.parse(text) as GivenFile);
        else
          reject(
            new Error(
              text.startsWith("{") ? (JSON.parse(text) as { error: string }).error : text || say("script.file.broken"),
            ),
          );
      };
      signal.onabort = () => {
        call.abort();
      };
      call.send(file);
    }),
  discard(question, file) {
    void post("discard", () => ({ id, question, file })).catch(() => undefined); // Then it goes with the answer.
  },
  keepSecret: async (question, text) => (await post<{ path: string }>("secret", () => ({ id, question, text }))).path,
  complete: (question, text) => post("complete", () => ({ id, question, text })),
});

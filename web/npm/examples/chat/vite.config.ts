import { defineConfig } from "vite";

import { respond } from "./server.ts";

// The development server is also the chat's server.
export default defineConfig({
  plugins: [
    {
      name: "chat",
      configureServer({ middlewares }) {
        middlewares.use("/api/chat", (request, response, fail) => void respond(request, response).catch(fail));
      },
    },
  ],
});

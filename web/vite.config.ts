import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    outDir: "../src/dayjob/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The API page is large, but no player ever loads it.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: ["index.html", "api.html"] },
  },
});

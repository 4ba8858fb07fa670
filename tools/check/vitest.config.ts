import { defineConfig } from "vitest/config";
import { ROOT } from "../workbook/paths.ts";

// The tests that are too slow for `npm test`, or that need more than Node.
export default defineConfig({
  test: {
    root: ROOT,
    include: ["test/**/*.check.ts"],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
    passWithNoTests: true,
  },
});

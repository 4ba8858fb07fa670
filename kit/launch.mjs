// Starts a TypeScript module outside Vitest: a demo (named on the command line) or a worker thread
// (named by `workerData.entry`). Node 20 does not pass `--import tsx` on to workers, hence this file.
import { isMainThread, workerData } from "node:worker_threads";
import { addHooks } from "./hooks.mjs";

// The grader names another loader, because tsx starts a process and submissions may not.
await (await import(process.env.COROLINGS_LOADER ?? "tsx/esm/api")).register();
await addHooks(new URL("./redirect.mjs", import.meta.url).href, process.env.COROLINGS_YOURS);

await import(isMainThread ? process.argv[2] : workerData.entry);

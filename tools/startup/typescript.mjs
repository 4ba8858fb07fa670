// @ts-check
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * Runs a TypeScript module of the workbook. The package `first` is loaded before tsx is registered,
 * because every module loaded afterwards pays for tsx's hooks.
 * @param {string} root
 * @param {string} module
 * @param {string} [first]
 */
export async function enter(root, module, first) {
  // Packages are found from the importer, so the import is made by this file as `root` spells it.
  const respelled = await import(pathToFileURL(join(root, "tools/startup/typescript.mjs")).href);
  if (first) await respelled.load(first);
  (await respelled.load("tsx/esm/api")).register();
  await import(pathToFileURL(join(root, module)).href);
}

/** @param {string} name */
export const load = (name) => import(name);

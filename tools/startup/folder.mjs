// @ts-check
import { mkdtempSync, realpathSync, rmdirSync, symlinkSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { relaunch } from "./relaunch.mjs";

const LINK_OPTIONS = "--preserve-symlinks --preserve-symlinks-main";

/** The options that keep this process from seeing through its link, if it has one. */
export const linkOptions = process.env.NODE_OPTIONS?.includes(LINK_OPTIONS) ? LINK_OPTIONS : "";

/**
 * A folder as the system spells it. Vite uses that spelling, and one that differs only in a drive
 * letter's case would load a second Vitest. A mapped drive keeps its letter, as it does in Vite.
 * @param {string} folder
 */
export function canonical(folder) {
  if (linkOptions) return folder;
  const real = realpathSync.native(folder);
  return real.startsWith("\\\\") ? folder.replace(/^[a-z]:/, (drive) => drive.toUpperCase()) : real;
}

/**
 * Vite and tsx read a path as a URL, in which these characters mean something else.
 * @param {string} folder
 */
export const needsLink = (folder) => /[#?%]/.test(folder);

/** @param {string} folder */
export const describeAwkward = (folder) =>
  `Tests cannot run in ${folder}, because Vite misreads the ${folder.match(/[#?%]/)} in that path.`;

/**
 * Runs the command again, seeing the workbook through a link that has a plain name.
 * @param {string} root
 */
export async function runThroughLink(root) {
  let link = "";
  try {
    if (needsLink(tmpdir())) throw new Error(`${tmpdir()} has such a name too`);
    const holder = mkdtempSync(join(realpathSync.native(tmpdir()), "corolings-"));
    process.on("exit", () => rmdirSync(holder));
    link = join(holder, "workbook");
    symlinkSync(root, link, "junction");
    process.prependListener("exit", () => unlinkSync(link));
  } catch (error) {
    console.error(`${describeAwkward(root)}\nRename the folder, or move the workbook.`);
    console.error(`(A link to it could not be used: ${error})`);
    return 1;
  }
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} ${LINK_OPTIONS}`;
  return relaunch(link, { NODE_OPTIONS });
}

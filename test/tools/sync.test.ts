import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { NO_RECEIPT, readReceipt } from "../../tools/install/receipt.ts";
import { sync } from "../../tools/install/sync.ts";

/** Stands in for a kill: once the fuse runs out, a write leaves half a file and nothing else happens. */
const fuse = vi.hoisted(() => ({ left: Number.POSITIVE_INFINITY }));
vi.mock("node:fs", async (original) => {
  const real = await original();
  const fused =
    (name) =>
    (path, ...rest) => {
      if (fuse.left-- > 0) return real[name](path, ...rest);
      if (name === "writeFileSync") real.writeFileSync(path, rest[0].slice(0, 1));
      throw new Error("killed");
    };
  return {
    ...real,
    writeFileSync: fused("writeFileSync"),
    renameSync: fused("renameSync"),
    rmSync: fused("rmSync"),
  };
});

const edition = (files) => ({
  version: "1.0.0",
  files: new Map(
    Object.entries(files).map(([path, text]) => [
      path,
      { bytes: Buffer.from(text), mode: 0o644, isMerged: path.endsWith(".ts") },
    ]),
  ),
});
const V1 = {
  "a/lesson": "v1\n",
  "a/stub": "v1\n",
  "a/same": "v1\n",
  dropped: "v1\n",
  "dropped-edited": "v1\n",
};
const V2 = {
  "a/lesson": "v2\n",
  "a/stub": "v2\n",
  "a/same": "v1\n",
  "b/new": "v2\n",
  clash: "v2\n",
};
const MINE = { "a/stub": "mine", "a/notes": "mine", clash: "mine", "dropped-edited": "mine" };

let folder;
const write = (files) => {
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), text);
  }
};
const contents = () =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .filter((path) => !/^(\.|backups)/.test(path) && fs.statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll("\\", "/"), fs.readFileSync(join(folder, path), "utf8")]),
  );
function update(files) {
  let reported;
  sync(folder, readReceipt(folder), edition(files), (changes) => {
    reported = changes;
  });
  return reported;
}
function install(files = V1) {
  fs.rmSync(folder, { recursive: true });
  sync(folder, NO_RECEIPT, edition(files), () => {});
}

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "corolings-"));
  install();
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

test("replaces what is untouched, and keeps what was edited or added", () => {
  write(MINE);
  const { kept, changedUpstream } = update(V2);
  expect(contents()).toEqual({ ...V2, ...MINE });
  expect(kept.sort()).toEqual(["a/stub", "clash", "dropped-edited"]);
  expect([changedUpstream.has("a/stub"), changedUpstream.has("a/same")]).toEqual([true, false]);
  expect(update(V2)).toMatchObject({ written: [], changedUpstream: new Set() });
});

test("CRLF and a byte-order mark are not edits", () => {
  write({ "a/stub": "\uFEFFv1\r\n" });
  update(V2);
  expect(contents()).toEqual(V2);
});

test("leaves alone a folder or file that stands in the way", () => {
  write({ b: "mine", "clash/inside": "mine" });
  expect(update(V2).kept.sort()).toEqual(["b/new", "clash"]);
  expect(contents()).toMatchObject({ b: "mine", "clash/inside": "mine" });
});

test("killed at any write, it can be finished by the same edition or a later one", () => {
  const V3 = { "a/lesson": "v3\n", "a/stub": "v3\n", clash: "v3\n" };
  let kills = 0;
  for (const next of [V2, V3]) {
    for (let writes = 0; ; writes++, kills++) {
      install();
      write(MINE);
      fuse.left = writes;
      let wasKilled = false;
      try {
        update(V2);
      } catch {
        wasKilled = true;
      }
      fuse.left = Number.POSITIVE_INFINITY;
      if (!wasKilled) break;
      expect(update(next).changedUpstream).toContain("a/stub");
      expect(contents()).toEqual({ ...next, ...MINE });
    }
  }
  expect(kills).toBeGreaterThan(20);
});

const stub = (limit, answer = 'todo("x");') =>
  `const LIMIT = ${limit};\nfunction f() {\n  ${answer}\n}\n`;

test("merges given code into an answer, as it was saved, after backing it up", () => {
  const asOnWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  install({ "1.ts": stub(1) });
  write({ "1.ts": asOnWindows(stub(1, "mine();")) });
  const { merged } = update({ "1.ts": stub(2) });
  expect(contents()).toEqual({ "1.ts": asOnWindows(stub(2, "mine();")) });
  expect(fs.readFileSync(join(folder, merged.get("1.ts")), "utf8")).toBe(
    asOnWindows(stub(1, "mine();")),
  );
  expect(update({ "1.ts": stub(2) }).merged.size).toBe(0);
});

test("a conflict leaves the file alone, and is reported until it is settled", () => {
  install({ "1.ts": stub(1) });
  write({ "1.ts": stub(9, "mine();") });
  for (const limit of [2, 2, 3]) {
    expect(update({ "1.ts": stub(limit) }).conflicts).toEqual([
      { path: "1.ts", base: stub(1), next: stub(limit) },
    ]);
    expect(contents()).toEqual({ "1.ts": stub(9, "mine();") });
  }
  write({ "1.ts": stub(3, "mine();") });
  expect(update({ "1.ts": stub(4) }).conflicts).toEqual([]);
  expect(contents()).toEqual({ "1.ts": stub(4, "mine();") });
});

test("text in another encoding is never rewritten", () => {
  const latin1 = Buffer.from(stub(1, "café();"), "latin1");
  install({ "1.ts": stub(1) });
  write({ "1.ts": latin1 });
  expect(update({ "1.ts": stub(2) }).conflicts).toHaveLength(1);
  expect(fs.readFileSync(join(folder, "1.ts"))).toEqual(latin1);
});

test("a merge that is killed at any write can be finished", () => {
  for (let writes = 0; writes < 9; writes++) {
    install({ "1.ts": stub(1) });
    write({ "1.ts": stub(1, "mine();") });
    fuse.left = writes;
    expect(() => update({ "1.ts": stub(2) })).toThrow("killed");
    fuse.left = Number.POSITIVE_INFINITY;
    update({ "1.ts": stub(3) });
    expect(contents()).toEqual({ "1.ts": stub(3, "mine();") });
  }
});

test.each(["", "{", '{"format":3,"files":{}}', '{"format":1,"files":{"../outside":["x"]}}'])(
  "refuses a receipt of %j",
  (text) => {
    write({ ".corolings.json": text });
    expect(() => update(V2)).toThrow("Nothing was changed");
    expect(contents()).toEqual(V1);
  },
);

#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { refuseUnsupportedNode } from "../startup/node.mjs";
import { enter } from "../startup/typescript.mjs";

refuseUnsupportedNode();
await enter(fileURLToPath(new URL("../..", import.meta.url)), "tools/install/main.ts");

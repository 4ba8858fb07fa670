// A second setup file, for runs in which one failure says all that is wanted.
import { beforeEach } from "vitest";
import { harness } from "./harness.ts";

beforeEach(({ skip }) => skip(harness().hasFailed));

// A setup file used only for mutants, whose failures nobody reads.
import { harness } from "../harness/harness.ts";

harness().neverShrinks = true;

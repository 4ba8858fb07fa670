import { beforeEach, test } from "vitest";
import { underRule } from "../support/advice.ts";
import { expectPrints, reasonOf } from "../support/guests.ts";
import { monitorMachines } from "../support/machine-monitor.ts";
import { adviseOnPhp, RULES } from "./5-php.advice.ts";
import { monitorCallers } from "./caller-monitor.ts";
import { blameDeferrals } from "./habits.ts";
import { heldTo, PHP } from "./languages.ts";
import { Handlers } from "../../chapters/04-call-stack/3-exceptions.ts";
import { Coroutines } from "../../chapters/06-fibers/3-coroutines.ts";
import * as yours from "../../chapters/06-fibers/5-php.ts";
import syntax from "../../chapters/06-fibers/5-php.ts?syntax";

monitorMachines();
blameDeferrals(syntax);
const ledger = monitorCallers(Coroutines, Handlers);
beforeEach(() => underRule(RULES.any));

// Each script's expected results are what PHP 8 printed for it. A new script goes in
// witnesses/php-scripts.in as well, and `npm run record 6` then records it.
const { expectScript, expectEveryScript } = heldTo(PHP, yours.withFibers, ledger, adviseOnPhp);

test("start returns what the fiber suspends with", () => expectScript("start a, suspend"));

test("a fiber counts as started from its first instruction", () =>
  expectPrints(
    yours.withFibers,
    `
    function body(me) { print(isStarted(me)); suspend(); }
    function main() { let f = newFiber(body); start(f, f); print(isStarted(f)); }`,
    ["1", "1"],
    {
      rule: RULES.once,
      explain: ({ yours }) =>
        yours.text === "0" &&
        "The fiber is running, and isStarted is still false. start must set it at once, and not leave it to onBack.",
    },
  ));

test("a fiber is suspended only while it is paused in suspend", () => {
  expectScript("look a, start a, look a, suspend, look a");
  expectScript("start a, return, look a");
  expectScript("start a, start b, look a");
});

test("resume continues a fiber, and returns what it next suspends with", () => {
  expectScript("start a, suspend, resume a, suspend");
  expectScript("look a, start a, look a, suspend, look a, resume a, return, look a");
});

test("when a fiber returns, its resumer gets 0, and getReturn has the value", () => {
  expectScript("start a, return, getReturn a, getReturn a");
  expectScript("start a, suspend, resume a, return, getReturn a");
  expectScript("start a, return, start b, return, getReturn a");
});

test("a fiber starts only once", () => {
  expectScript("start a, suspend, start a, resume a, return, start a");
  expectScript("start a, try, start a");
});

test("only a suspended fiber can be resumed", () => {
  expectScript("resume a, start a, try, resume a, return, resume a");
  expectScript("start a, return, resume a, getReturn a");
});

test("an error that a fiber does not catch is raised in its resumer", () => {
  expectScript("start a, throw, look a");
  expectScript("start a, suspend, start b, resume a, throw, look b");
});

test("throw raises an error inside the fiber, where it is suspended", () => {
  expectScript("start a, try, suspend, throwInto a, suspend");
  expectScript("start a, suspend, throwInto a, look a");
});

test("to throw into a fiber that is not suspended raises one error, in the caller", () => {
  expectScript("try, throwInto a, look a");
  expectScript("start a, return, throwInto a, getReturn a");
  expectScript("start a, try, throwInto a");
});

test("getReturn says why there is no value", () => {
  expectScript("getReturn a, start a, suspend, getReturn a, resume a, throw, getReturn a");
  expectScript("start a, try, getReturn a");
  expectScript("start a, suspend, throwInto a, getReturn a");
});

test("a fiber that catches what was thrown in goes on like any other", () => {
  expectScript("start a, try, suspend, throwInto a, return, getReturn a");
  expectScript("start a, try, suspend, throwInto a, suspend, getReturn a");
});

test("0 can be a fiber's return value, or its error", () => {
  const explain = ({ yours }) =>
    (!reasonOf(yours) || reasonOf(yours).startsWith("uncaught")) &&
    "Other values work, but 0 is falsy, and your code takes it for none. Go by the outcome's kind, not by its value.";
  expectPrints(
    yours.withFibers,
    `
    function body() { return 0; }
    function main() { let f = newFiber(body); start(f); print(getReturn(f)); }`,
    ["0"],
    { rule: RULES.getReturn, explain },
  );
  expectPrints(
    yours.withFibers,
    `
    function body() { suspend(); }
    function main() {
      let f = newFiber(body); start(f);
      if (try()) throwInto(f, 0); else print("caught", caught());
      if (try()) getReturn(f); else print(caught() == "${yours.ERRORS.threw}");
    }`,
    ["caught 0", "1"],
    {
      given: "a suspended fiber, 0 thrown into it, and whether getReturn then says that it threw",
      rule: RULES.dies,
      explain,
    },
  );
});

test("a suspend from main is an error that can be caught", () => expectScript("suspend"));

test("does what PHP does in every recorded script", expectEveryScript);

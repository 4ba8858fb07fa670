const BY_PARAMETER = `  // A parameter lives as long as the frame. A capture would die with the lambda.
  const keepTrying = coroutine(Detached, function* (network: Network, letter: Letter) {
    let isThrough = false;
    while (!isThrough) isThrough = yield* coAwait(network.send(letter.read()));
  });
  keepTrying(network, letter);
`;

const BY_CAPTURE = `  block((scope) => {
    // auto keepTrying = [&network, letter]() -> Detached { … };
    const copy = scope.own(letter.passByValue());
    const { captures } = scope.own(new Closure({ network, letter: copy }));
    const keepTrying = coroutine(Detached, function* () {
      let isThrough = false;
      while (!isThrough) isThrough = yield* coAwait(captures.network.send(captures.letter.read()));
    });
    keepTrying();
  });
`;

const lambda = [
  ["import { coAwait }", 'import { Closure } from "../../kit/cpp/closure.ts";\nimport { coAwait }'],
  [
    "import { suspendNever }",
    'import { block } from "../09-awaiters/1-scopes.ts";\nimport { suspendNever }',
  ],
  [BY_PARAMETER, BY_CAPTURE],
];

export default [
  {
    name: "reads a lambda's captures after suspending",
    edits: lambda,
    caughtBy: "a letter that is lost is sent again",
    says: "lambda",
  },
  {
    name: "keeps the lambda and its copy for ever",
    edits: [...lambda, ["block((scope) => {", "block(() => { const scope = { own: (x) => x };"]],
    caughtBy: "a letter that gets through is sent once, and leaves nothing behind",
    says: "A copy is made that nothing destroys",
  },
  {
    name: "uses the caller's own letter",
    edits: [["(network: Network, letter: Letter) {\n    let", "() {\n    let"]],
    caughtBy: "a letter that is lost is sent again",
    says: "The coroutine reads the caller's own letter",
  },
  {
    name: "passes the letter, and still captures the network",
    edits: [
      ...lambda,
      ["function* () {", "function* (mine) {"],
      ["captures.letter.read()", "mine.read()"],
      ["keepTrying();", "keepTrying(letter);"],
    ],
    caughtBy: "a letter that is lost is sent again",
    says: 'The body still reaches "network" through the lambda, which died with its block',
  },
  {
    name: "takes the captures out before it suspends",
    edits: [
      ...lambda,
      ["let isThrough = false;", "let isThrough = false; const { network, letter } = captures;"],
      ["captures.network.send(captures.letter.read())", "network.send(letter.read())"],
    ],
    caughtBy: "a letter that is lost is sent again",
    says: "The copy that the coroutine reads has been destroyed",
  },
  {
    name: "destroys the frame's copy by hand",
    edits: [
      [
        "while (!isThrough) isThrough = yield* coAwait(network.send(letter.read()));",
        "while (!isThrough) isThrough = yield* coAwait(network.send(letter.read())); letter.destroy();",
      ],
    ],
    caughtBy: "a letter that gets through is sent once, and leaves nothing behind",
    says: "A copy is destroyed twice",
  },
  {
    name: "reads the text once",
    edits: [
      [
        "while (!isThrough) isThrough = yield* coAwait(network.send(letter.read()));",
        "const text = letter.read(); while (!isThrough) isThrough = yield* coAwait(network.send(text));",
      ],
    ],
    caughtBy: "each attempt reads the text from a copy",
    says: "The attempts do not each read a copy",
  },
  {
    name: "keeps the frame at the end",
    edits: [
      [
        "finalSuspend(): Awaiter {\n    return suspendNever;",
        "finalSuspend(): Awaiter {\n    return { ...suspendNever, awaitReady: () => false };",
      ],
    ],
    caughtBy: "a letter that gets through is sent once, and leaves nothing behind",
    says: "The frame stays after its body has ended, and has no owner",
  },
  {
    name: "destroys its own copy at the end of the body",
    edits: [
      [
        "(network: Network, letter: Letter) {\n    let",
        "() { const copy = letter.passByValue();\n    let",
      ],
      ["letter.read()));", "copy.read())); copy.destroy();"],
      ["keepTrying(network, letter);", "keepTrying();"],
    ],
    caughtBy: "an error in the background is not swallowed, and leaks nothing",
    says: "destroyed only if the body reaches its end",
  },
  {
    name: "gives up after a few attempts",
    edits: [["while (!isThrough)", "for (let tries = 0; !isThrough && tries < 5; tries++)"]],
    caughtBy: "there is no limit to the attempts",
    says: "stops sending before the letter has got through",
  },
  {
    name: "destroys the caller's letter",
    edits: [["keepTrying(network, letter);", "keepTrying(network, letter); letter.destroy();"]],
    caughtBy: "a letter that gets through is sent once, and leaves nothing behind",
    says: "post destroys the caller's own letter",
  },
];

// Drop a thread's own options, which would start it outside the permission model.
const threads = require("node:worker_threads");

const Unconfined = threads.Worker;
function Worker(script, options) {
  const { execArgv: _execArgv, env: _env, ...rest } = options ?? {};
  return Reflect.construct(Unconfined, [script, { __proto__: null, ...rest }], new.target);
}
Worker.prototype = Object.assign(Unconfined.prototype, { constructor: Worker });
threads.Worker = Worker;
require("node:module").syncBuiltinESMExports();

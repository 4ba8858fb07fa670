/** The files of the calls in progress, innermost first, beginning with whoever called `spy`. */
export function callersOf(spy: (...args: any[]) => unknown, limit = Infinity): string[] {
  const { stackTraceLimit, prepareStackTrace } = Error;
  const filesOf = (_, sites) =>
    sites.filter((site) => !site.isAsync()).map((site) => site.getFileName() ?? "");
  Object.assign(Error, { stackTraceLimit: limit, prepareStackTrace: filesOf });
  const trace: any = {};
  Error.captureStackTrace(trace, spy);
  const files: string[] = trace.stack;
  Object.assign(Error, { stackTraceLimit, prepareStackTrace });
  return files.map((file) => file.replaceAll("\\", "/"));
}

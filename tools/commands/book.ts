import { resolve } from "node:path";
import { restartOnceUpdated } from "../watch/updates.ts";
import { typedIn } from "../workbook/paths.ts";
import { UsageError } from "../workbook/usage.ts";

export async function book([action, folder, ...rest]: string[]): Promise<number> {
  if (action === undefined) {
    const { serve } = await import("../book/server.ts");
    await serve((address) =>
      console.log(`The book is at ${address}\nIt follows your saves. Ctrl+C stops it.`),
    );
    return restartOnceUpdated();
  }
  if (action.toLowerCase() === "build" && folder && rest.length === 0) {
    const { publish } = await import("../book/publish.ts");
    await publish(resolve(typedIn(), folder));
    console.log(`The book is in ${folder}. Any web server can serve it, under any path.`);
  } else {
    throw new UsageError(
      "npm run book serves the book, and npm run book build <folder> writes it out.",
    );
  }
  return 0;
}

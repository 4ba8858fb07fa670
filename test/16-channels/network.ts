import { Disconnected } from "../../kit/runtime/errors.ts";
import { FOR_EVER } from "../support/runtime/newcomers.ts";

/** A client, as what it does and when. `sends` has text, "(end)", "(reset)" or "(bug)". */
export interface Client {
  readonly name: string;
  readonly arrives?: number;
  readonly sends: [time: number, text: string][];
  /** How long it takes to read each reply. */
  readonly slowness?: number;
  /** What happens to every write: "(reset)" or "(bug)". */
  readonly onWrite?: string;
}

/** Stands for a fault in the server, which is no client's doing. */
class Bug extends Error {
  override name = "Bug";
}

function raise(text: string | undefined): void {
  if (text === "(reset)") throw new Disconnected();
  if (text === "(bug)") throw new Bug();
}

/** Listeners and connections on an executor's virtual time, which note what the server does. */
export function networkOn({ sleep }, executor, note) {
  const at = (time: number | undefined, awaitResume) =>
    time === undefined
      ? { ...FOR_EVER, reason: "a client" }
      : { ...sleep(Math.max(time - executor.now, 0)), awaitResume };

  /** The names of whatever has been opened and not closed. */
  const open = new Set<string>();

  // Classes, so that a method that has lost its `this` fails as a real socket's would.
  class Resource {
    constructor(readonly name: string) {
      open.add(name);
    }

    passByValue() {
      return this;
    }

    destroy(): void {
      if (open.delete(this.name)) note(`${this.name} is closed`);
    }
  }

  class Connection extends Resource {
    /** Whether a write has been made, awaited or not. */
    hasWrite = false;
    readonly #client: Client;
    readonly #packets: Client["sends"];

    constructor(client: Client) {
      super(client.name);
      this.#client = client;
      this.#packets = [...client.sends];
    }

    read() {
      return at(this.#packets[0]?.[0], () => {
        const [[, text]] = this.#packets;
        raise(text);
        if (text === "(end)") return undefined;
        this.#packets.shift();
        return new TextEncoder().encode(text);
      });
    }

    write(text: string) {
      this.hasWrite = true;
      const { name, slowness = 0, onWrite } = this.#client;
      return at(executor.now + slowness, () => {
        raise(onWrite);
        note(
          `${name} gets ${typeof text === "string" ? JSON.stringify(text) : `a ${Object(text).constructor.name}`}`,
        );
      });
    }
  }

  class Listener extends Resource {
    readonly #clients: Client[];

    constructor(clients: Client[]) {
      super("the port");
      this.#clients = [...clients];
    }

    accept() {
      const [next] = this.#clients;
      return at(next && (next.arrives ?? 0), () => new Connection(this.#clients.shift() as Client));
    }
  }

  return {
    open,
    connection: (client: Client) => new Connection(client),
    listener: (clients: Client[]) => new Listener(clients),
  };
}

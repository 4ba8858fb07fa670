// Bug hunt. This file is finished, but for one fault.

import { Machine } from "../../kit/machine/machine.ts";
import { withThreads } from "./4-preemption.ts";

const BOX_OFFICE = `
  let seatsLeft = 0;

  function unsold() {
    return seatsLeft;
  }

  // Returns the number of a seat, or 0 if there is none.
  function takeSeat() {
    if (unsold() == 0) return 0;
    seatsLeft = unsold() - 1;
    return seatsLeft + 1;
  }

  function clerk(desk) {
    for (;;) {
      mask();
      let seat = takeSeat();
      unmask();
      if (!seat) return;
      let owed = 3;
      while (owed > 0) owed -= 1;
      issue(desk, seat);
    }
  }

  function main(seats, desks) {
    seatsLeft = seats;
    for (let desk = 1; desk <= desks; desk++) spawn(clerk, desk);
    run();
  }
`;

export interface Ticket {
  readonly desk: number;
  readonly seat: number;
}

/**
 * Sells the seats numbered 1 to `seats`, once each, from several desks at the same time. A desk's
 * turn lasts `slice` steps, and it can be interrupted while it takes the money.
 */
export function sellOut(seats: number, desks: number, slice: number): Ticket[] {
  const tickets: Ticket[] = [];
  const machine = withThreads(new Machine(BOX_OFFICE), slice);
  machine.define({ issue: (desk, seat) => tickets.push({ desk, seat }) }).run(seats, desks);
  return tickets;
}

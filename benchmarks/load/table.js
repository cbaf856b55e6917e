/** The four players of one table, who replay a game over their sockets. */
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const TIMEOUT_MS = 30_000;
// As in web/src/shell/table/connection.ts.
const TICK_MS = 1000;
const QUIET_MS = 4000;

export class Table {
  /** The version that every seat has been sent. */
  version = -1;
  onUpdate = () => {};
  onMove = () => {};
  #seats = [];
  #awaited;

  constructor(server, { id, tokens }) {
    Object.assign(this, { server, id, tokens });
  }

  async connect() {
    this.#seats = this.tokens.map((_, seat) => this.#sit(seat));
    await this.#reach(0);
  }

  /** `pause` gives the ms from one move's due time to the next, however late the answers are. */
  async play(moves, { countdown, pause, due = performance.now() }) {
    for (const move of moves) {
      due += pause();
      if (due > performance.now()) await sleep(Math.ceil(due - performance.now()));
      const message = this.server.move(this, move);
      const [sentAt, next] = [performance.now(), this.version + 1];
      this.#seats[move.seat].socket.send(message);
      const seenAt = await this.#reach(next);
      this.onMove(move, message.length, seenAt - sentAt);
      if (move.startsCountdown && countdown) {
        due += 1000 * countdown;
        if (this.server.runsCountdown) await this.#reach(next + 1);
      }
    }
    for (const { socket, ticker } of this.#seats) {
      clearInterval(ticker);
      socket.removeAllListeners("close").close();
    }
    return due;
  }

  #sit(number) {
    const { server } = this;
    const options = { perMessageDeflate: false, skipUTF8Validation: true };
    const socket = new WebSocket(server.url(this, number), options);
    const seat = { socket, version: -1, heardAt: Infinity };
    socket.on("open", () => socket.send(server.greeting(this, number)));
    socket.on("close", (code) => this.#fail(`lost a socket, with code ${code}`));
    socket.on("message", (message) => {
      seat.heardAt = performance.now();
      const version = server.hear(message, socket, this, number);
      if (!(version > seat.version)) return;
      if (seat.version >= 0) this.onUpdate(message.length);
      seat.version = version;
      this.version = Math.min(...this.#seats.map((each) => each.version));
      if (this.version >= this.#awaited?.version) this.#awaited.resolve(seat.heardAt);
    });
    const tick = () => performance.now() - seat.heardAt > QUIET_MS && socket.send(server.ping);
    if (server.ping) seat.ticker = setInterval(tick, TICK_MS);
    return seat;
  }

  /** Gives the time at which the last seat had this version. */
  async #reach(version) {
    if (this.version >= version) return performance.now();
    const timer = setTimeout(() => this.#fail(`never got version ${version}`), TIMEOUT_MS);
    const seenAt = await new Promise((resolve) => {
      this.#awaited = { version, resolve };
    });
    this.#awaited = undefined;
    clearTimeout(timer);
    return seenAt;
  }

  #fail(why) {
    throw new Error(`Table ${this.id} ${why}.`);
  }
}

/** Does the jobs numbered from 0, so many at a time. */
export async function inParallel(jobs, atOnce, work) {
  let next = 0;
  const worker = async () => {
    while (next < jobs) await work(next++);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}

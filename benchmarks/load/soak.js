/** Whole games, as fast as the server allows. Prints a line as each ends. */
import { adapters } from "./adapters.js";
import { plan, ports, serverName } from "./plan.js";
import { inParallel, Table } from "./table.js";

const server = adapters[serverName](ports);

await inParallel(plan.total, plan.at_once, async (number) => {
  const seed = number % plan.games.length;
  const table = new Table(server, await server.create(seed, 0));
  await table.connect();
  await table.play(plan.games[seed], { countdown: 0, pause: () => 0 });
  console.log("finished");
});

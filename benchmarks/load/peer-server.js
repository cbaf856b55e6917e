/** boardgame.io with its store in memory, holding the plan's tables. Prints its port. */
import { createRequire } from "node:module";
import { factory } from "./peer-game.js";
import { plan } from "./plan.js";

// Its entry points are folders, which `import` does not take.
const require = createRequire(import.meta.url);
const { createMatch } = require("boardgame.io/internal");
const { Server } = require("boardgame.io/server");

const server = Server({ games: [factory], origins: false });
for (const { id, tokens, seed, step } of plan.tables) {
  const match = createMatch({
    game: factory,
    numPlayers: tokens.length,
    setupData: { seed, step },
  });
  tokens.forEach((credentials, seat) => {
    Object.assign(match.metadata.players[seat], { name: `Player ${seat}`, credentials });
  });
  server.db.createMatch(id, match);
}
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`${appServer.address().port}`);

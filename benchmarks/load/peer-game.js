/**
 * A stand-in for Factory Funner in boardgame.io, with a state of the same shape and size. It checks
 * no build, and reads from the plan whose turn comes next.
 */
import { createRequire } from "node:module";
import { plan } from "./plan.js";

const { ActivePlayers, INVALID_MOVE } = createRequire(import.meta.url)("boardgame.io/core");

// Brings an update, with boardgame.io's own fields, to the size of ours. One plain string is the
// cheapest way for the peer to send those bytes.
const PADDING = "x".repeat(1160);
const LINE = { built: true, revenue: 8, cost: 3, token: 0, penalty: 0, money: 12, bonus: 6 };

function apply(G, seat, { machine, pieces }) {
  const { tasks, endsRound } = plan.games[G.seed][G.step++];
  if (machine) G.players[seat].hand = { machine, how: "grabbed", token: 0, penalty: 2 };
  if (pieces) {
    const colors = pieces.map((piece) => (piece.kind === "machine" ? null : "green"));
    G.handedIn[seat] = { pieces, paint: { colors, chained: [] } };
  }
  G.tasks = tasks;
  if (!endsRound) return;
  G.players.forEach((player, each) => {
    player.ledger.push({ machine: player.hand?.machine ?? 1, ...LINE });
    Object.assign(player, G.handedIn[each], { hand: null });
  });
  G.handedIn = {};
}

const move = (task) => ({
  move: ({ G, playerID }, action) =>
    G.tasks[playerID] === task ? apply(G, playerID, action) : INVALID_MOVE,
  ignoreStaleStateID: true,
  redact: task === "build",
});

export const factory = {
  name: "factory",
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },

  setup({ ctx }, { seed, step }) {
    const players = ctx.playOrder.map((seat) => ({
      floor: `A${seat}`,
      money: 12,
      bonus: 6,
      pieces: [],
      paint: { colors: [], chained: [] },
      ledger: [],
      hand: null,
    }));
    const G = { seed, step: 0, players, handedIn: {}, tasks: players.map(() => "ready") };
    for (const { seat, action } of plan.games[seed].slice(0, step)) apply(G, seat, action);
    return G;
  },

  moves: {
    ready: move("ready"),
    grab: move("grab"),
    pass: move("grab"),
    build: move("build"),
    abandon: move("build"),
  },

  endIf: ({ G }) => G.step === plan.games[G.seed].length,

  playerView({ G: { players, tasks, handedIn }, playerID }) {
    const { floor, pieces, hand, money } = players[playerID];
    const position = tasks[playerID] === "build" ? { floor, pieces, hand, money } : undefined;
    return { players, tasks, position, handedIn: handedIn[playerID], padding: PADDING };
  },
};

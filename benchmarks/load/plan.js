/** What the Python side asks for: `node SCRIPT PLAN [SERVER PORT…]`. */
import { readFileSync } from "node:fs";

export const [, , planFile, serverName, ...ports] = process.argv;
export const plan = JSON.parse(readFileSync(planFile, "utf8"));

/** The server reads a position file, so that it is forgiven here what it is on the command line. */
import type { PositionFile } from "../../../generated/api";
import { request } from "../../shell/api";
import type { Box } from "../box";
import { BOXES } from "../boxes";

const readAs = (box: Box, file: File): Promise<PositionFile> =>
  request<PositionFile>("POST", box.query("read"), { body: file, seconds: 30 });

/** Also gives the box of the file's own game, which may not be the one that is open. */
export async function readFile(open: Box, file: File): Promise<[Box, PositionFile]> {
  // A file need not name its game, and is then read as the first that it suits.
  const errors: unknown[] = [];
  for (const box of new Set([open, ...BOXES])) {
    try {
      const read = await readAs(box, file);
      return [BOXES.find(({ id }) => id === read.game) ?? box, read];
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[0];
}

/** The server reads a position file, so that it is forgiven here what it is on the command line. */
import type { PositionFile } from "../../../generated/api";
import { request } from "../../shell/api";
import type { Box } from "../box";
import { FUN, FUNNER } from "../boxes";

const readAs = (box: Box, file: File): Promise<PositionFile> =>
  request<PositionFile>("POST", box.query("read"), { body: file, seconds: 30 });

/** Also gives the box of the file's own game, which may not be the one that is open. */
export async function readFile(open: Box, file: File): Promise<[Box, PositionFile]> {
  const other = open === FUN ? FUNNER : FUN;
  // A file need not name its game, and is then read as the one that it is put to.
  const read = await readAs(open, file).catch((error) =>
    readAs(other, file).catch(() => Promise.reject(error)),
  );
  return [read.game === other.id ? other : open, read];
}

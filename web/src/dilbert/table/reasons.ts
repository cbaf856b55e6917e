import { t } from "../../shell/language";
import type { Book } from "../book";
import type { Reason } from "../types";

/** Why something cannot be done, as the server has it. */
export const reasonWords = (book: Book, { why, source }: Reason): string =>
  t(`why-${why}`, { source: book.name(source) });

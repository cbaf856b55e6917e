/**
 * A seat's unfinished answer. This browser's tabs share one copy, which names the server's revision
 * that it was made from. It stands until the server has a later one from somebody else.
 */
import { ApiError, type TableView } from "../api";
import { newId } from "../ids";
import { t } from "../language";
import { notify } from "../Notice";
import { recalled, remember } from "../storage";
import type { Connection } from "./connection";

interface Draft {
  prompt: string;
  draft: unknown;
  /** The table's version at the time, since another tab may be behind. */
  version?: number;
  base?: number;
  /** Names this run of edits, so that one whose receipt was lost is not taken for another's. */
  run?: string;
  edits?: number;
  isSent?: boolean;
}

/** How far into this draft's run the server's is, if it is of that run. */
function editsStored({ run }: Draft, { draft_writer }: TableView): number | undefined {
  const [itsRun, edits] = draft_writer?.split("/") ?? [];
  return run && itsRun === run ? Number(edits) : undefined;
}

function isOvertaken(own: Draft, table: TableView): boolean {
  if (own.base === undefined || table.draft === null) return false;
  // It is ahead of its own run if the browser's storage filled up on the way.
  const stored = editsStored(own, table);
  return stored === undefined ? table.draft_revision > own.base : stored > (own.edits ?? 0);
}

const editOf = (draft: Draft | undefined): string => `${draft?.run}/${draft?.edits}`;

// Sending a draft, and drawing the table that comes back, would hold up the answer to the edit.
const SEND_AFTER_MS = 100;

export class Drafts {
  private readonly own;
  private isSending = false;
  /** Storage reaches other tabs late, so one that wrote back another's edit could undo a newer. */
  private editToTend: string;

  constructor(
    private readonly connection: Connection,
    private readonly key: string,
  ) {
    this.own = recalled<Draft | undefined>(key, undefined);
    this.editToTend = editOf(this.own.peek());
  }

  get newest(): unknown {
    return this.standing ? this.standing.draft : this.connection.table.value?.draft;
  }

  keep(prompt: string, draft: unknown): void {
    const { version, draft_revision } = this.connection.table.peek() ?? {};
    const { base = draft_revision, run = newId(), edits = 0 } = this.standing ?? {};
    remember(this.key, { prompt, draft, version, base, run, edits: edits + 1 });
    this.editToTend = editOf(this.own.peek());
    setTimeout(() => void this.send(), SEND_AFTER_MS);
  }

  async send(): Promise<void> {
    const [own, table] = [this.own.peek(), this.connection.table.peek()];
    if (!own || !table || this.isSending || editOf(own) !== this.editToTend) return;
    if (!this.standing) this.retire(own, table);
    if (!this.standing || own.isSent) return;
    this.isSending = true;
    // If it fails, it stays here, and goes at the next contact.
    const isDone = await this.put(own, table).catch(() => false);
    this.isSending = false;
    if (isDone) await this.send();
  }

  private get standing(): Draft | undefined {
    const [own, table] = [this.own.value, this.connection.table.value];
    return own && table?.prompt?.id === own.prompt && !isOvertaken(own, table) ? own : undefined;
  }

  private retire(own: Draft, table: TableView): void {
    if (own.prompt === table.prompt?.id && !own.isSent) notify(t("draft-overtaken"));
    // While an answer can be taken back, its draft may be wanted again.
    const isOver = table.version >= (own.version ?? 0) && (table.prompt || !table.aside);
    if (isOver) remember(this.key, undefined);
  }

  /** Says whether there is reason to send again at once. */
  private async put(own: Draft, seen: TableView): Promise<boolean> {
    const { prompt, draft, run, edits } = own;
    const base = editsStored(own, seen) === undefined ? own.base : seen.draft_revision;
    const writer = run && `${run}/${edits}`;
    try {
      await this.connection.request("PUT", "/draft", { prompt, draft, base, writer });
      this.amend(own, (now) => ({ isSent: now.edits === edits }));
      return true;
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale-draft")) throw error;
    }
    const table = await this.connection.request("GET", "");
    this.connection.offer(table);
    // What the server has is this run's own, or else older, as after a restore.
    if (!isOvertaken(own, table)) this.amend(own, () => ({ base: table.draft_revision }));
    return table.draft_revision !== base && this.connection.table.peek() === table;
  }

  private amend(sent: Draft, changes: (now: Draft) => Partial<Draft>): void {
    const now = this.own.peek();
    if (now?.prompt === sent.prompt && now.run === sent.run && editOf(now) === this.editToTend)
      remember(this.key, { ...now, ...changes(now) });
  }
}

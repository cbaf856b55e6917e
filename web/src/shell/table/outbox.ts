/** A seat's move and draft, kept in this browser until the server has them. */
import { signal } from "@preact/signals";
import { ApiError, isUnanswered, type Json } from "../api";
import { t } from "../language";
import { complain, notify } from "../Notice";
import { recall, remember } from "../storage";
import type { Connection, Receipt } from "./connection";

interface Move {
  id: string;
  prompt: string;
  action: Json;
}

interface Draft {
  prompt: string;
  draft: unknown;
}

// The server knows a move by its id, so sending it twice does no harm.
const RESEND_MS = 1500;
// Even after a plain `store-away`, an earlier sending may have been stored.
const UNSAVED = ["store-away", "maybe-stored"];

// crypto.randomUUID is missing on plain http://192.168…, which is how friends connect.
const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Outbox {
  readonly move;
  private sentAt = Number.NEGATIVE_INFINITY;
  private isSavingDraft = false;
  private readonly key: string;

  constructor(private readonly connection: Connection) {
    this.key = `${connection.id}/${connection.token?.slice(0, 8)}`;
    this.move = signal(recall<Move | undefined>(`move/${this.key}`, undefined));
    connection.onReceipt = (receipt) => this.settle(receipt);
    connection.onContact = () => {
      this.sendMove();
      void this.sendDraft();
    };
  }

  act(prompt: string, action: Json): void {
    if (this.move.peek()) return;
    this.setMove({ id: newId(), prompt, action });
    this.sendMove();
  }

  /** The draft that the server has not seen yet, if there is one, and otherwise the server's. */
  draft(): unknown {
    const table = this.connection.table.peek();
    const unsent = this.unsentDraft();
    return unsent && unsent.prompt === table?.prompt?.id ? unsent.draft : table?.draft;
  }

  keepDraft(prompt: string, draft: unknown): void {
    remember(`draft/${this.key}`, { prompt, draft });
    void this.sendDraft();
  }

  private setMove(move: Move | undefined): void {
    remember(`move/${this.key}`, move);
    this.move.value = move;
    this.sentAt = Number.NEGATIVE_INFINITY;
  }

  private sendMove(): void {
    const move = this.move.peek();
    if (!move || performance.now() - this.sentAt < RESEND_MS) return;
    this.sentAt = performance.now();
    // The socket comes first, since the fair grab allows for its round trip.
    if (this.connection.send(move)) return;
    this.connection.request("POST", "/actions", move).then(
      (table) => {
        this.connection.offer(table);
        this.settle({ id: move.id });
      },
      (error) => isUnanswered(error) || this.settle({ id: move.id, error }),
    );
  }

  private settle({ id, error }: Receipt): void {
    if (id !== this.move.peek()?.id) return;
    if (error && UNSAVED.includes(error.code)) {
      notify(t("move-waits"));
      return;
    }
    this.setMove(undefined);
    if (error) complain(new ApiError(error.code, error.message));
  }

  private unsentDraft(): Draft | undefined {
    return recall<Draft | undefined>(`draft/${this.key}`, undefined);
  }

  private async sendDraft(): Promise<void> {
    const [unsent, table] = [this.unsentDraft(), this.connection.table.peek()];
    if (!unsent || !table || this.isSavingDraft) return;
    if (unsent.prompt !== table.prompt?.id) {
      // While an answer can be taken back, its draft may be wanted again.
      if (!table.aside) remember(`draft/${this.key}`, undefined);
      return;
    }
    this.isSavingDraft = true;
    try {
      await this.connection.request("PUT", "/draft", unsent);
    } catch {
      return; // It stays here, and goes at the next contact.
    } finally {
      this.isSavingDraft = false;
    }
    if (JSON.stringify(this.unsentDraft()) === JSON.stringify(unsent)) {
      remember(`draft/${this.key}`, undefined);
    }
    await this.sendDraft();
  }
}

import type { Exchange } from './exchange.ts';
import { Refusal, tooMany } from './refusal.ts';
import type { HttpSettings } from './settings.ts';

type Limits = Pick<HttpSettings, 'maxSessions' | 'sessionTimeout'>;

interface Session<Wire> {
  wire: Wire;
  /** Requests and streams that are open in it. */
  open: number;
  idleSince: number;
  expiry: NodeJS.Timeout;
}

/** Most clients never end their session, so at the cap one this quiet gives way to a new one. */
const ABANDONED_AFTER_MS = 60_000;
const SESSION_NOT_FOUND = -32_001;

/** The sessions of 2025-era clients: capped, expiring, and each its opener's alone. */
export class Sessions<Wire extends { close: () => Promise<void> }> {
  readonly #limits: Limits;
  readonly #byCaller = new Map<string, Map<string, Session<Wire>>>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Registers the session that an exchange opens. Call `remove` when its wire closes. */
  add(exchange: Exchange, id: string, wire: Wire): void {
    this.#makeRoom(exchange.caller);
    const expire = (): void => {
      if (session.open === 0) void wire.close();
    };
    const expiry = setTimeout(expire, this.#limits.sessionTimeout * 1000).unref();
    const session = { wire, open: 0, idleSince: 0, expiry };
    const own = this.#byCaller.get(exchange.caller) ?? new Map();
    this.#byCaller.set(exchange.caller, own.set(id, session));
    this.enter(exchange, id);
  }

  /** The session's wire. Another caller's session looks like one that does not exist. */
  enter(exchange: Exchange, id: string): Wire {
    const session = this.#byCaller.get(exchange.caller)?.get(id);
    if (!session)
      throw new Refusal(404, 'Session not found. Initialize again.', {}, SESSION_NOT_FOUND);
    session.open++;
    exchange.onDone(() => {
      session.open--;
      session.idleSince = Date.now();
      if (this.#byCaller.get(exchange.caller)?.has(id)) session.expiry.refresh();
    });
    return session.wire;
  }

  remove(caller: string, id: string): void {
    const own = this.#byCaller.get(caller);
    clearTimeout(own?.get(id)?.expiry);
    own?.delete(id);
    if (own?.size === 0) this.#byCaller.delete(caller);
  }

  async closeAll(): Promise<void> {
    const all = [...this.#byCaller.values()].flatMap((own) => [...own.values()]);
    await Promise.all(all.map(({ wire }) => wire.close()));
  }

  #makeRoom(caller: string): void {
    const own = this.#byCaller.get(caller);
    if (!own || own.size < this.#limits.maxSessions) return;
    const [quietest] = [...own.values()]
      .filter(({ open }) => open === 0)
      .sort((a, b) => a.idleSince - b.idleSince);
    if (!quietest || Date.now() - quietest.idleSince < ABANDONED_AFTER_MS) {
      throw tooMany(
        `Over the limit of ${own.size} sessions (--max-sessions).`,
        ABANDONED_AFTER_MS / 1000,
      );
    }
    void quietest.wire.close();
  }
}

/** What a server writes down about a change. It adds whatever it needs to take the change back. */
export interface Detail {
  /** The file, database or repository, as a real, absolute path. */
  path: string;
}

/** Who asks for a change. A `CallContext` is one. */
export interface Author {
  caller: string;
  client?: string | undefined;
}

export type Direction = 'undo' | 'redo';

/** The change that a step undid or redid. It is described here too, since it may be pruned first. */
export interface Reversal {
  direction: Direction;
  id: string;
  summary: string;
}

/** The part of `step.json` that every server has. The first histories hold only `caller`. */
export interface Origin extends Author {
  /** Tells one run of a server from another. */
  run?: string | undefined;
  reverses?: Reversal | undefined;
}

export interface Step<Own extends Detail = Detail> {
  /** Short, and unique among all servers' steps. */
  id: string;
  time: number;
  /** Holds `step.json`, and whatever else the server saved there. */
  folder: string;
  /** An interrupted step was cut short, so all, part or none of it may have happened. */
  state: 'finished' | 'under way' | 'interrupted';
  record: Own & Origin;
}

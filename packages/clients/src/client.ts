import type { Secret, Server, Text } from './server.ts';

export type Os = 'macos' | 'windows' | 'linux';
export type Arch = 'arm64' | 'x64';
export type Scope = 'user' | 'project';
export type Format = 'json' | 'toml' | 'yaml';
/** What some readers of JSON allow, and others refuse the whole file for. */
export type Liberty = 'comment' | 'trailing comma';
export type Entry = Record<string, unknown>;

/** Turns texts into what a client's file says, and notes which variables that calls for. */
export interface Writer {
  /** With each secret as the client refers to one. */
  text: (text: Text) => string;
  /** Where the client has no references. Refuses a secret, naming the `place`. */
  plain: (text: Text, place: string) => string;
  /** The client takes this whole text from a variable. Returns the variable's name. */
  variable: (name: string, text: Text) => string;
}

/** An entry of a client's file, in no client's words. References are not yet expanded. */
export interface Configured {
  isEnabled: boolean;
  command?: string | undefined;
  args: string[];
  env: Record<string, string>;
  cwd?: string | undefined;
  /** A file of more variables, which `env` overrides. */
  envFile?: string | undefined;
  url?: string | undefined;
  transport?: 'http' | 'sse' | undefined;
  headers: Record<string, string>;
  /** Variables that the client passes on by name. */
  forwarded?: string[];
  /** Headers that it takes from variables, each after a prefix. */
  forwardedHeaders?: Record<string, { variable: string; prefix: string }>;
  /** How long the client waits for a start. */
  startupSeconds?: number;
}

/** Which of a server's tools a client keeps from the model. */
export interface ToolFilter {
  blocked: string[];
  /** Where it is present, no other tool is offered. */
  only?: string[] | undefined;
}

/** A file that bears on a client's servers, and whose entries are not read. */
export interface Unread {
  /** `*` matches within a folder's name. */
  path: string;
  /** A variable that names another file in its place. */
  variable?: string;
  /** It counts only if it has entries under these keys. */
  root?: string[];
  /** What it holds, as the end of a sentence. */
  holds: string;
}

export interface Move {
  variable: string;
  prefix: string;
}

/** What lies outside an entry's file. */
export interface Surroundings {
  /** The open folder. */
  project: string;
  /** The entry is in the project's own file. */
  isProjects: boolean;
  /** What each of the client's `switches` holds, where it is there. */
  switches: Record<string, Entry | undefined>;
}

export interface Files {
  /** Relative to the project. `NAME` stands for the entry's name. */
  project?: string;
  /** Begins with `~` or `%APPDATA%`. */
  user?: string;
  /** Used in place of `project` where it is present. */
  projectVariant?: string;
  /** Used in place of `user` where they are present. `*` matches within a folder's name. */
  userVariants?: string[];
  /** More files of the user's that may hold entries. No new entry goes there. */
  userOthers?: string[];
  /** A variable that moves the start of the user's path. */
  movedBy?: Move;
  /** Files that may turn off an entry of another file, by what they are. A relative path is the project's. */
  switches?: Record<string, { path: string; movedBy?: Move }>;
  unread?: Unread[];
  /** Paths, one of which is there if the client is installed. By default, the folder of `user`. */
  markers?: string[];
  /** Another client reads `project` too, so it is no sign that this one is installed. */
  isProjectBorrowed?: boolean;
}

export interface Client {
  id: string;
  title: string;
  format: Format;
  /** What makes it ignore the whole file. */
  refuses?: Liberty[];
  /** The key that holds the entries. */
  root: string;
  /** A key within `root` that may hold more entries. Where a name is in both, that one counts. */
  nestedKey?: string;
  /** The entries are a list, and each has a `name`. */
  isList?: boolean;
  files: (os: Os) => Files;
  /** Where to paste, for a client whose file is not to be found from outside. */
  screen?: string;
  /** Where, in the user's file, it keeps entries for one project. */
  projectRoot?: (project: string) => string[];
  /** Absent where a secret can only be written out. */
  secrets?: {
    /** Absent where only a whole variable or header can be passed on. */
    refer?: (secret: Secret, server: Server) => string;
    /** A local server's variable can be passed on only under its own name. */
    forwardsByName?: boolean;
    /** A value goes into the file's text before that is parsed, so a quote in it spoils the file. */
    isPastedRaw?: boolean;
    /** Where a person puts the value. Absent where the client asks for it. */
    where?: string;
    /** Files of `NAME=value` that it reads secrets from. */
    files?: string[];
  };
  /** Finds what the client would expand. The groups `name` and `fallback` serve `expand`. */
  references?: RegExp;
  /** A reference that tells no secret, and may stand in a value. */
  harmlessReference?: string;
  /** Its command's words are already escaped for the way that Windows starts it. */
  escapesCommand?: boolean;
  /** A server gets all of the client's variables, and not just a harmless few. */
  sharesEnvironment?: boolean;
  /** Its `command` may be a whole line, with the arguments in it. */
  splitsCommand?: boolean;
  opensBundles?: boolean;
  entry: (server: Server, writer: Writer) => Entry;
  /** Top-level keys that go beside the entry. */
  beside?: (server: Server) => Entry;
  /** What a person does to sign in to the remote server of this name, as the end of a sentence. */
  signIn: (name: string) => string;
  notes?: (server: Server) => string[];
  read: (entry: Entry) => Configured;
  /** The entry rightly has no command or address, as for a server that the client brings. */
  isBuiltIn?: (entry: Entry) => boolean;
  /** A setting outside the entry turns it off. `settings` is the whole file. */
  isTurnedOff?: (name: string, settings: Entry, around: Surroundings) => boolean;
  /** What the entry, or one of the client's `switches`, says of its tools. */
  toolFilter?: (entry: Entry, name: string, around: Surroundings) => ToolFilter;
  /** The client's own command, where that can say the same as the entry. */
  command?: (
    server: Server,
    writer: Writer,
    target: { os: Os; scope: Scope },
  ) => string[] | undefined;
  link?: (server: Server, writer: Writer) => string | undefined;
}

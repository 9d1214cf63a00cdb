// Random databases, and random SQL for them. In the templates, `$v` is any value, `$k` a small key,
// `$w` some words, `$o` a conflict clause, `$c` a condition on a rowid, `$t` a table, and
// `$n` a name that no row has had.
import type { Random } from '../random.ts';

interface Topic {
  tables: string[];
  schema: string;
  /** Run a few times at the start, and later like any other. */
  fill: string[];
  changes: string[];
}

const FILLERS: Record<string, string[]> = {
  k: ['1', '2', '3', '4', '5', '6', '9', '-1'],
  w: ["'red fox'", "'blue fox jumps'", "'Red'", "'red'", "'é ü'", "''", 'NULL'],
  o: ['', '', 'OR REPLACE', 'OR REPLACE', 'OR IGNORE', 'OR FAIL'],
  c: [
    ...['rowid = $k', 'rowid > $k', 'rowid % 2', 'true', 'rowid IN ($k, $k) OR rowid > $k'],
    ...['rowid < $k AND typeof(a) <> typeof($v)', 'rowid > changes()', 'rowid IN (SELECT $k)'],
  ],
  v: [
    ...['NULL', '0', '1', '1.0', '-0.0', '0.1 + 0.2', '1e999', '5e-324', "'1'", "'a'", "'A'", "''"],
    ...['9223372036854775807', '-9007199254740993', "x''", "x'00ff'", 'zeroblob(5000)'],
    ...["CAST(x'ff61c328' AS TEXT)", "'a' || char(0) || 'b'"],
  ],
};

const fullText = (module: string, id: string, command: string): Topic => ({
  tables: [`own_${module}`],
  schema: `CREATE VIRTUAL TABLE own_${module} USING ${module}(a, b)`,
  fill: [`INSERT INTO own_${module} VALUES ($w, $w)`],
  changes: [
    `INSERT $o INTO own_${module} (${id}, a) VALUES ($k, $w)`,
    `UPDATE own_${module} SET a = $w WHERE $c`,
    `DELETE FROM own_${module} WHERE $c`,
    `INSERT INTO own_${module} (own_${module}) VALUES ('optimize')`,
    command,
  ],
});

const TOPICS: Topic[] = [
  {
    tables: ['heap', 'odd'],
    schema: `CREATE TABLE heap (a, b REAL); CREATE TABLE odd (rowid TEXT, "x y" UNIQUE, oid)`,
    fill: ['INSERT INTO heap VALUES ($v, $v), ($k, $k)', 'INSERT $o INTO odd VALUES ($v, $k, $v)'],
    changes: [
      'UPDATE heap SET a = $v WHERE $c',
      'UPDATE $o heap SET rowid = $k WHERE rowid = $k',
      'INSERT $o INTO heap (rowid, a) VALUES ($k, $v)',
      'INSERT INTO heap (a) SELECT a FROM heap LIMIT 3',
      'DELETE FROM heap WHERE $c',
      'UPDATE $o odd SET "x y" = $k, _rowid_ = _rowid_ + $k',
      'DELETE FROM odd WHERE _rowid_ = $k RETURNING *',
    ],
  },
  {
    tables: ['parent', 'child'],
    schema: `CREATE TABLE parent (id INTEGER PRIMARY KEY AUTOINCREMENT, a UNIQUE, b,
        up REFERENCES parent ON UPDATE CASCADE ON DELETE SET NULL);
      CREATE TABLE child (id INTEGER PRIMARY KEY, a, p REFERENCES parent ON DELETE CASCADE ON UPDATE CASCADE)`,
    fill: [
      'INSERT $o INTO parent (a, b, up) VALUES ($v, $v, 1)',
      'INSERT INTO child (a, p) VALUES ($v, $k)',
    ],
    changes: [
      'INSERT $o INTO parent (id, a) VALUES ($k, $v)',
      'INSERT INTO parent (id, a) VALUES ($k, $v) ON CONFLICT DO UPDATE SET b = $v, id = id + 7',
      'UPDATE $o parent SET id = $k WHERE id = $k',
      'UPDATE parent SET b = $v WHERE $c RETURNING id',
      'UPDATE $o parent SET a = $v WHERE $c',
      'UPDATE child SET p = $k WHERE $c',
      'UPDATE child SET a = $v WHERE $c',
      'DELETE FROM parent WHERE $c',
      'DELETE FROM child WHERE $c',
      'UPDATE sqlite_sequence SET seq = $k',
      `PRAGMA foreign_keys = OFF; CREATE TABLE next (id INTEGER PRIMARY KEY, a UNIQUE, b, up);
        INSERT INTO next SELECT id, a, b, up FROM parent; DROP TABLE parent; ALTER TABLE next RENAME TO parent`,
    ],
  },
  {
    tables: ['keyed', 'strict'],
    schema: `CREATE TABLE keyed (b REAL, k TEXT COLLATE NOCASE, n, a, PRIMARY KEY (k, n DESC) ON CONFLICT REPLACE) WITHOUT ROWID;
      CREATE TABLE strict (id INTEGER PRIMARY KEY, a ANY, b INT NOT NULL ON CONFLICT REPLACE DEFAULT 2,
        twice INT AS (b * 2) STORED, half REAL AS (b / 2.0)) STRICT`,
    fill: [
      'INSERT $o INTO keyed VALUES ($k, $w, $k, $v)',
      'INSERT INTO strict (a, b) VALUES ($v, $k)',
    ],
    changes: [
      'UPDATE keyed SET k = upper(k), n = n * 1.0',
      'UPDATE $o keyed SET n = $k WHERE n > $k',
      'UPDATE keyed SET (a, b) = ($v, $v) WHERE n > $k',
      'DELETE FROM keyed WHERE n < $k',
      'UPDATE strict SET a = $v, b = $k WHERE $c',
      'REPLACE INTO strict (id, b) VALUES ($k + 20, NULL)',
      'CREATE UNIQUE INDEX by_twice ON strict (twice)',
      'CREATE UNIQUE INDEX by_b ON strict (b)',
      'ALTER TABLE strict DROP COLUMN twice',
    ],
  },
  {
    tables: ['watched', 'audit'],
    schema: `CREATE TABLE watched (id INTEGER PRIMARY KEY, a, b); CREATE TABLE audit (a UNIQUE, b);
      CREATE UNIQUE INDEX some ON watched (b COLLATE NOCASE) WHERE id > 2;
      CREATE VIEW seen AS SELECT id, a FROM watched;
      CREATE TRIGGER through INSTEAD OF DELETE ON seen BEGIN UPDATE watched SET a = NULL WHERE id = old.id; END;
      CREATE TRIGGER added AFTER INSERT ON watched BEGIN
        UPDATE watched SET a = 'first' WHERE id = new.id AND id < 3; SELECT RAISE(IGNORE) WHERE new.id = 4;
        INSERT OR REPLACE INTO audit VALUES (new.id, changes()); END;
      CREATE TRIGGER gone BEFORE DELETE ON watched BEGIN INSERT OR IGNORE INTO audit VALUES (old.a, 'gone'); END`,
    fill: ['INSERT $o INTO watched VALUES ($k, $v, $w)'],
    changes: [
      'DELETE FROM seen WHERE id > $k',
      'DELETE FROM watched WHERE $c',
      'UPDATE $o watched SET b = $w WHERE $c',
      'PRAGMA recursive_triggers = ON; REPLACE INTO watched VALUES ($k, $v, $w)',
      `CREATE TEMP TRIGGER own AFTER INSERT ON watched BEGIN DELETE FROM watched WHERE id >= new.id; END;
        INSERT $o INTO watched VALUES ($k, $v, $w)`,
      'CREATE UNIQUE INDEX lowered ON watched (lower(b))',
      'DROP INDEX some',
      'DROP TRIGGER added',
      'DROP VIEW seen',
    ],
  },
  fullText('fts3', 'docid', "INSERT INTO own_fts3 (own_fts3) VALUES ('automerge=2')"),
  fullText('fts4', 'docid', "INSERT INTO own_fts4 (own_fts4) VALUES ('rebuild')"),
  fullText('fts5', 'rowid', "INSERT INTO own_fts5 (own_fts5, rank) VALUES ('crisismerge', 2)"),
  {
    tables: ['bare', 'bare4'],
    schema: `CREATE VIRTUAL TABLE bare USING fts5(a, content='', contentless_delete=1);
      CREATE VIRTUAL TABLE bare4 USING fts4(a, content="")`,
    fill: ['INSERT INTO bare VALUES ($w)'],
    changes: [
      'DELETE FROM bare WHERE rowid = $k',
      'INSERT OR REPLACE INTO bare (rowid, a) VALUES ($k, $w)',
      "INSERT INTO bare (bare) VALUES ('delete-all')",
      'INSERT INTO bare4 (docid, a) SELECT 1 + ifnull(max(docid), 0), $w FROM bare4_docsize',
    ],
  },
  {
    tables: [],
    schema: `CREATE TABLE docs (id INTEGER PRIMARY KEY, a);
      CREATE VIRTUAL TABLE found USING fts5(a, content=docs, content_rowid=id);
      CREATE VIRTUAL TABLE found4 USING fts4(a, content=docs);
      CREATE TRIGGER docs_in AFTER INSERT ON docs BEGIN
        INSERT INTO found (rowid, a) VALUES (new.id, new.a); INSERT INTO found4 (docid, a) VALUES (new.id, new.a); END;
      CREATE TRIGGER docs_out BEFORE DELETE ON docs BEGIN
        INSERT INTO found (found, rowid, a) VALUES ('delete', old.id, old.a); DELETE FROM found4 WHERE docid = old.id; END`,
    fill: ['INSERT INTO docs (a) VALUES ($w)'],
    changes: [
      'DELETE FROM docs WHERE $c',
      'INSERT INTO docs VALUES ($k, $w)',
      'DROP TRIGGER docs_in; DROP TRIGGER docs_out; DROP TABLE found; DROP TABLE found4',
    ],
  },
  {
    tables: ['boxes', 'spans', 'shapes'],
    schema: `CREATE VIRTUAL TABLE boxes USING rtree(id, x0, x1, y0, y1, +a);
      CREATE VIRTUAL TABLE spans USING rtree_i32(id, x0, x1); CREATE VIRTUAL TABLE shapes USING geopoly(a)`,
    fill: [
      'INSERT INTO boxes SELECT NULL, key * 0.1, key + 9, $k, 9.5, $v FROM json_each(json_array(1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6,7,8,9,0))',
      'INSERT $o INTO spans VALUES ($k, $k, 9)',
      'INSERT INTO shapes VALUES (geopoly_regular($k, $k, 2, 4), $v)',
    ],
    changes: [
      'UPDATE boxes SET x1 = x1 + 0.3 WHERE $c',
      'UPDATE boxes SET a = $v WHERE id = $k',
      'DELETE FROM boxes WHERE $c',
      'UPDATE $o spans SET id = $k WHERE id = $k',
      'DELETE FROM shapes WHERE $c',
    ],
  },
];

const newPerson = (table: string): string =>
  `INSERT INTO ${table} (name, secret) SELECT name, 'of ' || name FROM (SELECT $n AS name)`;

/** Each secret says whose it is, so one that lands on another row shows. */
const SECRETS: Topic[] = Object.entries({
  numbered: '(id INTEGER PRIMARY KEY, name, secret, a)',
  named: '(name TEXT PRIMARY KEY, secret, a)',
  keyless: '(name, secret, a)',
  crowd: `(id INTEGER PRIMARY KEY, name, secret);
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 1005)
    INSERT INTO crowd SELECT i, i, 'of ' || i FROM n`,
}).map(([table, definition]) => ({
  tables: [table],
  schema: `CREATE TABLE ${table} ${definition}`,
  fill: [newPerson(table)],
  changes: [
    ...[1, 2, 3].flatMap(() => [
      `UPDATE ${table} SET secret = NULL`,
      `ALTER TABLE ${table} DROP secret`,
    ]),
    `DELETE FROM ${table} WHERE rowid = $k`,
  ],
}));

/** What another program does to give rowids to other rows. A dump and a restore reload a table. */
const reuses = (table: string, insert: string): string[] => [
  `DELETE FROM ${table} WHERE _rowid_ = (SELECT max(_rowid_) FROM ${table}); ${insert}`,
  ...['_rowid_', '_rowid_ DESC'].map(
    (order) => `CREATE TEMP TABLE dumped AS SELECT * FROM ${table} ORDER BY ${order};
      BEGIN; DELETE FROM ${table}; INSERT INTO ${table} SELECT * FROM dumped; COMMIT`,
  ),
];

const FOR_ANY_TABLE = [
  'DELETE FROM $t',
  'DROP TABLE $t',
  'DROP TABLE $t; CREATE TABLE made (id INTEGER PRIMARY KEY AUTOINCREMENT, a); INSERT INTO made (a) VALUES ($v)',
  'ALTER TABLE $t RENAME TO moved',
  'ALTER TABLE $t RENAME TO moved; DELETE FROM moved WHERE $c',
  'ALTER TABLE $t RENAME COLUMN a TO "new name"',
  'ALTER TABLE $t ADD COLUMN extra TEXT DEFAULT 1.50',
  'ALTER TABLE $t ADD rowid INT',
  'ALTER TABLE $t DROP COLUMN a',
  'ALTER TABLE $t DROP b',
  'ALTER TABLE $t ALTER b SET NOT NULL',
  'UPDATE $t AS x SET a = $v',
  'UPDATE $t SET extra = $k WHERE $c',
  'CREATE TABLE copy AS SELECT * FROM $t',
  'DROP TABLE IF EXISTS copy; CREATE TABLE copy AS SELECT a FROM $t',
  'CREATE INDEX by_a ON $t (a)',
  'CREATE VIEW all_of AS SELECT * FROM $t',
  'CREATE VIRTUAL TABLE words USING fts5(a); INSERT INTO words VALUES ($w)',
  'PRAGMA user_version = $k',
  'ANALYZE',
  'VACUUM',
];
const REPORTS = [
  'SELECT changes(), last_insert_rowid()',
  'SELECT changes(), last_insert_rowid()',
  'SELECT total_changes()',
];

/** A few topics, and SQL about them. Some of it fails, as users' SQL does. */
export class Scripts {
  readonly #random: Random;
  readonly #topics: Topic[];
  readonly #hasSecrets: boolean;
  #names = 0;

  constructor(random: Random) {
    this.#random = random;
    this.#hasSecrets = random.chance(0.25);
    this.#topics = this.#hasSecrets
      ? [random.pick(SECRETS)]
      : [...new Set([random.pick(TOPICS.slice(0, 4)), random.pick(TOPICS)])];
  }

  /** To be run one by one. */
  setUp(): string[] {
    return this.#topics.flatMap(({ schema, fill }) => [
      schema,
      ...[1, 2, 3, 4].flatMap(() => fill.map((sql) => this.#fill(sql))),
    ]);
  }

  table(): string {
    return this.#fill('$t');
  }

  statement(): string {
    const { fill, changes } = this.#random.pick(this.#topics);
    return this.#fill(
      this.#random.pick(this.#random.chance(0.25) ? FOR_ANY_TABLE : [...fill, ...changes]),
    );
  }

  outsideChange(): string {
    const random = this.#random;
    if (random.chance(0.15)) return 'VACUUM';
    if (!random.chance(this.#hasSecrets ? 0.8 : 0.25)) return this.statement();
    const table = this.table();
    const row = this.#hasSecrets ? '(name) VALUES ($n)' : '(a) VALUES ($v)';
    return this.#fill(random.pick(reuses(table, `INSERT INTO ${table} ${row}`)));
  }

  script(): string {
    const random = this.#random;
    const parts = Array.from({ length: random.pick([1, 1, 2, 3, 5]) }, (): string => {
      if (random.chance(0.85)) return this.statement();
      const [first, second] = [this.statement(), this.statement()];
      return random.pick([
        `SAVEPOINT s; ${first}; ROLLBACK TO s; ${second}; RELEASE s`,
        `BEGIN; ${first}; ROLLBACK; ${second}`,
        `BEGIN; ${first}; ${second}; COMMIT`,
      ]);
    });
    if (random.chance(0.3)) parts.push(random.pick(REPORTS));
    return parts.join(';\n');
  }

  #fill(template: string): string {
    return template.replace(/\$([a-z])/g, (_, letter: string) =>
      letter === 'n'
        ? `'person ${++this.#names}'`
        : this.#fill(
            this.#random.pick(FILLERS[letter] ?? this.#topics.flatMap(({ tables }) => tables)),
          ),
    );
  }
}

// A shop's data. The checks work their answers out from these arrays, with no SQL.
import Database from 'better-sqlite3';

const SCHEMA = `
CREATE TABLE countries (code TEXT PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT NOT NULL, title TEXT, hired_on TEXT, manager_id INTEGER REFERENCES employees(id));
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT UNIQUE, phone TEXT, city TEXT, country_code TEXT REFERENCES countries(code));
CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT, country_code TEXT REFERENCES countries(code));
CREATE TABLE categories (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT NOT NULL, price REAL NOT NULL, stock INTEGER DEFAULT 0, category_id INTEGER REFERENCES categories(id), supplier_id INTEGER REFERENCES suppliers(id));
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers(id), employee_id INTEGER REFERENCES employees(id), placed_on DATE NOT NULL);
CREATE TABLE order_items (order_id INTEGER NOT NULL REFERENCES orders(id), product_id INTEGER NOT NULL REFERENCES products(id), quantity INTEGER NOT NULL, unit_price REAL NOT NULL, PRIMARY KEY (order_id, product_id));
CREATE TABLE shipments (id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders(id), carrier TEXT, shipped_on DATE);
CREATE TABLE reviews (id INTEGER PRIMARY KEY, product_id INTEGER REFERENCES products(id), customer_id INTEGER REFERENCES customers(id), stars INTEGER, body TEXT);`;

export const REGIONS: string[] = ['North', 'South', 'East', 'West', 'Central'];
export const PRICES: number[] = Array.from({ length: 200 }, (_, id) => 5 + ((id * 37) % 190));
const CUSTOMERS = 499;

export interface Order {
  id: number;
  day: string;
  customer: number;
  region: string;
  product: number;
  quantity: number;
  amount: number;
}

export const ORDERS: Order[] = Array.from({ length: 5000 }, (_, id) => {
  const [product, quantity] = [(id * 31) % PRICES.length, (id % 7) + 1];
  return {
    id,
    day: new Date(Date.UTC(2024, 0, 1 + Math.floor(id / 7))).toISOString().slice(0, 10),
    customer: (id * 7919) % CUSTOMERS,
    region: REGIONS[(id % 13) % REGIONS.length] as string,
    product,
    quantity,
    amount: quantity * (PRICES[product] as number),
  };
});

/** The sum of the amounts for each key, the largest first. */
export function totalsBy(orders: Order[], keyOf: (order: Order) => string): [string, number][] {
  const totals = new Map<string, number>();
  for (const order of orders)
    totals.set(keyOf(order), (totals.get(keyOf(order)) ?? 0) + order.amount);
  return [...totals].sort((a, b) => b[1] - a[1]);
}

/** The first orders as a report has them, under a header. */
export const salesRows = (count: number): (string | number)[][] => [
  ['date', 'invoice', 'customer', 'region', 'product', 'amount'],
  ...ORDERS.slice(0, count).map(({ id, day, customer, region, product, amount }) => [
    day,
    `INV-${id}`,
    `Customer ${customer}`,
    region,
    `Product ${product}`,
    amount,
  ]),
];

export function makeShop(path: string): void {
  const database = new Database(path).exec(SCHEMA);
  const insert = (into: string, rows: unknown[][]): void => {
    const statement = database.prepare(`INSERT INTO ${into} VALUES (${rows[0]?.map(() => '?')})`);
    for (const row of rows) statement.run(row);
  };
  database.transaction(() => {
    insert(
      'customers (id, name)',
      Array.from({ length: CUSTOMERS }, (_, id) => [id, `Customer ${id}`]),
    );
    insert(
      'products (id, name, price)',
      PRICES.map((price, id) => [id, `Product ${id}`, price]),
    );
    insert(
      'orders',
      ORDERS.map(({ id, customer, day }) => [id, customer, null, day]),
    );
    insert(
      'order_items',
      ORDERS.map(({ id, product, quantity }) => [id, product, quantity, PRICES[product]]),
    );
  })();
  database.close();
}

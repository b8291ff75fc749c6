// An example of an app's own control: it picks a table from connections that only the app
// knows of. The site defines it for schema/examples/data-source.json.

import type { Draw } from "../../npm/index";

/** A real app would fetch these. By connection and then by table, they are the columns. */
const catalogue: Record<string, Record<string, string[]>> = {
  warehouse: { orders: ["id", "amount", "status"], refunds: ["id", "amount"], customers: ["id", "country"] },
  "shop replica": { carts: ["id", "items"], payments: ["id", "amount", "provider"] },
};

interface Source {
  connection?: string;
  table?: string;
}

function addList(container: HTMLElement, name: string): HTMLSelectElement {
  const label = container.appendChild(document.createElement("label"));
  label.append(name);
  return label.appendChild(document.createElement("select"));
}

function offer(list: HTMLSelectElement, names: string[], chosen = ""): void {
  list.replaceChildren(new Option("Choose…", ""), ...names.map((name) => new Option(name)));
  list.value = names.includes(chosen) ? chosen : "";
  list.disabled = names.length == 0;
}

/** Its params may name `columns` that a table must have. */
export const drawDataSource: Draw = (container, context) => {
  const { columns = [] } = context.params as { columns?: string[] };
  const start = Object(context.value) as Source;
  const [connection, table] = [addList(container, "Connection"), addList(container, "Table")];
  const offerTables = (chosen?: string): void => {
    const tables = Object.entries(catalogue[connection.value] ?? {}).filter(([, has]) =>
      columns.every((column) => has.includes(column)),
    );
    offer(table, tables.map(([name]) => name), chosen);
  };

  container.className = "data-source";
  offer(connection, Object.keys(catalogue), start.connection);
  offerTables(start.table);
  container.onchange = ({ target }) => {
    if (target == connection) offerTables();
    // A half-made choice is set too. The schema says what is missing.
    context.set(connection.value ? { connection: connection.value, table: table.value || undefined } : undefined);
  };
};

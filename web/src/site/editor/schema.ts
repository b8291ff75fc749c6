// Reads form.schema.json, to say what may stand at a place in a form. It judges nothing.

interface Schema {
  $ref?: string;
  type?: string;
  description?: string;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  if?: { properties: { type: { const: string } } };
  then?: Schema;
  definitions?: Record<string, Schema>;
}

/** One step down from an object or a list: its key, or none in a list. */
export interface Step {
  key?: string | undefined;
}

/** The way from the form to a value, and the `type` of the question that it is in. */
export interface Path {
  steps: Step[];
  kind?: string | undefined;
}

export interface Key {
  name: string;
  required: boolean;
  /** Whether the question's kind names it, and not only every question. */
  ofKind: boolean;
}

const own = <T,>(from: Record<string, T> | undefined, key: string): T | undefined =>
  from && Object.hasOwn(from, key) ? from[key] : undefined;

export class FormSchema {
  constructor(readonly root: Schema) {}

  /** The keys that an object may have. */
  keys(path: Path): Key[] {
    const schemas = this.#at(path);
    const allowed = schemas.find(({ propertyNames }) => propertyNames?.enum)?.propertyNames!.enum;
    const kind = schemas.find((schema) => schema == this.#definition(path.kind));
    const names = new Set(schemas.flatMap(({ properties = {} }) => Object.keys(properties)));
    // Of two keys that would do, such as text and label, the first is the usual one.
    const alternatives = schemas.flatMap(({ anyOf = [] }) => anyOf.slice(1).filter(({ type }) => !type));
    const required = schemas
      .filter((schema) => !alternatives.includes(schema))
      .flatMap(({ required = [] }) => required);
    return [...names]
      .filter((name) => allowed?.includes(name) ?? true)
      .map((name) => ({ name, required: required.includes(name), ofKind: !!own(kind?.properties, name) }));
  }

  /** The values to pick from, if there is such a list. */
  values(path: Path): unknown[] {
    return [
      ...new Set(this.#at(path).flatMap((schema) => schema.enum ?? (schema.type == "boolean" ? [true, false] : []))),
    ];
  }

  /** Whether a value is that of the schema's definition of this name. */
  is(path: Path, name: "optionName" | "kindName" | "question"): boolean {
    return this.#at(path).includes(this.#definition(name)!);
  }

  types(path: Path): string[] {
    return [
      ...new Set(
        this.#at(path).flatMap((schema) => schema.type ?? (typeof schema.enum?.[0] == "string" ? "string" : [])),
      ),
    ];
  }

  /** What a value is for, and what it takes. */
  help(path: Path): string {
    const descriptions = new Set(this.#at(path).flatMap(({ description }) => description ?? []));
    const [values, types] = [this.values(path), this.types(path)];
    const takes = values.length ? `One of: ${values.join(", ")}.` : types[0] && `Type: ${types.join(" or ")}.`;
    return [...descriptions, takes].filter(Boolean).join("\n");
  }

  /** What a kind is for, and the keys that set it apart. */
  kindHelp(name: string): string {
    const kind = this.#definition(name);
    if (!kind || !this.#definition("kindName")!.enum!.includes(name)) return "";
    const needs = ["id", "text", ...(kind.required ?? [])];
    const takes = Object.keys(kind.properties ?? {}).filter((key) => !needs.includes(key));
    const optional = takes[0] ? `\nAlso takes ${takes.join(", ")}.` : "";
    return `${kind.description ?? ""}\nNeeds ${needs.join(", ")}.${optional}`;
  }

  #definition(name = ""): Schema | undefined {
    return own(this.root.definitions, name);
  }

  /** Every schema that has a say about a value. */
  #at({ steps, kind }: Path): Schema[] {
    const expand = (schema: Schema | boolean | undefined): Schema[] => {
      if (typeof schema != "object") return [];
      const branch = schema.if?.properties.type.const == kind ? schema.then : undefined;
      return [
        schema,
        ...[
          this.#definition(schema.$ref?.split("/").at(-1)),
          branch,
          ...(schema.allOf ?? []),
          ...(schema.anyOf ?? []),
        ].flatMap(expand),
      ];
    };
    let schemas = expand(this.root);
    for (const { key } of steps) {
      schemas = schemas.flatMap((schema) =>
        expand(key === undefined ? schema.items : (own(schema.properties, key) ?? schema.additionalProperties)),
      );
    }
    return schemas;
  }
}

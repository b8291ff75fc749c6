// Made from form.schema.json by `make bundle`. The validator adds the rules that span keys.

export type Form = {
  $schema?: string;
  /** Shown at the top. */
  title: string;
  /** Shown under the title. */
  description?: string;
  content?: Content;
  /** Ties a reply to this form. Without it, one is made. */
  form_id?: string;
  /** Who is asking. */
  agent?: string;
  /** The person's language, as a BCP 47 tag such as de or pt-BR. */
  lang?: string;
  /** All the questions at once, or one at a time. */
  layout?: "stack" | "steps";
  /** The questions. */
  fields?: ReadonlyArray<Question>;
  /** Another name for fields. */
  questions?: ReadonlyArray<Question>;
} & ({ fields: unknown } | { questions: unknown });

export type Question =
  | AssumptionReviewQuestion
  | BooleanQuestion
  | ConfirmQuestion
  | DateQuestion
  | DecisionQuestion
  | DeliberationQuestion
  | FileQuestion
  | MultiSelectQuestion
  | NumberQuestion
  | ProgressQuestion
  | PushbackQuestion
  | RankingQuestion
  | RequestQuestion
  | ReviewQuestion
  | RowsQuestion
  | SecretQuestion
  | SingleSelectQuestion
  | TextInputQuestion
  | TextareaQuestion
  | TriageQuestion;

/** A field of `rows`. */
export type Column =
  | TextInputQuestion
  | NumberQuestion
  | DateQuestion
  | BooleanQuestion
  | SingleSelectQuestion;

export type Option = string | {
  label: string;
  /** The answer, in place of the label. */
  value?: string;
  /** Shown under the label. */
  description?: string;
  /** Code or a diff to show with the option. */
  preview?: string;
  content?: Content;
};

/** Markdown; {file}, a path to read; {git}, a diff; or a file's {name, text}. */
export type Content = string | {
  file?: string;
  /** With no keys, the working tree against HEAD. */
  git?: {
    /** Such as main...HEAD. */
    range?: string;
    staged?: boolean;
    paths?: ReadonlyArray<string>;
  };
  name?: string;
  text?: string;
  /** Filled in by askform. */
  images?: Record<string, unknown>;
};

/** Shows the question only if an earlier field's answer passes each of these tests. */
export type Condition = {
  field: string;
  in?: ReadonlyArray<unknown>;
  not_in?: ReadonlyArray<unknown>;
  /** A number or a date, itself excluded. */
  above?: unknown;
  /** A number or a date, itself excluded. */
  below?: unknown;
} & ({ in: unknown } | { not_in: unknown } | { above: unknown } | { below: unknown });

/** Guesses for the person to accept, reject or reword. */
export type AssumptionReviewQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "assumption_review";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** [{label,id?,source?}] */
  assumptions: ReadonlyArray<{
    label: string;
    content?: Content;
    id?: string;
    detail?: string;
    source?: string;
  }>;
  suggested?: Record<string, "accept">;
} & ({ text: unknown } | { label: unknown });

/** Yes or no. */
export type BooleanQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "boolean";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
} & ({ text: unknown } | { label: unknown });

/** A go-ahead for a step that is hard to undo. */
export type ConfirmQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "confirm";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  options?: ReadonlyArray<Option>;
  option_notes?: Record<string, string>;
  /** [{label,severity?,detail?}] */
  consequences: ReadonlyArray<{
    label: string;
    content?: Content;
    severity?: string;
    detail?: string;
  }>;
} & ({ text: unknown } | { label: unknown });

/** A day in the calendar. */
export type DateQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "date";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** YYYY-MM-DD */
  minimum?: string;
  /** YYYY-MM-DD */
  maximum?: string;
  /** an earlier date's id */
  not_before?: string;
} & ({ text: unknown } | { label: unknown });

/** A choice that the agent has a view on. */
export type DecisionQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "decision";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** [string or {label,value?,description?,preview?}] */
  options: ReadonlyArray<Option>;
  /** an option */
  recommended?: string;
  option_notes?: Record<string, string>;
  /** true offers own words */
  allow_other?: boolean;
} & ({ text: unknown } | { label: unknown });

/** A choice on which reviewers differ. */
export type DeliberationQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "deliberation";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** [string or {label,value?,description?,preview?}] */
  options: ReadonlyArray<Option>;
  /** an option */
  recommended?: string;
  option_notes?: Record<string, string>;
  /** true offers own words */
  allow_other?: boolean;
  /** {option:[names]} */
  endorsements: Record<string, ReadonlyArray<string>>;
} & ({ text: unknown } | { label: unknown });

/** A file, such as a screenshot or a log. */
export type FileQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "file";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** [.log, image/*] */
  accept?: string | ReadonlyArray<string>;
  /** 25 MiB unless set */
  max_bytes?: number;
  /** 1 unless set */
  max_items?: number;
} & ({ text: unknown } | { label: unknown });

/** Any of several options. */
export type MultiSelectQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "multi_select";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** [string or {label,value?,description?,preview?}] */
  options: ReadonlyArray<Option>;
  option_notes?: Record<string, string>;
  /** true offers own words */
  allow_other?: boolean;
  /** fewest picks */
  min_items?: number;
  /** most picks */
  max_items?: number;
  list_style?: "ordered" | "unordered";
} & ({ text: unknown } | { label: unknown });

/** A number. */
export type NumberQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "number";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** inclusive */
  minimum?: number;
  /** inclusive */
  maximum?: number;
  /** true for whole numbers */
  integer?: boolean;
  /** such as kg */
  unit?: string;
  /** from minimum */
  step?: number;
  exclusive_minimum?: number;
  exclusive_maximum?: number;
} & ({ text: unknown } | { label: unknown });

/** A report, and which blocker to take next. */
export type ProgressQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "progress";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** the blocked labels */
  options?: ReadonlyArray<Option>;
  /** an option */
  recommended?: string;
  option_notes?: Record<string, string>;
  /** [{label,status:done|in_flight|blocked,detail?}] */
  progress_items: ReadonlyArray<{
    label: string;
    status: string;
    detail?: string;
    content?: Content;
  }>;
  /** report: needs no options; ask ways past a blocker in a decision after it */
  progress_style?: "report";
} & ({ text: unknown } | { label: unknown });

/** The person's approach beside the agent's. */
export type PushbackQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "pushback";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** [string or {label,value?,description?,preview?}] */
  options: ReadonlyArray<Option>;
  /** an option */
  recommended?: string;
  /** the option that the person proposed */
  user_position?: string;
  option_notes?: Record<string, string>;
  /** true offers own words */
  allow_other?: boolean;
} & ({ text: unknown } | { label: unknown });

/** Options to put in order. */
export type RankingQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "ranking";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** [string or {label,value?,description?,preview?}] */
  options: ReadonlyArray<Option>;
  option_notes?: Record<string, string>;
  /** how many to rank */
  top_n?: number;
  /** [options], best first */
  suggested?: ReadonlyArray<unknown>;
} & ({ text: unknown } | { label: unknown });

/** A value that only the embedding app can supply. */
export type RequestQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "request";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** the app's own control */
  name: string;
  /** JSON Schema */
  schema: Record<string, unknown>;
  /** for the control */
  params?: Record<string, unknown>;
} & ({ text: unknown } | { label: unknown });

/** A verdict on a plan or a diff, with comments on its lines. */
export type ReviewQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "review";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  /** to approve, or comment on by line */
  content: Content;
  /** True unless set. */
  required?: boolean;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** last round: {request_id} or {content,comments} */
  previous?: {
    request_id?: string;
    content?: Content;
    comments?: ReadonlyArray<{
      line: number;
      end_line?: number;
      whole_file?: boolean;
      text?: string;
      suggestion?: string;
      quote?: string;
      path?: string;
      file_line?: number;
      file_end_line?: number;
    }>;
  };
} & ({ text: unknown } | { label: unknown });

/** A list that the person adds to, with the same fields in each row. */
export type RowsQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "rows";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** [questions]: text_input|number|date|boolean|single_select */
  fields: ReadonlyArray<Column>;
  /** rows */
  min_items?: number;
  /** rows */
  max_items?: number;
} & ({ text: unknown } | { label: unknown });

/** A token or a password, which stays out of the chat. */
export type SecretQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "secret";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** characters */
  max_length?: number;
  /** characters */
  min_length?: number;
  /** RE2, unanchored; explain it in help_text */
  pattern?: string;
} & ({ text: unknown } | { label: unknown });

/** One of several options. */
export type SingleSelectQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "single_select";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** [string or {label,value?,description?,preview?}] */
  options: ReadonlyArray<Option>;
  /** an option */
  recommended?: string;
  option_notes?: Record<string, string>;
  /** true offers own words */
  allow_other?: boolean;
  list_style?: "ordered" | "unordered";
} & ({ text: unknown } | { label: unknown });

/** A line of text. */
export type TextInputQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "text_input";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** characters */
  max_length?: number;
  /** characters */
  min_length?: number;
  /** RE2, unanchored; explain it in help_text */
  pattern?: string;
  /** email|uri|date-time */
  format?: "email" | "uri" | "date-time";
  /** file|directory|either: completes a path */
  path_kind?: "file" | "directory" | "either";
  /** paths to offer */
  path_options?: ReadonlyArray<string>;
} & ({ text: unknown } | { label: unknown });

/** Several lines of text. */
export type TextareaQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "textarea";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** characters */
  max_length?: number;
  /** characters */
  min_length?: number;
  /** RE2, unanchored; explain it in help_text */
  pattern?: string;
  /** email|uri|date-time */
  format?: "email" | "uri" | "date-time";
  path_kind?: "file" | "directory" | "either";
  path_options?: ReadonlyArray<string>;
} & ({ text: unknown } | { label: unknown });

/** A ruling or a rating for each of several items. */
export type TriageQuestion = {
  /** The answer comes back under this key. */
  id: string;
  type: "triage";
  /** The question itself. */
  text?: string;
  /** Another name for text. */
  label?: string;
  /** Shown under the question. */
  help_text?: string;
  content?: Content;
  /** True unless set. */
  required?: boolean;
  /** A valid answer, used when none is given. */
  default?: unknown;
  /** Where the default comes from. It is then marked as a guess. */
  inferred_from?: string;
  /** The agent's reasons, shown under the controls. */
  rationale?: string;
  show_if?: Condition;
  /** [{label,id?,detail?}] */
  triage_items: ReadonlyArray<{
    label: string;
    content?: Content;
    id?: string;
    detail?: string;
    tag?: string;
  }>;
  /** [strings]; a scale makes a grid of ratings */
  dispositions: ReadonlyArray<string>;
  /** {item:disposition} */
  suggested?: Record<string, unknown>;
} & ({ text: unknown } | { label: unknown });

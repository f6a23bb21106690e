// What the server sends. docs/reference/api.md describes the routes.

export type Verdict = "AC" | "UD" | "WA" | "RE" | "TLE" | "OLE" | "MLE" | "CE" | "JE";

export type Tested = "examples" | "limits" | "full";

/** What a problem needs before its cases can reject a wrong answer. */
export type Lack = "reference" | "constraint" | "checker" | "cases";

export interface Coverage {
  tested: Tested;
  cases: number;
  reference?: string;
  unread?: string[];
  several_answers?: "any" | "order";
}

export interface Prose {
  tag?: string;
  text?: string;
  href?: string;
  children?: Prose[];
}

export interface Language {
  id: string;
  name: string;
  installed: boolean;
  detail: string;
  editor: { mode: string; indent: string; opens_once?: boolean };
  solution_mark: string;
  first_choice: boolean;
  traces: boolean;
}

export interface Workspace {
  root: string;
  languages: Language[];
  language?: string;
}

export interface Standing {
  slug: string;
  title: string;
  difficulty: string;
  minutes: number;
  tags: string[];
  status: "new" | "started" | "solved";
  tested: Tested;
  attempts: number;
  due: boolean;
}

export interface Course {
  name: string;
  title: string;
  credit?: string;
  solved: number;
  total: number;
  topics: { name: string; solved: number; problems: string[] }[];
  missing: string[];
  today: string[];
  reviews: string[];
  by?: string;
  pace: string;
}

export interface Listing {
  plan: Course | null;
  plans: string[];
  problems: Standing[];
  next?: { slug: string; why: string };
  warning?: string;
}

export interface Shape {
  inputs: { name: string; type: string; cycle_of?: string; node_of?: string; joins?: string }[];
  returns: string;
  identity: string;
  prefix_of: string;
  result: string;
}

export interface Hints {
  shown: Prose[][];
  total: number;
}

export interface Problem {
  slug: string;
  title: string;
  difficulty: string;
  minutes: number;
  tags: string[];
  statement: Prose[];
  examples: { name: string; input: string; output: string; note: Prose[] }[];
  constraints: string[];
  related: { slug: string; title: string }[];
  shape: Shape | null;
  cases: number;
  tested: Tested;
  pasted: boolean;
  unread: string[];
  time_limit_ms: number;
  memory_limit_kib: number;
  hints: Hints;
  has_editorial: boolean;
  editorial_read?: boolean;
  has_notes?: boolean;
  language?: string;
  in_mock?: boolean;
  due?: boolean;
  reviewing?: boolean;
  has_growth: boolean;
  has_game: boolean;
  traceable: string[];
  warning?: string;
}

export interface SolutionFile {
  name: string;
  source: string;
  revision: string;
  starter: string;
  kept?: string;
}

export interface Case {
  name: string;
  verdict: Verdict;
  cpu_ms: number;
  memory_kib?: number;
  reason?: string;
  input?: string;
  expected?: string;
  answered_by?: string;
  doubt?: { several_answers?: "any" | "order"; unread?: string[]; on_answer?: boolean };
  got?: string;
  stderr?: string;
  clipped?: boolean;
  difference?: { hint?: string; rows?: { at: string; expected: string; got: string; same: boolean }[] };
}

export interface Result {
  solution: string;
  verdict: Verdict;
  passed: number;
  total: number;
  tested: Tested;
  remembered?: boolean;
  score?: { points: number; max?: number };
  lacks?: Lack;
  smallest?: Case;
  doubted?: number;
  doubts?: Case[];
  message?: string;
  start: string;
  time_limit_ms: number;
  memory_limit_kib: number;
  max_cpu_ms: number;
  total_cpu_ms: number;
  max_memory_kib: number;
  cases: Case[];
}

export interface Attempt {
  /** In a room, where the problem has groups. */
  score?: number;
  tested?: Tested;
  lacks?: Lack;
  id: number;
  at: string;
  problem: string;
  language: string;
  verdict: Verdict;
  passed: number;
  total: number;
  max_cpu_ms: number;
}

export interface Topic {
  name: string;
  total: number;
  solved: number;
  due: number;
  attempts: number;
  pace?: number;
}

export interface Stats {
  overall: Topic;
  difficulties: Topic[];
  topics: Topic[];
  weak: Topic[] | null;
}

export interface Point {
  size: number;
  value: number;
}

export interface Finding {
  sentence: string;
  method: string;
  unit: string;
  points: Point[];
  reference?: { solution: string; points: Point[]; scaled?: boolean };
}

export interface Growth {
  size: string;
  time: Finding;
  memory: Finding;
  failure?: { verdict: Verdict; size?: number; reason: string };
  notes: string[];
}

export type StepKind = "compute" | "cache" | "reuse" | "return";

export interface Call {
  parent: number;
  depth: number;
  function: number;
  args: string[];
  value: string;
  origin: number;
}

export interface Trace {
  input: string;
  output: string;
  failure?: string;
  endless?: string;
  stderr?: string;
  functions: { name: string; params: string[] }[];
  calls: Call[];
  steps: { kind: StepKind; call: number }[];
  counts: { steps: number; cached: number; with_memo: number; without_memo: string; complete: boolean };
}

export interface Position {
  wins: boolean;
  moves: number[];
}

/** One line of a run's stream. It has one of these keys. */
export interface RunEvent {
  case?: Case;
  stored?: Attempt;
  waiting?: { ahead: number };
  running?: boolean;
  progress?: { passed: number; total: number };
  result?: Result;
  reference?: Result;
  compile_error?: string;
  notes?: Prose[];
  warning?: string;
  smallest?: { case?: Case; note: string };
  measuring?: { solution: string; size: number };
  growth?: Growth;
  trace?: Trace;
}

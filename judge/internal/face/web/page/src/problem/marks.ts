// Finds the lines of the solution that a compiler's message or a crash names.

export interface Mark {
  line: number;
  message: string;
}

export function marksIn(report: string): Mark[] {
  const lines = report.trimEnd().split("\n");
  const marks = lines.flatMap((text, i): Mark[] => {
    const [, line, rest = ""] = text.match(/\bsolution\.\w+(?:", line |:line |[:(])(\d+)(?::\d+|,\d+\))?(.*)/) ?? [];
    if (!line) return [];
    // Python ends with the cause, Rust starts with it, and the rest put it beside the place.
    let message = rest.startsWith(": ") ? rest.slice(2) : lines.find((other) => /error|exception|panic/i.test(other));
    if (text.includes('", line ')) message = lines.at(-1);
    if (text.includes("-->")) message = lines[i - 1];
    return /^(warning|note)\b/.test(message ?? "") ? [] : [{ line: Number(line), message: message ?? text.trim() }];
  });
  // Of a traceback, only the frame where it broke.
  if (report.includes("Traceback (most recent call last)")) return marks.slice(-1);
  return marks.filter((mark, i) => marks.findIndex((other) => other.line === mark.line) === i);
}

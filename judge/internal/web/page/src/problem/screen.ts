// One problem: what to read on the left, the editor and its results on the right.
import { get, routeOf } from "../api";
import { h } from "../dom";
import { linkTo } from "../parts";
import { type Tab, tabs } from "../tabs";
import type { Problem, Workspace } from "../types";
import { editorial } from "./editorial";
import { history } from "./history";
import { splitter } from "./splitter";
import { statement } from "./statement";
import { Workbench } from "./workbench";

export async function problemScreen(slug: string, signal: AbortSignal): Promise<HTMLElement> {
  const [problem, workspace] = await Promise.all([get<Problem>(routeOf(slug)), get<Workspace>("/workspace")]);
  const bench = new Workbench(problem, workspace, signal, () => attempts.isConnected && reading.refresh());
  const [task, answers, attempts] = [statement(problem), editorial(problem), h("div")];
  const items: Tab[] = [
    { label: "Statement", content: () => task },
    ...(problem.has_editorial ? [{ label: "Editorial", content: () => answers }] : []),
    {
      label: "Attempts",
      content: () => history(attempts, slug, (language, source) => bench.restore(language, source)),
    },
  ];
  const reading = tabs("Problem", items);
  await bench.open();
  const screen = h("div", { class: "problem" });
  screen.append(
    h(
      "section",
      { class: "reading" },
      h("div", { class: "bar" }, reading.list, h("a", { href: linkTo(slug, "/steps") }, "Step by step")),
      reading.panel,
    ),
    splitter(screen, "width", 42),
    bench.element,
  );
  return screen;
}

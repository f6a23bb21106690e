// A problem's past attempts, each with its code.
import { get } from "../api";
import { attemptsTable } from "../attempts";
import { button, fill, h } from "../dom";
import { complaint, output, qualified } from "../parts";
import { keptTexts } from "../room/guest";
import { isGuest } from "../room/role";
import { inTime } from "../room/time";
import type { Attempt, Attempts, PastAttempt } from "../types";

export async function history(
  into: HTMLElement,
  slug: string,
  restore: (language: string, source: string) => unknown,
): Promise<HTMLElement> {
  const { attempts } = await get<Attempts>(`/attempts?problem=${encodeURIComponent(slug)}`);
  const code = h("div", { class: "past-code" });
  const view = async (attempt: Attempt): Promise<void> => {
    try {
      const { source } = await get<PastAttempt>(`/attempts/${attempt.id}`);
      const put = inTime(button("Put in the editor", () => restore(attempt.language, source)));
      fill(
        code,
        h("div", { class: "heading" }, h("h2", {}, qualified(attempt), ` in ${attempt.language}`), put),
        output(source),
      );
      put.focus();
    } catch (error) {
      fill(code, complaint(error));
    }
  };
  return fill(
    into,
    attemptsTable(attempts, "", (a) => button("Code", () => view(a), { class: "plain link" }), slug),
    code,
    isGuest && (await keptTexts(slug, restore)),
  );
}

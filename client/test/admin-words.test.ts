import { GrantRequest, QueryRequest, RenameRequest, Tuning } from "@builazoo/shared/protocol/admin";
import { refuse, refuseInvalid } from "@builazoo/shared/protocol/refusals";
import { expect, it } from "vitest";
import { factsIn, refusalInWords } from "../src/admin/plain-words.ts";

it.each([
  [RenameRequest, { name: " " }, "The name needs at least one visible character."],
  [RenameRequest, { name: "a\u202eb" }, "The name must not contain control characters."],
  [RenameRequest, { name: "Zoo", reason: "x".repeat(201) }, "The reason is too long: 200 characters at most."],
  [RenameRequest, { name: 5 }, "The name is not valid."],
  [Tuning.partial(), { ask_percent: 301 }, "The ask percent must be 300 at most."],
  [QueryRequest, { sql: "select 1", seconds: 0 }, "The time limit must be 0.1 at least."],
  [GrantRequest, { id: "7", coins: 1 }, "That is not the id of a zoo or an animal. Check the address, or use Find."],
])("gives the admin a sentence for what the server finds invalid (%#)", (schema, request, sentence) => {
  expect(refusalInWords(refuseInvalid(schema.safeParse(request).error))).toBe(sentence);
});

it("leaves a refusal that is a sentence as it is", () => {
  expect(refusalInWords(refuse("invalid_request", "A bot cannot be banned."))).toBe("A bot cannot be banned.");
});

it("shows an action's detail as labelled values, with the reason last and no id", () => {
  const lines = (detail) => factsIn(JSON.stringify(detail)).map(({ label, text }) => `${label}: ${text}`);
  expect(lines({ id: "x", reason: "Outage", coins: 5000 })).toEqual(["Coins: 5,000", "Reason: Outage"]);
  expect(lines({ to: "B", from: "A", reason: null })).toEqual(["From: A", "To: B"]);
  expect(lines({})).toEqual([]);
});

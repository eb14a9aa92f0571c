import { beforeEach, expect, it, vi } from "vitest";
import { WaitingLine } from "../../src/rooms/waiting-line.ts";

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

it("lets a crowd through in order though none is served, and turns away those whose pages will have given up", async () => {
  const line = new WaitingLine();
  const [begun, refusals] = [[], []];
  for (let number = 0; number < 300; number++) {
    const neverServed = () => new Promise(() => begun.push(number));
    line.wait(`player ${number}`, neverServed).catch(({ refusal }) => refusals.push(refusal.code));
  }

  await vi.advanceTimersByTimeAsync(600);
  expect(begun).toEqual([...Array(20).keys()]);

  await vi.advanceTimersByTimeAsync(14_000);
  expect(new Set(refusals)).toEqual(new Set(["zoo_busy"]));
  expect(begun.length + refusals.length).toBe(300);
  expect(await line.wait("player 0", async () => "a seat")).toBe("a seat");
  await expect(line.wait("player 0", () => Promise.reject(new Error("No room")))).rejects.toThrow("No room");
});

it("serves another player at once, however many slow requests one has made", async () => {
  const line = new WaitingLine();
  for (let count = 0; count < 40; count++) void line.wait("greedy", () => new Promise(() => {}));
  expect(await line.wait("another", async () => "a seat")).toBe("a seat");
});

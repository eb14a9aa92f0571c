import { z } from "zod";

export const ContractPrices = z.object({
  prices: z.record(z.uuid(), z.int().nullable()).describe("By contract. Null where nothing on sale would fill it"),
});
export type ContractPrices = z.infer<typeof ContractPrices>;

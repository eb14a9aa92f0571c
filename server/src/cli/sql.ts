export async function printQuery(_query: string, _options: unknown): Promise<void> {}

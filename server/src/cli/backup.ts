export async function backUp(_file: string): Promise<void> {}
export async function restore(_file: string): Promise<void> {}

/** A fault that whoever runs the program can mend. It is shown as its message alone, without a stack. */
export class HostError extends Error {}

// The package is held at 1.5.1, which has no types: 1.6.0 crashes Node 20 as it loads.
declare module "fs-native-extensions" {
  /** Takes an exclusive lock on an open file, or returns false at once. */
  export function tryLock(fileDescriptor: number): boolean;
}
